-- A house outlives every empire and season. It is a player's, or else that of the computer empires of one name.
CREATE TABLE houses (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id    INTEGER UNIQUE REFERENCES players,
    computer_key TEXT UNIQUE,
    house        TEXT NOT NULL
);

-- This board's awards for a season, which is named as in results.
CREATE TABLE endings (
    id     INTEGER PRIMARY KEY,
    league INTEGER NOT NULL,
    season INTEGER NOT NULL,
    ending TEXT NOT NULL,
    UNIQUE (league, season)
);

-- The player's own season, as a JSON document. It is NULL for a season without houses.
ALTER TABLE placings ADD COLUMN review TEXT;
