# Two servers, Redis, PostgreSQL and a proxy on one public port. See docs/cluster.md.
# Settings come from the environment, or from a .env file beside this one.
name: matchtable-cluster

x-server: &server
  build: ../..
  restart: unless-stopped
  stop_grace_period: 10s
  read_only: true
  # With PostgreSQL, a backup is put together here before it is downloaded.
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  env_file:
    - path: .env
      required: false
  logging:
    driver: local

x-settings: &settings
  PORT: "2567"
  DATABASE_URL: postgres://matchtable:${POSTGRES_PASSWORD:-matchtable}@postgres/matchtable
  REDIS_URL: redis://redis
  TRUST_PROXY: "1"
  SERVER_PASSWORD: ${SERVER_PASSWORD:-}
  ADMIN_TOKEN: ${ADMIN_TOKEN:-}
  PUBLIC_URL: ${PUBLIC_URL:-}

services:
  server1:
    <<: *server
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:2567}/server1

  server2:
    <<: *server
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:2567}/server2

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [server1, server2]
    ports:
      - "${PUBLISH:-2567}:2567"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
    logging:
      driver: local

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: matchtable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-matchtable}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens only on a socket file.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, matchtable]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It holds nothing that the servers cannot tell it again.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
