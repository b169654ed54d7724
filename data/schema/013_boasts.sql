-- What rulers have sent to the Gazette, for the issue of that number. A removed boast keeps its row, and so its day.
CREATE TABLE boasts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    issue     INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    empire_id INTEGER NOT NULL,
    first_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    text      TEXT NOT NULL,
    removed   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (issue, player_id)
);
