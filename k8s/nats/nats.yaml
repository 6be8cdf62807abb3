apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  clusterIP: None
  # The nodes of a cluster must find each other before any of them is ready.
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: nats }
  ports:
    - { name: client, port: 4222 }
    - { name: cluster, port: 6222 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
spec:
  serviceName: nats
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nats }
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: nats }
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: nats
          image: nats:2.11-alpine
          args: [--config, /etc/nats/nats.conf]
          env:
            - name: NATS_PASSWORD
              valueFrom:
                secretKeyRef: { name: fairlead, key: NATS_PASSWORD }
          livenessProbe:
            httpGet: { path: /healthz, port: 8222 }
          readinessProbe:
            httpGet: { path: /healthz, port: 8222 }
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: settings, mountPath: /etc/nats }
      volumes:
        - name: settings
          configMap: { name: nats }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: nats
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
