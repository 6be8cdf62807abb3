apiVersion: apps/v1
kind: Deployment
metadata:
  name: fairlead
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: fairlead }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: fairlead }
      annotations: { prometheus.io/scrape: 'true', prometheus.io/port: '9464' }
    spec:
      # The pause before stopping, and then the longest that an upload may wait.
      terminationGracePeriodSeconds: 75
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: fairlead }
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: fairlead
          image: fairlead
          args: [serve, $(PART)]
          env:
            - name: PART
              valueFrom:
                fieldRef: { fieldPath: "metadata.labels['app.kubernetes.io/component']" }
            - { name: METRICS_PORT, value: '9464' }
          envFrom:
            - configMapRef: { name: fairlead }
            - secretRef: { name: fairlead }
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Load balancers go on sending for a moment after a pod is told to stop.
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
      volumes:
        - { name: data, emptyDir: {} }
