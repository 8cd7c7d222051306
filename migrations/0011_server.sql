-- room-svc and `madang admin` write the tables in this file, unless a comment says otherwise.

-- Keys to the server API. `hash` is the key's SHA-256. `scopes` is a JSON list, or NULL for every
-- scope, those of later versions included.
CREATE TABLE server_keys (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    hash VARCHAR(64) NOT NULL UNIQUE,
    name VARCHAR(64) NOT NULL,
    scopes TEXT,
    created_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Whichever service makes a change for an operator adds a row. `actor` and `details` are JSON.
CREATE TABLE audit_log (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    created_at BIGINT NOT NULL,
    actor TEXT NOT NULL,
    action VARCHAR(64) NOT NULL,
    target VARCHAR(64) NOT NULL,
    details TEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX audit_log_by_age ON audit_log (created_at, id);

-- A room that a site made. It lasts while empty, until `expires_at`. `start_due_at` is `starts_at`
-- until a match has started. Such a room's `rooms.host_id` is empty if it has no host.
CREATE TABLE reservations (
    room_id VARCHAR(64) NOT NULL PRIMARY KEY,
    starts_at BIGINT,
    start_due_at BIGINT,
    expires_at BIGINT NOT NULL,
    metadata TEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX reservations_by_start ON reservations (start_due_at);
CREATE INDEX reservations_by_expiry ON reservations (expires_at);

-- In a room without rows here, anyone may sit.
CREATE TABLE reserved_seats (
    room_id VARCHAR(64) NOT NULL,
    position BIGINT NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    PRIMARY KEY (room_id, position)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX reserved_seats_by_player ON reserved_seats (player_id);
CREATE INDEX rooms_by_host ON rooms (host_id);

-- game-svc abandons the match `aborted_match_id`. A `closing` room goes once no match is running.
ALTER TABLE rooms ADD COLUMN aborted_match_id VARCHAR(64);
ALTER TABLE rooms ADD COLUMN closing BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX rooms_closing ON rooms (closing);

-- Quick join made the room's name of a nickname, so no delivery holds it.
ALTER TABLE rooms ADD COLUMN named_after_player BOOLEAN NOT NULL DEFAULT FALSE;

-- A site's metadata, as it was when a match started in its room.
CREATE TABLE match_metadata (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY,
    metadata TEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE INDEX players_by_age ON players (created_at, id);

-- `events` is a JSON list. Until `busy_until`, only the node that knows `lease` sends to it, and
-- without a lease none does.
CREATE TABLE webhooks (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    url TEXT NOT NULL,
    secret VARCHAR(64) NOT NULL,
    events TEXT NOT NULL,
    format VARCHAR(16) NOT NULL,
    reserved_only BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    lease VARCHAR(64),
    busy_until BIGINT NOT NULL DEFAULT 0
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The outbox. game-svc adds rows too, with a result. `due_at` is NULL once a delivery has succeeded
-- or is given up. `message` is a WebhookMessage without people's names, and `attempts` a JSON list.
CREATE TABLE webhook_deliveries (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    webhook_id VARCHAR(64) NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT,
    message MEDIUMTEXT NOT NULL,
    attempts MEDIUMTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX webhook_deliveries_by_due ON webhook_deliveries (webhook_id, due_at);
CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (webhook_id, created_at, id);
