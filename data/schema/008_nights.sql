-- The season's resolved nights. A lone board's have no signature.
CREATE TABLE nights (
    night     INTEGER PRIMARY KEY,
    record    BLOB NOT NULL,
    signature BLOB
);

-- What each board froze at a night's close. Only the referee has other boards' open sheets,
-- but every board knows which have been taken, so that any can referee the next night.
CREATE TABLE night_sheets (
    node   INTEGER NOT NULL,
    night  INTEGER NOT NULL,
    taken  INTEGER NOT NULL,
    share  INTEGER NOT NULL,
    orders BLOB,
    PRIMARY KEY (node, night)
);

-- What the referee knows of each other board's reports, as JSON.
CREATE TABLE night_attendance (
    node   INTEGER PRIMARY KEY,
    record TEXT NOT NULL
);
