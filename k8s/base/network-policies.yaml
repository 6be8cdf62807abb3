apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-by-default
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: metrics
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: fairlead }
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
      ports: [{ port: 9464 }]
---
# Whoever can publish on NATS is trusted as a service.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: servers
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [nats, postgres] }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: fairlead }
      ports: [{ port: 4222 }, { port: 5432 }]
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: nats }
      ports: [{ port: 6222 }]
