name: teai
services:
  teai:
    build: { context: ../.., dockerfile: docs/hosting/Dockerfile }
    environment:
      TEAI_DATABASE: postgres://teai:${POSTGRES_PASSWORD:?}@database/teai
      # A proxy on the host arrives from Docker's own network.
      TEAI_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped
    stop_grace_period: 35s
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: teai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck: { test: pg_isready -h 127.0.0.1 -U teai, interval: 2s, retries: 30 }
    restart: unless-stopped
volumes:
  database:
