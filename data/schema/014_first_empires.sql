-- The id of the player's first empire of the season, or 0 if this is it. A disqualification goes by it.
ALTER TABLE empires ADD COLUMN first_empire INTEGER NOT NULL DEFAULT 0;
ALTER TABLE remote_scores ADD COLUMN first_empire INTEGER NOT NULL DEFAULT 0;
