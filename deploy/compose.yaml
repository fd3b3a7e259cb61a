# DOMAIN=worms.example docker compose up -d
name: wuermeln

services:
  host:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: host --public-url https://${DOMAIN:?Set DOMAIN to the name of this server} --shard B ${HOST_OPTIONS:-}
    volumes:
      - data:/data
    ulimits:
      nofile: 100000
    init: true
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      SECOND_HOST: ${SECOND_HOST:-host:8035}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile: 100000
    restart: unless-stopped

volumes:
  data:
  certificates:
