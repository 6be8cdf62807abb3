# Every pod reads its settings from the ConfigMap and the Secret named fairlead. An overlay makes the first, and you
# make the second: see docs/operations/deploying.md.
resources:
  - namespace.yaml
  - network-policies.yaml
  - migration.yaml
  - backup.yaml
  - parts/gateway
  - parts/identity
  - parts/purchasing
  - parts/inventory
  - parts/assets
  - parts/marine
  - parts/billing
  - parts/telemetry
  - parts/records
