-- The browsers that are signed in to an account. digest is the SHA-256 of the token in a cookie.
CREATE TABLE account_browsers (
    digest    TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires   INTEGER NOT NULL
);
CREATE INDEX account_browsers_player ON account_browsers (player_id);
