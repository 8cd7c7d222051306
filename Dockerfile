# One image with all four binaries. It runs the embedded deployment unless told otherwise.

FROM node:22-bookworm-slim AS client
WORKDIR /src/clients
COPY clients .
COPY games ../games
RUN --mount=type=cache,target=/root/.npm npm ci && npm run build \
    && mkdir /games && cp ../games/*/dist/*.game.json /games/

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
COPY --from=client /src/clients/web/dist clients/web/dist
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked --workspace --bins \
    && mkdir /out \
    && cd target/release \
    && cp madang room-svc game-svc ranking-svc /out/

FROM debian:bookworm-slim
# curl is for the health check. A new volume takes its owner from the folder that it covers.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home madang \
    && install -d -o madang -g madang /data /secrets
COPY --from=build /out/ /usr/local/bin/
COPY --from=client /games/ /games/
COPY --chmod=755 scripts/make-secrets /usr/local/bin/
USER 10001:10001
ENV MADANG_LISTEN=0.0.0.0:8080 MADANG_DATA_DIR=/data MADANG_GAMES_DIR=/games
EXPOSE 8080 7882/udp 7882/tcp
# The port speaks HTTPS under --lan, --domain and --tls-cert.
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s \
    CMD curl -fso /dev/null http://127.0.0.1:8080/readyz || curl -fkso /dev/null https://127.0.0.1:8080/readyz
CMD ["madang", "serve"]
