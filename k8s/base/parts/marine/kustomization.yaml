resources:
  - ../../part
nameSuffix: -marine
labels:
  - pairs: { app.kubernetes.io/component: marine }
    includeSelectors: true
