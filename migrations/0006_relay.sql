-- Written by game-svc. It has one row, with id 1: the key that signs the built-in relay's tokens,
-- kept so that browsers come back after a restart with the tokens that they have.
CREATE TABLE relay_keys (
    id BIGINT NOT NULL PRIMARY KEY,
    secret VARCHAR(64) NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
