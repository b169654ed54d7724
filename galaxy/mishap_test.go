package galaxy

import (
	"os"
	"strings"
	"testing"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestRestoreGivesNoOpenDoorAnothersEmpire(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	backup := got(s.Backup(""))
	open := s.found("Vega")
	s.restoreFrom(backup)
	s.found("Draco")
	if e := got(open.View()).Empire; e != nil {
		t.Fatalf("the ruler of Vega now rules %s", e.Name)
	}
	s.must(open.Found("Vega"))
	equal(t, "callers in the door", len(got(s.Playing())), 2)
}

func TestEmptiedDatabaseIsNoNewGame(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	s.found("Vega")
	backup := got(s.Backup(""))
	live := data.Path(s.config.BBS.DataDir)
	kept := map[string]bool{}
	for range 2 {
		s.must(s.Close())
		s.must(os.Truncate(live, 0))
		_, err := Open(s.config, s.options())
		failsWith(t, err, "gd restore "+backup)
		kept[got(Restore(s.config, backup, s.options()))] = true
		s.open()
		equal(t, "owner", s.empire("Vega").Owner, "Ruler of Vega")
	}
	equal(t, "damaged files kept", len(kept), 2)
}

func TestCallerWhoFitsTwoPlayersKeepsTheEmpireTheyFound(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	s.must(got(s.Enter(Caller{Alias: "Nova", RealName: "Dana Reyes", UserID: "1"})).Found("Vega"))
	s.must(got(s.Enter(Caller{Alias: "Nova", RealName: "Kit Lowell", UserID: "2"})).Found("Draco"))
	either := Caller{Alias: "Nova"}
	v := got(s.Enter(either))
	equal(t, "name", v.Name(), "Nova")
	s.must(v.Found("Lyra"))
	equal(t, "on the next call", empireOf(s, either), "Lyra")
	equal(t, "the first", empireOf(s, Caller{Alias: "Nova", RealName: "Dana Reyes", UserID: "1"}), "Vega")
}

func TestSwitchingTheLeagueOffAndOnUndoesNothing(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V10, 2)
	s.found("Vega")
	s.launch("Vega", 1, "Draco", 10)
	s.arrive(s.from(1, gal.Roster, "3", gal.Remove), s.from(1, gal.NewID, "77", ""))
	s.maintWant(Summary{Applied: 2})
	s.rewrite("enabled = true", "enabled = false")
	s.maint()
	s.rewrite("enabled = false", "enabled = true")
	equal(t, "game id", got(s.Settings()).GameID, 77)
	equal(t, "boards", len(got(s.Boards())), 2)
	equal(t, "fleets away", len(got(s.Flights())), 1)
}

func TestOneWildDateShutsOutNothing(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		s := leagueSite(t, format, 2)
		wild := func(p *gal.Packet) { p.Created += 400 * 86400 }
		s.arrive(with(s.from(1, gal.Reset, "", ""), wild))
		s.maintWant(Summary{Applied: 1})
		s.arrive(with(s.from(1, gal.Score, "Draco", ""), wild), with(s.from(1, gal.Roster, "3", gal.Remove), wild))
		s.maintWant(Summary{Applied: 2})

		corrected := func(p *gal.Packet) { p.Score, p.TurnsPerDay = 9, 20 }
		s.arrive(with(s.from(1, gal.Score, "Draco", ""), corrected), with(s.from(1, gal.Roster, "3", gal.Add), corrected))
		s.maintWant(Summary{Applied: 2})
		equal(t, "score", s.scoreOf("Draco"), 9)
		equal(t, "turns a day", got(s.Settings()).Rules.TurnsPerDay, 20)
		equal(t, "boards", len(got(s.Boards())), 3)
	})
}

func TestGameThatIsAheadOfTheClockIsReported(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	s.maint()
	s.clock.advance(100 * oneDay)
	for range dailyBackups {
		s.maint()
		s.clock.advance(oneDay)
	}
	s.clock.advance(-100 * oneDay)
	s.maint()
	mentions(t, "log", s.logged.String(), "no turns")
	failsWith(t, got(s.Settings()).Standstill, "no turns")
	mentions(t, "backups", strings.Join(data.Backups(s.config.BBS.DataDir), " "), s.clock.now().Format("20060102"))
}

func TestPacketThatCannotBeSavedStopsNoOther(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	s.found("Lyra")
	s.maint()
	damage(t, s, "CREATE TRIGGER stuck BEFORE UPDATE ON empires WHEN old.name = 'Vega' BEGIN SELECT raise(ABORT, 'stuck'); END")
	troops := func(p *gal.Packet) { p.Troops = 50 }
	s.arrive(s.from(3, gal.Score, "Draco", ""), with(s.from(3, gal.Invasion, "Draco", "Vega"), troops), with(s.from(3, gal.Invasion, "Draco", "Lyra"), troops))
	s.maintWant(Summary{Applied: 2, SetAside: 1})
	equal(t, "result from", s.only(gal.Result).Victim, "Lyra")
}

func TestPacketsForARemovedBoardAreGivenUp(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), leagueTOML(gal.V9, 2, 3)+"outbox = 'three'\n")
	s.found("Vega")
	s.must(os.Remove(s.path("three")))
	s.launch("Vega", 3, "Draco", 10)
	s.arrive(s.from(1, gal.Roster, "3", gal.Remove))
	_, err := s.Maintain(nil)
	failsWith(t, err, "cannot leave")
	s.clock.advance(strayLife + oneDay)
	s.maint()
	equal(t, "troops at home", s.empire("Vega").Troops, 100)
}

func TestSealedBoardResendsThoughItsInboxIsUnreadable(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	two := l.node(2)
	two.do("Empire 2", game.Write{To: two.ref("Empire 1"), Text: "Still here"})
	two.takeOutbox()
	two.must(os.Remove(two.path("in")))
	l.clock.advance(oneDay)
	_, err := two.Maintain(nil)
	failsWith(t, err, "cannot read the inbox")
	l.node(1).drop(two.takeOutbox()...)
	l.node(1).maint()
	equal(t, "letters", l.node(1).told("Empire 1", "Still here"), 1)
}

func TestReadmittedBoardGetsNothingMeantForItsFormerSelf(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	one, two, three := l.node(1), l.node(2), l.node(3)
	three.attack("Empire 3", "Empire 2", 500)
	delayed := three.takeOutbox()
	one.must(one.Order(Order{Remove: 2}))
	l.settle()
	equal(t, "troops recalled", three.empire("Empire 3").Troops, startingTroops)
	two.must(two.Join(l.invite(Invite{Name: "Board 2"})))
	l.settle()
	two.drop(delayed...)
	l.settle()
	equal(t, "battles with the recalled fleet", len(two.battles("Empire 2")), 0)
	l.atRest()
}

func TestRemovedBoardsOffersAndTreatiesLapse(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	two.offerFood("Empire 2", two.ref("Empire 1"))
	two.do("Empire 2", game.Propose{To: two.ref("Empire 1"), Kind: game.Peace})
	l.settle()
	before := one.empire("Empire 1")
	equal(t, "offers and treaties before", len(before.Tenders)+len(before.Treaties), 2)
	one.must(one.Order(Order{Remove: 2}))
	l.settle()
	equal(t, "the seller's food", two.empire("Empire 2").Food, 5000)
	equal(t, "offers left to take", len(one.empire("Empire 1").Tenders), 0)
	equal(t, "treaties", len(one.empire("Empire 1").Treaties)+len(two.empire("Empire 2").Treaties), 0)
}
