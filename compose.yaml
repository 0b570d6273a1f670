# Put DOMAIN=cards.example in a file named .env, and run `docker compose up --detach`.
services:
  club:
    build: .
    command: ["--domain", "${DOMAIN:?Set DOMAIN to the name that points at this machine}"]
    ports: ["80:80", "443:443"]
    # The server does not run as root.
    sysctls: ["net.ipv4.ip_unprivileged_port_start=0"]
    volumes: ["data:/club/data"]
    restart: unless-stopped

volumes:
  data:
