# For a cluster of one node, such as kind or minikube: every pod mounts the same volume of files.
namespace: fairlead
resources:
  - ../../base
  - ../../nats
  - postgres.yaml
  - files.yaml
images:
  - { name: fairlead, newTag: trial }
configMapGenerator:
  - name: fairlead
    literals: [PUBLIC_URL=http://localhost:3000]
  - name: nats
    files: [nats.conf]
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |-
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 2 }
  - target: { kind: Deployment }
    patch: |-
      - op: replace
        path: /spec/template/spec/volumes/0
        value: { name: data, persistentVolumeClaim: { claimName: fairlead-files } }
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 50m }
  - target: { kind: CronJob }
    patch: |-
      - op: replace
        path: /spec/jobTemplate/spec/template/spec/volumes/0
        value: { name: data, persistentVolumeClaim: { claimName: fairlead-files } }
