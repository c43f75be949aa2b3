# The six services apart, with NATS, Postgres, a collector and a trace viewer. See docs/operating.md.
# Every secret comes from .env, and none has a default.
name: plancommit

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-command: &command
  <<: *hardened
  build: { context: ., dockerfile: infra/Dockerfile, target: plancommit }
  init: true
  tmpfs: [/tmp]

x-project: &project
  type: bind
  source: ${PLANCOMMIT_PROJECT:?set it in .env to the folder that holds plancommit.yaml}
  target: /project
  read_only: true

x-environment: &environment
  DATABASE_URL: &database postgres://plancommit:${DATABASE_PASSWORD:?set it in .env}@postgres:5432/plancommit
  PLANCOMMIT_HOST: 0.0.0.0
  PLANCOMMIT_HEALTH_PORT: 8081
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: http://collector:4318/v1/traces

x-service: &service
  <<: *command
  volumes: [*project]
  # The variables that plancommit.yaml names.
  env_file: [{ path: "${PLANCOMMIT_PROJECT}/.env", required: false }]
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - >-
        fetch('http://127.0.0.1:' + process.env.PLANCOMMIT_HEALTH_PORT + '/readyz')
        .then((response) => process.exit(response.ok ? 0 : 1))
    interval: 10s
    timeout: 5s
    start_period: 30s
  # Longer than the longest time-out of a model or a tool, so that calls under way finish and are recorded.
  stop_grace_period: 90s

services:
  migrate:
    <<: *command
    command: [migrate]
    environment: { DATABASE_URL: *database }
    depends_on:
      postgres: { condition: service_healthy }
    restart: "no"

  gateway:
    <<: *service
    command: [serve, gateway]
    environment:
      <<: *environment
      NATS_URL: nats://gateway:${NATS_GATEWAY_PASSWORD:?set it in .env}@nats:4222
      PLANCOMMIT_ADMIN_TOKEN: ${PLANCOMMIT_ADMIN_TOKEN:?set it in .env}
      # For `docker compose exec gateway plancommit deploy` and the like.
      PLANCOMMIT_URL: http://127.0.0.1:8080
      PLANCOMMIT_TOKEN: ${PLANCOMMIT_ADMIN_TOKEN}
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:50051:50051"]

  planner:
    <<: *service
    command: [serve, planner]
    environment:
      <<: *environment
      NATS_URL: nats://planner:${NATS_PLANNER_PASSWORD:?set it in .env}@nats:4222

  reviewer:
    <<: *service
    command: [serve, reviewer]
    environment:
      <<: *environment
      NATS_URL: nats://reviewer:${NATS_REVIEWER_PASSWORD:?set it in .env}@nats:4222

  committer:
    <<: *service
    command: [serve, committer]
    environment:
      <<: *environment
      NATS_URL: nats://committer:${NATS_COMMITTER_PASSWORD:?set it in .env}@nats:4222

  tool-executor:
    <<: *service
    command: [serve, tool-executor]
    environment:
      <<: *environment
      NATS_URL: nats://tool-executor:${NATS_TOOL_EXECUTOR_PASSWORD:?set it in .env}@nats:4222

  audit:
    <<: *service
    command: [serve, audit]
    environment:
      <<: *environment
      NATS_URL: nats://audit:${NATS_AUDIT_PASSWORD:?set it in .env}@nats:4222
      PLANCOMMIT_DATA_DIR: /data
      OTEL_METRICS_EXPORTER: prometheus
      OTEL_EXPORTER_PROMETHEUS_HOST: 0.0.0.0
    ports: ["127.0.0.1:9464:9464"]
    # Only this service sees the signing key and the checkpoints.
    volumes: [*project, "audit:/data"]

  nats:
    <<: *hardened
    build: { context: ., dockerfile: infra/Dockerfile, target: nats }
    command: [--config, /etc/nats/nats-server.conf, --store_dir, /data]
    # NATS parses a variable as configuration. Without the inner quotes, a password such as 12e4 would be a number.
    environment:
      GATEWAY_PASSWORD: '"${NATS_GATEWAY_PASSWORD}"'
      PLANNER_PASSWORD: '"${NATS_PLANNER_PASSWORD}"'
      REVIEWER_PASSWORD: '"${NATS_REVIEWER_PASSWORD}"'
      COMMITTER_PASSWORD: '"${NATS_COMMITTER_PASSWORD}"'
      TOOL_EXECUTOR_PASSWORD: '"${NATS_TOOL_EXECUTOR_PASSWORD}"'
      AUDIT_PASSWORD: '"${NATS_AUDIT_PASSWORD}"'
      UPSTREAM_PASSWORD: '"${NATS_UPSTREAM_PASSWORD:?set it in .env}"'
    volumes: ["./infra/nats.conf:/etc/nats/nats-server.conf:ro", "nats:/data"]
    ports: ["127.0.0.1:4222:4222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
      timeout: 3s
      start_period: 30s

  postgres:
    <<: *hardened
    image: postgres:18
    user: postgres
    # Compose cannot copy the first-start script into a read-only container.
    read_only: false
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    configs: [{ source: first-start, target: /docker-entrypoint-initdb.d/plancommit.sql }]
    volumes: ["postgres:/var/lib/postgresql"]
    shm_size: 256mb
    ports: ["127.0.0.1:5432:5432"]
    healthcheck:
      # Over TCP, because the server that runs the first-start script listens only on its socket.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1]
      interval: 5s
      timeout: 3s
      start_period: 30s

  collector:
    <<: *hardened
    image: otel/opentelemetry-collector:0.160.0
    volumes: ["./infra/collector.yaml:/etc/otelcol/config.yaml:ro"]

  jaeger:
    <<: *hardened
    image: jaegertracing/jaeger:2.21.0
    tmpfs: [/tmp]
    ports: ["127.0.0.1:16686:16686"]

configs:
  # The services' login is no superuser. It may create roles, since a migration makes those of the analysts.
  first-start:
    content: |
      create role plancommit login createrole password '${DATABASE_PASSWORD}';
      create database plancommit owner plancommit;

volumes:
  postgres:
  nats:
  audit:
