-- game-svc writes the tables in this file, and so does `madang admin abandon-match`.

-- The rows of each journal that was set aside, as they were in `journal`.
CREATE TABLE journal_set_aside (
    id VARCHAR(64) NOT NULL,
    position BIGINT NOT NULL,
    room_id VARCHAR(64) NOT NULL,
    set_aside_at BIGINT NOT NULL,
    cause VARCHAR(500) NOT NULL,
    records LONGTEXT NOT NULL,
    PRIMARY KEY (id, position)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- dialect: mysql

-- 0.1.0 neither reads nor writes it here.
DROP TABLE IF EXISTS journal_tail;

-- dialect: sqlite

-- Each row of `journal_tail` is one commit: a JSON list of [room id, position, records]. Its sound
-- writes move to `journal`. `after_id` is the row of the same room's write before.
CREATE TEMP TABLE tail_writes AS
    SELECT t.id, value ->> 0 AS room_id, value ->> 1 AS position, value ->> 2 AS records,
        json_array_length(t.writes) AS in_row,
        LAG(t.id, 1, 0) OVER room AS after_id,
        value ->> 1 != 1 + COALESCE(LAG(value ->> 1) OVER room,
            (SELECT MAX(position) FROM journal WHERE room_id = value ->> 0), 0) AS is_misplaced
    FROM journal_tail t, json_each(CASE WHEN json_valid(t.writes) THEN t.writes ELSE '[]' END)
    WHERE CASE WHEN type = 'array' THEN
        (json_type(value, '$[0]'), json_type(value, '$[1]'), json_type(value, '$[2]'))
            IS ('text', 'integer', 'text')
        AND value ->> 0 IN (SELECT room_id FROM journal_heads)
    END
    WINDOW room AS (PARTITION BY value ->> 0 ORDER BY t.id);
INSERT OR IGNORE INTO journal (room_id, position, records)
    SELECT room_id, position, records FROM tail_writes ORDER BY id;

-- A damaged row costs the rooms that it still names, and those that lack a write. If there is no
-- such room, it may have held any room's latest write.
WITH damaged AS (
    SELECT id, writes FROM journal_tail
    WHERE id NOT IN (SELECT id FROM tail_writes GROUP BY id HAVING COUNT(*) = MAX(in_row))
), named AS (
    SELECT d.id, h.room_id FROM damaged d, journal_heads h
    WHERE instr(d.writes, '"' || h.room_id || '"')
        AND h.room_id NOT IN (SELECT room_id FROM tail_writes WHERE id = d.id)
), harmed AS (
    SELECT room_id FROM named
    UNION SELECT room_id FROM tail_writes WHERE is_misplaced
    UNION SELECT h.room_id FROM damaged d, journal_heads h
    WHERE d.id NOT IN (SELECT id FROM named)
        AND NOT EXISTS (SELECT 1 FROM tail_writes
            WHERE is_misplaced AND d.id BETWEEN after_id AND id)
        AND h.room_id NOT IN (SELECT room_id FROM tail_writes WHERE id >= d.id)
)
-- No replay gets past this record, so the match is abandoned and its journal set aside.
INSERT INTO journal (room_id, position, records)
    SELECT room_id, 1 + (SELECT COALESCE(MAX(position), 0) FROM journal WHERE room_id = harmed.room_id),
        'a write was lost with a damaged row of journal_tail' || char(10)
    FROM harmed;
DROP TABLE tail_writes;
DROP TABLE journal_tail;

-- A 0.1.0 server may be running, since a newer `madang admin` migrates too. So until a later
-- release drops it, the name stays as an empty view that passes each row on to `journal`.
CREATE VIEW journal_tail (id, writes) AS SELECT 0, '' WHERE FALSE;
CREATE TRIGGER journal_tail_insert INSTEAD OF INSERT ON journal_tail
BEGIN
    INSERT INTO journal (room_id, position, records)
        SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(NEW.writes);
END;
