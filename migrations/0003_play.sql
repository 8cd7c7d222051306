-- game-svc writes the tables in this file.

-- `body` is a MatchResult, and `events` the log without its chat, in the format numbered `format`.
CREATE TABLE match_results (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY,
    format BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    body MEDIUMTEXT NOT NULL,
    events LONGTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Chat is kept apart, by sender, so that one player's lines can be removed. A bot's line that
-- names a person counts as theirs.
CREATE TABLE match_chat (
    match_id VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    entries LONGTEXT NOT NULL,
    PRIMARY KEY (match_id, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX match_chat_by_player ON match_chat (player_id);

-- A queue, and so the one table with two writers: game-svc adds a row with each result, and
-- ranking-svc removes it in the transaction that applies that result.
CREATE TABLE unranked_results (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY,
    ended_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX unranked_results_by_end ON unranked_results (ended_at, match_id);

-- A match is listed here once its journal exists. A listed match without one has lost it.
CREATE TABLE begun_matches (
    match_id VARCHAR(64) NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- When a player last had a socket or made a `/play` request. room-svc reads it to find the idle.
CREATE TABLE play_presence (
    player_id VARCHAR(64) NOT NULL PRIMARY KEY,
    seen_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The journal, where there is no Redis. A row is the records, one a line, of the writes up to
-- `position`.
CREATE TABLE journal (
    room_id VARCHAR(64) NOT NULL,
    position BIGINT NOT NULL,
    records LONGTEXT NOT NULL,
    PRIMARY KEY (room_id, position)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- On SQLite, the latest commits, until they are moved into `journal`. `writes` is a JSON list of
-- [room id, position, records]. There an INTEGER key is the row's own number, and needs no index.
CREATE TABLE journal_tail (
    id INTEGER NOT NULL PRIMARY KEY,
    writes LONGTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Only the writer that knows `fence` may change a room's journal. `owner` is the lease under which
-- it was last opened, and `writer` the one under which it was last written.
CREATE TABLE journal_heads (
    room_id VARCHAR(64) NOT NULL PRIMARY KEY,
    fence BIGINT NOT NULL,
    writer VARCHAR(64) NOT NULL,
    owner VARCHAR(64) NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A lease is an unbroken stretch in which the node at `address` could write the journal.
CREATE TABLE journal_leases (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    address VARCHAR(300) NOT NULL,
    renewed_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
