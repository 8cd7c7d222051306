-- room-svc and `madang admin` write the tables in this file, unless a comment says otherwise.

-- Keys to the server API. `hash` is the key's SHA-256. `scopes` is a JSON list, or NULL for every
-- scope, those of later versions included.
CREATE TABLE server_keys (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    hash VARCHAR(64) NOT NULL UNIQUE,
    name VARCHAR(64) NOT NULL,
    scopes TEXT,
    created_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Whichever service makes a change for an operator adds a row. `actor` and `details` are JSON.
CREATE TABLE audit_log (
    id VARCHAR(64) NOT NULL PRIMARY KEY,
    created_at BIGINT NOT NULL,
    actor TEXT NOT NULL,
    action VARCHAR(64) NOT NULL,
    target VARCHAR(64) NOT NULL,
    details TEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX audit_log_by_age ON audit_log (created_at, id);
