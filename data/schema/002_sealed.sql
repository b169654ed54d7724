-- A sealed league. Its membership and signed charter are rows of settings.

CREATE TABLE sealed_peers (
    node    INTEGER PRIMARY KEY,
    epoch   INTEGER NOT NULL, -- with seq, the last id given to an event for it
    seq     INTEGER NOT NULL,
    began   INTEGER NOT NULL,
    heard   INTEGER NOT NULL, -- its highest serial
    stream  INTEGER NOT NULL, -- the serial of its stream as we have it
    resends INTEGER NOT NULL  -- since it last acknowledged anything
);

-- Our events that are not yet acknowledged or, for a question, answered.
CREATE TABLE sealed_events (
    id     INTEGER PRIMARY KEY,
    node   INTEGER NOT NULL,
    epoch  INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    kind   INTEGER NOT NULL,
    asks   INTEGER NOT NULL,
    sent   INTEGER NOT NULL, -- last; 0 is due at once
    copies INTEGER NOT NULL, -- how often
    acked  INTEGER NOT NULL,
    event  BLOB NOT NULL,
    UNIQUE (node, epoch, seq)
);

-- The numbers of another board's events that have been applied.
CREATE TABLE sealed_seen (
    node  INTEGER NOT NULL,
    epoch INTEGER NOT NULL,
    seen  BLOB NOT NULL,
    PRIMARY KEY (node, epoch)
) WITHOUT ROWID;

-- Other boards' questions. An answer is kept for the season, for a board that
-- goes back to a backup and asks again.
CREATE TABLE sealed_asked (
    id     INTEGER PRIMARY KEY,
    node   INTEGER NOT NULL,
    epoch  INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    ticket TEXT NOT NULL, -- what an answer that comes later is matched by
    answer BLOB,
    UNIQUE (node, epoch, seq)
);
CREATE INDEX sealed_unanswered ON sealed_asked (node, ticket) WHERE answer IS NULL;

CREATE TABLE sealed_invitations (
    id     INTEGER PRIMARY KEY,
    record TEXT NOT NULL
);
