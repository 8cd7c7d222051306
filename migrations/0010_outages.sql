-- game-svc writes what is in this file, and so does `madang admin set-journal-store`.

-- One row, with id 1: where the deployment keeps its journals. With Redis, `redis_mark` is a random
-- name that is stored there too, and `redis_address` is where a node last found it. Both are NULL
-- if the journals are in SQL. Every game node that has that Redis raises `heartbeats` each second.
CREATE TABLE journal_store (
    id BIGINT NOT NULL PRIMARY KEY,
    redis_mark VARCHAR(64),
    redis_address TEXT,
    heartbeats BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- How many inputs the match's journal held a moment ago. One with fewer has gone back.
ALTER TABLE begun_matches ADD COLUMN inputs BIGINT NOT NULL DEFAULT 0;
