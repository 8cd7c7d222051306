-- room-svc writes the tables in this file.

-- The key keeps a player in one queue. A party's rows share an `id`, and differ only in `camera`,
-- `microphone`, `seen_at` and `accepted`. The `offer_` columns count while `status` is `offered`.
-- `seen_at` is when the player last asked for the ticket, or when it was matched or ended.
CREATE TABLE queue_tickets (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY,
    id VARCHAR(64) NOT NULL,
    queue_id VARCHAR(160) NOT NULL,
    status VARCHAR(16) NOT NULL,
    language VARCHAR(8) NOT NULL,
    rating BIGINT NOT NULL,
    party_room_id VARCHAR(64),
    joined_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    camera BOOLEAN NOT NULL,
    microphone BOOLEAN NOT NULL,
    wants_bots BOOLEAN,
    offer_id VARCHAR(64),
    offer_people BIGINT NOT NULL DEFAULT 0,
    offer_bots BIGINT NOT NULL DEFAULT 0,
    offer_expires_at BIGINT NOT NULL DEFAULT 0,
    accepted BOOLEAN NOT NULL DEFAULT FALSE,
    room_id VARCHAR(64),
    end_reason VARCHAR(16)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX queue_tickets_by_id ON queue_tickets (id);
CREATE INDEX queue_tickets_by_status ON queue_tickets (status, queue_id);
CREATE INDEX queue_tickets_by_offer ON queue_tickets (offer_id);

-- One row: the node that runs the matcher, until `expires_at` by the database's clock.
CREATE TABLE matcher_lease (
    id BIGINT NOT NULL PRIMARY KEY,
    holder VARCHAR(64) NOT NULL,
    expires_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The match that a queue started in the room.
ALTER TABLE rooms ADD COLUMN queue_match_id VARCHAR(64);

-- How many offers a player has lately made fall through, and the last of them.
CREATE TABLE queue_misses (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY,
    misses BIGINT NOT NULL,
    missed_at BIGINT NOT NULL,
    offer_id VARCHAR(64) NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
