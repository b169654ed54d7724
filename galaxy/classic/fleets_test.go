package classic_test

import (
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestArmadaAndLetterAreInTheOutboxBeforeTheAnswer(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 2)
		v := s.Found("Véga")
		draco := game.Ref{Node: 3, Name: "Draco"}
		want := With(s.From(2, gal.Invasion, "V\x82ga", "Draco"), func(p *gal.Packet) { p.Dest, p.Troops = 3, 40 })
		Equal(t, "delayed", Got(v.Do(game.Attack{Target: draco, Forces: game.Forces{Troops: 40}})).Delayed, false)
		Equal(t, "invasion", s.Only(gal.Invasion), want)

		Got(v.Do(game.Write{To: draco, Text: strings.Repeat("é", 255)}))
		Equal(t, "letter", s.Only(gal.Message).Message, strings.Repeat("\x82", 255))
		for _, refused := range []game.Action{
			game.Write{To: draco, Text: strings.Repeat("x", 256)},
			game.Write{To: game.Ref{Node: 9, Name: "Nowhere"}, Text: "x"},
		} {
			if _, err := v.Do(refused); !galaxy.Refused(err) {
				t.Errorf("%T: got %v, want a refusal", refused, err)
			}
		}
		Equal(t, "packets of refused actions", len(s.Collect(0)), 0)
	})
}

func TestInvasionThatCannotBeFoughtGoesHomeWhole(t *testing.T) {
	for _, c := range []struct {
		name, victim string
		node         int
		protection   uint32
		theirTurns   uint32
		answerTurns  uint32
	}{
		{"unknown victim", "Nobody", 2, 0, 15, 15},
		{"protected victim", "Vega", 2, 90, 15, 15},
		{"other settings", "Vega", 2, 0, 9, 9},
		{"other settings at node 1", "Vega", 1, 0, 9, 15},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := LeagueSite(t, gal.V10, c.node)
			if c.protection > 0 {
				s.Rewrite("turns_in_protection = 0", "turns_in_protection = 90")
			}
			s.Found("Vega")
			invasion := With(s.From(3, gal.Invasion, "Draco", c.victim), func(p *gal.Packet) {
				p.Troops, p.Generals, p.Fighters, p.TurnsPerDay, p.TurnsInProtection = 30, 2, math.MaxUint32, c.theirTurns,
					c.protection
			})
			s.Arrive(invasion)
			s.MaintWant(galaxy.Summary{Applied: 1})
			Equal(t, "answer", s.Only(gal.Result), With(invasion, func(p *gal.Packet) {
				p.Type, p.Score, p.From, p.Dest, p.TurnsPerDay = gal.Result, gal.NotFought, uint32(c.node), 3, c.answerTurns
			}))
			Equal(t, "defender's troops", s.Empire("Vega").Troops, 100)
		})
	}
}

func TestOddNamesGoBackExactlyAsTheyCame(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	for _, name := range []string{"Seventeen Chars 1", "\x1b[1m two  gaps \xff", "\x01"} {
		s.Arrive(With(s.From(3, gal.Invasion, name, "vEGA"), func(p *gal.Packet) { p.Troops = 1 }))
		s.Maint()
		answer := s.Only(gal.Result)
		Equal(t, "names", answer.Player+"/"+answer.Victim, name+"/vEGA")
		Equal(t, "fought", answer.Score != gal.NotFought, true)
	}
}

func TestResultSettlesTheSmallestFleetThatCoversIt(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 50, 10, 30)
	s.Arrive(With(ResultFor(s, gal.Victory, 25, 700), func(p *gal.Packet) { p.TurnsPerDay = 9 }))
	s.MaintWant(galaxy.Summary{Applied: 1})
	vega := s.Empire("Vega")
	Equal(t, "home", [2]int64{vega.Troops, vega.Credits}, [2]int64{35, 1700})
	Equal(t, "away", vega.Away().Troops, 60)

	s.Arrive(ResultFor(s, gal.Victory, 51, 700), With(ResultFor(s, gal.Victory, 5, 700), func(p *gal.Packet) { p.From = 1 }),
		With(ResultFor(s, gal.Victory, 5, 700), func(p *gal.Packet) { p.Victim = "Orion" }))
	s.MaintWant(galaxy.Summary{SetAside: 3})
}

func TestEqualResultsAnswerOnlyFleetsLaunchedBeforeThem(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 10, 10, 10)
	result := ResultFor(s, gal.NotFought, 10, 0)
	content := Got(result.Encode())
	s.ArriveAs("AAAA0300.GAL", content)
	s.ArriveAs("AAAA0301.GAL", content)
	s.MaintWant(galaxy.Summary{Applied: 2})

	// The same file again is the mailer's doing, or a crash's, whatever is still out.
	s.ArriveAs("AAAA0300.GAL", content)
	s.ArriveAs("aaaa0301.gal.1", content)
	s.MaintWant(galaxy.Summary{Duplicates: 2})

	s.Clock.Advance(time.Minute)
	s.Launch("Vega", 3, "Draco", 10)
	s.Arrive(result, result)
	s.MaintWant(galaxy.Summary{Applied: 1, Duplicates: 1})
	Equal(t, "troops at home", s.Empire("Vega").Troops, 90)
}

func TestGarbagePlunderPaysNothing(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 10, 10)
	s.Arrive(ScoreFrom(s, 3, "Draco", 41))
	s.Maint()
	s.Arrive(ResultFor(s, gal.Defeat, 0, 152),
		With(ResultFor(s, gal.Victory, 10, 6645), func(p *gal.Packet) { p.PlunderFood, p.PlunderPeople = 3_000_000_000, 65536 }))
	s.MaintWant(galaxy.Summary{Applied: 2})
	Equal(t, "goods", s.Empire("Vega").Goods, game.Goods{Credits: 7645, Food: 50, People: 250})
	Mentions(t, "log", s.Logged.String(), "people=65536")
}

func TestLostFleetComesHomeAndALateResultPaysNothing(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 40)
	late := ResultFor(s, gal.Victory, 35, 5000)
	s.Clock.Advance(7*OneDay - time.Second)
	s.Maint()
	Equal(t, "troops before the week is up", s.Empire("Vega").Troops, 60)
	s.Clock.Advance(time.Second)
	s.Maint()
	Equal(t, "troops after it", s.Empire("Vega").Troops, 100)

	s.Launch("Vega", 3, "Draco", 40)
	s.Arrive(late)
	s.MaintWant(galaxy.Summary{Applied: 1})
	vega := s.Empire("Vega")
	Equal(t, "after the late result", [3]int64{vega.Troops, vega.Away().Troops, vega.Credits}, [3]int64{60, 40, 1000})
	Mentions(t, "dispatch", Got(s.Visit("Vega").Notices())[0].Detail, "already been recalled")
}

func TestFleetIsNotGivenUpWhileTheInboxCannotBeRead(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 40)
	s.Must(os.Remove(s.Path("in")))
	s.Clock.Advance(8 * OneDay)
	_, err := s.Maintain(nil)
	Mentions(t, "error", err.Error(), "league.inbox")
	Equal(t, "fleets away", len(s.Empire("Vega").Fleets), 1)
}

func TestAmountsBeyond32BitsAreCappedAndNoTroopVanishes(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t)
	s.Set("Vega", func(e *game.Empire) { e.Troops = 1e12 })
	s.Launch("Vega", 3, "Draco", 5e9)
	Equal(t, "sent", s.Only(gal.Invasion).Troops, math.MaxUint32)
	Equal(t, "at home", s.Empire("Vega").Troops, 1e12-math.MaxUint32)
	s.Maint()
	Equal(t, "score", s.Collect(gal.Score)[0].Score, math.MaxUint32)
}

func TestThreeHundredEqualAnswersInAMinuteAllLeaveAndAllDiffer(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	for i := range uint32(300) {
		s.Arrive(With(s.From(3, gal.Invasion, "Draco", "Nobody"), func(p *gal.Packet) { p.Troops, p.Created = 5, p.Created-i }))
	}
	Equal(t, "summary", s.Maint(), galaxy.Summary{Applied: 300, Sent: 300})
	distinct := map[gal.Packet]bool{}
	for _, p := range s.Collect(gal.Result) {
		distinct[p] = true
	}
	Equal(t, "distinct results", len(distinct), 300)
}

func TestNamesAreNeverReusedOverAMonthEndOrAClockSetBack(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	v := s.Found("Vega")
	s.Clock.Advance(16*OneDay + 12*time.Hour - time.Minute) // 31 January, 23:59
	var names []string
	for _, step := range []time.Duration{0, time.Minute, -time.Minute, -OneDay} {
		s.Clock.Advance(step)
		Got(v.Do(game.Write{To: game.Ref{Node: 3, Name: "Draco"}, Text: "hello"}))
		names = append(names, s.FilesIn("out")...)
		s.Collect(0)
	}
	Equal(t, "names", strings.Join(names, " "), "AE5F0200.GAL 00000200.GAL 00000201.GAL 00000202.GAL")
}

func TestPacketsWaitForAMissingOutbox(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	v := s.Found("Vega")
	s.Must(os.Remove(s.Path("out")))
	Equal(t, "delayed", Got(v.Do(game.Attack{Target: game.Ref{Node: 3, Name: "Draco"}, Forces: game.Forces{Troops: 40}})).Delayed,
		true)
	_, err := s.Maintain(nil)
	Mentions(t, "error", err.Error(), "2 packets for node 3 cannot leave")
	health := Got(s.Health())[1]
	Equal(t, "health", [3]int{health.Node, health.Waiting, health.FleetsOut}, [3]int{3, 2, 1})

	// Any command sends them, not only maintenance.
	s.Must(s.Close())
	s.Must(os.Mkdir(s.Path("out"), 0o777))
	s.Open()
	s.Must(s.Close())
	s.Open()
	health = Got(s.Health())[1]
	Equal(t, "health", [2]int{health.Waiting, health.Uncollected}, [2]int{0, 2})
	Equal(t, "invasion", s.Only(gal.Invasion).Troops, 40)
}

func TestFleetRecalledBeforeItsPacketCouldLeaveNeverFights(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t)
	s.Must(os.RemoveAll(s.Path("out")))
	s.Launch("Vega", 3, "Draco", 40)
	s.Clock.Advance(6 * OneDay)
	s.Launch("Vega", 3, "Draco", 10)
	s.Clock.Advance(OneDay)
	s.Must(os.Mkdir(s.Path("out"), 0o777))
	s.Maint()
	Equal(t, "troops at home, and sent", [2]int64{s.Empire("Vega").Troops, int64(s.Only(gal.Invasion).Troops)}, [2]int64{90, 10})
}

func TestRoundTripAndLastHeard(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 10)
	s.Clock.Advance(time.Hour)
	written := s.Clock.Now()
	s.Arrive(ResultFor(s, gal.Defeat, 0, 0))
	s.Clock.Advance(2 * time.Hour)
	s.Maint()
	health := Got(s.Health())
	Equal(t, "round trip", health[1].RoundTrip, 3*time.Hour)
	Equal(t, "last heard", health[1].LastHeard.Unix(), written.Unix())
	Equal(t, "node 1 never heard", health[0].LastHeard.IsZero(), true)
}

func TestEmpireWithAFleetAwayIsNeitherRenamedNorDeletedAsIdle(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Rewrite("[game]", "[game]\ndelete_idle_days = 1")
	s.Found("Vega")
	s.Found("Lyra")
	s.Launch("Vega", 3, "Draco", 10)
	FailsWith(t, s.Rename("Vega", "Altair"), "fleet away")
	s.Clock.Advance(2 * OneDay)
	s.Maint()
	Equal(t, "empires left", len(Got(s.AllEmpireDetails())), 1)
	Equal(t, "fleets away", len(s.Empire("Vega").Fleets), 1)
}
