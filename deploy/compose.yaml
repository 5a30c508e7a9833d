# kingme on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in deploy/.env, then, in this folder:
#   docker compose up -d --build
# The password becomes part of a URL, so make it of letters and digits: openssl rand -hex 24

name: kingme

services:
  kingme:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in deploy/.env}
      DATABASE_URL: postgres://kingme:${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in deploy/.env}@postgres/kingme
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      BOT_THREADS: ${BOT_THREADS:-}
      RUST_LOG: ${RUST_LOG:-}
    ports:
      # /healthz and /metrics, for this machine only.
      - 127.0.0.1:9000:9000
      # The touch board, for this machine's proxy or tunnel: see docs/touch-board.md.
      - 127.0.0.1:8065:8065
    volumes:
      # Daily backups, endgame tables and extra boards.
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: kingme
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kingme]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  data:
  postgres:
