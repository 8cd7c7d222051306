-- room-svc writes the tables in this file, but for `match_removals`, `play_presence` and `play_uptime`,
-- which game-svc does.

-- `here_at` is a member's latest request about their own room. Null if 0.1.0 let them in.
ALTER TABLE room_members ADD COLUMN here_at BIGINT;
ALTER TABLE room_members ADD COLUMN ready BOOLEAN NOT NULL DEFAULT FALSE;

-- The member who becomes the host at `claim_due_at`, unless the host answers.
ALTER TABLE rooms ADD COLUMN claimant_id VARCHAR(64);
ALTER TABLE rooms ADD COLUMN claim_due_at BIGINT;

-- Who has left a running match, and the room's version that did it. It gives their order to a
-- game node that was down. A row goes with its match's start.
CREATE TABLE match_leavers (
    match_id VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    room_version BIGINT NOT NULL,
    PRIMARY KEY (match_id, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Who was taken out of a running match for being gone. A row goes with its match's start.
CREATE TABLE match_removals (
    match_id VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    PRIMARY KEY (match_id, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- `seen_at` is when a player was last at the table, and this is when they last had any socket.
ALTER TABLE play_presence ADD COLUMN connected_at BIGINT NOT NULL DEFAULT 0;

-- One row. From `since` to `seen_at`, players could reach game-svc and their signs were stored.
CREATE TABLE play_uptime (
    id BIGINT NOT NULL PRIMARY KEY,
    since BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
