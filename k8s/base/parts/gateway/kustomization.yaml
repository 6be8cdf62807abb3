resources:
  - ../../part
  - service.yaml
  - ingress.yaml
  - network-policy.yaml
nameSuffix: -gateway
labels:
  - pairs: { app.kubernetes.io/component: gateway }
    includeSelectors: true
