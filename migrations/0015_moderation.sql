-- room-svc and `madang admin` write the tables in this file, unless a comment says otherwise.

-- Players who may use the server API. `rights` is a JSON list of scopes, or NULL for every scope,
-- those of later versions included.
CREATE TABLE staff (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY,
    rights TEXT,
    created_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- `player_id` has blocked `blocked_id`. It keeps the two apart, whichever of them looks for a game.
CREATE TABLE blocks (
    player_id VARCHAR(64) NOT NULL,
    blocked_id VARCHAR(64) NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- game-svc adds the rows. The names and the chat are copies, so that a deletion leaves them.
-- `evidence` and `excerpt` are JSON lists of lines, and `resolved_by` is an actor.
CREATE TABLE reports (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    created_at BIGINT NOT NULL,
    reporter_id VARCHAR(64) NOT NULL,
    reporter_nickname VARCHAR(64),
    player_id VARCHAR(64) NOT NULL,
    nickname VARCHAR(64),
    external_id VARCHAR(255),
    reason VARCHAR(16) NOT NULL,
    remark TEXT,
    room_id VARCHAR(64),
    match_id VARCHAR(64),
    evidence MEDIUMTEXT NOT NULL,
    excerpt TEXT NOT NULL,
    outcome TEXT,
    resolved_at BIGINT,
    resolved_by TEXT
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX reports_by_age ON reports (created_at, id);
CREATE INDEX reports_by_status ON reports (resolved_at, created_at, id);
CREATE INDEX reports_by_player ON reports (player_id, created_at, id);

-- `ends_at` is NULL for one that is for good. `ended_at` is set once it has run out or was lifted.
-- `players.banned` and `players.mute_id` follow these rows, in the same transactions.
CREATE TABLE sanctions (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    created_at BIGINT NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    kind VARCHAR(16) NOT NULL,
    reason TEXT NOT NULL,
    actor TEXT NOT NULL,
    ends_at BIGINT,
    ended_at BIGINT
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX sanctions_by_age ON sanctions (created_at, id);
CREATE INDEX sanctions_by_end ON sanctions (ended_at, ends_at);
CREATE INDEX sanctions_by_player ON sanctions (player_id, created_at, id);

-- Of a player's mutes that are in force, the one that lasts longest.
ALTER TABLE players ADD COLUMN mute_id VARCHAR(64);

-- An identity that its player deleted or unlinked, as a SHA-256, so that a sanction still reaches it.
-- `successor_id` is the player who has had it since.
CREATE TABLE former_identities (
    hash VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    successor_id VARCHAR(64),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (hash, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX former_identities_by_player ON former_identities (player_id);

-- Those whom a room's host has muted. A row outlasts their leaving, and goes with the room.
CREATE TABLE room_mutes (
    room_id VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    PRIMARY KEY (room_id, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

ALTER TABLE rooms ADD COLUMN admits VARCHAR(16) NOT NULL DEFAULT 'anyone';
-- The host took them out.
ALTER TABLE match_leavers ADD COLUMN kicked BOOLEAN NOT NULL DEFAULT FALSE;

-- Each earlier ban becomes a sanction, under its player's id.
-- dialect: sqlite
INSERT INTO sanctions (id, created_at, player_id, kind, reason, actor)
    SELECT id, unixepoch() * 1000, id, 'ban', '', '{"kind":"command_line"}' FROM players WHERE banned;
-- dialect: mysql
INSERT IGNORE INTO sanctions (id, created_at, player_id, kind, reason, actor)
    SELECT id, UNIX_TIMESTAMP() * 1000, id, 'ban', '', '{"kind":"command_line"}' FROM players WHERE banned;
