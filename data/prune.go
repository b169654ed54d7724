package data

import "time"

// How long things are kept, in days. docs/limits.md states the same.
const (
	keepEvents        = 14
	keepReadMail      = 60
	keepUnreadMail    = 365
	keepNews          = 30
	keepSeenPackets   = 180
	keepRemovedBoards = 30
	keepEndedEmpires  = 7 // a classic board reports one as a score of 0
	keepDeadVisits    = 1
	keepDayScores     = 365
)

// KeepFeed is how many days an event is kept for "gd news" and the hook.
const KeepFeed = keepNews

// keepTurns is the length of an empire's score history.
const keepTurns = 2000

// Prune deletes what has outlived its use.
func (t *Tx) Prune(now time.Time) error {
	for _, rule := range []struct {
		days  int
		query string
	}{
		{keepEvents, "DELETE FROM notices WHERE kind = 'event' AND seen AND at < ?"},
		{keepReadMail, "DELETE FROM notices WHERE seen AND at < ?"},
		{keepUnreadMail, "DELETE FROM notices WHERE at < ?"},
		{keepUnreadMail, "DELETE FROM kept_letters WHERE at < ?"},
		{keepNews, "DELETE FROM news WHERE at < ?"},
		// Only from the start, and never the last, so that whoever reads on from an id misses nothing.
		{KeepFeed, `DELETE FROM feed
			WHERE seq < coalesce((SELECT seq FROM feed WHERE at >= ? ORDER BY seq LIMIT 1), (SELECT max(seq) FROM feed))`},
		{keepSeenPackets, "DELETE FROM seen WHERE at < ?"},
		{keepRemovedBoards, "DELETE FROM remote_scores WHERE node IN (SELECT node FROM boards WHERE removed BETWEEN 1 AND ?)"},
		{keepEndedEmpires, "DELETE FROM remote_scores WHERE score = 0 AND empire_id = 0 AND created < ?"},
		{keepDeadVisits, "DELETE FROM visits WHERE alive < ?"},
		{keepDayScores, "DELETE FROM day_scores WHERE day * 86400 < ?"},
	} {
		if err := t.exec(rule.query, now.AddDate(0, 0, -rule.days).Unix()); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM turn_scores
		WHERE turn <= (SELECT max(turn) FROM turn_scores t WHERE t.empire_id = turn_scores.empire_id) - ?`, keepTurns)
}
