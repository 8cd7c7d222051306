-- Gives each of @players players a time on `mines-beginner` and a rating on `mafia`, in the rows
-- that the intake would have written. Rows go in in the order of their keys, which is far quicker.

SET SESSION cte_max_recursion_depth = 1000, SESSION sort_buffer_size = 256000000;
START TRANSACTION;

-- As `player` in world.rs has it.
INSERT INTO players (id, nickname, created_at)
WITH RECURSIVE thousand (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM thousand WHERE n < 999)
SELECT LOWER(LPAD(HEX((high.n * 1000 + low.n) * 679535556991 % 1099511627776), 16, '0')) AS id,
    '민지', 0
FROM thousand high, thousand low WHERE high.n * 1000 < @players ORDER BY id;

-- A bell around 1500, with a standard deviation of 150.
INSERT INTO ratings (edition, holder, board, rating, uncertainty, matches)
SELECT 1, id, 'mafia', 1050 + (CRC32(id) % 301 + CRC32(REVERSE(id)) % 301 + CRC32(HEX(id)) % 301),
    150, 20
FROM players ORDER BY id;

INSERT INTO board_rows (edition, list, listed, place, player_id, score, match_id)
SELECT 1, list, TRUE, CONCAT(LPAD(score, 10, '0'), '1790000000000', id) AS place, id, score, id
FROM (
    SELECT 'mafia' AS list, holder AS id, 16000 - CAST(rating AS SIGNED) AS score FROM ratings
    UNION ALL
    -- From 3 to 90 seconds, and mostly near 25.
    SELECT 'mines-beginner', id,
        3000 + CRC32(id) % 29000 + CAST(POW(CRC32(REVERSE(id)) % 241, 3) / 241 AS SIGNED)
    FROM players
) scores ORDER BY id, list;

INSERT INTO board_counts (edition, list, shift, bucket, players)
SELECT 1, list, 0, score, COUNT(*) FROM board_rows GROUP BY list, score;
INSERT INTO board_counts (edition, list, shift, bucket, players)
SELECT 1, list, bits, bucket >> bits AS coarse, SUM(players)
FROM board_counts, (SELECT 7 AS bits UNION SELECT 14) sizes GROUP BY list, bits, coarse;

COMMIT;
ANALYZE TABLE players, ratings, board_rows, board_counts;
