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

-- A 0.1.0 server may be running, since a newer `madang admin` migrates too. So until a later
-- release drops it, the name stays as an empty view that passes each row on to `journal`.
ALTER TABLE journal_tail RENAME TO old_journal_tail;
CREATE VIEW journal_tail (id, writes) AS SELECT 0, '' WHERE FALSE;
CREATE TRIGGER journal_tail_insert INSTEAD OF INSERT ON journal_tail
BEGIN
    -- Nothing tells whose commands a damaged row held, so it stops the whole migration.
    SELECT RAISE(ABORT, 'a row of journal_tail is damaged, so nothing was changed: see "Upgrades" in docs/operating.md')
    WHERE CASE WHEN json_valid(NEW.writes) THEN
        json_array_length(NEW.writes) = 0 OR EXISTS (
            SELECT 1 FROM json_each(NEW.writes) WHERE CASE WHEN type = 'array' THEN
                (json_type(value, '$[0]'), json_type(value, '$[1]'), json_type(value, '$[2]'))
                    IS NOT ('text', 'integer', 'text')
                -- Each write follows the last one of a journal that exists.
                OR NOT EXISTS (SELECT 1 FROM journal_heads WHERE room_id = value ->> 0)
                OR value ->> 1 != 1 +
                    (SELECT COALESCE(MAX(position), 0) FROM journal WHERE room_id = value ->> 0)
            ELSE TRUE END)
    ELSE TRUE END;
    INSERT INTO journal (room_id, position, records)
        SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(NEW.writes);
END;
INSERT INTO journal_tail (id, writes) SELECT id, writes FROM old_journal_tail ORDER BY id;
DROP TABLE old_journal_tail;
