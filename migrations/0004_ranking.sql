-- ranking-svc writes the tables in this file. All of them are derived from `match_results`.

CREATE TABLE player_matches (
    player_id VARCHAR(64) NOT NULL,
    ended_at BIGINT NOT NULL,
    match_id VARCHAR(64) NOT NULL,
    game VARCHAR(64) NOT NULL,
    won BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, ended_at, match_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
