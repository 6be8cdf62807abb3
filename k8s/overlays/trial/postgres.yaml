apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: { app.kubernetes.io/name: postgres }
  ports:
    - { name: postgres, port: 5432 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: { app.kubernetes.io/name: postgres }
  template:
    metadata:
      labels: { app.kubernetes.io/name: postgres }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: postgres
          image: postgres:17
          args: [-c, max_connections=150]
          env:
            - { name: POSTGRES_USER, value: fairlead }
            - { name: PGDATA, value: /var/lib/postgresql/data/cluster }
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: { name: fairlead, key: POSTGRES_PASSWORD }
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=fairlead]
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: database, mountPath: /var/lib/postgresql/data }
  volumeClaimTemplates:
    - metadata: { name: database }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
