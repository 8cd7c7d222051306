# The scaled deployment on one machine: `docker compose up`. Settings are in .env.example.
name: madang

x-container: &container
  restart: unless-stopped
  # Docker's default keeps every line for ever.
  logging:
    driver: local
    options: { max-size: 20m, max-file: "5" }

x-service: &service
  <<: *container
  build: .
  read_only: true
  cap_drop: [ALL]
  volumes:
    - secrets:/secrets:ro
    # Without a folder of yours, an empty volume.
    - ${MADANG_SITE_DIR:-site}:/site:ro
    - ${MADANG_GAMES_DIR:-games}:/games/own:ro
  depends_on:
    mysql: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment: &settings
    MADANG_DATABASE_URL_FILE: /secrets/database-url
    MADANG_REDIS_URL_FILE: /secrets/redis-url
    # Docker's address pools. The services publish no port, so their only caller is nginx.
    MADANG_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    MADANG_SITE_DIR: /site
    MADANG_CORS_ORIGINS:
    MADANG_RATE_LIMIT_SCALE:
    MADANG_WEBHOOK_ALLOW:

x-with-secrets: &with-secrets
  <<: *container
  depends_on:
    secrets: { condition: service_completed_successfully }

x-probe: &probe
  interval: 5s
  timeout: 3s
  start_period: 120s

services:
  nginx:
    <<: *container
    image: nginx:1.30-alpine
    user: nginx
    read_only: true
    cap_drop: [ALL]
    entrypoint: [nginx, -p, /tmp, -c, /etc/madang/nginx.conf, -e, stderr, -g, "daemon off;"]
    tmpfs: /tmp
    volumes:
      - ./nginx/nginx.conf:/etc/madang/nginx.conf:ro
      - ./nginx/problems.conf:/etc/madang/problems.conf:ro
    ports:
      - ${MADANG_BIND:-127.0.0.1}:${MADANG_PORT:-8080}:8080
    depends_on:
      room-svc: { condition: service_healthy }
      game-svc: { condition: service_healthy }
      ranking-svc: { condition: service_healthy }
    healthcheck:
      <<: *probe
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]

  # These three have the image's health check, which asks /readyz.
  room-svc:
    <<: *service
    command: [room-svc]
    environment:
      <<: *settings
      MADANG_GAMES_DIR: /games
      MADANG_NO_GUESTS:
      MADANG_NO_REGISTRATION:
      MADANG_OIDC_ISSUER:
      MADANG_OIDC_NAME:
      MADANG_OIDC_CLIENT_ID:
      MADANG_OIDC_CLIENT_SECRET:
      MADANG_DISCORD_CLIENT_ID:
      MADANG_DISCORD_CLIENT_SECRET:

  game-svc:
    <<: *service
    command: [game-svc]
    environment:
      <<: *settings
      MADANG_OPENVIDU_URL: http://openvidu:7880
      MADANG_OPENVIDU_PUBLIC_URL: ${MADANG_OPENVIDU_PUBLIC_URL:-ws://localhost:${MADANG_PORT:-8080}}
      MADANG_OPENVIDU_VERSION: ${MADANG_OPENVIDU_VERSION:-3}
      MADANG_OPENVIDU_KEY: madang
      MADANG_OPENVIDU_SECRET_FILE: /secrets/openvidu-secret

  ranking-svc:
    <<: *service
    command: [ranking-svc]

  # Runs once, so that nothing has a default password.
  secrets:
    build: .
    command: [make-secrets, /secrets]
    network_mode: none
    volumes:
      - secrets:/secrets
    healthcheck:
      disable: true

  mysql:
    <<: *with-secrets
    image: mysql:8.4
    # Each Madang container may hold 16, so the default of 151 is too few for ten.
    command: [--max-connections=1000]
    environment:
      MYSQL_DATABASE: madang
      MYSQL_USER: madang
      MYSQL_PASSWORD_FILE: /secrets/mysql-password
      MYSQL_ROOT_PASSWORD_FILE: /secrets/mysql-root-password
      MYSQL_ROOT_HOST: localhost
    volumes:
      - mysql:/var/lib/mysql
      - secrets:/secrets:ro
    healthcheck:
      <<: *probe
      # Over TCP, which is off while the image sets the database up.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]

  redis:
    <<: *with-secrets
    image: redis:7.2-alpine
    # Redis holds the journal of running matches: every write is synced, and nothing is evicted.
    command: >-
      redis-server /secrets/redis.conf
      --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
      - secrets:/secrets:ro
    healthcheck:
      <<: *probe
      test: REDISCLI_AUTH=$$(cat /secrets/redis-password) redis-cli ping | grep -q PONG

  openvidu:
    <<: *with-secrets
    image: openvidu/openvidu-server:3.9.0
    scale: ${MADANG_OPENVIDU3_COPIES:-1}
    entrypoint:
      - /bin/sh
      - -c
      - 'LIVEKIT_KEYS="madang: $$(cat /secrets/openvidu-secret)" exec ./livekit-server'
    environment:
      NODE_IP: ${MADANG_MEDIA_IP:-127.0.0.1}
      LIVEKIT_CONFIG: |
        port: 7880
        rtc:
          tcp_port: 7881
          udp_port: 7882
          use_external_ip: false
          # With none, browsers are sent to Google's and Twilio's. They need none to reach a
          # server whose address they are told, so this names a port where nothing answers.
          stun_servers: ["${MADANG_MEDIA_IP:-127.0.0.1}:3478"]
        room:
          # Or an old token would bring back a room that game-svc has deleted.
          auto_create: false
        logging:
          # At `info` it writes a line for each of game-svc's looks into a room.
          level: warn
    volumes:
      - secrets:/secrets:ro
    # On every address, since MADANG_MEDIA_IP may be a router's. They serve only those who have
    # been let in through nginx.
    ports:
      - ${MADANG_MEDIA_BIND:-0.0.0.0}:7881:7881/tcp
      - ${MADANG_MEDIA_BIND:-0.0.0.0}:7882:7882/udp
    healthcheck:
      <<: *probe
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:7880/"]

  # Takes version 3's name and port. The image is for development: its media ports are not
  # published, so only browsers that can reach the container's own address get video.
  openvidu2:
    <<: *with-secrets
    profiles: [openvidu2]
    image: openvidu/openvidu-dev:2.32.2
    command: [/bin/sh, -c, 'OPENVIDU_SECRET=$$(cat /secrets/openvidu-secret) exec supervisord']
    environment:
      SERVER_PORT: 7880
      # What its tokens send browsers to, which is nginx.
      DOMAIN_OR_PUBLIC_IP: localhost
      HTTPS_PORT: ${MADANG_PORT:-8080}
    volumes:
      - secrets:/secrets:ro
    networks:
      default:
        aliases: [openvidu]

volumes:
  site:
  games:
  mysql:
  redis:
  secrets:
