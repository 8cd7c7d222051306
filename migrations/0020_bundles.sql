-- room-svc writes these tables, and every service reads them.

-- A script game's file, by its SHA-256. One that has been `played` stays, since matches are pinned
-- to it. Any other goes when it is no longer installed.
CREATE TABLE game_bundles (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    played BOOLEAN NOT NULL,
    body MEDIUMTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- What `--games-dir` holds now.
CREATE TABLE installed_games (
    game VARCHAR(64) NOT NULL PRIMARY KEY,
    bundle VARCHAR(64) NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
