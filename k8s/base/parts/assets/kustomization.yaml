resources:
  - ../../part
nameSuffix: -assets
labels:
  - pairs: { app.kubernetes.io/component: assets }
    includeSelectors: true
