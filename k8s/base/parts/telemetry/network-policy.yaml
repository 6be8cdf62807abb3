apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: fairlead
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: fairlead }
  ingress:
    - ports: [{ port: 1883 }]
