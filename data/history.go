package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

// TurnScore is an empire's score as one of its turns ended.
type TurnScore struct{ Turn, Score int64 }

// AddTurnScore records a point of an empire's history. An empire that starts
// again counts its turns anew, and its old history goes.
func (t *Tx) AddTurnScore(empireID int64, s TurnScore) error {
	if err := t.exec("DELETE FROM turn_scores WHERE empire_id = ? AND turn > ?", empireID, s.Turn); err != nil {
		return err
	}
	return t.exec("INSERT OR REPLACE INTO turn_scores VALUES (?, ?, ?)", empireID, s.Turn, s.Score)
}

// TurnScores returns an empire's history, oldest first.
func (t *Tx) TurnScores(empireID int64) ([]TurnScore, error) {
	return list(t, func(r *sql.Rows, s *TurnScore) error { return r.Scan(&s.Turn, &s.Score) },
		"SELECT turn, score FROM turn_scores WHERE empire_id = ? ORDER BY turn", empireID)
}

// DayScore is a leading empire's score as a day began.
type DayScore struct {
	Day   game.Day
	Node  int // 0 is this board
	Name  string
	Score int64
	ID    int64 // the empire's; 0 if version 1.0.0 stored the row, or the packets carry none
	// Offset is when the score was last known to hold, from the day's start. It is below 0 for another board's.
	Offset time.Duration
}

// AddDayScore records a point of the season's chart.
func (t *Tx) AddDayScore(s DayScore) error {
	return t.exec("INSERT OR REPLACE INTO day_scores VALUES (?, ?, ?, ?, ?, ?)", int64(s.Day), s.Node, s.Name, s.Score, s.ID,
		int64(s.Offset))
}

// DayScores returns the season's chart, oldest first.
func (t *Tx) DayScores() ([]DayScore, error) {
	return list(t, func(r *sql.Rows, s *DayScore) error {
		return r.Scan(&s.Day, &s.Node, &s.Name, &s.Score, &s.ID, &s.Offset)
	},
		"SELECT day, node, name, score, empire_id, offset_ns FROM day_scores ORDER BY day")
}
