-- Times are Unix seconds. A column named for a key holds text with its case folded.

-- Small JSON documents: the ruleset, the board, the league's settings, the dice,
-- the counter of packet names, a sealed league's membership and charter, the link's report.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- A caller outlives their empire, and a reset.
CREATE TABLE players (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    alias_key TEXT NOT NULL,
    real_key  TEXT NOT NULL,
    record    TEXT NOT NULL
);
CREATE INDEX players_alias ON players (alias_key);
CREATE INDEX players_real ON players (real_key);

-- state is the empire; the other columns repeat parts of it for queries.
CREATE TABLE empires (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER UNIQUE REFERENCES players,
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL UNIQUE,
    score     INTEGER NOT NULL DEFAULT 0,
    protected INTEGER NOT NULL DEFAULT 0,
    computer  INTEGER NOT NULL DEFAULT 0,
    fleets    INTEGER NOT NULL DEFAULT 0,
    revision  INTEGER NOT NULL DEFAULT 0,
    state     TEXT NOT NULL
);
CREATE INDEX empires_score ON empires (score);

CREATE TABLE notices (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    empire_id INTEGER NOT NULL REFERENCES empires ON DELETE CASCADE,
    at        INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    seen      INTEGER NOT NULL,
    notice    TEXT NOT NULL
);
CREATE INDEX notices_empire ON notices (empire_id);
CREATE INDEX notices_unseen ON notices (empire_id) WHERE NOT seen;

CREATE TABLE news (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    at   INTEGER NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE turn_scores (
    empire_id INTEGER NOT NULL REFERENCES empires ON DELETE CASCADE,
    turn      INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    PRIMARY KEY (empire_id, turn)
) WITHOUT ROWID;

-- The league's leaders as each day began. Node 0 is this board.
CREATE TABLE day_scores (
    day   INTEGER NOT NULL,
    node  INTEGER NOT NULL,
    name  TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (day, node, name)
) WITHOUT ROWID;

CREATE TABLE fame (
    season   INTEGER NOT NULL,
    rank     INTEGER NOT NULL,
    ended    INTEGER NOT NULL,
    rules    TEXT NOT NULL,
    empire   TEXT NOT NULL,
    bbs      TEXT NOT NULL,
    score    INTEGER NOT NULL,
    computer INTEGER NOT NULL,
    PRIMARY KEY (season, rank)
) WITHOUT ROWID;

-- Callers in the door. A killed door's row goes stale.
CREATE TABLE visits (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    line      INTEGER NOT NULL,
    since     INTEGER NOT NULL,
    alive     INTEGER NOT NULL
);

-- The other boards of the league.
CREATE TABLE boards (
    node         INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    removed      INTEGER NOT NULL DEFAULT 0, -- when; 0 while it is on the roster
    ordered      INTEGER NOT NULL DEFAULT 0, -- when the last order about it was written
    needs_scores INTEGER NOT NULL DEFAULT 1,
    last_heard   INTEGER NOT NULL DEFAULT 0,
    round_trip   INTEGER NOT NULL DEFAULT 0 -- milliseconds
);

CREATE TABLE remote_scores (
    node      INTEGER NOT NULL,
    key       TEXT NOT NULL,
    empire_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    raw       TEXT NOT NULL,
    score     INTEGER NOT NULL,
    protected INTEGER NOT NULL,
    computer  INTEGER NOT NULL,
    created   INTEGER NOT NULL,
    PRIMARY KEY (node, key)
) WITHOUT ROWID;

-- What the league was last told of each of our empires.
CREATE TABLE told_scores (
    empire_id INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    score     INTEGER NOT NULL,
    protected INTEGER NOT NULL
);

CREATE TABLE outgoing (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    dest   INTEGER NOT NULL,
    outbox TEXT NOT NULL DEFAULT '',
    name   TEXT NOT NULL DEFAULT '',
    packet BLOB NOT NULL
);
CREATE INDEX outgoing_dest ON outgoing (dest);

-- Every packet written or dealt with. Keying by the packet's own time first
-- keeps a backlog's rows together, so that a commit writes few pages.
CREATE TABLE seen (
    created INTEGER NOT NULL,
    digest  BLOB NOT NULL,
    at      INTEGER NOT NULL,
    times   INTEGER NOT NULL,
    PRIMARY KEY (created, digest)
) WITHOUT ROWID;

-- Files left in the inbox, so that each is logged once.
CREATE TABLE left_files (
    name   TEXT PRIMARY KEY,
    status INTEGER NOT NULL,
    since  INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE set_aside (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    file   TEXT NOT NULL UNIQUE, -- in the game's folder
    name   TEXT NOT NULL,        -- as it arrived
    at     INTEGER NOT NULL,
    reason TEXT NOT NULL,
    early  INTEGER NOT NULL,     -- an order still on its way may make it good
    retry  INTEGER NOT NULL DEFAULT 0
);

-- A sealed league's traffic with each other board.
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

-- The other boards that are on the live link. The rows mean something only
-- while gd link holds its lock: a killed one leaves them behind.
CREATE TABLE live_boards (
    node       INTEGER PRIMARY KEY,
    round_trip INTEGER NOT NULL, -- milliseconds
    playing    TEXT NOT NULL
);
