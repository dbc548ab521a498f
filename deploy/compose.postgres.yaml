# Three servers on PostgreSQL: docker compose -f compose.yaml -f compose.postgres.yaml up -d --build
services:
  nottingham:
    deploy: {replicas: 3}
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      DATABASE_URL: postgresql://nottingham@postgres/nottingham
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}

  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: nottingham
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=nottingham]
      interval: 5s

volumes:
  postgres:
