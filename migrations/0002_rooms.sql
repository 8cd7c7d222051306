-- room-svc writes the tables in this file.

-- `version` grows at each change to a room or its members that a client can see. The columns
-- with defaults repeat what the others say, in the form that search and quick join need.
CREATE TABLE rooms (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    name VARCHAR(64) NOT NULL,
    game VARCHAR(64) NOT NULL,
    settings MEDIUMTEXT NOT NULL,
    effective_settings MEDIUMTEXT NOT NULL,
    private BOOLEAN NOT NULL,
    password_hash VARCHAR(255),
    capacity BIGINT NOT NULL,
    host_id VARCHAR(64) NOT NULL,
    invite_code VARCHAR(64) NOT NULL UNIQUE,
    match_id VARCHAR(64),
    created_at BIGINT NOT NULL,
    folded_name VARCHAR(560) NOT NULL DEFAULT '',
    preset VARCHAR(64) NOT NULL DEFAULT '',
    seats_taken BIGINT NOT NULL DEFAULT 0,
    quick_joinable BOOLEAN NOT NULL DEFAULT FALSE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
-- It holds all that a search filters by, so a search reads no room that it does not show. MySQL's
-- limit of 3,072 bytes to a key sets the length of `folded_name`.
CREATE INDEX rooms_by_age ON rooms (private, created_at, id, game, match_id, folded_name);
CREATE INDEX rooms_by_fullness ON rooms (quick_joinable, game, seats_taken DESC, created_at);
CREATE INDEX rooms_by_preset ON rooms (quick_joinable, game, preset, seats_taken DESC, created_at);

-- The key keeps a player in one room. `arrival` orders a room's members, and `seen_at` is their
-- latest request to room-svc.
CREATE TABLE room_members (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY,
    room_id VARCHAR(64) NOT NULL,
    arrival BIGINT NOT NULL,
    nickname VARCHAR(64) NOT NULL,
    color VARCHAR(16) NOT NULL,
    bot BOOLEAN NOT NULL,
    spectator BOOLEAN NOT NULL,
    camera BOOLEAN NOT NULL,
    microphone BOOLEAN NOT NULL,
    seen_at BIGINT NOT NULL DEFAULT 0
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX room_members_by_room ON room_members (room_id, arrival);

CREATE TABLE room_kicks (
    room_id VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    PRIMARY KEY (room_id, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A row is only a lock: quick joins for one game take turns, so that they meet in one room.
CREATE TABLE quick_join_locks (
    game VARCHAR(64) NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A start is stored before it is announced, and removed some time after its match has a result.
-- `body` is a MatchStart.
CREATE TABLE match_starts (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY,
    room_id VARCHAR(64) NOT NULL,
    body MEDIUMTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX match_starts_by_room ON match_starts (room_id);
