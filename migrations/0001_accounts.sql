-- room-svc writes the tables in this file.

-- A guest has no username or password. `folded_username` is the form in which usernames are
-- compared, and `review_at` is when to see whether a guest is still of any use.
CREATE TABLE players (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    nickname VARCHAR(64) NOT NULL,
    guest BOOLEAN NOT NULL DEFAULT TRUE,
    created_at BIGINT NOT NULL,
    username VARCHAR(64),
    folded_username VARCHAR(640) UNIQUE,
    password_hash VARCHAR(255),
    banned BOOLEAN NOT NULL DEFAULT FALSE,
    review_at BIGINT
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX players_by_review ON players (review_at);

-- Bans, unbans and deletions, kept while a token from before them may be valid. Every service
-- follows it. A row's `serial` is one more than the highest committed, so none appears late.
CREATE TABLE access_changes (
    serial BIGINT NOT NULL PRIMARY KEY,
    player_id VARCHAR(64) NOT NULL,
    access VARCHAR(16) NOT NULL,
    changed_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The only keys that game-svc and ranking-svc read. `jwk` is JSON, with `id` as its `kid`.
-- `retired_at` is when a newer key took over the signing.
CREATE TABLE public_keys (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    jwk TEXT NOT NULL,
    retired_at BIGINT
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Nodes that start together all try to make generation 1, and the key lets one of them.
-- `pkcs8` is in base64, and `id` is that of the public half.
CREATE TABLE signing_keys (
    generation BIGINT NOT NULL PRIMARY KEY,
    id VARCHAR(64) NOT NULL,
    pkcs8 TEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- One sign-in, with the hashes of its newest refresh token and of the one before. The newest is
-- derived from the one before and `salt`, so that a repeated refresh can get the same answer.
CREATE TABLE logins (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    player_id VARCHAR(64) NOT NULL,
    token_hash VARCHAR(64) NOT NULL,
    previous_hash VARCHAR(64),
    salt VARCHAR(64) NOT NULL,
    refreshed_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX logins_by_player ON logins (player_id);
CREATE INDEX logins_by_age ON logins (refreshed_at);
