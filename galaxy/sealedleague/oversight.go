package sealedleague

import (
	"errors"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// This file has the league's share of the audit: carrying disclosures, and the charter's terms for it.

var _ audit.League = (*format)(nil)

func (s *format) Contact(node int) (heard, firstRelease bool, err error) {
	level, levelErr := s.levelOf(node)
	p, err := s.peer(node)
	return p.Heard != 0, p.Heard != 0 && level == sealed.FirstLevel, errors.Join(levelErr, err)
}

func (s *format) Disclose(news game.News) error {
	behind, err := s.firstReleaseNodes()
	for _, node := range behind {
		err = errors.Join(err, s.SendOrReturn(game.Message{To: game.Ref{Node: node}, Body: &news}))
	}
	if err = errors.Join(err, s.DB.SetNeedScores(true)); err != nil {
		return err
	}
	if _, missing := s.key(); missing != nil {
		return nil // maintenance sends the scores, or says why not
	}
	return s.SendScores()
}

func (s *format) firstReleaseNodes() (nodes []int, err error) {
	boards, err := s.OtherBoards()
	for _, b := range boards {
		level, failed := s.levelOf(b.Node)
		if err = errors.Join(err, failed); level == sealed.FirstLevel {
			nodes = append(nodes, b.Node)
		}
	}
	return nodes, err
}

// stampOversight has the coordinator's new charter keep count of the most turns a day.
func (s *format) stampOversight(terms *wire.Terms, old, next sealed.Charter) error {
	rules, err := terms.Ruleset()
	o, own := &terms.Oversight, s.Game.League.Oversight
	switch {
	case err != nil:
		return err
	case old.Version == 0:
		o.MostTurnsPerDay, o.Whole = own.MostTurnsPerDay, own.Whole && s.Game.League.ImportedAt.IsZero()
	case next.Season != old.Season:
		o.MostTurnsPerDay, o.Whole = 0, true
	default:
		o.MostTurnsPerDay = max(o.MostTurnsPerDay, own.MostTurnsPerDay)
	}
	o.MostTurnsPerDay = max(o.MostTurnsPerDay, rules.TurnsPerDay)
	return nil
}

// followOversight takes a charter's terms for the audit. The turns a day that a board had before it joined do not count.
func (s *format) followOversight(terms wire.Terms, calendar *wire.Calendar, joining bool) error {
	was, now := s.Game.League.Oversight, terms.Oversight
	now.MostTurnsPerDay = min(max(now.MostTurnsPerDay, s.Game.Rules.TurnsPerDay), config.MaxTurnsPerDay)
	if joining {
		was = data.Oversight{}
	}
	if now.MostTurnsPerDay = max(now.MostTurnsPerDay, was.MostTurnsPerDay); calendar != nil {
		now.GapDays = calendar.GapDays
	}
	if s.Game.League.Oversight = now; now.NoScripts == was.NoScripts {
		return nil
	}
	news := game.Newsf(game.NewsScript, "The coordinator lets each galaxy play by its sysop's own events again.")
	if now.NoScripts {
		news = game.Newsf(game.NewsScript, "The coordinator has forbidden events.lua, so every galaxy has the same events.")
	}
	own, err := audit.Own(s.Tx)
	if own.Script != "" {
		err = errors.Join(err, s.DB.SetNeedScores(true))
	}
	return errors.Join(err, s.Announce(news))
}

// ForbidScripts forbids events.lua on every board, or allows it again. It returns the boards
// that run version 1.0.0, which cannot obey.
func (g *Commands) ForbidScripts(forbid bool) (disobeying []string, err error) {
	err = g.engine.Update(func(t *engine.Tx) error {
		s, err := coordinatorOf(t)
		if err != nil {
			return err
		}
		if disobeying, err = s.boardsOnFirstLevel(); err != nil || forbid == audit.ScriptsForbidden(t) {
			return err
		}
		return s.amendCharter(func(_ *sealed.Charter, terms *wire.Terms) error {
			terms.Oversight.NoScripts = forbid
			return nil
		})
	})
	return disobeying, err
}
