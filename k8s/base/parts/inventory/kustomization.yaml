resources:
  - ../../part
nameSuffix: -inventory
labels:
  - pairs: { app.kubernetes.io/component: inventory }
    includeSelectors: true
