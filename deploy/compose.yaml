# SORRY_DOMAIN=sorry.example.org SORRY_PASSWORD=... docker compose up --build --detach
name: sorry

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SORRY_DOMAIN: ${SORRY_DOMAIN:?Set it to the name that players will type}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  sorry:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    stop_grace_period: 20s  # It may take ten seconds over the requests in hand, and then closes its store.
    deploy:
      replicas: 2
    command: ["--public-url", "https://${SORRY_DOMAIN}/"]
    environment:
      SORRY_DATABASE: postgresql://sorry@database/sorry
      PGPASSWORD: ${SORRY_PASSWORD:?Set it to a password for the database}
      # Only Caddy can reach these containers, and it replaces any X-Forwarded-For that it is sent.
      FORWARDED_ALLOW_IPS: "*"
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: sorry
      POSTGRES_PASSWORD: ${SORRY_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "sorry"]
      interval: 2s
      retries: 30

volumes:
  certificates:
  games:
