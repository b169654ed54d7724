package closing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func relayLeague(t *testing.T, edits ...string) *league {
	t.Parallel()
	l := newLeague(t, 3, func(int) []string { return edits })
	playRelay(l.Sites...)
	return l
}

func TestALoneBoardResolvesEachNightAtOnce(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), DynastyTOML)
	playRelay(s)
	s.Clock.Advance(3 * OneDay)
	s.Maint()
	Equal(t, "nights", applied(s), "1: 0.1; 2: 0.2; 3: 0.3")
}

func TestEndlessAndClassicSeasonsCloseTheirNights(t *testing.T) {
	for name, edit := range map[string]string{"endless": "season_days = 0", "classic": "rules = 'classic'"} {
		t.Run(name, func(t *testing.T) {
			l := relayLeague(t, "season_days = 90", edit)
			l.night()
			l.night()
			l.allApplied("1: 1.1 2.1 3.1; 2: 1.2 2.2 3.2")
			l.AtRest()
		})
	}
}

func TestAHubCannotReadOrders(t *testing.T) {
	l := relayLeague(t)
	l.toMidnight()
	l.Node(2).Maint()
	var report wire.Report
	l.Node(2).Must(sealed.Unpack(Got(sealed.Inspect(l.PickUp(2)[0].Packet)).Events[0].Body, &report))
	cover := sealed.Cover{League: TestLeague, Season: 1, From: 2}
	Mentions(t, "the referee's reading", string(Got(cover.Decrypt(l.Node(1).PrivateKey(), report.Sheets))), "2.1")
	if _, err := cover.Decrypt(l.Node(3).PrivateKey(), report.Sheets); err == nil {
		t.Error("another board read them")
	}
	cover.From = 3
	if _, err := cover.Decrypt(l.Node(1).PrivateKey(), report.Sheets); err == nil {
		t.Error("they pass for another board's")
	}
}

func TestLateOrdersCountForTheNextNight(t *testing.T) {
	l := relayLeague(t)
	l.night()
	Equal(t, "the grace with quick mail", status(l.Node(1)).Grace, time.Hour)
	l.off[3] = true
	l.night()
	Equal(t, "awaited by the referee", fmt.Sprint(status(l.Node(1)).Awaited), "[Board 3]")
	Equal(t, "awaited by a member", fmt.Sprint(status(l.Node(2)).Awaited), "[Board 1]")
	l.run(2*time.Hour, time.Hour)
	l.off[3] = false
	l.run(3*time.Hour, time.Hour)
	l.AtRest()
	l.night()
	l.allApplied("1: 1.1 2.1 3.1; 2: 1.2 2.2; 3: 1.3 2.3 3.2 3.3")
}

func TestASilentBoardIsNotWaitedForAndCatchesUp(t *testing.T) {
	l := relayLeague(t)
	l.night()
	l.off[3] = true
	for range 2 {
		l.night()
		Equal(t, "boards awaited", len(status(l.Node(1)).Awaited), 1)
		l.run(2*time.Hour, time.Hour)
	}
	l.night()
	Equal(t, "resolved at once", status(l.Node(1)).Resolved, 4)
	Equal(t, "silent", fmt.Sprint(status(l.Node(1)).Silent), "[Board 3]")
	l.off[3], l.mail = false, nil
	l.run(OneDay-time.Hour, time.Hour)
	l.night()
	l.allApplied("1: 1.1 2.1 3.1; 2: 1.2 2.2; 3: 1.3 2.3; 4: 1.4 2.4; 5: 1.5 2.5 3.2 3.3 3.4 3.5")
}

func TestAnAbsentRefereeResolvesOneNight(t *testing.T) {
	l := relayLeague(t)
	l.night()
	l.off[1] = true
	for range 3 {
		l.night()
	}
	l.Clock.Advance(20 * time.Hour)
	l.Node(1).Maint() // before its mailer has called
	l.off[1] = false
	l.run(3*time.Minute, time.Minute)
	l.allApplied("1: 1.1 2.1 3.1; 4: 1.2 1.3 1.4 2.2 2.3 2.4 3.2 3.3 3.4")
}

func TestARestoredBoardAppliesEachNightOnce(t *testing.T) {
	for name, setBack := range Setbacks {
		for node := 1; node <= 2; node++ {
			t.Run(fmt.Sprint(name, " on node ", node), func(t *testing.T) {
				l := relayLeague(t)
				l.night()
				backup := l.Node(node).Snapshot()
				l.night()
				l.night()
				setBack(l.Node(node), backup)
				playRelay(l.Node(node))
				l.run(8*time.Minute, time.Minute)
				l.night()
				l.allApplied("1: 1.1 2.1 3.1; 2: 1.2 2.2 3.2; 3: 1.3 2.3 3.3; 4: 1.4 2.4 3.4")
			})
		}
	}
}

func TestANewcomerAppliesTheNightsBeforeIt(t *testing.T) {
	l := relayLeague(t)
	l.night()
	l.night()
	s := l.Install()
	playRelay(s)
	s.Must(s.Join(l.Invite(galaxy.Invite{Name: "Board 4"})))
	l.Settle()
	l.night()
	l.allApplied("1: 1.1 2.1 3.1; 2: 1.2 2.2 3.2; 3: 1.3 2.3 3.3 4.3")
}

func TestSlowMailLengthensTheGraceAndIsAdvisedOn(t *testing.T) {
	for days, want := range map[int]string{1: "[Board 3]", 2: "[]"} {
		t.Run(fmt.Sprint(days, " days to a night"), func(t *testing.T) {
			l := relayLeague(t, "[league]", fmt.Sprint("[league]\nnight_days = ", days))
			l.lag[3] = 8 * time.Hour
			l.run(4*OneDay+8*time.Hour, 2*time.Hour)
			Equal(t, "the grace", status(l.Node(1)).Grace, 12*time.Hour+30*time.Minute)
			Equal(t, "too slow", fmt.Sprint(status(l.Node(1)).Slow), want)
			l.allApplied(map[int]string{1: "1: 1.1 2.1 3.1; 2: 1.2 2.2 3.2; 3: 1.3 2.3 3.3; 4: 1.4 2.4 3.4",
				2: "1: 1.1 2.1 3.1; 2: 1.2 2.2 3.2"}[days])
		})
	}
}

func TestAnIdleLeagueOfFiveIsQuiet(t *testing.T) { idleLeague(t, 5, 4, 1) }

func TestAnIdleLeagueIsQuietBehindAMembersHub(t *testing.T) { idleLeague(t, 5, 5, 2) }

// idleLeague has computers playing on every board, and mail that takes up to five hours.
func idleLeague(t *testing.T, boards, days, hub int) {
	t.Parallel()
	l := newLeague(t, boards, func(int) []string { return []string{"computer_empires = 0", "computer_empires = 2"} })
	for node := 2; node <= boards; node++ {
		l.lag[node] = time.Duration(node%6) * time.Hour
	}
	l.hub, l.lag[hub] = hub, 0
	// The mail has just slowed down, so some goes twice until its lag has been measured, which takes longer over two hops.
	settling := 1
	if hub != 1 {
		settling = 2
	}
	l.toMidnight()
	l.Clock.Advance(-time.Hour)
	for day := range days {
		before := l.Node(1).FullTable()
		clear(l.handled)
		// The referee's computers play on after it has sent the night's tables.
		sent := map[int]string{}
		for range 8 {
			resolved := status(l.Node(1)).Resolved
			l.run(3*time.Hour, 3*time.Hour)
			for node := 2; node <= boards && status(l.Node(1)).Resolved > resolved; node++ {
				sent[node] = rowsAbroad(l.Node(1), node)
			}
		}
		for node := 2; node <= boards; node++ {
			if day >= settling && node != hub && l.handled[node] > 4 {
				t.Errorf("on day %d, node %d sent and received %d packets", day, node, l.handled[node])
			}
			Equal(t, "a member's table", rowsAbroad(l.Node(node), node), sent[node])
		}
		if l.Node(1).FullTable() == before {
			t.Fatal("no score changed")
		}
	}
}

func TestAComputersHeadlineTravelsWithTheNight(t *testing.T) {
	t.Parallel()
	l := newLeague(t, 2, func(int) []string { return []string{"computer_empires = 0", "computer_empires = 1"} })
	l.night()
	var ruined string
	for _, e := range Got(l.Node(2).AllEmpireDetails()) {
		if e.Computer != "" {
			ruined = e.Name
		}
	}
	l.Node(2).Set(ruined, func(e *game.Empire) { e.People = 0 })
	heard := func(s *Site) bool {
		return slices.ContainsFunc(Got(s.News(100)), func(h galaxy.StoredNews) bool { return strings.Contains(h.Text, ruined+" rises") })
	}
	l.run(4*time.Minute, time.Minute)
	clear(l.handled)
	l.run(23*time.Hour, time.Hour)
	Equal(t, "heard at home", heard(l.Node(2)), true)
	Equal(t, "packets during the day", l.handled[2], 0)
	l.night()
	Equal(t, "heard abroad", heard(l.Node(1)), true)
}

// rowsAbroad leaves out one node's empires, since what a night does to their scores travels with its next report.
func rowsAbroad(s *Site, node int) (rows string) {
	for _, row := range Got(s.LeagueScores()) {
		if row.BBS != fmt.Sprint("Board ", node) {
			rows += fmt.Sprintln(row.Name, row.BBS, row.Score)
		}
	}
	return rows
}
