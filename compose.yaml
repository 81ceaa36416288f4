# Put DISCORD_TOKEN=... in a file named .env beside this one, then: docker compose up -d --build
name: turnwise

services:
  turnwise:
    build: .
    # Brings the bot back after a reboot. After a crash the image's own back-off restarts it.
    restart: unless-stopped
    init: true
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env}
    volumes:
      - data:/data
      # - ./config.toml:/data/config.toml:ro
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    logging:
      driver: local

volumes:
  data:
