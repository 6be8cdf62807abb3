# Needs three secrets in .env. See docs/operations/deploying.md.
name: fairlead

x-fairlead: &fairlead
  image: fairlead
  pull_policy: never
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  tmpfs: [/tmp]
  volumes: [files:/data, './certificates:/certificates:ro']
  environment:
    DATABASE_URL: ${DATABASE_URL:-postgres://fairlead:${POSTGRES_PASSWORD:?Put it in .env}@postgres/fairlead}
    NATS_URL: ${NATS_URL:-nats://fairlead:${NATS_PASSWORD:?Put it in .env}@nats:4222}
    FAIRLEAD_SECRET: ${FAIRLEAD_SECRET:?Put it in .env}
    SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
    METRICS_PORT: ${METRICS_PORT:-9464}
    MQTT_PORT: ${MQTT_PORT:-1883}
    # An empty setting is one that is not set.
    LOG_LEVEL: ${LOG_LEVEL:-}
    RATE_LIMIT: ${RATE_LIMIT:-}
    LINK_RATE_LIMIT: ${LINK_RATE_LIMIT:-}
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
    WEBHOOK_ALLOWED_HOSTS: ${WEBHOOK_ALLOWED_HOSTS:-}
    MAIL_FROM: ${MAIL_FROM:-}
    S3_URL: ${S3_URL:-}
    OIDC_ISSUER: ${OIDC_ISSUER:-}
    OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
    OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
    OIDC_NAME: ${OIDC_NAME:-}
    MQTT_PUBLIC_URL: ${MQTT_PUBLIC_URL:-}
    MQTT_TLS_CERT: ${MQTT_TLS_CERT:-}
    MQTT_TLS_KEY: ${MQTT_TLS_KEY:-}
    MQTT_BRIDGE_URL: ${MQTT_BRIDGE_URL:-}
    MQTT_BRIDGE_TOPIC: ${MQTT_BRIDGE_TOPIC:-}
    MQTT_BRIDGE_CLIENT_ID: ${MQTT_BRIDGE_CLIENT_ID:-}
    FAIRLEAD_ADMIN_EMAIL: ${FAIRLEAD_ADMIN_EMAIL:-}
    FAIRLEAD_ADMIN_PASSWORD: ${FAIRLEAD_ADMIN_PASSWORD:-}
    FAIRLEAD_API_KEY: ${FAIRLEAD_API_KEY:-}
    NODE_EXTRA_CA_CERTS: ${NODE_EXTRA_CA_CERTS:-}

x-part: &part
  <<: *fairlead
  restart: unless-stopped
  stop_grace_period: 75s
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_healthy }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 15s
    start_period: 60s

services:
  migrate:
    <<: *fairlead
    build: .
    pull_policy: build
    command: [migrate]
    depends_on:
      postgres: { condition: service_healthy }

  gateway:
    <<: *part
    command: [serve, gateway]
    ports: ['${BIND:-127.0.0.1}:${PORT:-3000}:3000']

  telemetry:
    <<: *part
    command: [serve, telemetry]
    ports: ['${BIND:-127.0.0.1}:${MQTT_PORT:-1883}:${MQTT_PORT:-1883}']

  identity:
    <<: *part
    command: [serve, identity]

  purchasing:
    <<: *part
    command: [serve, purchasing]

  inventory:
    <<: *part
    command: [serve, inventory]

  assets:
    <<: *part
    command: [serve, assets]

  marine:
    <<: *part
    command: [serve, marine]

  billing:
    <<: *part
    command: [serve, billing]

  records:
    <<: *part
    command: [serve, records]

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: fairlead
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fairlead]
      interval: 5s
      start_period: 60s

  nats:
    image: nats:2.11-alpine
    restart: unless-stopped
    command: [--user, fairlead, --pass, '${NATS_PASSWORD:?Put it in .env}', --http_port, '8222']
    healthcheck:
      test: [CMD, wget, --spider, --quiet, 'http://127.0.0.1:8222/healthz']
      interval: 5s

  # It catches all mail, until SMTP_URL names a real server.
  mail:
    image: axllent/mailpit:v1.27
    restart: unless-stopped
    ports: ['127.0.0.1:8025:8025']
    healthcheck:
      test: [CMD, /mailpit, readyz]
      interval: 15s

volumes:
  database:
  files:
