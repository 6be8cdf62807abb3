resources:
  - ../../part
  - service.yaml
  - network-policy.yaml
nameSuffix: -telemetry
labels:
  - pairs: { app.kubernetes.io/component: telemetry }
    includeSelectors: true
