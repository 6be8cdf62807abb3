# One NATS server, which stores nothing. An overlay supplies the ConfigMap nats, with nats.conf.
resources:
  - nats.yaml
