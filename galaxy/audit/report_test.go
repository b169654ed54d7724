package audit_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/ibbs/gal"
)

// findings lists those of a board's audit in a few words.
func findings(s *Site) string {
	var found []string
	for _, b := range Got(s.Audit()).Boards {
		if b.TooManyTurns {
			found = append(found, fmt.Sprint(b.Node, " turns"))
		}
		if b.ClockAhead {
			found = append(found, fmt.Sprint(b.Node, " clock"))
		}
		for _, e := range b.Excesses {
			found = append(found, strings.TrimSuffix(fmt.Sprint(b.Node, " ", e.Kind, " after ", e.After), " after "))
		}
	}
	return strings.Join(found, ", ")
}

func playAllTurns(s *Site, empire string) {
	for v, left := s.Visit(empire), s.Empire(empire).TurnsLeft; left > 0; left-- {
		Got(v.Do(game.EndTurn{}))
	}
}

func setTurns(l *Star, perDay int64) {
	l.Node(1).Must(l.Node(1).Order(galaxy.Order{Turns: &galaxy.Turns{PerDay: perDay}}))
	l.Settle()
}

func TestAScoreFromADatabaseEditorIsCaughtAndRemembered(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	s := l.Node(3)
	s.Set("Empire 3", func(e *game.Empire) { e.Credits = 50_000_000 })
	l.Settle()
	for _, reader := range l.Sites {
		Equal(t, "the findings", findings(reader), "3 score")
	}
	l.Clock.Advance(time.Hour)
	l.Node(2).Set("Empire 2", func(e *game.Empire) { e.Troops = 100_000 })
	s.Set("Empire 3", func(e *game.Empire) { e.Credits = 500_000_000 })
	l.Node(2).Do("Empire 2", game.Attack{Target: l.Node(2).Ref("Empire 3"), Kind: game.Raid, Forces: game.Forces{Troops: 100_000}})
	l.Settle()
	s.Set("Empire 3", func(e *game.Empire) { e.Credits = 0 })
	l.Clock.Advance(20 * OneDay)
	l.Settle()
	Equal(t, "the findings once the ceiling has risen", findings(l.Node(1)), "2 score after Empire 3, 3 score")
}

func TestForcesAreCaughtThoughTheScoresAreKeptLow(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	s := l.Node(3)
	s.Set("Empire 3", func(e *game.Empire) { e.Troops = 20_000_000 })
	s.Attack("Empire 3", "Empire 1", 10_000_000)
	v := s.Visit("Empire 3")
	for _, sys := range Got(v.Frontier()).Map.Systems {
		if sys.InReach {
			s.Must(v.Order(frontier.Send{System: sys.ID, Forces: game.Forces{Troops: 400}}))
			break
		}
	}
	s.Set("Empire 3", func(e *game.Empire) { e.Troops, e.Fleets = 0, nil })
	l.Settle()
	Equal(t, "the defender's findings", findings(l.Node(1)), "3 armada")
	l.Later()
	Equal(t, "another board's findings", findings(l.Node(2)), "3 frontier")
}

func TestAClockRunAheadIsCaughtAlsoOnceItIsPutRight(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	s := l.Node(2)
	for day := range time.Duration(4) {
		s.SetClockWrong(day * OneDay)
		s.Maint()
		playAllTurns(s, "Empire 2")
	}
	l.Settle()
	Equal(t, "the findings", findings(l.Node(1)), "2 turns, 2 clock")
	report := Got(l.Node(1).Audit())
	Equal(t, "the turns", fmt.Sprint(report.Boards[1].Said.MostTurns, " of ", report.TurnsAllowed), "60 of 15")
	s.SetClockWrong(0)
	l.Later()
	Equal(t, "the findings a day later", findings(l.Node(1)), "2 turns, 2 clock")
}

func TestHonestMishapsAndOrdersBringNoFinding(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, s := l.Node(1), l.Node(2)
	l.Node(3).SetClockWrong(14 * time.Hour)
	playDays := func(days int, cutOff ...int) {
		for range days {
			l.Clock.Advance(OneDay)
			s.Maint()
			playAllTurns(s, "Empire 2")
			l.Settle(cutOff...)
			for _, reader := range l.Sites {
				Equal(t, reader.Config().BBS.Name+"'s findings", findings(reader), "")
			}
		}
	}
	setTurns(l, 40)
	playDays(1)
	setTurns(l, 5)
	Got(one.Extend(10))
	join(l) // it never knew of the 40 turns
	playDays(1)
	Equal(t, "the turns that the newcomer allows", Got(l.Node(4).Audit()).TurnsAllowed, 3*40)

	one.Must(one.Reset())
	l.Settle()
	s.Found("Empire 2")
	Got(one.Pause(0))
	playDays(4, 2) // it has not heard of the pause
	l.Later()
	report := Got(one.Audit())
	Equal(t, "the turns", fmt.Sprint(report.Boards[1].Said.MostTurns, " of ", report.TurnsAllowed), "25 of 5")
	Equal(t, "the findings", findings(one), "")
}

// Version 1.0.0 kept no record of the turns a day, so only what has been played shows that they were higher.
func TestASeasonWithNoRecordOfItsTurnsGoesByOwnEmpires(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one := l.Node(1)
	one.Must(one.Engine().Update(func(t *engine.Tx) error { t.Game.League.Oversight.Whole = false; return nil }))
	one.Set("Empire 1", func(e *game.Empire) { e.TotalTurns = 300 })
	l.Node(2).Set("Empire 2", func(e *game.Empire) { e.TotalTurns, e.Credits = 500, 150_000_000 })
	l.Node(2).Do("Empire 2", game.EndTurn{})
	l.Settle()
	Equal(t, "the findings", findings(one), "")
	l.Node(2).Set("Empire 2", func(e *game.Empire) { e.Troops = game.MaxAmount })
	l.Settle()
	Equal(t, "the findings of a cheat", findings(one), "2 score")
}

func TestAClassicLeagueIsJudgedFromItsReset(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 1)
		s.Arrive(With(ScoreFrom(s, 2, "Ancient", 4_000_000_000), func(p *gal.Packet) { p.Created += 3 * 24 * 3600 }))
		s.Maint()
		Equal(t, "the findings in a game of unknown age", findings(s), "2 clock")
		Equal(t, "whether the other board says anything", boardOf(s, 2).Said == nil, true)

		s.Must(s.Reset())
		s.Clock.Advance(time.Hour)
		s.Found("Vega")
		current := func(p *gal.Packet) { p.GameID = Got(s.Settings()).GameID }
		s.Arrive(With(ScoreFrom(s, 2, "Modest", 300), current), With(ScoreFrom(s, 3, "Greedy", 4_000_000_000), current),
			With(s.From(3, gal.Invasion, "Greedy", "Vega"), func(p *gal.Packet) { current(p); p.Troops = 2_000_000_000 }))
		s.Maint()
		for _, want := range []string{"3 score", "3 armada"} {
			Mentions(t, "the findings", findings(s), want)
		}
		Equal(t, "whether the modest board is suspect", boardOf(s, 2).Suspect(), false)
	})
}
