# Put your own registry, host and proxies in place of the examples. PostgreSQL and S3 are named in the Secret.
namespace: fairlead
resources:
  - ../../base
  - ../../nats
images:
  - { name: fairlead, newName: registry.example.com/fairlead, newTag: 0.1.0 }
replicas:
  - { name: nats, count: 3 }
configMapGenerator:
  - name: fairlead
    literals:
      - PUBLIC_URL=https://fairlead.example.com
      - MQTT_PUBLIC_URL=mqtts://devices.example.com:8883
      - TRUSTED_PROXIES=10.0.0.0/8
  - name: nats
    files: [nats.conf]
patches:
  - target: { kind: Ingress }
    patch: |-
      - { op: add, path: /spec/rules/0/host, value: fairlead.example.com }
      - { op: add, path: /spec/tls, value: [{ hosts: [fairlead.example.com], secretName: fairlead-tls }] }
  - target: { kind: Service, labelSelector: app.kubernetes.io/component=telemetry }
    patch: |-
      - { op: replace, path: /spec/ports/0/port, value: 8883 }
  - path: mqtt-tls.yaml
