package audit

import (
	"time"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/ceiling"
)

// limits is how much play the season can have had so far.
type limits struct {
	rules *game.Rules
	// known is false in a classic league whose game began before this board saw it.
	known bool
	// dates counts those that have begun. Paused ones count, since a board that had not heard of the pause played on.
	dates       int64
	turnsPerDay int64
	gapDays     int64
	empires     int64 // 0 until they have been counted, which gives the lowest ceiling
}

// spareDays allows for a board in another zone, or with its clock some hours out.
const spareDays = 1

func mostTurnsPerDay(t *engine.Tx) int64 {
	return max(t.Game.League.Oversight.MostTurnsPerDay, t.Game.Rules.TurnsPerDay)
}

func limitsOf(t *engine.Tx) limits {
	league, board := &t.Game.League, &t.Game.Board
	l := limits{rules: t.Game.Rules, known: t.Format.Traits().OwnsSeason, turnsPerDay: mostTurnsPerDay(t)}
	first := board.FirstDay
	if l.known {
		l.gapDays = league.Oversight.GapDays
	} else if !league.ResetAt.IsZero() {
		l.known, first = true, min(first, game.DayOf(league.ResetAt.In(time.UTC)))
	}
	l.dates = max(int64(max(game.DayOf(t.Now), board.Day)-first)+1, 1)
	return l
}

// upgraded is for a board that is known to keep the gap before a season, as version 1.0.0 does not.
func (l limits) upgraded() limits {
	l.gapDays = 0
	return l
}

// span is the most play there can have been once so many dates have begun.
func (l limits) span(dates int64) ceiling.Span {
	days := dates + l.gapDays + spareDays
	return ceiling.Span{Days: days, Turns: days * l.turnsPerDay, Empires: l.empires}
}

func (l limits) ceiling(dates int64) int64 { return ceiling.Score(l.rules, l.span(dates)) }
