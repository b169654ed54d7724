package intake_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/ibbs/gal"
)

func TestOthersFilesAreLeftAloneAndLoggedOnce(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 2)
		ours := ScoreFrom(s, 1, "Vega", 5)
		s.Arrive(With(ours, func(p *gal.Packet) { p.League = 22 }),
			With(ours, func(p *gal.Packet) { p.Version = map[string]string{gal.V9: gal.V10, gal.V10: gal.V9}[format] }))
		s.ArriveAs("0001abcd.pkt", Got(ours.Encode()))
		s.ArriveAs("0001abcd.dt", Got(ours.Encode()))
		s.ArriveAs("PICTURES.GAL", bytes.Repeat([]byte("a gallery "), 1000))
		before := s.FilesIn("in")

		for range 2 {
			s.MaintWant(galaxy.Summary{Ignored: 3})
			s.Clock.Advance(2 * OneDay)
		}
		Equal(t, "inbox untouched", slices.Equal(s.FilesIn("in"), before), true)
		Equal(t, "log lines", strings.Count(s.Logged.String(), "left in the inbox"), 3)
		Mentions(t, "log", s.Logged.String(), "for league 22")
	})
}

func TestMailersRenamingsAreRead(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	for i, name := range []string{"x.gal", "X.GAL.1", "X.GA0"} {
		s.ArriveAs(name, Got(ScoreFrom(s, 1, name, uint32(i)).Encode()))
	}
	s.MaintWant(galaxy.Summary{Applied: 3})
	Equal(t, "files left", len(s.FilesIn("in")), 0)
}

func TestShortFileWaitsADay(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 2)
		arriving := Got(ScoreFrom(s, 1, "Vega", 5).Encode())
		// From node 1, a cut packet must not become turn settings; for 3, it must not travel on.
		s.ArriveAs("A.GAL", arriving[:200])
		s.ArriveAs("B.GAL", Got(With(ScoreFrom(s, 1, "Cut", 5), func(p *gal.Packet) { p.Dest = 3 }).Encode())[:349])
		s.MaintWant(galaxy.Summary{Ignored: 2})

		s.ArriveAs("A.GAL", arriving)
		s.Clock.Advance(OneDay - time.Second)
		s.MaintWant(galaxy.Summary{Applied: 1, Ignored: 1})
		s.Clock.Advance(time.Second)
		s.MaintWant(galaxy.Summary{SetAside: 1})
		Equal(t, "turns", Got(s.Settings()).Rules.TurnsPerDay, 15)
		Equal(t, "packets sent", len(s.Collect(0)), 0)
	})
}

func TestBadPacketsAreSetAsideAndStopNothing(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 2)
		good := ScoreFrom(s, 3, "Draco", 5)
		order := func(kind gal.Type, player, victim string) gal.Packet { return s.From(1, kind, player, victim) }
		reasons := map[string]gal.Packet{
			"node 9, which is not another":  With(good, func(p *gal.Packet) { p.From = 9 }),
			"node 2, which is not another":  With(good, func(p *gal.Packet) { p.From = 2 }),
			"unknown packet type -1":        With(good, func(p *gal.Packet) { p.Type = -1 }),
			"unknown packet type 8":         With(good, func(p *gal.Packet) { p.Type = 8 }),
			"reset order from node 3":       With(good, func(p *gal.Packet) { p.Type = gal.Reset }),
			"roster order from node 3":      s.From(3, gal.Roster, "4", gal.Add),
			"game id 99":                    With(good, func(p *gal.Packet) { p.GameID = 99 }),
			"node 3 plays 9 turns":          With(good, func(p *gal.Packet) { p.TurnsPerDay = 9 }),
			"no route: it is for node 77":   With(good, func(p *gal.Packet) { p.Dest = 77 }),
			"names no recipient":            s.From(3, gal.Message, "Seventeen Chars 1", ""),
			"no fleet is out":               s.From(3, gal.Result, "Nobody", "Draco"),
			`"256" is no node number`:       order(gal.Roster, "256", gal.Add),
			`"PURGE" for node 3 is no rost`: order(gal.Roster, "3", "PURGE"),
		}
		for _, p := range reasons {
			s.Arrive(p)
		}
		s.ArriveAs("LONG.GAL", append(Got(good.Encode()), 0))
		reasons["360 bytes where"] = good
		s.Arrive(good)

		s.MaintWant(galaxy.Summary{Applied: 1, SetAside: len(reasons)})
		Equal(t, "files left", len(s.FilesIn("in")), 0)
		var all string
		for _, aside := range Got(s.SetAside()) {
			all += string(Got(os.ReadFile(filepath.Join(s.AsideDir(), aside.File+".txt"))))
			if size := len(Got(os.ReadFile(filepath.Join(s.AsideDir(), aside.File)))); size < gal.Size {
				t.Errorf("%s kept %d bytes", aside.File, size)
			}
		}
		for reason := range reasons {
			Mentions(t, "reasons", all, reason)
		}
		s.MaintWant(galaxy.Summary{})
		Equal(t, "log lines", strings.Count(s.Logged.String(), "packet set aside"), len(reasons))
	})
}

func TestUnreadableEmpireStopsOnlyItsOwnPackets(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	s.Found("Lyra")
	s.Maint()
	Damage(t, s, "UPDATE empires SET state = '{' WHERE name = 'Vega'")
	s.Arrive(s.From(3, gal.Message, "Draco", "Lyra"), s.From(3, gal.Message, "Draco", "Vega"),
		s.From(3, gal.Message, "Orion", "Lyra"))
	s.MaintWant(galaxy.Summary{Applied: 2, SetAside: 1})
	Equal(t, "Lyra's mail", s.Empire("Lyra").Unread, 2)
}

func TestDuplicatesAreDroppedEvenAfterAReset(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 2)
		s.Found("Vega")
		invasion := With(s.From(3, gal.Invasion, "Draco", "Vega"), func(p *gal.Packet) { p.Troops = 30 })
		s.Arrive(invasion, invasion)
		s.MaintWant(galaxy.Summary{Applied: 1, Duplicates: 1})
		s.Only(gal.Result)

		s.Must(s.Reset())
		s.Found("Vega")
		s.Arrive(invasion)
		s.MaintWant(galaxy.Summary{Duplicates: 1})
		Equal(t, "troops", s.Empire("Vega").Troops, 100)
	})
}

func TestForwardingKeepsTheBytesAndFollowsUplinks(t *testing.T) {
	t.Parallel()
	toml := LeagueTOML(gal.V10, 2, 2) + LinkTOML(3) + "outbox = 'out3'\n" + LinkTOML(4) + "via = 3\n"
	s := NewSite(t, NewClock(), toml)
	// A hub checks nothing that only the addressee can know, and keeps even the garbage.
	content := Got(With(ScoreFrom(s, 9, "Vega", 5), func(p *gal.Packet) { p.Dest, p.GameID = 4, 1 }).Encode())
	content[40] = 0xEE
	s.ArriveAs("THEIRS.GAL", content)
	s.ArriveAs("AGAIN.GAL", content)
	s.MaintWant(galaxy.Summary{Forwarded: 1, Duplicates: 1})

	names := s.FilesIn("out3")
	Equal(t, "forwarded", strings.Join(names, " "), "51900200.GAL")
	Equal(t, "same bytes", bytes.Equal(Got(os.ReadFile(filepath.Join(s.Path("out3"), names[0]))), content), true)
}

func TestHubForwardsEqualResultsSixteenTimes(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 1)
	result := With(s.From(3, gal.Result, "Vega", "Draco"), func(p *gal.Packet) { p.Dest = 2 })
	s.Arrive(slices.Repeat([]gal.Packet{result}, 20)...)
	s.MaintWant(galaxy.Summary{Forwarded: 16, Duplicates: 4})
}

func TestPacketsApplyOldestFirstAndNewerScoreWins(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	at := func(p gal.Packet, seconds uint32) gal.Packet {
		p.Created += seconds
		return p
	}
	letter := func(text string) gal.Packet {
		return With(s.From(3, gal.Message, "Draco", "VEGA"), func(p *gal.Packet) { p.Message = text })
	}
	s.Arrive(at(letter("second"), 2), at(letter("first"), 1), at(ScoreFrom(s, 3, "Draco", 20), 5))
	s.Maint()
	s.Arrive(at(ScoreFrom(s, 3, "DRACO", 10), 4))
	s.MaintWant(galaxy.Summary{Applied: 1})

	mail := Got(s.Visit("Vega").Unseen())
	Equal(t, "mail", mail[0].Text+" "+mail[1].Text, "first second")
	Equal(t, "score", s.ScoreOf("Draco"), 20)
	Equal(t, "rows", len(Got(s.LeagueScores())), 2)
}

func TestGameIDsOf00009(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), strings.Replace(LeagueTOML(gal.V9, 2, 3), "game_id = 4242\n", "", 1))
	withID := func(p gal.Packet, id uint32) gal.Packet { return With(p, func(p *gal.Packet) { p.GameID = id }) }
	s.Arrive(withID(ScoreFrom(s, 3, "First", 1), 55))
	s.MaintWant(galaxy.Summary{Applied: 1})
	Equal(t, "adopted id", Got(s.Settings()).GameID, 55)

	s.Arrive(withID(ScoreFrom(s, 1, "Forgetful", 1), 0), withID(ScoreFrom(s, 3, "Zero", 1), 0),
		withID(ScoreFrom(s, 1, "Other", 1), 56))
	s.MaintWant(galaxy.Summary{Applied: 1, SetAside: 2})

	s.Clock.Advance(time.Hour)
	s.Arrive(withID(s.From(1, gal.Reset, "", ""), 77))
	s.MaintWant(galaxy.Summary{Applied: 1})
	Equal(t, "id after the reset", Got(s.Settings()).GameID, 77)
}

func TestNewGameIDOf00010KeepsTheTurns(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	s.Arrive(With(s.From(1, gal.NewID, "777", ""), func(p *gal.Packet) { p.TurnsPerDay = 0 }),
		s.From(1, gal.NewID, "2147483648", ""))
	s.MaintWant(galaxy.Summary{Applied: 1, SetAside: 1})
	settings := Got(s.Settings())
	Equal(t, "game id", settings.GameID, 777)
	Equal(t, "turns", settings.Rules.TurnsPerDay, 15)
}

func TestPacketsThatOvertookTheirOrderAreTriedAgain(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	old := ScoreFrom(s, 3, "Old", 1)
	s.Clock.Advance(time.Hour)
	inNewGame := func(p gal.Packet, seconds uint32) gal.Packet {
		p.GameID, p.Created = 77, p.Created+seconds
		return p
	}
	s.Arrive(inNewGame(ScoreFrom(s, 3, "Draco", 1), 5), inNewGame(ScoreFrom(s, 4, "Newcomer", 2), 5),
		With(inNewGame(ScoreFrom(s, 3, "Draco", 1), 5), func(p *gal.Packet) { p.Dest = 4 }))
	s.MaintWant(galaxy.Summary{SetAside: 3})

	s.Arrive(inNewGame(s.From(1, gal.Reset, "", ""), 0), inNewGame(s.From(1, gal.Roster, "4", gal.Add), 1))
	s.MaintWant(galaxy.Summary{Applied: 4, Forwarded: 1})
	Equal(t, "still aside", len(Got(s.SetAside()))+len(Got(os.ReadDir(s.AsideDir()))), 0)
	Equal(t, "league", len(Got(s.LeagueScores())), 2)

	s.Arrive(With(old, func(p *gal.Packet) { p.GameID = 77 }))
	s.MaintWant(galaxy.Summary{Duplicates: 1})
	Mentions(t, "the log", s.Logged.String(), "packet of an ended season dropped")
	backup := data.Backups(s.Config().BBS.DataDir)[0]
	Mentions(t, "newest backup", backup, "-reset.db")
}

func TestSysopRetriesASetAsidePacket(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Arrive(s.From(3, gal.Result, "Vega", "Draco"))
	s.MaintWant(galaxy.Summary{SetAside: 1})
	s.Found("Vega")
	s.Launch("Vega", 3, "Draco", 10)
	s.MaintWant(galaxy.Summary{})
	s.Must(s.Retry(Got(s.SetAside())[0].ID))
	s.MaintWant(galaxy.Summary{Applied: 1})
	Equal(t, "fleets away", len(s.Empire("Vega").Fleets), 0)
	Equal(t, "retrying what is gone fails", s.Retry(1) != nil, true)
}

func TestCoordinatorsNewestSensibleTurnsAreAdopted(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	for _, step := range []struct {
		seconds, perDay uint32
		want            int64
	}{{10, 20, 20}, {5, 8, 20}, {11, 0, 20}, {12, 1001, 20}, {13, 2_000_000_000, 20}, {14, 1000, 1000}} {
		s.Arrive(With(ScoreFrom(s, 1, "Vega", 1),
			func(p *gal.Packet) { p.Created, p.TurnsPerDay = p.Created+step.seconds, step.perDay }))
		s.MaintWant(galaxy.Summary{Applied: 1})
		Equal(t, "turns a day", Got(s.Settings()).Rules.TurnsPerDay, step.want)
	}
}

func TestOutsideTextIsCleanedOnTheWayIn(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	const name = "\x1b[2JEvil\x07"
	s.Arrive(ScoreFrom(s, 3, name, 9), With(s.From(3, gal.Message, name, "Vega"),
		func(p *gal.Packet) { p.Message = "caf\x82\x1b[31m\x01!" }))
	s.Maint()
	letter := Got(s.Visit("Vega").Unseen())[0]
	Equal(t, "letter", letter.From.Name+": "+letter.Text, "Evil: café!")
	Equal(t, "score", s.ScoreOf("Evil"), 9)
	Equal(t, "address in the table", Got(s.LeagueScores())[1].Ref, letter.From)
}

func TestInboxOnAnotherFileSystem(t *testing.T) {
	t.Parallel()
	// The game is in memory, where there is such a folder, and t.TempDir on disk.
	s := NewSite(t, NewClock(), strings.Replace(LeagueTOML(gal.V9, 2, 3), "number =", "inbox = '"+t.TempDir()+"'\nnumber =", 1))
	s.Arrive(ScoreFrom(s, 3, "Draco", 1), ScoreFrom(s, 9, "Stranger", 1))
	s.MaintWant(galaxy.Summary{Applied: 1, SetAside: 1})
	Equal(t, "files left", len(Got(os.ReadDir(s.Config().League.Inbox))), 0)
	Equal(t, "bytes kept", len(Got(os.ReadFile(filepath.Join(s.AsideDir(), Got(s.SetAside())[0].File)))), gal.Size)
}
