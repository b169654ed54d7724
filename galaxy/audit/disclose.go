// Package audit makes cheating in a league show. It keeps what this board discloses of itself, what the others
// disclose, and what arrives from them that the rules cannot explain, and it judges all three.
//
// The package is the program's own and may change.
package audit

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
)

// This file keeps the board's own disclosure. It does so outside a league too, since a game in progress can enter one.

// League is what the audit needs of a format that carries disclosures.
type League interface {
	// Contact reports whether a packet has come straight from a board, and if so whether it runs version 1.0.0.
	Contact(node int) (heard, firstRelease bool, err error)
	// Disclose has the league told of a change at once. A board on 1.0.0 can only be sent the news.
	Disclose(game.News) error
}

func amend(t *engine.Tx, change func(*data.Disclosure)) error {
	d, _, err := t.DB.Disclosure(data.OwnNode)
	if err != nil {
		return err
	}
	change(&d)
	return t.DB.SaveDisclosure(data.OwnNode, d)
}

// Own returns this board's disclosure, as it is to be sent.
func Own(t *engine.Tx) (data.Disclosure, error) {
	d, _, err := t.DB.Disclosure(data.OwnNode)
	d.Version, d.TurnsPerDay, d.ScriptOff = t.Engine.Version, mostTurnsPerDay(t), d.Script != "" && ScriptsForbidden(t)
	return d, err
}

// NoteEdit records a sysop's edit, announces it, and marks the empire. The player's first
// empire of the season is marked too, because any later one of theirs is known by that.
func NoteEdit(t *engine.Tx, e *game.Empire, kind data.EditKind, detail string) error {
	edit := data.Edit{At: t.Now.UnixMilli(), Kind: kind, Empire: e.ID, Name: e.Name, Detail: detail}
	err := amend(t, func(d *data.Disclosure) {
		if n := len(d.Edits); n > 0 {
			edit.At = max(edit.At, d.Edits[n-1].At+1)
		}
		d.EditCount, d.Edits = d.EditCount+1, latest(append(d.Edits, cleanEdit(edit)))
		d.Marked = withMarks(d.Marked, e.ID, e.Origin.FirstID)
	})
	news := EditNews(edit, data.OwnNode, "")
	t.Info("sysop's edit", slog.String("change", news.Text))
	if err = errors.Join(err, t.Announce(news)); err != nil {
		return err
	}
	league, discloses := t.Format.(League)
	if !discloses {
		return nil
	}
	here, err := t.Format.BoardName()
	return errors.Join(err, league.Disclose(EditNews(edit, data.OwnNode, here)))
}

// EditNews words an edit. The board's name is empty for its own callers.
func EditNews(edit data.Edit, node int, board string) (news game.News) {
	sysop, empire := "The sysop", game.Ref{Node: node, ID: edit.Empire, Name: edit.Name}
	if board != "" {
		sysop += " of " + board
	}
	switch edit.Kind {
	case data.Renamed:
		news = game.Newsf(game.NewsSysopEdit, "%s renamed %s to %s.", sysop, edit.Detail, empire)
	case data.Dissolved:
		news = game.Newsf(game.NewsSysopEdit, "%s dissolved %s.", sysop, empire)
	default:
		news = game.Newsf(game.NewsSysopEdit, "%s changed %s: %s.", sysop, empire, edit.Detail)
	}
	news.Node, news.Key = node, fmt.Sprint(edit.At)
	return news
}

// NoteFounding passes the mark of a player's earlier empire on to their new one.
func NoteFounding(t *engine.Tx, e *game.Empire) error {
	if e.Origin.FirstID == 0 {
		return nil
	}
	return amend(t, func(d *data.Disclosure) {
		if slices.Contains(d.Marked, e.Origin.FirstID) {
			d.Marked = withMarks(d.Marked, e.ID)
		}
	})
}

// NoteTurn counts a turn that a caller has played. Script is the hash of the one that ran in it, if any did.
func NoteTurn(t *engine.Tx, e *game.Empire, script string) error {
	d, _, err := t.DB.Disclosure(data.OwnNode)
	if err != nil || script == "" && e.TotalTurns <= d.MostTurns {
		return err
	}
	if e.TotalTurns > d.MostTurns {
		d.MostTurns, d.Busiest = e.TotalTurns, e.Name
	}
	if script != "" {
		d.ScriptTurns, d.Ran = d.ScriptTurns+1, withScripts(d.Ran, script)
	}
	return t.DB.SaveDisclosure(data.OwnNode, d)
}

// NoteScript records the hash of the board's script, or that it has none, and has the league told of a change.
func NoteScript(t *engine.Tx, script string) error {
	d, _, err := t.DB.Disclosure(data.OwnNode)
	if err != nil || d.Script == script {
		return err
	}
	d.Script = script
	return errors.Join(t.DB.SaveDisclosure(data.OwnNode, d), t.DB.SetNeedScores(true))
}

// ScriptsForbidden reports whether the coordinator of this board's league has forbidden events.lua.
func ScriptsForbidden(t *engine.Tx) bool {
	return t.OnLeagueClock() && t.Game.League.Oversight.NoScripts
}
