package classic_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestScoresAreSentOnlyWhenTheyChange(t *testing.T) {
	t.Parallel()
	one, two, _ := ThreeBoards(t, gal.V9)
	Equal(t, "sent when nothing changed", one.Maint().Sent, 0)
	one.Set("Empire 1", func(e *game.Empire) { e.Troops += 1000 })
	one.Clock.Advance(-OneDay) // the newer score must still win
	Settle(one, two)
	Equal(t, "score", two.ScoreOf("Empire 1"), one.Empire("Empire 1").Score)

	one.Must(one.Rename("Empire 1", "Renamed"))
	Settle(one, two)
	Equal(t, "old name", two.ScoreOf("Empire 1"), 0)
	one.Clock.Advance(10 * OneDay)
	Settle(one, two)
	Equal(t, "tables", two.LeagueTable(), one.LeagueTable())
}

func TestNewBoardIsSentTheRosterAndAllScores(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		one, two, three := ThreeBoards(t, format)
		four := NewSite(t, one.Clock, LeagueTOML(format, 4, 1))
		four.Found("Empire 4")
		one.Must(one.Order(galaxy.Order{Add: &galaxy.RosterEntry{Node: 4, Name: "Board 4"}}))
		Settle(one, four) // as if 2 and 3 ran the original, which resends nothing
		Equal(t, "the new board's roster", four.Nodes(), "[1 2 3 4]")
		Equal(t, "the new board's table", four.LeagueTable(), one.LeagueTable())

		one.Must(one.Order(galaxy.Order{Add: &galaxy.RosterEntry{Node: 4, Name: "Board 4"}}))
		Settle(one, two, three, four)
		Equal(t, "tables", three.LeagueTable(), one.LeagueTable())
		Equal(t, "rows", len(Got(three.LeagueScores())), 4)
	})
}

func TestRemovedBoardStaysRemovedUntilTheSysopEditsIt(t *testing.T) {
	t.Parallel()
	one, two, three := ThreeBoards(t, gal.V10)
	two.Launch("Empire 2", 3, "Empire 3", 40)
	two.Collect(0)
	one.Must(one.Order(galaxy.Order{Remove: 3}))
	Settle(one, two, three)
	Equal(t, "rosters", one.Nodes()+two.Nodes(), "[1 2][1 2]")
	Equal(t, "its score", two.ScoreOf("Empire 3"), -1)
	Equal(t, "the fleet is home", two.Empire("Empire 2").Troops, 100)
	Mentions(t, "the removed board's log", three.Logged.String(), "removed this board")

	two.Rewrite("name = 'Board 2'", "name = 'Board Two'")
	Equal(t, "after another edit", two.Nodes(), "[1 2]")
	two.Rewrite(LinkTOML(3), "")
	two.Rewrite(LinkTOML(1), LinkTOML(1)+LinkTOML(3))
	Equal(t, "after listing it anew", two.Nodes(), "[1 2 3]")
}

func TestRosterOrdersThatCrossInTheMail(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	add := s.From(1, gal.Roster, "4", gal.Add)
	s.Clock.Advance(time.Minute)
	s.Arrive(s.From(1, gal.Roster, "4", gal.Remove))
	s.Maint()
	s.Arrive(add)
	s.Maint()
	Equal(t, "roster", s.Nodes(), "[1 2 3]")
}

func TestTurnSettingsFollowTheLaterChange(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		one, two, three := ThreeBoards(t, format)
		perDay := func() string {
			return fmt.Sprint(Got(one.Settings()).Rules.TurnsPerDay, Got(two.Settings()).Rules.TurnsPerDay,
				Got(three.Settings()).Rules.TurnsPerDay)
		}
		one.Must(one.Order(galaxy.Order{Turns: &galaxy.Turns{PerDay: 20}}))
		Settle(one, two, three)
		two.Rewrite("name = 'Board 2'", "name = 'Board Two'")
		Equal(t, "by order", perDay(), "20 20 20")

		one.Must(one.Delete("Empire 1"))
		Settle(one, two, three)
		one.Rewrite("turns_per_day = 15", "turns_per_day = 12")
		Settle(one, two, three)
		Equal(t, "by the coordinator's edit, with no empire to send", perDay(), "12 12 12")
		Equal(t, "set aside", len(Got(two.SetAside()))+len(Got(three.SetAside())), 0)

		two.Rewrite("turns_per_day = 15", "turns_per_day = 7")
		Equal(t, "by a sysop's new edit", perDay(), "12 7 12")
	})
}

func TestLeagueReset(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		one, two, three := ThreeBoards(t, format)
		two.Launch("Empire 2", 3, "Empire 3", 40)
		stale := two.Only(gal.Invasion)
		one.Must(one.Reset())
		one.Found("Phoenix")
		Settle(one, two, three)
		for _, s := range []*Site{one, two, three} {
			settings := Got(s.Settings())
			Equal(t, "table", s.LeagueTable(), "Phoenix Board 1 26")
			Equal(t, "fleets", len(Got(s.Flights())), 0)
			Equal(t, "game id", settings.GameID, Got(one.Settings()).GameID)
			Equal(t, "id kept", settings.GameID == TestGameID, format == gal.V10)
			Equal(t, "hall of fame, after a season of one day", len(Got(s.HallOfFame())), 0)
			Mentions(t, "backups", strings.Join(data.Backups(s.Config().BBS.DataDir), " "), "-reset.db")
		}
		three.Arrive(stale)
		three.MaintWant(galaxy.Summary{Duplicates: 1})
	})
}

func TestNoResetWithoutItsBackup(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	s.Maint()
	backups := data.BackupDir(s.Config().BBS.DataDir)
	s.Must(os.RemoveAll(backups))
	s.Must(os.WriteFile(backups, nil, 0o666))
	s.Arrive(s.From(1, gal.Reset, "", ""))
	_, err := s.Maintain(nil)
	Mentions(t, "error", err.Error(), "backup")
	Equal(t, "empires, and packets waiting", [2]int{len(Got(s.AllEmpireDetails())), len(s.FilesIn("in"))}, [2]int{1, 1})
}

func TestNewGameIDCarriesTheRealTurns(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 1)
	s.Must(s.Order(galaxy.Order{GameID: 777}))
	p := s.Collect(gal.NewID)[0]
	Equal(t, "packet", fmt.Sprint(p.GameID, " ", p.Player, " ", p.TurnsPerDay), "4242 777 15")
	Equal(t, "own id", Got(s.Settings()).GameID, 777)
}

func TestOrdersThatCannotBeGiven(t *testing.T) {
	t.Parallel()
	one, two := LeagueSite(t, gal.V9, 1), LeagueSite(t, gal.V9, 2)
	for want, err := range map[string]error{
		"only the coordinator": two.Order(galaxy.Order{Remove: 3}),
		"in no league":         NewSite(t, NewClock(), LoneTOML).Order(galaxy.Order{Remove: 3}),
		"numbered 2 to 255":    one.Order(galaxy.Order{Add: &galaxy.RosterEntry{Node: 256, Name: "Far"}}),
		"needs a name":         one.Order(galaxy.Order{Add: &galaxy.RosterEntry{Node: 4, Name: "\x1b"}}),
		"node 9 is not":        one.Order(galaxy.Order{Remove: 9}),
		"1 to 1000 turns":      one.Order(galaxy.Order{Turns: &galaxy.Turns{}}),
		"gd reset gives":       one.Order(galaxy.Order{GameID: 5}),
	} {
		Mentions(t, "error", fmt.Sprint(err), want)
	}
	Equal(t, "packets", len(one.Collect(0))+len(two.Collect(0)), 0)
}

func TestResetsBackupHoldsWhatCameJustBefore(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	s.Found("Vega")
	s.Arrive(With(s.From(3, gal.Message, "Draco", "Vega"), func(p *gal.Packet) { p.Message = "Last words" }))
	s.Clock.Advance(time.Minute)
	s.Arrive(s.From(1, gal.Reset, "", ""))
	s.MaintWant(galaxy.Summary{Applied: 2})
	s.RestoreFrom(Got(filepath.Glob(filepath.Join(data.BackupDir(s.Config().BBS.DataDir), "*-reset.db")))[0])
	Equal(t, "letters", s.Told("Vega", "Last words"), 1)
}
