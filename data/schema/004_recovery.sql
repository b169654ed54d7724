-- What a sealed league needs to recover a board that has gone back in time.
ALTER TABLE sealed_peers ADD COLUMN level    INTEGER NOT NULL DEFAULT 0; -- of the protocol, as it last stated
ALTER TABLE sealed_peers ADD COLUMN tally    INTEGER NOT NULL DEFAULT 0; -- the marks of its journal, combined
ALTER TABLE sealed_peers ADD COLUMN disputed INTEGER NOT NULL DEFAULT 0; -- the last difference of tallies looked into
ALTER TABLE sealed_peers ADD COLUMN recovery INTEGER NOT NULL DEFAULT 0; -- see data.Recovery

-- The season's dealings with each other board: an event, and its answer if it has had one.
CREATE TABLE sealed_journal (
    id     INTEGER PRIMARY KEY,
    node   INTEGER NOT NULL,
    ours   INTEGER NOT NULL, -- this board sent the event
    epoch  INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    event  BLOB NOT NULL,
    answer BLOB,
    UNIQUE (node, ours, epoch, seq)
);
