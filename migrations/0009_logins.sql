-- room-svc writes the tables in this file.
--
-- From here on, `access_changes.player_id` may also name logins that have ended: see
-- `records::access::Subject`. To 0.1.0 such a row is the deletion of a player who never was.

-- `generation` counts a login's refresh tokens, `mac_key` signs them, and `first_hash` is of the
-- secret that they all carry. With those, a token that is newer than the row can be checked.
-- `device` is a browser and a system, such as `Firefox, Android`.
ALTER TABLE logins ADD COLUMN generation BIGINT NOT NULL DEFAULT 0;
ALTER TABLE logins ADD COLUMN mac_key VARCHAR(64);
ALTER TABLE logins ADD COLUMN first_hash VARCHAR(64);
ALTER TABLE logins ADD COLUMN created_at BIGINT;
ALTER TABLE logins ADD COLUMN device VARCHAR(64);

-- A verified player's name is the word of a site or a provider. `verified_name` is that name in
-- the form in which look-alikes are equal. `recovery_hash` is of their recovery code.
ALTER TABLE players ADD COLUMN verified BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN verified_name VARCHAR(640);
ALTER TABLE players ADD COLUMN recovery_hash VARCHAR(64);
CREATE INDEX players_by_verified_name ON players (verified_name);
CREATE INDEX players_by_recovery_hash ON players (recovery_hash);

-- Who a player is elsewhere. `issuer` is a provider's address, or `server` for the site that holds
-- a server key, whose `subject` is the `external_id`.
CREATE TABLE identities (
    issuer VARCHAR(255) NOT NULL,
    subject VARCHAR(255) NOT NULL,
    player_id VARCHAR(64) NOT NULL,
    linked_at BIGINT NOT NULL,
    PRIMARY KEY (issuer, subject)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE UNIQUE INDEX identities_by_player ON identities (player_id, issuer);

-- A ticket signs its holder in once. A site puts it in the link that sends a member to the client.
CREATE TABLE sign_in_tickets (
    hash VARCHAR(64) NOT NULL PRIMARY KEY,
    player_id VARCHAR(64) NOT NULL,
    expires_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
CREATE INDEX sign_in_tickets_by_expiry ON sign_in_tickets (expires_at);
