-- ranking-svc writes the tables in this file. All of them are derived from `match_results`.

-- One row. A node locks it to apply results, so nodes take turns; `applied` counts them.
CREATE TABLE ranking_progress (
    id BIGINT NOT NULL PRIMARY KEY,
    applied BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The order in which results were applied, from 1. It need not be the order in which they ended.
CREATE TABLE ranked_matches (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY,
    position BIGINT NOT NULL UNIQUE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- People's histories. A `hidden` match is shown only to those who have a row for it.
CREATE TABLE player_matches (
    player_id VARCHAR(64) NOT NULL,
    ended_at BIGINT NOT NULL,
    match_id VARCHAR(64) NOT NULL,
    game VARCHAR(64) NOT NULL,
    won BOOLEAN NOT NULL,
    hidden BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, ended_at, match_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- room-svc writes this one: the banned and the deleted, who are on no board.
CREATE TABLE unlisted_players (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A queue: room-svc adds a row when it changes `unlisted_players`, and ranking-svc removes it.
CREATE TABLE listing_changes (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
