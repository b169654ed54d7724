-- Letters to an empire that ended with its season, kept for its ruler's next. A row stays once it
-- has been handed over, so that a second copy is known.
CREATE TABLE kept_letters (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    from_node INTEGER NOT NULL,
    from_id   INTEGER NOT NULL,
    from_name TEXT NOT NULL,
    text      TEXT NOT NULL,
    returned  INTEGER NOT NULL DEFAULT 0,
    handed    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player_id, from_node, from_id, from_name, text)
);

-- Since when a board has been expected to write. It is 0 until maintenance has seen it on the roster.
ALTER TABLE boards ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
UPDATE boards SET listed = last_heard WHERE NOT removed;

-- Release 1.0.0 set aside the packets of an ended season. Another try clears them away.
UPDATE set_aside SET retry = 1 WHERE reason LIKE 'it is from season %, and the league is in season %';
