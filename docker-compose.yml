# One server:             docker compose up -d
# One server with HTTPS:  docker compose up -d https
# A cluster:              docker compose up -d cluster
# Settings come from a .env file beside this one. See docs/deploying.md.

x-hairpin: &hairpin
  build: .
  restart: unless-stopped
  init: true

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-}
  LIMITS: ${LIMITS:-}
  # Only Caddy, whose address is fixed below, is believed about who a request is from.
  TRUST_PROXY: ${TRUST_PROXY:-172.30.77.2}

x-caddy: &caddy
  image: caddy:2-alpine
  restart: unless-stopped
  ports: ["80:80", "443:443"]
  volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  networks:
    default:
      ipv4_address: 172.30.77.2

x-member: &member
  <<: *hairpin
  profiles: [cluster]
  environment:
    <<: *settings
    DATABASE_URL: postgres://hairpin:${CLUSTER_PASSWORD:-}@postgres/hairpin
    REDIS_URL: redis://:${CLUSTER_PASSWORD:-}@redis
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  hairpin:
    <<: *hairpin
    environment: *settings
    ports: ["${LISTEN:-2567}:2567"]
    volumes: ["data:/data"]

  https:
    <<: *caddy
    profiles: [https]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      UPSTREAMS: hairpin:2567
    depends_on: [hairpin]

  cluster:
    <<: *caddy
    profiles: [cluster]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      UPSTREAMS: hairpin-1:2567 hairpin-2:2567
    depends_on: [hairpin-1, hairpin-2]

  hairpin-1: *member
  hairpin-2: *member

  # This and Redis refuse to start without CLUSTER_PASSWORD.
  postgres:
    image: postgres:17-alpine
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: hairpin
      POSTGRES_PASSWORD: ${CLUSTER_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, hairpin]
      interval: 2s
      retries: 30

  # It holds only which process has which room, so it needs no volume.
  redis:
    image: redis:7-alpine
    profiles: [cluster]
    restart: unless-stopped
    user: redis
    environment:
      CLUSTER_PASSWORD: ${CLUSTER_PASSWORD:-}
    command: [sh, -c, 'exec redis-server --save "" --requirepass "$${CLUSTER_PASSWORD:?Set it in .env}"']

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.77.0/24, ip_range: 172.30.77.128/25 }]

volumes:
  data:
  certificates:
  postgres:
