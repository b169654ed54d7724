-- News has a kind, the board that sent it (0 is this one), and its parties as a JSON document.
-- A row that is older than this migration has only its text.
ALTER TABLE news ADD COLUMN kind    TEXT    NOT NULL DEFAULT '';
ALTER TABLE news ADD COLUMN node    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE news ADD COLUMN parties TEXT    NOT NULL DEFAULT '{}';

-- A crowned ruler has a given name ("Rhea") beside the full one ("Rhea II").
UPDATE empires
SET state = json_set(state, '$.ruler.given', substr(state ->> '$.ruler.name', 1, instr(state ->> '$.ruler.name', ' ') - 1))
WHERE json_valid(state) AND state ->> '$.ruler.name' IS NOT NULL;

UPDATE empires
SET state = json_set(state, '$.chronicle', json((
    SELECT json_group_array(json_set(value, '$.given', substr(value ->> 'name', 1, instr(value ->> 'name', ' ') - 1)) ORDER BY key)
    FROM json_each(state, '$.chronicle'))))
WHERE json_valid(state) AND json_array_length(state, '$.chronicle') > 0;
