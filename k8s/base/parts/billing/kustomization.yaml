resources:
  - ../../part
nameSuffix: -billing
labels:
  - pairs: { app.kubernetes.io/component: billing }
    includeSelectors: true
