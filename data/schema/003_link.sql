-- The other boards that are on the live link. The rows mean something only
-- while gd link holds its lock: a killed one leaves them behind.
CREATE TABLE live_boards (
    node       INTEGER PRIMARY KEY,
    round_trip INTEGER NOT NULL, -- milliseconds
    playing    TEXT NOT NULL
);

CREATE INDEX outgoing_dest ON outgoing (dest);
