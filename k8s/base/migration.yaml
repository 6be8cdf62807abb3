apiVersion: batch/v1
kind: Job
metadata:
  name: fairlead-migration
spec:
  # A job can't be changed, so it must be gone before the next release is applied.
  ttlSecondsAfterFinished: 300
  backoffLimit: 10
  template:
    metadata:
      labels: { app.kubernetes.io/name: fairlead, app.kubernetes.io/component: migration }
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: fairlead
          image: fairlead
          args: [migrate]
          envFrom:
            - secretRef: { name: fairlead }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
