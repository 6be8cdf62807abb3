resources:
  - ../../part
nameSuffix: -records
labels:
  - pairs: { app.kubernetes.io/component: records }
    includeSelectors: true
