# Settings come from the environment, or from a .env file beside this one. See docs/hosting.md.
services:
  matchtable:
    build: .
    image: matchtable
    restart: unless-stopped
    stop_grace_period: 10s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports:
      - "${PUBLISH:-2567}:2567"
    env_file:
      - path: .env
        required: false
    environment:
      PORT: "2567"
      SERVER_PASSWORD: ${SERVER_PASSWORD:-}
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
    volumes:
      - data:/data
    logging:
      driver: local

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on:
      matchtable:
        condition: service_healthy
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
