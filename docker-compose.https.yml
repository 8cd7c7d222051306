# Adds HTTPS on ports 80 and 443 to docker-compose.yml. See docs/deploying.md.
services:
  nginx:
    volumes:
      - ./nginx/optional/https.conf:/etc/madang/https.conf:ro
      - ./tls:/etc/madang/tls:ro
      - ./acme:/tmp/acme:ro
    ports:
      - 80:8080
      - 443:8443

  game-svc:
    environment:
      MADANG_OPENVIDU_PUBLIC_URL: wss://${MADANG_DOMAIN:?set MADANG_DOMAIN in .env}
