# Adds HTTPS on ports 80 and 443 to docker-compose.yml. See docs/deploying.md.
services:
  nginx:
    volumes:
      - ./nginx/optional/https.conf:/etc/madang/https.conf:ro
      - ./tls:/etc/madang/tls:ro
      - ./acme:/tmp/acme:ro
    # IPv4 only. Docker passes IPv6 to this network through a proxy, which would give all of those
    # players one address, and so one rate limit.
    ports:
      - 0.0.0.0:80:8080
      - 0.0.0.0:443:8443

  game-svc:
    environment:
      MADANG_OPENVIDU_PUBLIC_URL: wss://${MADANG_DOMAIN:?set MADANG_DOMAIN in .env}
