-- What a player's last empire of this season leaves to their next, as a JSON document.
CREATE TABLE legacies (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    legacy    TEXT NOT NULL
);

-- Before this migration, a player's record kept the day of an abdication and the turns that it left.
INSERT INTO legacies
SELECT id, json_object('day', record ->> 'abdicated', 'turns_left', coalesce(record ->> 'turns_left', 0), 'reputation', 100)
FROM players
WHERE json_valid(record) AND record ->> 'abdicated' >= (
    SELECT value ->> 'first_day' FROM settings WHERE name = 'board' AND json_valid(value));

-- The names that players' empires have had. A classic letter is addressed by name alone, so this
-- tells whether it could be meant for someone else. Letters outlive a season, and so do these rows.
CREATE TABLE former_names (
    name_key  TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (name_key, player_id)
) WITHOUT ROWID;
