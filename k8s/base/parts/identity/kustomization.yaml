resources:
  - ../../part
nameSuffix: -identity
labels:
  - pairs: { app.kubernetes.io/component: identity }
    includeSelectors: true
