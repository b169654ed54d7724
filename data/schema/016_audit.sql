-- What a league's audit goes by, for the running season. Node 0 is this board.
CREATE TABLE audit (
    node       INTEGER PRIMARY KEY,
    disclosure TEXT, -- what the board says of itself: see data.Disclosure
    sightings  TEXT  -- what this board has seen of it: see data.Sightings
);
