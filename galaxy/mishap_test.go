package galaxy_test

import (
	"fmt"
	"os"
	"testing"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestRestoreGivesNoOpenDoorAnothersEmpire(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	backup := Got(s.Backup(""))
	open := s.Found("Vega")
	s.RestoreFrom(backup)
	s.Found("Draco")
	if e := Got(open.View()).Empire; e != nil {
		t.Fatalf("the ruler of Vega now rules %s", e.Name)
	}
	s.Must(open.Found("Vega"))
	Equal(t, "callers in the door", len(Got(s.Playing())), 2)
}

func TestEmptiedDatabaseIsNoNewGame(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	s.Found("Vega")
	backup := Got(s.Backup(""))
	live := data.Path(s.Config().BBS.DataDir)
	kept := map[string]bool{}
	for range 2 {
		s.Must(s.Close())
		s.Must(os.Truncate(live, 0))
		_, err := galaxy.Open(s.Config(), s.Options())
		FailsWith(t, err, "gd restore "+backup)
		kept[Got(galaxy.Restore(s.Config(), backup, s.Options()))] = true
		s.Open()
		Equal(t, "owner", s.Empire("Vega").Owner, "Ruler of Vega")
	}
	Equal(t, "damaged files kept", len(kept), 2)
}

func TestCallerWhoFitsTwoPlayersKeepsTheEmpireTheyFound(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	s.Must(Got(s.Enter(galaxy.Caller{Alias: "Nova", RealName: "Dana Reyes", UserID: "1"})).Found("Vega"))
	s.Must(Got(s.Enter(galaxy.Caller{Alias: "Nova", RealName: "Kit Lowell", UserID: "2"})).Found("Draco"))
	either := galaxy.Caller{Alias: "Nova"}
	v := Got(s.Enter(either))
	Equal(t, "name", v.Name(), "Nova")
	s.Must(v.Found("Lyra"))
	Equal(t, "on the next call", empireOf(s, either), "Lyra")
	Equal(t, "the first", empireOf(s, galaxy.Caller{Alias: "Nova", RealName: "Dana Reyes", UserID: "1"}), "Vega")
}

func TestSwitchingTheLeagueOffAndOnUndoesNothing(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	s.Found("Vega")
	s.Launch("Vega", 1, "Draco", 10)
	s.Arrive(s.From(1, gal.Roster, "3", gal.Remove), s.From(1, gal.NewID, "77", ""))
	s.MaintWant(galaxy.Summary{Applied: 2})
	s.Rewrite("enabled = true", "enabled = false")
	s.Maint()
	s.Rewrite("enabled = false", "enabled = true")
	Equal(t, "game id", Got(s.Settings()).GameID, 77)
	Equal(t, "boards", len(Got(s.Boards())), 2)
	Equal(t, "fleets away", len(Got(s.Flights())), 1)
}

func TestOneWildDateShutsOutNothing(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 2)
		farAhead := func(p *gal.Packet) { p.Created += 400 * 86400 }
		s.Arrive(With(s.From(1, gal.Reset, "", ""), farAhead))
		s.MaintWant(galaxy.Summary{Applied: 1})
		s.Arrive(With(s.From(1, gal.Score, "Draco", ""), farAhead), With(s.From(1, gal.Roster, "3", gal.Remove), farAhead))
		s.MaintWant(galaxy.Summary{Applied: 2})

		corrected := func(p *gal.Packet) { p.Score, p.TurnsPerDay = 9, 20 }
		s.Arrive(With(s.From(1, gal.Score, "Draco", ""), corrected), With(s.From(1, gal.Roster, "3", gal.Add), corrected))
		s.MaintWant(galaxy.Summary{Applied: 2})
		Equal(t, "score", s.ScoreOf("Draco"), 9)
		Equal(t, "turns a day", Got(s.Settings()).Rules.TurnsPerDay, 20)
		Equal(t, "boards", len(Got(s.Boards())), 3)
	})
}

func TestPacketThatCannotBeSavedStopsNoOther(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	s.Found("Lyra")
	s.Maint()
	Damage(t, s, "CREATE TRIGGER stuck BEFORE UPDATE ON empires WHEN old.name = 'Vega' BEGIN SELECT raise(ABORT, 'stuck'); END")
	troops := func(p *gal.Packet) { p.Troops = 50 }
	s.Arrive(s.From(3, gal.Score, "Draco", ""), With(s.From(3, gal.Invasion, "Draco", "Vega"), troops),
		With(s.From(3, gal.Invasion, "Draco", "Lyra"), troops))
	s.MaintWant(galaxy.Summary{Applied: 2, SetAside: 1})
	Equal(t, "result from", s.Only(gal.Result).Victim, "Lyra")
}

func TestPacketsForARemovedBoardAreGivenUp(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LeagueTOML(gal.V9, 2, 3)+"outbox = 'three'\n")
	s.Found("Vega")
	s.Must(os.Remove(s.Path("three")))
	s.Launch("Vega", 3, "Draco", 10)
	s.Arrive(s.From(1, gal.Roster, "3", gal.Remove))
	_, err := s.Maintain(nil)
	FailsWith(t, err, "cannot leave")
	s.Clock.Advance(engine.StrayLife + OneDay)
	s.Maint()
	Equal(t, "troops at home", s.Empire("Vega").Troops, 100)
}

func TestSealedBoardResendsThoughItsInboxIsUnreadable(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	two := l.Node(2)
	two.Do("Empire 2", game.Write{To: two.Ref("Empire 1"), Text: "Still here"})
	two.TakeOutbox()
	two.Must(os.Remove(two.Path("in")))
	l.Clock.Advance(OneDay)
	_, err := two.Maintain(nil)
	FailsWith(t, err, "cannot read the inbox")
	l.Node(1).Drop(two.TakeOutbox()...)
	l.Node(1).Maint()
	Equal(t, "letters", l.Node(1).Told("Empire 1", "Still here"), 1)
}

func TestReadmittedBoardGetsNothingMeantForItsFormerSelf(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	three.Attack("Empire 3", "Empire 2", 500)
	delayed := three.TakeOutbox()
	one.Must(one.Order(galaxy.Order{Remove: 2}))
	l.Settle()
	Equal(t, "troops recalled", three.Empire("Empire 3").Troops, StartingTroops)
	two.Must(two.Join(l.Invite(galaxy.Invite{Name: "Board 2"})))
	l.Settle()
	two.Drop(delayed...)
	l.Settle()
	Equal(t, "battles with the recalled fleet", len(two.Battles("Empire 2")), 0)
	l.AtRest()
}

func TestRemovedBoardsOffersAndTreatiesLapse(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.OfferFood("Empire 2", two.Ref("Empire 1"))
	two.Do("Empire 2", game.Propose{To: two.Ref("Empire 1"), Kind: game.Peace})
	l.Settle()
	before := one.Empire("Empire 1")
	Equal(t, "offers and treaties before", len(before.Tenders)+len(before.Treaties), 2)
	one.Must(one.Order(galaxy.Order{Remove: 2}))
	l.Settle()
	Equal(t, "the seller's food", two.Empire("Empire 2").Food, 5000)
	Equal(t, "offers left to take", len(one.Empire("Empire 1").Tenders), 0)
	Equal(t, "treaties", len(one.Empire("Empire 1").Treaties)+len(two.Empire("Empire 2").Treaties), 0)
}

const damagePlayerOne = `UPDATE players SET record = '{"x' WHERE id = 1`

func TestDamagedPlayerStopsNobodyElse(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), DynastyTOML)
	s.Found("Vega")
	s.Found("Lyra")
	s.Clock.Advance(4 * OneDay)
	s.Maint()
	Damage(t, s, damagePlayerOne)
	s.Clock.Advance(-3 * OneDay) // the clock was ahead, and the calendar must move
	s.Do("Lyra", game.EndTurn{})
	_, err := s.Enter(galaxy.Caller{Alias: "Ruler of Vega"})
	FailsWith(t, err, "gd repair")
	_, err = s.Enter(galaxy.Caller{Alias: "Ruler of Vega", PlayerID: 1})
	FailsWith(t, err, "gd repair")
	s.Clock.Advance(4 * OneDay)
	s.Must(s.Reset())
	Equal(t, "seasons", len(Got(s.PastSeasons())), 1)
	Equal(t, "records repaired", Got(s.Repair()).Records, 1)
}

func TestRepairedAccountIsNotGivenToANamesakeOnTheBBS(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	account := Got(s.Accounts().Create("Nova", "hash", ""))
	owner := galaxy.Caller{Alias: "Nova", PlayerID: account.Player.ID, Passwords: account.Player.Passwords}
	s.Must(Got(s.Enter(owner)).Found("Vega"))
	Damage(t, s, damagePlayerOne)
	Got(s.Accounts().Create("Kestrel", "hash", ""))
	Got(s.Repair())
	Equal(t, "the namesake's empire", empireOf(s, galaxy.Caller{Alias: "Nova"}), "")
	Equal(t, "the account's", Got(s.Accounts().Named("Nova")).Empire, "Vega")
}

func TestRepairTakesASeasonsResultsFromABackup(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), DynastyTOML)
	s.Found("Vega")
	s.Clock.Advance(4 * OneDay)
	s.Must(s.Reset())
	Got(s.Backup(""))
	tables := func() string { return fmt.Sprint(Got(s.InFull(Got(s.PastSeasons())[0]))) }
	whole := tables()
	for _, column := range []string{"leaders", "boards", "empires"} {
		Damage(t, s, "UPDATE results SET "+column+" = '[{'")
		s.Found("After " + column)
		Got(s.Repair())
		Equal(t, "tables after damage to "+column, tables(), whole)
	}
}

// daysAhead is a board whose clock has just been put forward by five days.
func daysAhead(t *testing.T) *Site {
	t.Parallel()
	s := NewSite(t, NewClock(), DynastyTOML)
	s.Found("Vega")
	s.Maint()
	s.Clock.Advance(5 * OneDay)
	s.Maint()
	return s
}

func TestCouncilOfARefoundedEmpireDoesNotWaitForAWrongDate(t *testing.T) {
	s := daysAhead(t)
	s.Must(s.Visit("Vega").Convene())
	s.Do("Vega", game.Abdicate{})
	s.Clock.Advance(-4 * OneDay)
	v := s.Found("Vega")
	s.Clock.Advance(OneDay)
	s.Maint()
	view := Got(v.View())
	Equal(t, "the council is due", view.State.CouncilDue(view.Empire), true)
}

func TestEmpireRepairedFromABackupDoesNotWaitForItsWrongDate(t *testing.T) {
	s := daysAhead(t)
	s.Clock.Advance(-5 * OneDay)
	s.Maint()
	s.Clock.Advance(OneDay)
	s.Visit("Vega") // the calendar moves, and no backup is taken
	Damage(t, s, `UPDATE empires SET state = '{' WHERE name = 'Vega'`)
	Got(s.Repair())
	s.Set("Vega", func(e *game.Empire) { e.TurnsLeft = 0 })
	s.Clock.Advance(OneDay)
	s.Maint()
	Equal(t, "has turns", s.Empire("Vega").TurnsLeft > 0, true)
}
