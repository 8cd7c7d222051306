-- room-svc writes the tables in this file.

-- A pack that a player has saved. `body` is the JSON as its game checked it, and `name` repeats that
-- part of it, so that a list reads no bodies.
CREATE TABLE packs (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    game VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    name TEXT NOT NULL,
    body MEDIUMTEXT NOT NULL,
    created_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX packs_by_player ON packs (player_id, created_at);

-- A copy of `--packs-dir`, for ranking-svc and `madang admin`, which don't read the folder.
CREATE TABLE installed_packs (
    game VARCHAR(64) NOT NULL,
    id VARCHAR(64) NOT NULL,
    body MEDIUMTEXT NOT NULL,
    PRIMARY KEY (game, id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
