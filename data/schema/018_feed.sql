-- The events that "gd news" lists and bbs.on_event is given. Unlike the news, they outlive a season.
CREATE TABLE feed (
    seq     INTEGER PRIMARY KEY AUTOINCREMENT,
    id      TEXT    NOT NULL UNIQUE,
    at      INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    text    TEXT    NOT NULL,
    details TEXT    NOT NULL DEFAULT '{}' -- the kind's own keys
);
INSERT INTO feed (id, at, kind, text) SELECT lower(hex(randomblob(8))), at, 'news', text FROM news ORDER BY news.id;
