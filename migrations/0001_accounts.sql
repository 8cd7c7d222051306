-- room-svc writes the tables in this file.

CREATE TABLE players (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    nickname VARCHAR(64) NOT NULL,
    created_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The only keys that game-svc and ranking-svc read. `jwk` is JSON, with `id` as its `kid`.
CREATE TABLE public_keys (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    jwk TEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
