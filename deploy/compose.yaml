# One server with SQLite, behind Caddy. Settings come from deploy/.env; see docs/hosting.md.
services:
  nottingham:
    build: {context: .., dockerfile: deploy/Dockerfile}
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    tmpfs: [/tmp]
    # Each open page takes a file descriptor, and since Docker 29 a container gets 1,024 by default.
    ulimits: &many_sockets {nofile: 65536}
    # The server reads deploy/.env only to report mistakes in it, such as a name that is not passed on below.
    volumes: ["data:/data", ".:/deploy:ro"]
    environment:
      NOTTINGHAM_COMPOSE_ENV_FILE: /deploy/.env
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in deploy/.env}
      BOT_TOKEN: ${BOT_TOKEN:-}
      WEBHOOK: ${WEBHOOK:-}
      ALLOWED_GROUPS: ${ALLOWED_GROUPS:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      TELEGRAM_PROXY: ${TELEGRAM_PROXY:-}
      # Reached only from the containers' own network.
      METRICS_HOST: 0.0.0.0
      METRICS_PORT: ${METRICS_PORT:-}
      STUN_URL: stun:${DOMAIN}:3478
      TURN_URL: turn:${DOMAIN}:3478
      TURN_SECRET: ${TURN_SECRET:?Set TURN_SECRET in deploy/.env to a long random string}
      TRUSTED_PROXIES: 172.30.83.0/24

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [default, edge]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: nottingham

  coturn:
    image: coturn/coturn:4
    restart: unless-stopped
    # The server refuses a TURN_SECRET copied from the manual, with which anyone could use the relay.
    depends_on:
      nottingham: {condition: service_healthy}
    # A relay opens a port for each call, which published ports cannot keep up with.
    network_mode: host
    ulimits: *many_sockets
    volumes:
      - ./turnserver.conf:/etc/coturn/turnserver.conf:ro
      - ./turnserver.sh:/etc/coturn/turnserver.sh:ro
    # The image's own entrypoint evaluates its arguments, which changes a secret that holds a $.
    entrypoint: [sh, /etc/coturn/turnserver.sh]
    environment:
      DOMAIN: ${DOMAIN}
      TURN_SECRET: ${TURN_SECRET}
      PUBLIC_IP: ${PUBLIC_IP:-}
      PRIVATE_IP: ${PRIVATE_IP:-}

networks:
  default:
    ipam:
      config: [{subnet: 172.30.83.0/24}]
  # Without an IPv6 address for Caddy, Docker forwards every IPv6 visitor from its gateway's one address.
  edge:
    enable_ipv6: true
    ipam:
      config: [{subnet: "fd6e:6f74:7469::/64"}]

volumes:
  data:
  certificates:
