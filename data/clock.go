package data

import (
	"database/sql"
	"errors"
	"time"

	"galacticdynasty/gd/game"
)

// Clock is what the game remembers of time, so that it can tell when the machine's
// clock jumps. Its times are the game's own, unless they say otherwise.
type Clock struct {
	Seen   time.Time `json:"seen,omitzero"`   // the last run that wrote
	Latest time.Time `json:"latest,omitzero"` // later than Seen once the clock has been set back
	Before time.Time `json:"before,omitzero"` // the last run before the date last moved on

	Jump Jump `json:"jump,omitzero"`
	Gap  Gap  `json:"gap,omitzero"`
	// Resumed is when a jump forward was last believed.
	Resumed time.Time `json:"resumed,omitzero"`
	// Rewound is the last jump back that was believed, which may yet prove a mistake.
	Rewound Rewind `json:"rewound,omitzero"`
}

// Jump is a large change of the date that is not believed yet.
type Jump struct {
	From time.Time `json:"from"` // the last run before it
	// Days is how far the machine's clock is ahead of the game's. It is never 0 in a jump.
	Days int64 `json:"days"`
	// The game has run on DaysRun of the machine's new dates, of which LastRun is the latest.
	DaysRun int      `json:"days_run"`
	LastRun game.Day `json:"last_run"`
}

// Gap is a few days in which nothing ran, or which a wrong clock skipped.
type Gap struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
}

// Rewind is how the game's calendar was moved back.
type Rewind struct {
	Days   int64 `json:"days"`
	Season bool  `json:"season,omitempty"` // the season's first day moved too
}

// MoveDates follows a move of the calendar in the tables, as game.Move.Past does in the rules.
func (t *Tx) MoveDates(m game.Move) error {
	for _, dated := range []struct{ table, column string }{
		{"notices", "at"}, {"news", "at"}, {"announcements", "at"}, {"seen", "at"}, {"set_aside", "at"}, {"left_files", "since"},
		{"boards", "last_heard"}, {"boards", "listed"}, {"kept_letters", "at"}, {"frontier_posts", "at"}, {"feed", "at"},
	} {
		c := dated.column
		query := "UPDATE " + dated.table + " SET " + c + " = min(" + c + " + ?1, ?2) WHERE " + c + " > iif(?1 < 0, ?2, 0)"
		if err := t.exec(query, int64(m.Span()/time.Second), m.Now.Unix()); err != nil {
			return err
		}
	}
	today := int64(game.DayOf(m.Now))
	if err := t.exec("DELETE FROM day_scores WHERE day > ?", today); err != nil {
		return err
	}
	if err := t.moveLegacies(m.Days); err != nil {
		return err
	}
	players, err := t.Players()
	for i := 0; i < len(players) && err == nil; i++ {
		players[i].LastCall = m.Past(players[i].LastCall)
		for j := range players[i].Dilemmas {
			players[i].Dilemmas[j].Day += m.Days
		}
		err = t.SavePlayer(&players[i])
	}
	return err
}

func (t *Tx) moveLegacies(by game.Day) error {
	type row struct {
		playerID int64
		game.Legacy
	}
	rows, err := listReadable(t, func(r *sql.Rows, l *row) error { return r.Scan(&l.playerID, document[game.Legacy]{&l.Legacy}) },
		"SELECT player_id, legacy FROM legacies")
	for _, l := range rows {
		l.MoveDays(by)
		legacy, failed := encode(l.Legacy)
		err = errors.Join(err, failed, t.exec("UPDATE legacies SET legacy = ? WHERE player_id = ?", legacy, l.playerID))
	}
	return err
}
