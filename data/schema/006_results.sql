-- The final tables of each season, as JSON documents. League 0 is a season that this board ended for itself.
-- leaders repeats the top of empires, for the hall of fame. empires is NULL where no more is known.
CREATE TABLE results (
    league  INTEGER NOT NULL,
    season  INTEGER NOT NULL,
    ended   INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    leaders TEXT NOT NULL,
    boards  TEXT NOT NULL,
    empires TEXT,
    PRIMARY KEY (league, season)
);

INSERT INTO results
SELECT 0, season, max(ended), max(rules), json_group_array(json_object('rank', rank, 'empire', empire, 'bbs', bbs,
    'score', score, 'computer', json(iif(computer, 'true', 'false'))) ORDER BY rank), '[]', NULL
FROM fame GROUP BY season;

DROP TABLE fame;

-- Which empire each player had as a season ended, and its place as this board then knew it.
CREATE TABLE placings (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL,
    league    INTEGER NOT NULL,
    season    INTEGER NOT NULL,
    node      INTEGER NOT NULL,
    empire_id INTEGER NOT NULL, -- 0 for a player who had none
    empire    TEXT NOT NULL,
    score     INTEGER NOT NULL,
    rank      INTEGER NOT NULL,
    field     INTEGER NOT NULL, -- how many empires were ranked
    told      INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player_id, league, season)
);

-- What every caller is to be told. Unlike the news, it outlives a season.
CREATE TABLE announcements (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    at     INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    text   TEXT NOT NULL
);
ALTER TABLE players ADD COLUMN heard INTEGER NOT NULL DEFAULT 0; -- the last announcement that they have read
