-- ranking-svc and `madang admin` write the tables in this file, under the lock on `ranking_progress`.

-- `board` names its list in `board_rows`, and its ratings. `rules` is JSON, and never changes.
-- `final_at` and `final_position` are NULL until the standings are final. From then on, no result
-- with a later position in `ranked_matches` counts.
CREATE TABLE seasons (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    board VARCHAR(64) NOT NULL UNIQUE,
    name VARCHAR(255) NOT NULL,
    game VARCHAR(64) NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    rules MEDIUMTEXT NOT NULL,
    final_at BIGINT,
    final_position BIGINT
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX seasons_by_end ON seasons (ends_at);

-- Derived from the results. `day_matches` is how many of the player's matches in players' rooms
-- have counted on the day that ends at `day_ends_at`.
CREATE TABLE season_players (
    edition BIGINT NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    board VARCHAR(64) NOT NULL,
    played BIGINT NOT NULL,
    won BIGINT NOT NULL,
    points BIGINT NOT NULL,
    day_ends_at BIGINT NOT NULL,
    day_matches BIGINT NOT NULL,
    PRIMARY KEY (edition, player_id, board)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Who was off a season's board when its standings became final, so that a rebuild gives the same.
CREATE TABLE season_unlisted (
    board VARCHAR(64) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    PRIMARY KEY (board, player_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- For a season that is made after its start.
CREATE INDEX match_results_by_end ON match_results (ended_at);
