resources:
  - ../../part
nameSuffix: -purchasing
labels:
  - pairs: { app.kubernetes.io/component: purchasing }
    includeSelectors: true
