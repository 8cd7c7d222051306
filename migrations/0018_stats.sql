-- room-svc writes the table in this file.

-- A row for each minute in which a node looked, which `minute_at` begins. `playable` says whether
-- game-svc was taking players.
CREATE TABLE stats_samples (
    minute_at BIGINT NOT NULL PRIMARY KEY,
    playable BOOLEAN NOT NULL,
    players BIGINT NOT NULL,
    rooms BIGINT NOT NULL,
    running_matches BIGINT NOT NULL,
    database_ms BIGINT NOT NULL,
    waiting_results BIGINT NOT NULL,
    waiting_deliveries BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
