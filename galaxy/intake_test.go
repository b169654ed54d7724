package galaxy

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs/gal"
)

func TestOthersFilesAreLeftAloneAndLoggedOnce(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		s := leagueSite(t, format, 2)
		ours := scoreFrom(s, 1, "Vega", 5)
		s.arrive(with(ours, func(p *gal.Packet) { p.League = 22 }),
			with(ours, func(p *gal.Packet) { p.Version = map[string]string{gal.V9: gal.V10, gal.V10: gal.V9}[format] }))
		s.arriveAs("0001abcd.pkt", got(ours.Encode()))
		s.arriveAs("0001abcd.dt", got(ours.Encode()))
		s.arriveAs("PICTURES.GAL", bytes.Repeat([]byte("a gallery "), 1000))
		before := s.filesIn("in")

		for range 2 {
			s.maintWant(Summary{Ignored: 3})
			s.clock.advance(2 * oneDay)
		}
		equal(t, "inbox untouched", slices.Equal(s.filesIn("in"), before), true)
		equal(t, "log lines", strings.Count(s.logged.String(), "left in the inbox"), 3)
		mentions(t, "log", s.logged.String(), "for league 22")
	})
}

func TestMailersRenamingsAreRead(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	for i, name := range []string{"x.gal", "X.GAL.1", "X.GA0"} {
		s.arriveAs(name, got(scoreFrom(s, 1, name, uint32(i)).Encode()))
	}
	s.maintWant(Summary{Applied: 3})
	equal(t, "files left", len(s.filesIn("in")), 0)
}

func TestShortFileWaitsADay(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		s := leagueSite(t, format, 2)
		arriving := got(scoreFrom(s, 1, "Vega", 5).Encode())
		// From node 1, a cut packet must not become turn settings; for 3, it must not travel on.
		s.arriveAs("A.GAL", arriving[:200])
		s.arriveAs("B.GAL", got(with(scoreFrom(s, 1, "Cut", 5), func(p *gal.Packet) { p.Dest = 3 }).Encode())[:349])
		s.maintWant(Summary{Ignored: 2})

		s.arriveAs("A.GAL", arriving)
		s.clock.advance(oneDay - time.Second)
		s.maintWant(Summary{Applied: 1, Ignored: 1})
		s.clock.advance(time.Second)
		s.maintWant(Summary{SetAside: 1})
		equal(t, "turns", got(s.Settings()).Rules.TurnsPerDay, 15)
		equal(t, "packets sent", len(s.collect(0)), 0)
	})
}

func TestBadPacketsAreSetAsideAndStopNothing(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		s := leagueSite(t, format, 2)
		good := scoreFrom(s, 3, "Draco", 5)
		order := func(kind gal.Type, player, victim string) gal.Packet { return s.from(1, kind, player, victim) }
		reasons := map[string]gal.Packet{
			"node 9, which is not another":  with(good, func(p *gal.Packet) { p.From = 9 }),
			"node 2, which is not another":  with(good, func(p *gal.Packet) { p.From = 2 }),
			"unknown packet type -1":        with(good, func(p *gal.Packet) { p.Type = -1 }),
			"unknown packet type 8":         with(good, func(p *gal.Packet) { p.Type = 8 }),
			"reset order from node 3":       with(good, func(p *gal.Packet) { p.Type = gal.Reset }),
			"roster order from node 3":      s.from(3, gal.Roster, "4", gal.Add),
			"game id 99":                    with(good, func(p *gal.Packet) { p.GameID = 99 }),
			"node 3 plays 9 turns":          with(good, func(p *gal.Packet) { p.TurnsPerDay = 9 }),
			"no route: it is for node 77":   with(good, func(p *gal.Packet) { p.Dest = 77 }),
			"no empire here has that name":  s.from(3, gal.Message, "Draco", "Nobody"),
			"names no recipient":            s.from(3, gal.Message, "Seventeen Chars 1", ""),
			"no fleet is out":               s.from(3, gal.Result, "Nobody", "Draco"),
			`"256" is no node number`:       order(gal.Roster, "256", gal.Add),
			`"PURGE" for node 3 is no rost`: order(gal.Roster, "3", "PURGE"),
		}
		for _, p := range reasons {
			s.arrive(p)
		}
		s.arriveAs("LONG.GAL", append(got(good.Encode()), 0))
		reasons["360 bytes where"] = good
		s.arrive(good)

		s.maintWant(Summary{Applied: 1, SetAside: len(reasons)})
		equal(t, "files left", len(s.filesIn("in")), 0)
		var all string
		for _, aside := range got(s.SetAside()) {
			all += string(got(os.ReadFile(filepath.Join(s.AsideDir(), aside.File+".txt"))))
			if size := len(got(os.ReadFile(filepath.Join(s.AsideDir(), aside.File)))); size < gal.Size {
				t.Errorf("%s kept %d bytes", aside.File, size)
			}
		}
		for reason := range reasons {
			mentions(t, "reasons", all, reason)
		}
		s.maintWant(Summary{})
		equal(t, "log lines", strings.Count(s.logged.String(), "packet set aside"), len(reasons))
	})
}

func TestUnreadableEmpireStopsOnlyItsOwnPackets(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	s.found("Lyra")
	s.maint()
	damage(t, s, "UPDATE empires SET state = '{' WHERE name = 'Vega'")
	s.arrive(s.from(3, gal.Message, "Draco", "Lyra"), s.from(3, gal.Message, "Draco", "Vega"), s.from(3, gal.Message, "Orion", "Lyra"))
	s.maintWant(Summary{Applied: 2, SetAside: 1})
	equal(t, "Lyra's mail", s.empire("Lyra").Unread, 2)
}

func TestDuplicatesAreDroppedEvenAfterAReset(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		s := leagueSite(t, format, 2)
		s.found("Vega")
		invasion := with(s.from(3, gal.Invasion, "Draco", "Vega"), func(p *gal.Packet) { p.Troops = 30 })
		s.arrive(invasion, invasion)
		s.maintWant(Summary{Applied: 1, Duplicates: 1})
		s.only(gal.Result)

		s.must(s.Reset())
		s.found("Vega")
		s.arrive(invasion)
		s.maintWant(Summary{Duplicates: 1})
		equal(t, "troops", s.empire("Vega").Troops, 100)
	})
}

func TestForwardingKeepsTheBytesAndFollowsUplinks(t *testing.T) {
	t.Parallel()
	toml := leagueTOML(gal.V10, 2, 2) + linkTOML(3) + "outbox = 'out3'\n" + linkTOML(4) + "via = 3\n"
	s := newSite(t, newClock(), toml)
	// A hub checks nothing that only the addressee can know, and keeps even the garbage.
	content := got(with(scoreFrom(s, 9, "Vega", 5), func(p *gal.Packet) { p.Dest, p.GameID = 4, 1 }).Encode())
	content[40] = 0xEE
	s.arriveAs("THEIRS.GAL", content)
	s.arriveAs("AGAIN.GAL", content)
	s.maintWant(Summary{Forwarded: 1, Duplicates: 1})

	names := s.filesIn("out3")
	equal(t, "forwarded", strings.Join(names, " "), "51900200.GAL")
	equal(t, "same bytes", bytes.Equal(got(os.ReadFile(filepath.Join(s.path("out3"), names[0]))), content), true)
}

func TestHubForwardsEqualResultsSixteenTimes(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 1)
	result := with(s.from(3, gal.Result, "Vega", "Draco"), func(p *gal.Packet) { p.Dest = 2 })
	s.arrive(slices.Repeat([]gal.Packet{result}, 20)...)
	s.maintWant(Summary{Forwarded: 16, Duplicates: 4})
}

func TestPacketsApplyOldestFirstAndNewerScoreWins(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	at := func(p gal.Packet, seconds uint32) gal.Packet {
		p.Created += seconds
		return p
	}
	letter := func(text string) gal.Packet {
		return with(s.from(3, gal.Message, "Draco", "VEGA"), func(p *gal.Packet) { p.Message = text })
	}
	s.arrive(at(letter("second"), 2), at(letter("first"), 1), at(scoreFrom(s, 3, "Draco", 20), 5))
	s.maint()
	s.arrive(at(scoreFrom(s, 3, "DRACO", 10), 4))
	s.maintWant(Summary{Applied: 1})

	mail := got(s.visit("Vega").Unseen())
	equal(t, "mail", mail[0].Text+" "+mail[1].Text, "first second")
	equal(t, "score", s.scoreOf("Draco"), 20)
	equal(t, "rows", len(got(s.LeagueScores())), 2)
}

func TestGameIDsOf00009(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), strings.Replace(leagueTOML(gal.V9, 2, 3), "game_id = 4242\n", "", 1))
	withID := func(p gal.Packet, id uint32) gal.Packet { return with(p, func(p *gal.Packet) { p.GameID = id }) }
	s.arrive(withID(scoreFrom(s, 3, "First", 1), 55))
	s.maintWant(Summary{Applied: 1})
	equal(t, "adopted id", got(s.Settings()).GameID, 55)

	s.arrive(withID(scoreFrom(s, 1, "Forgetful", 1), 0), withID(scoreFrom(s, 3, "Zero", 1), 0), withID(scoreFrom(s, 1, "Other", 1), 56))
	s.maintWant(Summary{Applied: 1, SetAside: 2})

	s.clock.advance(time.Hour)
	s.arrive(withID(s.from(1, gal.Reset, "", ""), 77))
	s.maintWant(Summary{Applied: 1})
	equal(t, "id after the reset", got(s.Settings()).GameID, 77)
}

func TestNewGameIDOf00010KeepsTheTurns(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V10, 2)
	s.arrive(with(s.from(1, gal.NewID, "777", ""), func(p *gal.Packet) { p.TurnsPerDay = 0 }), s.from(1, gal.NewID, "2147483648", ""))
	s.maintWant(Summary{Applied: 1, SetAside: 1})
	settings := got(s.Settings())
	equal(t, "game id", settings.GameID, 777)
	equal(t, "turns", settings.Rules.TurnsPerDay, 15)
}

func TestPacketsThatOvertookTheirOrderAreTriedAgain(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	old := scoreFrom(s, 3, "Old", 1)
	s.clock.advance(time.Hour)
	inNewGame := func(p gal.Packet, seconds uint32) gal.Packet {
		p.GameID, p.Created = 77, p.Created+seconds
		return p
	}
	s.arrive(inNewGame(scoreFrom(s, 3, "Draco", 1), 5), inNewGame(scoreFrom(s, 4, "Newcomer", 2), 5),
		with(inNewGame(scoreFrom(s, 3, "Draco", 1), 5), func(p *gal.Packet) { p.Dest = 4 }))
	s.maintWant(Summary{SetAside: 3})

	s.arrive(inNewGame(s.from(1, gal.Reset, "", ""), 0), inNewGame(s.from(1, gal.Roster, "4", gal.Add), 1))
	s.maintWant(Summary{Applied: 4, Forwarded: 1})
	equal(t, "still aside", len(got(s.SetAside()))+len(got(os.ReadDir(s.AsideDir()))), 0)
	equal(t, "league", len(got(s.LeagueScores())), 2)

	s.arrive(with(old, func(p *gal.Packet) { p.GameID = 77 }))
	s.maintWant(Summary{SetAside: 1})
	mentions(t, "reason", got(s.SetAside())[0].Reason, "before the league's last reset")
	backup := data.Backups(s.config.BBS.DataDir)[0]
	mentions(t, "newest backup", backup, "-reset.db")
}

func TestSysopRetriesASetAsidePacket(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.arrive(s.from(3, gal.Message, "Draco", "Vega"))
	s.maintWant(Summary{SetAside: 1})
	s.found("Vega")
	s.maintWant(Summary{})
	s.must(s.Retry(got(s.SetAside())[0].ID))
	s.maintWant(Summary{Applied: 1})
	equal(t, "mail", s.empire("Vega").Unread, 1)
	equal(t, "retrying what is gone fails", s.Retry(1) != nil, true)
}

func TestCoordinatorsNewestSensibleTurnsAreAdopted(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	for _, step := range []struct {
		seconds, perDay uint32
		want            int64
	}{{10, 20, 20}, {5, 8, 20}, {11, 0, 20}, {12, 1001, 20}, {13, 2_000_000_000, 20}, {14, 1000, 1000}} {
		s.arrive(with(scoreFrom(s, 1, "Vega", 1), func(p *gal.Packet) { p.Created, p.TurnsPerDay = p.Created+step.seconds, step.perDay }))
		s.maintWant(Summary{Applied: 1})
		equal(t, "turns a day", got(s.Settings()).Rules.TurnsPerDay, step.want)
	}
}

func TestOutsideTextIsCleanedOnTheWayIn(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	const name = "\x1b[2JEvil\x07"
	s.arrive(scoreFrom(s, 3, name, 9), with(s.from(3, gal.Message, name, "Vega"), func(p *gal.Packet) { p.Message = "caf\x82\x1b[31m\x01!" }))
	s.maint()
	letter := got(s.visit("Vega").Unseen())[0]
	equal(t, "letter", letter.From.Name+": "+letter.Text, "Evil: café!")
	equal(t, "score", s.scoreOf("Evil"), 9)
	equal(t, "address in the table", got(s.LeagueScores())[1].Ref, letter.From)
}

func TestInboxOnAnotherFileSystem(t *testing.T) {
	t.Parallel()
	// The game is in memory, where there is such a folder, and t.TempDir on disk.
	s := newSite(t, newClock(), strings.Replace(leagueTOML(gal.V9, 2, 3), "number =", "inbox = '"+t.TempDir()+"'\nnumber =", 1))
	s.arrive(scoreFrom(s, 3, "Draco", 1), scoreFrom(s, 9, "Stranger", 1))
	s.maintWant(Summary{Applied: 1, SetAside: 1})
	equal(t, "files left", len(got(os.ReadDir(s.config.League.Inbox))), 0)
	equal(t, "bytes kept", len(got(os.ReadFile(filepath.Join(s.AsideDir(), got(s.SetAside())[0].File)))), gal.Size)
}
