-- room-svc writes this column: the form in which usernames are compared. It is null until a node
-- has keyed an account that 0.1.0 made, and several such accounts may share one.
ALTER TABLE players ADD COLUMN username_key VARCHAR(640);
CREATE INDEX players_by_username_key ON players (username_key);

-- ranking-svc writes these two. `since` is when a player's first rated match on the board ended,
-- or 0 if that was under 0.1.0. `gains` is JSON: the points that they have lately won from whom.
ALTER TABLE ratings ADD COLUMN since BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN gains TEXT;

-- game-svc adds a row with each result whose `format` is 2. ranking-svc removes the unranked ones
-- when they are old, and room-svc those of a deleted `owner`, who is a match's only person.
-- `bytes` is the size of its events as JSON.
CREATE TABLE replays (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY,
    ranked BOOLEAN NOT NULL,
    ended_at BIGINT NOT NULL,
    owner VARCHAR(64),
    bytes BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX replays_by_age ON replays (ranked, ended_at);
CREATE INDEX replays_by_owner ON replays (owner);

-- Put together in order, a replay's parts are its events as JSON, compressed with zlib, in base64.
CREATE TABLE replay_parts (
    match_id VARCHAR(64) NOT NULL,
    part BIGINT NOT NULL,
    data MEDIUMTEXT NOT NULL,
    PRIMARY KEY (match_id, part)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
