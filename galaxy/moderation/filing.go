package moderation

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
)

// The limits that keep reports from flooding a sysop.
const (
	ReportsPerDay    = 5   // from one caller
	openPerCaller    = 10  // that one caller began
	openPerSource    = 100 // from this board's callers together, and from each other board
	reportersPerCase = 20
	closedKept       = 200
)

const errGone = game.Refusal("Those words are no longer here.")

// Reportable names words that a caller has been shown. Exactly one field is set.
type Reportable struct {
	Letter int64 // a notice's id
	Boast  int64
	Post   int64
	Rally  bool // the words that go with the side's pinned target
}

// File copies the words into a report from an empire's ruler. Those who report the same words share one.
func File(t *engine.Tx, reader *data.Empire, what Reportable) error {
	words, err := quote(t, reader, what)
	if err != nil {
		return err
	}
	switch {
	case words.PlayerID == reader.PlayerID:
		return game.Refusal("Those are your own words.")
	case words.Author.Local() && isComputer(t, words.Author):
		return game.Refusal("A computer's words are the game's own.")
	}
	reports, reportsErr := t.DB.Reports()
	player, playerErr := t.DB.Player(reader.PlayerID)
	board, _, err := t.OtherBoard(words.Author.Node)
	if err = errors.Join(reportsErr, playerErr, err); err != nil {
		return err
	}
	report := data.Report{Words: words, At: t.Now, Board: board.Name}
	for _, r := range reports {
		if r.Kind != words.Kind || r.Text != words.Text || !r.Author.SamePlayer(words.Author) || r.Referral.Node != 0 {
			continue
		}
		if slices.ContainsFunc(r.Reporters, func(by data.Reporter) bool { return by.PlayerID == player.ID }) &&
			(r.Open() || r.Written.Equal(words.Written)) || r.Open() && len(r.Reporters) >= reportersPerCase {
			return game.Refusal("Those words have been reported already.")
		}
		if r.Open() {
			report = r
		}
	}
	if err := checkLimits(reports, player.ID, report.ID == 0, t.Now); err != nil {
		return err
	}
	report.Reporters = append(report.Reporters, data.Reporter{PlayerID: player.ID, Name: player.Name(), At: t.Now})
	return store(t, &report)
}

func isComputer(t *engine.Tx, ref game.Ref) bool {
	e := t.Empires.ByID(ref.ID)
	return e != nil && e.Computer != ""
}

func checkLimits(reports []data.Report, playerID int64, isNew bool, now time.Time) error {
	var today, begun int
	for _, r := range reports {
		for i, by := range r.Reporters {
			if by.PlayerID == playerID && now.Sub(by.At).Abs() < 24*time.Hour {
				today++
			}
			if by.PlayerID == playerID && i == 0 && r.Open() {
				begun++
			}
		}
	}
	const meanwhile = " Meanwhile you can mute a writer from any of their letters."
	switch {
	case today >= ReportsPerDay:
		return game.Refusal(fmt.Sprintf("You can make %d reports in 24 hours.", ReportsPerDay) + meanwhile)
	case isNew && (begun >= openPerCaller || openFrom(reports, 0) >= openPerSource):
		return game.Refusal("The sysop has yet to read the earlier reports." + meanwhile)
	}
	return nil
}

// openFrom counts the open reports that a board has passed on, or with 0 that this board's callers made.
func openFrom(reports []data.Report, node int) (open int) {
	for _, r := range reports {
		if r.Open() && r.Referral.Node == node {
			open++
		}
	}
	return open
}

func store(t *engine.Tx, r *data.Report) error {
	isNew := r.ID == 0
	err := t.DB.SaveReport(r)
	t.Warn(`words were reported; see "gd report list"`, slog.Int64("report", r.ID), slog.String("empire", r.Author.Name))
	if err != nil || !isNew {
		return err
	}
	// The event may be posted anywhere, so it has neither the words nor anyone's name.
	words := "a caller has reported abuse"
	if r.Referral.Node != 0 {
		words = "the sysop of " + r.Referral.Board + " has passed on a report of abuse"
	}
	return t.Feed().Trouble(feed.Trouble{Cause: feed.CauseReport, Node: r.Referral.Node, Report: r.ID,
		Text: fmt.Sprintf("%s; see gd report show %d", words, r.ID)})
}

// quote finds the words in the database, so that no caller can put any in another's mouth.
func quote(t *engine.Tx, reader *data.Empire, what Reportable) (data.Words, error) {
	switch {
	case what.Letter != 0:
		return quoteLetter(t, reader, what.Letter)
	case what.Boast != 0:
		boasts, err := t.DB.Boasts(0)
		if at := slices.IndexFunc(boasts, func(b data.Boast) bool { return b.ID == what.Boast }); at >= 0 {
			return data.Words{Kind: data.InBoast, Author: boasts[at].By, PlayerID: boasts[at].PlayerID, Text: boasts[at].Text}, nil
		}
		return data.Words{}, goneUnless(err)
	case what.Post != 0:
		posts, err := t.DB.Posts()
		if at := slices.IndexFunc(posts, func(p data.Post) bool { return p.ID == what.Post }); at >= 0 {
			p := posts[at]
			return data.Words{Kind: data.InPost, Author: p.From, PlayerID: p.PlayerID, Written: p.At, Text: p.Text}, nil
		}
		return data.Words{}, goneUnless(err)
	}
	front, err := warmap.Look(t, reader.Empire)
	if err != nil || front == nil || front.Rallying == "" {
		return data.Words{}, goneUnless(err)
	}
	player, err := t.DB.PlayerBehind(front.Commander)
	return data.Words{Kind: data.InRally, Author: front.Commander, PlayerID: player, Text: front.Rallying}, err
}

func quoteLetter(t *engine.Tx, reader *data.Empire, id int64) (data.Words, error) {
	letter, found, err := t.DB.Notice(reader.ID, id)
	if !found || letter.Kind != game.Mail {
		return data.Words{}, goneUnless(err)
	}
	words := data.Words{Kind: data.InLetter, Author: letter.From, Written: letter.At, Text: letter.Text}
	if letter.From.Local() {
		words.PlayerID, err = t.DB.PlayerBehind(letter.From)
	}
	return words, err
}

func goneUnless(err error) error {
	if err != nil {
		return err
	}
	return errGone
}
