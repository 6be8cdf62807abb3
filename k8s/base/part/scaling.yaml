apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: fairlead
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: fairlead }
  minReplicas: 2
  # Each replica of a service takes up to 5 of PostgreSQL's connections.
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        # Node uses one core at most.
        target: { type: AverageValue, averageValue: 600m }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: fairlead
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: fairlead }
