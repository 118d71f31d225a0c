# The site behind Caddy, which gets and renews its certificate. docs/owners/deploying.md has the steps.
# Put DOMAIN=www.example.com, and any other settings, in a file named .env beside this one.
name: consultancy-site

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Unlike Docker's default, it limits the size of the log.

services:
  site:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      pull: true # Each build takes Node's and Debian's latest fixes.
    init: true
    env_file: .env
    environment:
      SITE_URL: https://${DOMAIN:?Put DOMAIN=www.example.com in deploy/.env}
      TRUST_PROXY: 1
      # These win over a .env that was copied from another machine.
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /site/data
    volumes:
      - site:/site

  caddy:
    <<: *service
    image: docker.io/library/caddy:2
    pull_policy: always
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: site:3000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it, Docker relays IPv6 visitors from one address, and they all share one rate limit.
    enable_ipv6: true

volumes:
  # The data and its backups. Compose never deletes an external volume, not even with `down -v`.
  site:
    external: true
    name: consultancy-site_site
  certificates:
