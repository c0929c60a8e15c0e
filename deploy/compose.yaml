# Broadsheet on PostgreSQL, behind Caddy. Settings go in the file .env beside this one; see docs/deploying.md.
name: broadsheet

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  broadsheet:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      BROADSHEET_URL: https://${DOMAIN:?set it in deploy/.env, like news.example.com}
      DATABASE_URL: postgres://broadsheet:${POSTGRES_PASSWORD:?set it in deploy/.env, in letters and digits}@postgres/broadsheet
      TRUST_PROXY: ${TRUST_PROXY:-1}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    stop_grace_period: 1m
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: broadsheet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket alone.
      test: pg_isready --host 127.0.0.1 --username broadsheet
      interval: 5s
      retries: 24

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    networks:
      - border
      - default
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  # Without IPv6 here, Docker relays IPv6 readers from one address of its own, and they share every limit.
  # Its name sorts before "default", which makes it the one that published ports lead to.
  border:
    enable_ipv6: ${IPV6:-true}

volumes:
  data:
  postgres:
  certificates:
