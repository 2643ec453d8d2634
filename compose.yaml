# PTC_API_KEY=… POSTGRES_PASSWORD=… docker compose up --build
# The console is at http://localhost:8787, and Jaeger at http://localhost:16686.
x-ptc: &ptc
  build: .
  restart: unless-stopped
  # Longer than a write may take, so that a drain can end.
  stop_grace_period: 60s
  depends_on:
    postgres:
      condition: service_healthy
  # The examples' ledger is a file, which all workers must share.
  volumes:
    - examples:/data
  healthcheck:
    test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:8787/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 10s

x-settings: &settings
  DATABASE_URL: postgres://ptc:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to letters and digits}@postgres/ptc
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: http://jaeger:4318/v1/traces
  OPENAI_API_KEY:
  ANTHROPIC_API_KEY:

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: ptc
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "ptc"]
      interval: 2s
      retries: 30

  gateway:
    <<: *ptc
    command: ["serve", "--host", "0.0.0.0", "--no-worker"]
    environment:
      <<: *settings
      PTC_API_KEY: ${PTC_API_KEY:?Set PTC_API_KEY to a long secret}
    ports:
      - 127.0.0.1:8787:8787

  worker:
    <<: *ptc
    command: ["worker", "--port", "8787"]
    environment: *settings
    deploy:
      replicas: 2

  jaeger:
    image: jaegertracing/jaeger:2.10.0
    ports:
      - 127.0.0.1:16686:16686

volumes:
  postgres:
  examples:
