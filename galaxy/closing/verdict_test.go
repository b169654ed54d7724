package closing_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// onLastDay returns a league of three in which the third board's empire leads, unknown to the others.
func onLastDay(t *testing.T, days int) *league {
	t.Parallel()
	l := newLeague(t, 3, lasting(days))
	for range days - 1 {
		l.night()
	}
	enrich(l.Node(3), empire(3), 90_000_000)
	return l
}

func TestWhatARulerHadAtTheCloseCounts(t *testing.T) {
	l := onLastDay(t, 3)
	score := l.Node(3).ScoreOf(empire(3))
	l.off[3] = true
	l.night()
	enrich(l.Node(2), empire(2), 900_000_000) // too late
	l.run(6*OneDay, 12*time.Hour)
	for _, s := range l.Sites[:2] {
		Equal(t, "the verdict is awaited", status(s).Verdict, true)
		Equal(t, "awaited", fmt.Sprint(status(s).Awaited), "[Board 3]")
		Equal(t, "the provisional table", s.FullTable(), l.Node(1).FullTable())
	}
	_, err := l.Node(2).Visit(empire(2)).Do(game.EndTurn{})
	FailsWith(t, err, "the verdict is awaited")
	l.Node(2).Do(empire(2), game.Write{To: l.Node(2).Ref(empire(1)), Text: "Well played."})

	l.off[3] = false
	l.Settle()
	for _, s := range l.Sites {
		champion := results(s).Empires[0]
		Equal(t, "the champion", fmt.Sprint(champion.Name, champion.Score), fmt.Sprint(empire(3), score))
	}
}

func TestForcesThatAreAwayCountAtTheClose(t *testing.T) {
	l := onLastDay(t, 2)
	s := l.Node(2)
	s.Set(empire(2), func(e *game.Empire) { e.Troops, e.Generals = 50_000_000, 1_000_000 })
	atHome := s.ScoreOf(empire(2))
	s.Attack(empire(2), empire(1), 50_000_000)
	Equal(t, "troops at home", s.Empire(empire(2)).Troops, 0)
	l.night()
	champion := results(l.Node(1)).Empires[0]
	Equal(t, "the champion", fmt.Sprint(champion.Name, champion.Score), fmt.Sprint(empire(2), atHome))
}

func TestTheVerdictWaitsAWeekAndNoLonger(t *testing.T) {
	l := onLastDay(t, 3)
	l.off[3] = true
	l.toMidnight()
	l.run(7*OneDay-12*time.Hour, 12*time.Hour)
	Equal(t, "the season", season(l.Node(1)), 1)
	l.run(12*time.Hour, 12*time.Hour)
	Equal(t, "the season", season(l.Node(1)), 2)
}

func TestABoardSilentForTheLastWeekWinsNoTitle(t *testing.T) {
	for silentDays, champion := range map[int]string{5: empire(3), 8: empire(1)} {
		t.Run(fmt.Sprint(silentDays, " days"), func(t *testing.T) {
			t.Parallel()
			l := newLeague(t, 3, lasting(10))
			enrich(l.Node(1), empire(1), 50_000_000)
			enrich(l.Node(3), empire(3), 90_000_000)
			for day := range 10 {
				l.off[3] = day >= 10-silentDays
				l.night()
				l.run(20*time.Hour, 10*time.Hour)
			}
			r := results(l.Node(1))
			Equal(t, "the champion", r.Empires[0].Name, champion)
			Equal(t, "empires listed", len(r.Empires), 3)
			Equal(t, "the last is marked", r.Boards[2].Untitled, silentDays > 7)
		})
	}
}

func TestNoVerdictWhileTheClockIsInDoubt(t *testing.T) {
	t.Parallel()
	l := newLeague(t, 1, lasting(1))
	s := l.Node(1)
	s.SetClockWrong(400 * OneDay)
	s.Maint()
	Equal(t, "the season", season(s), 1)
	s.SetClockWrong(0)
	s.Maint()
	s.Do(empire(1), game.EndTurn{})
	l.night()
	Equal(t, "the season", season(s), 2)
}

func TestAFastClockDoesNotFreezeStandingsForGood(t *testing.T) {
	t.Parallel()
	l := newLeague(t, 2, lasting(3))
	s := l.Node(2)
	s.SetClockWrong(4 * OneDay)
	l.Settle()
	s.SetClockWrong(0)
	l.Settle()
	enrich(s, empire(2), 90_000_000)
	for range 3 {
		l.night()
	}
	Equal(t, "the champion", results(l.Node(1)).Empires[0].Name, empire(2))
}

func TestNoVerdictWhileTheRefereeIsRecovering(t *testing.T) {
	l := onLastDay(t, 3)
	l.toMidnight()
	l.Node(1).RestoreFrom(l.Node(1).Snapshot())
	for node := 2; node <= 3; node++ { // they report, but have not yet had the referee's question
		l.Node(node).Maint()
		l.Node(1).Drop(l.Node(node).TakeOutbox()...)
	}
	l.Node(1).Maint()
	Equal(t, "the season", season(l.Node(1)), 1)
	Equal(t, "boards awaited", len(status(l.Node(1)).Awaited), 0)
	l.run(3*time.Minute, time.Minute)
	Equal(t, "the champion", results(l.Node(1)).Empires[0].Name, empire(3))
}

func TestSomeSeasonEnds(t *testing.T) { seasonEnds(t, 0, 2) }

var zones = []string{"Pacific/Honolulu", "America/Los_Angeles", "America/New_York", "UTC", "Europe/Berlin", "Asia/Kolkata",
	"Australia/Sydney", "Pacific/Auckland", "Pacific/Tongatapu"}

// seasonEnds plays two short seasons for each seed, so that one of them begins with a verdict heard late.
func seasonEnds(t *testing.T, firstSeed, seeds uint64) {
	t.Parallel()
	for seed := firstSeed; seed < firstSeed+seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(seed, 13))
			l := newLeague(t, 3, func(int) []string {
				return append(lasting(seasonDays)(0), "'UTC'", "'"+zones[dice.IntN(len(zones))]+"'")
			})
			l.dice, l.loss = dice, 0.15
			for node := 2; node <= 3; node++ {
				l.lag[node] = time.Duration(dice.IntN(13)) * time.Hour
			}
			l.playSeason(1)
			l.playSeason(2)
		})
	}
}

const (
	// seasonDays leaves time for a lost verdict to be sent again, which takes two round trips: two days at the worst lag.
	seasonDays = 5
	step       = 4 * time.Hour
)

// playSeason has each ruler use every turn, and changes fortunes and sends fleets until a minute before the close.
func (l *league) playSeason(number int64) {
	t := l.T
	end := Got(engine.Query(l.Node(1).Engine(), func(t *engine.Tx) (time.Time, error) {
		end, _ := t.Calendar().End()
		return end, nil
	}))
	l.meddle(number)
	for l.Clock.Now().Add(step + time.Minute).Before(end) {
		l.run(step, step)
		l.meddle(number)
	}
	l.Clock.Advance(end.Add(-time.Minute).Sub(l.Clock.Now()))
	l.meddle(number)
	var leader string
	var best, inFlight int64
	for i, s := range l.Sites {
		if season(s) != number {
			t.Fatalf("%s never heard of season %d, and so had none of its turns", s.Config().BBS.Name, number)
		}
		e := s.Empire(empire(i + 1))
		Equal(t, e.Name+"'s turns", e.TotalTurns+e.TurnsLeft, seasonDays*Got(s.Visit(e.Name).View()).State.Rules.TurnsPerDay)
		if score := s.ScoreOf(e.Name); score > best {
			leader, best = e.Name, score
		}
		inFlight += int64(len(e.Fleets))
	}
	if inFlight == 0 {
		t.Error("no fleet is in flight")
	}

	for season(l.Node(1)) == number {
		if l.run(step, step); l.Clock.Now().Sub(end) > 8*OneDay {
			t.Fatal("no verdict has come")
		}
	}
	want := results(l.Node(1))
	Equal(t, "the champion", fmt.Sprint(want.Season, want.Empires[0].Name, want.Empires[0].Score), fmt.Sprint(number, leader, best))
	l.verdicts = append(l.verdicts, want)
	if number == 1 {
		return
	}
	l.loss = 0
	l.run(2*OneDay, 2*step)
	l.run(3*step, step)
	for _, s := range l.Sites {
		for _, want := range l.verdicts {
			Equal(t, s.Config().BBS.Name+"'s results", fmt.Sprint(stored(s, want.SeasonKey)), fmt.Sprint(want))
		}
	}
}

func (l *league) meddle(number int64) {
	for i, s := range l.Sites {
		name := empire(i + 1)
		if season(s) != number {
			continue
		}
		if s.ScoreOf(name) < 0 {
			s.Settle(name)
		}
		s.Set(name, func(e *game.Empire) {
			e.TotalTurns, e.TurnsLeft = e.TotalTurns+e.TurnsLeft-1, 1
			e.Credits, e.Troops, e.Used = l.dice.Int64N(5_000_000), 1000+l.dice.Int64N(5000), game.Used{}
		})
		if victim := empire((i+1)%len(l.Sites) + 1); s.ScoreOf(victim) >= 0 {
			attack := game.Attack{Target: s.Ref(victim), Forces: game.Forces{Troops: 900}}
			if _, err := s.Visit(name).Do(attack); !engine.Refused(err) {
				s.Must(err)
			}
		}
	}
}

func TestAMembersCallerIsToldOfTheNextSeasonsRules(t *testing.T) {
	l := onLastDay(t, 2)
	v := l.Node(2).Visit(empire(2))
	l.Node(1).Rewrite("season_days = 2", "season_days = 9")
	l.Settle()
	Equal(t, "told before the change counts", Got(v.View()).HasTidings, false)
	l.night()
	Equal(t, "the caller's empire in the results", Got(v.TakeTidings()).SeasonEnd.Own.Name, empire(2))
	Mentions(t, "the tidings", fmt.Sprint(Got(v.TakeTidings())), "The rules have changed: "+engine.SeasonLength(9))
}
