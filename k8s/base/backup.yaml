apiVersion: batch/v1
kind: CronJob
metadata:
  name: fairlead-backup
spec:
  schedule: 30 2 * * *
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      template:
        metadata:
          labels: { app.kubernetes.io/name: fairlead, app.kubernetes.io/component: backup }
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            fsGroup: 1000
            seccompProfile: { type: RuntimeDefault }
          containers:
            - name: fairlead
              image: fairlead
              args: [backup, /backups, --keep, '14']
              envFrom:
                - configMapRef: { name: fairlead }
                - secretRef: { name: fairlead }
              resources:
                requests: { cpu: 200m, memory: 256Mi }
                limits: { memory: 1Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: data, mountPath: /data }
                - { name: backups, mountPath: /backups }
          volumes:
            - { name: data, emptyDir: {} }
            - name: backups
              persistentVolumeClaim: { claimName: fairlead-backups }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: fairlead-backups
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 50Gi }
