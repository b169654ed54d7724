-- Which empire a point of the season's chart belongs to, and when its score was last known to hold,
-- in nanoseconds from the start of its day.
ALTER TABLE day_scores ADD COLUMN empire_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE day_scores ADD COLUMN offset_ns INTEGER NOT NULL DEFAULT 0;
