-- ranking-svc writes the tables in this file. Those with an `edition` are derived from
-- `match_results`: a rebuild fills a new edition beside the one that is shown.

-- One row. A node locks it to apply results, so nodes take turns; `applied` counts them.
-- `edition` is the one that is shown, and `last_edition` the one that the latest rebuild began.
CREATE TABLE ranking_progress (
    id BIGINT NOT NULL PRIMARY KEY,
    applied BIGINT NOT NULL,
    edition BIGINT NOT NULL DEFAULT 1,
    last_edition BIGINT NOT NULL DEFAULT 1
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The order in which results were applied, from 1. It need not be the order in which they ended.
CREATE TABLE ranked_matches (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY,
    position BIGINT NOT NULL UNIQUE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The matches that an operator has struck, which count for nothing.
CREATE TABLE struck_matches (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- People's histories. A `hidden` match is shown only to those who have a row for it.
-- `rewards` is JSON: the trophies and the change of rating that the match brought.
CREATE TABLE player_matches (
    edition BIGINT NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    ended_at BIGINT NOT NULL,
    match_id VARCHAR(64) NOT NULL,
    game VARCHAR(64) NOT NULL,
    won BOOLEAN NOT NULL,
    hidden BOOLEAN NOT NULL,
    rewards TEXT NOT NULL,
    PRIMARY KEY (edition, player_id, ended_at, match_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- `body` is JSON: a player's counts and trophies in one game.
CREATE TABLE careers (
    edition BIGINT NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    game VARCHAR(64) NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (edition, player_id, game)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A `holder` is a player's id, or a side's position such as `octopus/8/mafia`.
CREATE TABLE ratings (
    edition BIGINT NOT NULL,
    holder VARCHAR(64) NOT NULL,
    board VARCHAR(64) NOT NULL,
    rating DOUBLE NOT NULL,
    uncertainty DOUBLE NOT NULL,
    matches BIGINT NOT NULL,
    PRIMARY KEY (edition, holder, board)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A `list` is a board in one period, such as `mines-expert/2026-W52`. A lower `score` is better.
-- `place` sorts a list: it is the score, when that was reached, and the player's id. The key is the
-- player's, so that a new score updates its row, and the index holds all that a page shows.
CREATE TABLE board_rows (
    edition BIGINT NOT NULL,
    list VARCHAR(80) NOT NULL,
    listed BOOLEAN NOT NULL,
    place VARCHAR(96) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    score BIGINT NOT NULL,
    match_id VARCHAR(64),
    PRIMARY KEY (player_id, edition, list)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX board_rows_by_place
    ON board_rows (edition, list, listed, place, player_id, score, match_id);

-- How many listed rows have a score that is `bucket` once its lowest `shift` bits are dropped.
CREATE TABLE board_counts (
    edition BIGINT NOT NULL,
    list VARCHAR(80) NOT NULL,
    shift BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (edition, list, shift, bucket)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- room-svc writes this one: the banned and the deleted, who are on no board.
CREATE TABLE unlisted_players (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A queue: room-svc adds a row when it changes `unlisted_players`, and ranking-svc removes it.
CREATE TABLE listing_changes (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
