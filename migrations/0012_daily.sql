-- room-svc writes the tables in this file, and removes the rows of past days. A day is known by
-- the moment at which it ends, which is midnight UTC.

-- What everyone is dealt in a game's daily challenge. It is a secret until the day is over.
CREATE TABLE daily_deals (
    day_ends_at BIGINT NOT NULL,
    game VARCHAR(64) NOT NULL,
    deal MEDIUMTEXT NOT NULL,
    PRIMARY KEY (day_ends_at, game)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The match that is a player's ranked try of the day. One that was abandoned gives way to the next.
CREATE TABLE daily_tries (
    day_ends_at BIGINT NOT NULL,
    game VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    match_id VARCHAR(64) NOT NULL,
    PRIMARY KEY (day_ends_at, game, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
