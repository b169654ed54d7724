-- A game that an earlier version imported is marked as an import marks it now. A damaged record is left as it is.
CREATE TEMP VIEW imported_season AS
SELECT 1 FROM settings WHERE name = 'league' AND iif(json_valid(value), value ->> '$.imported_at', NULL) IS NOT NULL;

UPDATE settings SET value = json_set(value, '$.imported', json('true'))
WHERE name = 'league' AND json_valid(value) AND (EXISTS (SELECT 1 FROM imported_season)
    OR EXISTS (SELECT 1 FROM players WHERE iif(json_valid(record), record ->> '$.imported', 0)));

-- Its imported empires are those with no score for turn 0, which founding records.
UPDATE empires SET state = json_set(state, '$.origin.imported_as', name)
WHERE json_valid(state) AND EXISTS (SELECT 1 FROM imported_season)
    AND NOT EXISTS (SELECT 1 FROM turn_scores WHERE empire_id = empires.id AND turn = 0);

-- Results of the original's fleets may be among the packets that it set aside.
UPDATE set_aside SET retry = 1 WHERE EXISTS (SELECT 1 FROM imported_season);

DROP VIEW imported_season;
