package galaxy

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestScoresAreSentOnlyWhenTheyChange(t *testing.T) {
	t.Parallel()
	one, two, _ := threeBoards(t, gal.V9)
	equal(t, "sent when nothing changed", one.maint().Sent, 0)
	one.set("Empire 1", func(e *game.Empire) { e.Troops += 1000 })
	one.clock.advance(-oneDay) // the newer score must still win
	settle(one, two)
	equal(t, "score", two.scoreOf("Empire 1"), one.empire("Empire 1").Score)

	one.must(one.Rename("Empire 1", "Renamed"))
	settle(one, two)
	equal(t, "old name", two.scoreOf("Empire 1"), 0)
	one.clock.advance(10 * oneDay)
	settle(one, two)
	equal(t, "tables", two.leagueTable(), one.leagueTable())
}

func TestNewBoardIsSentTheRosterAndAllScores(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		one, two, three := threeBoards(t, format)
		four := newSite(t, one.clock, leagueTOML(format, 4, 1))
		four.found("Empire 4")
		one.must(one.Order(Order{Add: &Member{Node: 4, Name: "Board 4"}}))
		settle(one, four) // as if 2 and 3 ran the original, which resends nothing
		equal(t, "the new board's roster", four.nodes(), "[1 2 3 4]")
		equal(t, "the new board's table", four.leagueTable(), one.leagueTable())

		one.must(one.Order(Order{Add: &Member{Node: 4, Name: "Board 4"}}))
		settle(one, two, three, four)
		equal(t, "tables", three.leagueTable(), one.leagueTable())
		equal(t, "rows", len(got(three.LeagueScores())), 4)
	})
}

func TestRemovedBoardStaysRemovedUntilTheSysopEditsIt(t *testing.T) {
	t.Parallel()
	one, two, three := threeBoards(t, gal.V10)
	two.launch("Empire 2", 3, "Empire 3", 40)
	two.collect(0)
	one.must(one.Order(Order{Remove: 3}))
	settle(one, two, three)
	equal(t, "rosters", one.nodes()+two.nodes(), "[1 2][1 2]")
	equal(t, "its score", two.scoreOf("Empire 3"), -1)
	equal(t, "the fleet is home", two.empire("Empire 2").Troops, 100)
	mentions(t, "the removed board's log", three.logged.String(), "removed this board")

	two.rewrite("name = 'Board 2'", "name = 'Board Two'")
	equal(t, "after another edit", two.nodes(), "[1 2]")
	two.rewrite(linkTOML(3), "")
	two.rewrite(linkTOML(1), linkTOML(1)+linkTOML(3))
	equal(t, "after listing it anew", two.nodes(), "[1 2 3]")
}

func TestRosterOrdersThatCrossInTheMail(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	add := s.from(1, gal.Roster, "4", gal.Add)
	s.clock.advance(time.Minute)
	s.arrive(s.from(1, gal.Roster, "4", gal.Remove))
	s.maint()
	s.arrive(add)
	s.maint()
	equal(t, "roster", s.nodes(), "[1 2 3]")
}

func TestTurnSettingsFollowTheLaterChange(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		one, two, three := threeBoards(t, format)
		perDay := func() string {
			return fmt.Sprint(got(one.Settings()).Rules.TurnsPerDay, got(two.Settings()).Rules.TurnsPerDay, got(three.Settings()).Rules.TurnsPerDay)
		}
		one.must(one.Order(Order{Turns: &Turns{PerDay: 20}}))
		settle(one, two, three)
		two.rewrite("name = 'Board 2'", "name = 'Board Two'")
		equal(t, "by order", perDay(), "20 20 20")

		one.must(one.Delete("Empire 1"))
		settle(one, two, three)
		one.rewrite("turns_per_day = 15", "turns_per_day = 12")
		settle(one, two, three)
		equal(t, "by the coordinator's edit, with no empire to send", perDay(), "12 12 12")
		equal(t, "set aside", len(got(two.SetAside()))+len(got(three.SetAside())), 0)

		two.rewrite("turns_per_day = 15", "turns_per_day = 7")
		equal(t, "by a sysop's new edit", perDay(), "12 7 12")
	})
}

func TestLeagueReset(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		one, two, three := threeBoards(t, format)
		two.launch("Empire 2", 3, "Empire 3", 40)
		stale := two.only(gal.Invasion)
		one.must(one.Reset())
		one.found("Phoenix")
		settle(one, two, three)
		for _, s := range []*site{one, two, three} {
			settings := got(s.Settings())
			equal(t, "table", s.leagueTable(), "Phoenix Board 1 26")
			equal(t, "fleets", len(got(s.Flights())), 0)
			equal(t, "game id", settings.GameID, got(one.Settings()).GameID)
			equal(t, "id kept", settings.GameID == testGameID, format == gal.V10)
			equal(t, "hall of fame", len(got(s.HallOfFame())), 3)
			mentions(t, "backups", strings.Join(data.Backups(s.config.BBS.DataDir), " "), "-reset.db")
		}
		three.arrive(stale)
		three.maintWant(Summary{SetAside: 1})
	})
}

func TestNoResetWithoutItsBackup(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	s.maint()
	backups := data.BackupDir(s.config.BBS.DataDir)
	s.must(os.RemoveAll(backups))
	s.must(os.WriteFile(backups, nil, 0o666))
	s.arrive(s.from(1, gal.Reset, "", ""))
	_, err := s.Maintain(nil)
	mentions(t, "error", err.Error(), "backup")
	equal(t, "empires, and packets waiting", [2]int{len(got(s.Dossiers())), len(s.filesIn("in"))}, [2]int{1, 1})
}

func TestNewGameIDCarriesTheRealTurns(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V10, 1)
	s.must(s.Order(Order{GameID: 777}))
	p := s.collect(gal.NewID)[0]
	equal(t, "packet", fmt.Sprint(p.GameID, " ", p.Player, " ", p.TurnsPerDay), "4242 777 15")
	equal(t, "own id", got(s.Settings()).GameID, 777)
}

func TestOrdersThatCannotBeGiven(t *testing.T) {
	t.Parallel()
	one, two := leagueSite(t, gal.V9, 1), leagueSite(t, gal.V9, 2)
	for want, err := range map[string]error{
		"only the coordinator": two.Order(Order{Remove: 3}),
		"in no league":         newSite(t, newClock(), loneTOML).Order(Order{Remove: 3}),
		"numbered 2 to 255":    one.Order(Order{Add: &Member{Node: 256, Name: "Far"}}),
		"needs a name":         one.Order(Order{Add: &Member{Node: 4, Name: "\x1b"}}),
		"node 9 is not":        one.Order(Order{Remove: 9}),
		"1 to 1000 turns":      one.Order(Order{Turns: &Turns{}}),
		"gd reset gives":       one.Order(Order{GameID: 5}),
	} {
		mentions(t, "error", fmt.Sprint(err), want)
	}
	equal(t, "packets", len(one.collect(0))+len(two.collect(0)), 0)
}

func TestResetsBackupHoldsWhatCameJustBefore(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V10, 2)
	s.found("Vega")
	s.arrive(with(s.from(3, gal.Message, "Draco", "Vega"), func(p *gal.Packet) { p.Message = "Last words" }))
	s.clock.advance(time.Minute)
	s.arrive(s.from(1, gal.Reset, "", ""))
	s.maintWant(Summary{Applied: 2})
	s.restoreFrom(got(filepath.Glob(filepath.Join(data.BackupDir(s.config.BBS.DataDir), "*-reset.db")))[0])
	equal(t, "letters", s.told("Vega", "Last words"), 1)
}
