-- Words that a caller has reported, as a JSON document. They outlive their season.
CREATE TABLE reports (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    report TEXT NOT NULL
);

-- Letters between this board's sysop and another's. token is the writer's name for one, so that a second copy is known.
CREATE TABLE sysop_letters (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    at    INTEGER NOT NULL,
    node  INTEGER NOT NULL,
    board TEXT NOT NULL,
    ours  INTEGER NOT NULL,
    token INTEGER NOT NULL,
    text  TEXT NOT NULL,
    seen  INTEGER NOT NULL,
    UNIQUE (node, ours, token)
);

-- Whom the sysop has muted: a player of this board, which is node 0, or an empire of another under its latest name.
CREATE TABLE mutes (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    at        INTEGER NOT NULL,
    node      INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    name      TEXT NOT NULL
);

-- The ids that a muted ruler's empires have had on their own board.
CREATE TABLE muted_empires (
    mute_id   INTEGER NOT NULL REFERENCES mutes ON DELETE CASCADE,
    empire_id INTEGER NOT NULL,
    PRIMARY KEY (mute_id, empire_id)
) WITHOUT ROWID;

-- A letter is withheld for as long as its writer is muted.
ALTER TABLE notices ADD COLUMN withheld INTEGER NOT NULL DEFAULT 0;

-- Every caller is compared with the banned.
CREATE INDEX players_banned ON players (id) WHERE instr(record, '"banned":true');
