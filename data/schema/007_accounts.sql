-- What gd serve knows of those who sign in. Codes and secrets are random, and kept as their SHA-256.

-- password is an argon2id hash. It is empty from a reset until a code sets another.
CREATE TABLE accounts (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL UNIQUE,
    password  TEXT NOT NULL,
    created   INTEGER NOT NULL
);

CREATE TABLE account_keys (
    fingerprint TEXT PRIMARY KEY,
    player_id   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
);
CREATE INDEX account_keys_player ON account_keys (player_id);

-- One-time codes. One with no player is an invitation.
CREATE TABLE account_codes (
    digest    TEXT PRIMARY KEY,
    player_id INTEGER UNIQUE REFERENCES players,
    expires   INTEGER NOT NULL
) WITHOUT ROWID;

-- The other BBSes that may send callers.
CREATE TABLE guests (
    tag    TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    added  INTEGER NOT NULL
) WITHOUT ROWID;

-- These outlive their guest, so that a board which is added again finds its empires.
CREATE TABLE guest_callers (
    tag       TEXT NOT NULL,
    name_key  TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (tag, name_key)
) WITHOUT ROWID;
