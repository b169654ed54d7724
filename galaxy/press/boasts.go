package press

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/gazette"
	"galacticdynasty/gd/game/text"
)

// Boast is one as the sysop sees it.
type Boast struct {
	data.Boast
	Caller string
	Banned bool
	Muted  bool // by the sysop
}

// oldestNeeded is the first issue whose boasts can still bear on a page.
func oldestNeeded(t *engine.Tx) int64 { return today(t) - t.Game.Rules.Gazette.BackIssues - 1 }

// Boasts returns those that are not removed, oldest first.
func Boasts(t *engine.Tx) (boasts []Boast, err error) {
	if t.Game.Rules.Gazette == nil {
		return nil, ErrNoGazette
	}
	stored, err := t.DB.Boasts(oldestNeeded(t))
	for _, b := range stored {
		if b.Removed {
			continue
		}
		player, err := t.DB.Player(b.PlayerID)
		if err != nil {
			return nil, err
		}
		muted, err := t.DB.PlayerMuted(b.PlayerID)
		if err != nil {
			return nil, err
		}
		boasts = append(boasts, Boast{Boast: b, Caller: player.Name(), Banned: player.Banned, Muted: muted})
	}
	return boasts, err
}

func addBoasts(t *engine.Tx, s *gazette.Sources) error {
	boasts, err := Boasts(t)
	for i := range s.Days {
		for _, b := range boasts {
			if b.Issue == s.Days[i].Number && !b.Banned && !b.Muted {
				s.Days[i].Boasts = append(s.Days[i].Boasts, b.Boast.Boast)
			}
		}
	}
	return err
}

// MayBoast returns the Refusal that a ruler's boast would meet today, or nil.
func MayBoast(t *engine.Tx, e *data.Empire) error {
	if t.Game.Rules.Gazette == nil {
		return ErrNoGazette
	}
	if left, counted := t.State().DaysLeft(); counted && left <= 1 {
		return game.Refusal("The season's last Gazette is out. Let the scores do your boasting.")
	}
	sent, err := t.DB.Boasts(today(t) + 1)
	if slices.ContainsFunc(sent, func(b data.Boast) bool { return b.PlayerID == e.PlayerID && b.Issue == today(t)+1 }) {
		return game.Refusal("The editor has your boast for the next issue. You can send one a day.")
	}
	return err
}

// Submit sends a ruler's boast for the next issue.
func Submit(t *engine.Tx, e *data.Empire, words string) error {
	if err := MayBoast(t, e); err != nil {
		return err
	}
	words = text.CleanLine(words, len(words))
	switch length, most := int64(utf8.RuneCountInString(words)), t.Game.Rules.Gazette.BoastLength; {
	case length == 0:
		return game.Refusal("The editor does not print silence. Write a few words.")
	case length > most:
		return game.Refusal(fmt.Sprintf("That is too long. There is room for %d characters.", most))
	}
	boast := gazette.Boast{By: game.Ref{ID: e.ID, Name: e.Name, FirstID: e.Origin.FirstID}, Text: words}
	return t.DB.AddBoast(data.Boast{Boast: boast, Issue: today(t) + 1, PlayerID: e.PlayerID}, oldestNeeded(t))
}

// Remove takes a boast out of every page. Its ruler cannot send another for the same issue.
func Remove(t *engine.Tx, id int64) error {
	boasts, err := Boasts(t)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(boasts, func(b Boast) bool { return b.ID == id }) {
		return fmt.Errorf(`there is no boast %d; "gd boast list" shows their numbers`, id)
	}
	t.BulletinsStale = true
	return t.DB.RemoveBoast(id)
}
