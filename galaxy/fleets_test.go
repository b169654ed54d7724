package galaxy

import (
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestArmadaAndLetterAreInTheOutboxBeforeTheAnswer(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		s := leagueSite(t, format, 2)
		v := s.found("Véga")
		draco := game.Ref{Node: 3, Name: "Draco"}
		want := with(s.from(2, gal.Invasion, "V\x82ga", "Draco"), func(p *gal.Packet) { p.Dest, p.Troops = 3, 40 })
		equal(t, "delayed", got(v.Do(game.Attack{Target: draco, Forces: game.Forces{Troops: 40}})).Delayed, false)
		equal(t, "invasion", s.only(gal.Invasion), want)

		got(v.Do(game.Write{To: draco, Text: strings.Repeat("é", 255)}))
		equal(t, "letter", s.only(gal.Message).Message, strings.Repeat("\x82", 255))
		for _, refused := range []game.Action{
			game.Write{To: draco, Text: strings.Repeat("x", 256)},
			game.Write{To: game.Ref{Node: 9, Name: "Nowhere"}, Text: "x"},
		} {
			if _, err := v.Do(refused); !Refused(err) {
				t.Errorf("%T: got %v, want a refusal", refused, err)
			}
		}
		equal(t, "packets of refused actions", len(s.collect(0)), 0)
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
			s := leagueSite(t, gal.V10, c.node)
			if c.protection > 0 {
				s.rewrite("turns_in_protection = 0", "turns_in_protection = 90")
			}
			s.found("Vega")
			invasion := with(s.from(3, gal.Invasion, "Draco", c.victim), func(p *gal.Packet) {
				p.Troops, p.Generals, p.Fighters, p.TurnsPerDay, p.TurnsInProtection = 30, 2, math.MaxUint32, c.theirTurns, c.protection
			})
			s.arrive(invasion)
			s.maintWant(Summary{Applied: 1})
			equal(t, "answer", s.only(gal.Result), with(invasion, func(p *gal.Packet) {
				p.Type, p.Score, p.From, p.Dest, p.TurnsPerDay = gal.Result, gal.NotFought, uint32(c.node), 3, c.answerTurns
			}))
			equal(t, "defender's troops", s.empire("Vega").Troops, 100)
		})
	}
}

func TestOddNamesGoBackExactlyAsTheyCame(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	for _, name := range []string{"Seventeen Chars 1", "\x1b[1m two  gaps \xff", "\x01"} {
		s.arrive(with(s.from(3, gal.Invasion, name, "vEGA"), func(p *gal.Packet) { p.Troops = 1 }))
		s.maint()
		answer := s.only(gal.Result)
		equal(t, "names", answer.Player+"/"+answer.Victim, name+"/vEGA")
		equal(t, "fought", answer.Score != gal.NotFought, true)
	}
}

func TestResultSettlesTheSmallestFleetThatCoversIt(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t, 50, 10, 30)
	s.arrive(with(resultFor(s, gal.Victory, 25, 700), func(p *gal.Packet) { p.TurnsPerDay = 9 }))
	s.maintWant(Summary{Applied: 1})
	vega := s.empire("Vega")
	equal(t, "home", [2]int64{vega.Troops, vega.Credits}, [2]int64{35, 1700})
	equal(t, "away", vega.Away().Troops, 60)

	s.arrive(resultFor(s, gal.Victory, 51, 700), with(resultFor(s, gal.Victory, 5, 700), func(p *gal.Packet) { p.From = 1 }),
		with(resultFor(s, gal.Victory, 5, 700), func(p *gal.Packet) { p.Victim = "Orion" }))
	s.maintWant(Summary{SetAside: 3})
}

func TestEqualResultsAnswerOnlyFleetsLaunchedBeforeThem(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t, 10, 10, 10)
	result := resultFor(s, gal.NotFought, 10, 0)
	content := got(result.Encode())
	s.arriveAs("AAAA0300.GAL", content)
	s.arriveAs("AAAA0301.GAL", content)
	s.maintWant(Summary{Applied: 2})

	// The same file again is the mailer's doing, or a crash's, whatever is still out.
	s.arriveAs("AAAA0300.GAL", content)
	s.arriveAs("aaaa0301.gal.1", content)
	s.maintWant(Summary{Duplicates: 2})

	s.clock.advance(time.Minute)
	s.launch("Vega", 3, "Draco", 10)
	s.arrive(result, result)
	s.maintWant(Summary{Applied: 1, Duplicates: 1})
	equal(t, "troops at home", s.empire("Vega").Troops, 90)
}

func TestGarbagePlunderPaysNothing(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t, 10, 10)
	s.arrive(scoreFrom(s, 3, "Draco", 41))
	s.maint()
	s.arrive(resultFor(s, gal.Defeat, 0, 152),
		with(resultFor(s, gal.Victory, 10, 6645), func(p *gal.Packet) { p.PlunderFood, p.PlunderPeople = 3_000_000_000, 65536 }))
	s.maintWant(Summary{Applied: 2})
	equal(t, "goods", s.empire("Vega").Goods, game.Goods{Credits: 7645, Food: 50, People: 250})
	mentions(t, "log", s.logged.String(), "people=65536")
}

func TestLostFleetComesHomeAndALateResultPaysNothing(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t, 40)
	late := resultFor(s, gal.Victory, 35, 5000)
	s.clock.advance(7*oneDay - time.Second)
	s.maint()
	equal(t, "troops before the week is up", s.empire("Vega").Troops, 60)
	s.clock.advance(time.Second)
	s.maint()
	equal(t, "troops after it", s.empire("Vega").Troops, 100)

	s.launch("Vega", 3, "Draco", 40)
	s.arrive(late)
	s.maintWant(Summary{Applied: 1})
	vega := s.empire("Vega")
	equal(t, "after the late result", [3]int64{vega.Troops, vega.Away().Troops, vega.Credits}, [3]int64{60, 40, 1000})
	mentions(t, "dispatch", got(s.visit("Vega").Dispatches())[0].Detail, "already been recalled")
}

func TestFleetIsNotGivenUpWhileTheInboxCannotBeRead(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t, 40)
	s.must(os.Remove(s.path("in")))
	s.clock.advance(8 * oneDay)
	_, err := s.Maintain(nil)
	mentions(t, "error", err.Error(), "league.inbox")
	equal(t, "fleets away", len(s.empire("Vega").Fleets), 1)
}

func TestOriginalsFleetsComeHomeInTheFirstDaysAfterAnImport(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t)
	s.must(s.update(func(t *tx) error { t.game.League.ImportedAt = t.now; return nil }))
	result := resultFor(s, gal.Victory, 20, 500)
	s.arrive(result, result)
	s.maintWant(Summary{Applied: 1, Duplicates: 1})
	equal(t, "troops", s.empire("Vega").Troops, 120)

	s.clock.advance(8 * oneDay)
	s.arrive(resultFor(s, gal.Victory, 20, 500))
	s.maintWant(Summary{SetAside: 1})
}

func TestAmountsBeyond32BitsAreCappedAndNoTroopVanishes(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t)
	s.set("Vega", func(e *game.Empire) { e.Troops = 1e12 })
	s.launch("Vega", 3, "Draco", 5e9)
	equal(t, "sent", s.only(gal.Invasion).Troops, math.MaxUint32)
	equal(t, "at home", s.empire("Vega").Troops, 1e12-math.MaxUint32)
	s.maint()
	equal(t, "score", s.collect(gal.Score)[0].Score, math.MaxUint32)
}

func TestThreeHundredEqualAnswersInAMinuteAllLeaveAndAllDiffer(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	for i := range uint32(300) {
		s.arrive(with(s.from(3, gal.Invasion, "Draco", "Nobody"), func(p *gal.Packet) { p.Troops, p.Created = 5, p.Created-i }))
	}
	equal(t, "summary", s.maint(), Summary{Applied: 300, Sent: 300})
	distinct := map[gal.Packet]bool{}
	for _, p := range s.collect(gal.Result) {
		distinct[p] = true
	}
	equal(t, "distinct results", len(distinct), 300)
}

func TestNamesAreNeverReusedOverAMonthEndOrAClockSetBack(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	v := s.found("Vega")
	s.clock.advance(16*oneDay + 12*time.Hour - time.Minute) // 31 January, 23:59
	var names []string
	for _, step := range []time.Duration{0, time.Minute, -time.Minute, -oneDay} {
		s.clock.advance(step)
		got(v.Do(game.Write{To: game.Ref{Node: 3, Name: "Draco"}, Text: "hello"}))
		names = append(names, s.filesIn("out")...)
		s.collect(0)
	}
	equal(t, "names", strings.Join(names, " "), "AE5F0200.GAL 00000200.GAL 00000201.GAL 00000202.GAL")
}

func TestPacketsWaitForAMissingOutbox(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	v := s.found("Vega")
	s.must(os.Remove(s.path("out")))
	equal(t, "delayed", got(v.Do(game.Attack{Target: game.Ref{Node: 3, Name: "Draco"}, Forces: game.Forces{Troops: 40}})).Delayed, true)
	_, err := s.Maintain(nil)
	mentions(t, "error", err.Error(), "2 packets for node 3 cannot leave")
	health := got(s.Health())[1]
	equal(t, "health", [3]int{health.Node, health.Waiting, health.FleetsOut}, [3]int{3, 2, 1})

	// Any command sends them, not only maintenance.
	s.must(s.Close())
	s.must(os.Mkdir(s.path("out"), 0o777))
	s.open()
	s.must(s.Close())
	s.open()
	health = got(s.Health())[1]
	equal(t, "health", [2]int{health.Waiting, health.Uncollected}, [2]int{0, 2})
	equal(t, "invasion", s.only(gal.Invasion).Troops, 40)
}

func TestFleetRecalledBeforeItsPacketCouldLeaveNeverFights(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t)
	s.must(os.RemoveAll(s.path("out")))
	s.launch("Vega", 3, "Draco", 40)
	s.clock.advance(6 * oneDay)
	s.launch("Vega", 3, "Draco", 10)
	s.clock.advance(oneDay)
	s.must(os.Mkdir(s.path("out"), 0o777))
	s.maint()
	equal(t, "troops at home, and sent", [2]int64{s.empire("Vega").Troops, int64(s.only(gal.Invasion).Troops)}, [2]int64{90, 10})
}

func TestRoundTripAndLastHeard(t *testing.T) {
	t.Parallel()
	s := vegaWithFleets(t, 10)
	s.clock.advance(time.Hour)
	written := s.clock.now()
	s.arrive(resultFor(s, gal.Defeat, 0, 0))
	s.clock.advance(2 * time.Hour)
	s.maint()
	health := got(s.Health())
	equal(t, "round trip", health[1].RoundTrip, 3*time.Hour)
	equal(t, "last heard", health[1].LastHeard.Unix(), written.Unix())
	equal(t, "node 1 never heard", health[0].LastHeard.IsZero(), true)
}

func TestEmpireWithAFleetAwayIsNeitherRenamedNorDeletedAsIdle(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.rewrite("[game]", "[game]\ndelete_idle_days = 1")
	s.found("Vega")
	s.found("Lyra")
	s.launch("Vega", 3, "Draco", 10)
	failsWith(t, s.Rename("Vega", "Altair"), "fleet away")
	s.clock.advance(2 * oneDay)
	s.maint()
	equal(t, "empires left", len(got(s.Dossiers())), 1)
	equal(t, "fleets away", len(s.empire("Vega").Fleets), 1)
}
