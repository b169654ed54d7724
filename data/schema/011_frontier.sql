-- Marks the empires that have given orders on the Frontier, so that a view need not load the rest.
ALTER TABLE empires ADD COLUMN on_front INTEGER NOT NULL DEFAULT 0;
CREATE INDEX empires_on_front ON empires (id) WHERE on_front;

-- The map after each of the last few nights, as JSON. Any can be worked out again from the table of nights.
CREATE TABLE frontier_maps (
    night INTEGER PRIMARY KEY,
    map   TEXT NOT NULL
);

-- What happened in each night, and who held what after it, as JSON.
CREATE TABLE frontier_reports (
    night  INTEGER PRIMARY KEY,
    report TEXT NOT NULL
);

-- The last night that each ruler has been shown, and their vote for a commander.
CREATE TABLE frontier_rulers (
    empire_id INTEGER PRIMARY KEY REFERENCES empires ON DELETE CASCADE,
    seen      INTEGER NOT NULL,
    vote      INTEGER NOT NULL DEFAULT 0
);

-- Each side's target.
CREATE TABLE frontier_pins (
    side      INTEGER PRIMARY KEY,
    empire_id INTEGER NOT NULL REFERENCES empires ON DELETE CASCADE,
    system    INTEGER NOT NULL,
    words     TEXT NOT NULL,
    day       INTEGER NOT NULL -- of the season, on which it was pinned
);

-- The war room's wall. A post outlives its writer's empire.
CREATE TABLE frontier_posts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    at        INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    empire_id INTEGER NOT NULL,
    first_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    text      TEXT NOT NULL
);

-- Rises whenever an open door should look at the Frontier again.
CREATE TABLE frontier_stamp (revision INTEGER NOT NULL);
INSERT INTO frontier_stamp VALUES (0);
