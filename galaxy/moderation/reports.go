package moderation

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// Report is one as the sysop sees it.
type Report struct {
	data.Report
	// Caller is what the author is called, if they are a known player of this board.
	Caller string
	Banned bool
	Muted  bool
	// CannotPass is why Pass would refuse it, or nil.
	CannotPass error
}

// Mutable reports whether MuteAuthor has anyone to mute.
func (r Report) Mutable() bool { return !r.Muted && (r.Caller != "" || !r.Author.Local()) }

// Bannable reports whether BanAuthor has anyone to ban.
func (r Report) Bannable() bool { return r.Caller != "" && !r.Banned }

// Reports returns the open ones and the latest that have been dealt with, oldest first.
func (d Desk) Reports() ([]Report, error) {
	return engine.Query(d.Engine, func(t *engine.Tx) (all []Report, err error) {
		stored, err := t.DB.Reports()
		for _, r := range stored {
			player, playerErr := t.DB.Player(r.PlayerID)
			mute, muteErr := muteOf(t, r.Author, r.PlayerID)
			all = append(all, Report{Report: r, Caller: player.Name(), Banned: player.Banned, Muted: mute.ID != 0,
				CannotPass: mayPass(t, r)})
			err = errors.Join(err, playerErr, muteErr)
		}
		return all, err
	})
}

// Report returns one of them.
func (d Desk) Report(id int64) (Report, error) {
	all, err := d.Reports()
	if err != nil {
		return Report{}, err
	}
	if at := slices.IndexFunc(all, func(r Report) bool { return r.ID == id }); at >= 0 {
		return all[at], nil
	}
	return Report{}, noSuchReport(id)
}

func noSuchReport(id int64) error {
	return fmt.Errorf(`there is no report %d; "gd report list --all" shows their numbers`, id)
}

func findReport(t *engine.Tx, id int64) (data.Report, error) {
	reports, err := t.DB.Reports()
	if at := slices.IndexFunc(reports, func(r data.Report) bool { return r.ID == id }); at >= 0 {
		return reports[at], nil
	} else if err != nil {
		return data.Report{}, err
	}
	return data.Report{}, noSuchReport(id)
}

// Dismiss marks reports as dealt with, all of them or none.
func (d Desk) Dismiss(ids ...int64) error {
	return d.Engine.Update(func(t *engine.Tx) error {
		for _, id := range ids {
			r, err := findReport(t, id)
			if err != nil {
				return err
			}
			r.Dismissed = t.Now
			t.Info("report dismissed", slog.Int64("report", id))
			if err := t.DB.SaveReport(&r); err != nil {
				return err
			}
		}
		return forgetOldest(t)
	})
}

func forgetOldest(t *engine.Tx) error {
	reports, err := t.DB.Reports()
	closed := slices.DeleteFunc(reports, data.Report.Open)
	for _, r := range closed[:max(len(closed)-closedKept, 0)] {
		err = errors.Join(err, t.DB.DeleteReport(r.ID))
	}
	return err
}

func mayPass(t *engine.Tx, r data.Report) error {
	switch {
	case r.Author.Local():
		return fmt.Errorf(`%s is of this board, so there is nobody to pass it to; see "gd ban" and "gd mute"`, r.Author.Name)
	case !r.Passed.IsZero():
		return fmt.Errorf(`report %d has been passed to %s already; "gd mail write" adds a word`, r.ID, r.Board)
	}
	if board, known, err := t.OtherBoard(r.Author.Node); err != nil {
		return err
	} else if !known || board.Name != r.Board && board.Listed.After(r.At) { // another may have its number now
		return fmt.Errorf("%s is no longer in a league with this board", r.Board)
	}
	_, err := courierTo(t, r.Author.Node)
	return err
}

// Pass sends a report to the sysop of the author's board, with a comment that may be empty, and returns that board's name.
// Who reported it is not sent.
func (d Desk) Pass(id int64, comment string) (board string, err error) {
	err = d.Engine.Update(func(t *engine.Tx) error {
		r, err := findReport(t, id)
		if err == nil {
			err = mayPass(t, r)
		}
		if err != nil {
			return err
		}
		note := wire.Note{Token: sealed.RandomID(), Report: &wire.QuotedWords{Kind: string(r.Kind), ID: r.Author.ID,
			FirstID: r.Author.FirstID, Name: r.Author.Name, Written: max(r.Written.Unix(), 0), Text: r.Text}}
		if note.Text, err = cleanLetter(comment); err != nil {
			return err
		}
		board, r.Passed = r.Board, t.Now
		t.Info("report passed on", slog.Int64("report", id), slog.Int("node", r.Author.Node))
		return errors.Join(send(t, r.Author.Node, note), t.DB.SaveReport(&r), forgetOldest(t))
	})
	return board, err
}

// MuteAuthor mutes the author of a report, whatever their empire is called by now.
func (d Desk) MuteAuthor(id int64) (muted Muted, err error) {
	err = d.Engine.Update(func(t *engine.Tx) error {
		r, err := findReport(t, id)
		if err == nil {
			muted, err = mute(t, ruler{r.Author, r.PlayerID})
		}
		return err
	})
	return muted, err
}
