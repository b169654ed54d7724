package galaxy_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

const wholeDay = 24 * time.Hour

// zonedLeague has a board in each zone, each with an empire called Vega.
func zonedLeague(t *testing.T, start time.Time, edit *strings.Replacer, zones ...string) *Star {
	l := &Star{T: t, Clock: &TestClock{At: start}}
	for i, zone := range zones {
		toml := strings.Replace(edit.Replace(SealedTOML(i+1)), "'UTC'", "'"+zone+"'", 1)
		s := NewSite(t, l.Clock, toml)
		if l.Sites = append(l.Sites, s); i == 0 {
			Got(s.CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
		} else {
			s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
		}
	}
	l.Settle()
	for _, s := range l.Sites {
		s.Found("Vega")
	}
	return l
}

// spend returns the turns that Vega has been given since it was last asked.
func spend(s *Site) (turns int64) {
	s.Maint()
	s.Set("Vega", func(e *game.Empire) { turns, e.TurnsLeft = e.TurnsLeft, 0 })
	return turns
}

func inNews(s *Site, words string) bool {
	for _, n := range Got(s.News(100)) {
		if strings.Contains(n.Text, words) {
			return true
		}
	}
	return false
}

func TestEveryZoneHasTheCoordinatorsDays(t *testing.T) {
	// London's clocks go forward on 31 March 2030.
	l := zonedLeague(t, time.Date(2030, 3, 29, 22, 30, 0, 0, time.UTC), strings.NewReplacer(),
		"Europe/London", "Pacific/Auckland", "Pacific/Honolulu")
	for _, s := range l.Sites {
		Equal(t, "the first turns", spend(s), 15)
	}
	for _, step := range []struct {
		hours time.Duration
		turns int64
	}{{1, 0}, {1, 15}, {23, 0}, {1, 15}, {22, 0}, {1, 15}} {
		l.Clock.Advance(step.hours * time.Hour)
		for _, s := range l.Sites {
			turns, settings := spend(s), Got(s.Settings())
			Equal(t, l.Clock.Now().String()+" on "+s.Config().BBS.Name, turns, step.turns)
			Equal(t, "the day", settings.Board.Day, Got(l.Node(1).Settings()).Board.Day)
		}
	}
}

func TestAPauseHeardLateGivesAndTakesNoDay(t *testing.T) {
	for name, deaf := range map[string][2]int{"in time": {}, "the pause": {0, 2}, "the resumption": {3, 5}, "both": {0, 6}} {
		t.Run(name, func(t *testing.T) {
			l := zonedLeague(t, NewClock().At, strings.NewReplacer(), "UTC", "UTC")
			var given [2]int64
			for day := range 11 {
				switch day {
				case 0:
					Got(l.Node(1).Pause(0))
				case 4:
					Got(l.Node(1).Resume())
				}
				if day < deaf[0] || day >= deaf[1] {
					l.Settle()
				}
				for i, s := range l.Sites {
					given[i] += spend(s)
				}
				if day == 2 {
					_, err := l.Node(1).Visit("Vega").Do(game.EndTurn{})
					FailsWith(t, err, "The league is paused")
					l.Node(1).Do("Vega", game.Broadcast{Text: "Merry holidays"})
				}
				l.Clock.Advance(wholeDay)
			}
			Equal(t, "turns in eight playing days", given, [2]int64{120, 120})
			Equal(t, "callers told", inNews(l.Node(1), "pauses from") && inNews(l.Node(1), "pause is lifted"), true)
		})
	}
}

func TestExtensionGapAndComputers(t *testing.T) {
	l := zonedLeague(t, NewClock().At, strings.NewReplacer("season_days = 90", "season_days = 3", "computer_empires = 0\n", "",
		"[league]", "[league]\ngap_days = 2"), "UTC", "Asia/Tokyo")
	one, two := l.Node(1), l.Node(2)
	Equal(t, "computers beside a person", [2]int{one.Computers(), two.Computers()}, [2]int{4, 4})
	_, err := two.Extend(1)
	FailsWith(t, err, "only the coordinator")
	_, err = one.Resume()
	FailsWith(t, err, "not paused")
	_, err = one.Pause(game.DayOf(l.Clock.Now()))
	FailsWith(t, err, "the day that play resumes")
	Got(one.Extend(1))
	l.Settle()
	Equal(t, "callers told", inNews(two, "extended by 1 day"), true)

	var holds []game.HoldKind
	for day := 2; day <= 8; day++ {
		l.Clock.Advance(wholeDay)
		l.Settle()
		if day == 5 {
			two.Found("Vega")
		}
		holds = append(holds, Got(two.Settings()).Hold.Kind)
	}
	if want := []game.HoldKind{"", "", "", game.HoldGap, game.HoldGap, "", ""}; !slices.Equal(holds, want) {
		t.Errorf("holds by day: %q", holds)
	}
	Equal(t, "turns after two days of the new season", spend(two), 30)
	Equal(t, "computers", two.Computers(), 4)
}

func TestASeasonHeardLateIsCredited(t *testing.T) {
	l := zonedLeague(t, NewClock().At, strings.NewReplacer(), "UTC", "UTC")
	l.Node(1).Must(l.Node(1).Reset())
	l.Clock.Advance(wholeDay)
	l.Settle()
	l.Node(2).Found("Vega")
	Equal(t, "turns", spend(l.Node(2)), 30)
	l.Clock.Advance(wholeDay)
	Equal(t, "the next day's", spend(l.Node(2)), 15)
}

func TestAJoinerBringsNoMoreThanTheRulesGave(t *testing.T) {
	for played, want := range map[int64]int64{0: 15, 10: 5, 16: -1} {
		l := NewStar(t, 1)
		s := l.Install()
		s.Found("Lyra")
		s.Set("Lyra", func(e *game.Empire) { e.TotalTurns, e.TurnsLeft = played, 900 })
		s.Must(s.Join(l.Invite(galaxy.Invite{Name: "Late"})))
		l.Settle()
		left := int64(-1) // the game has started again
		if e, err := s.EmpireDetails("Lyra"); err == nil {
			left = e.TurnsLeft
		}
		Equal(t, "turns left", left, want)
	}
}

func TestLeavingEndsAPause(t *testing.T) {
	l := zonedLeague(t, NewClock().At, strings.NewReplacer(), "UTC", "UTC")
	Got(l.Node(1).Pause(0))
	l.Settle()
	s := l.Node(2)
	spend(s)
	l.Clock.Advance(3 * wholeDay)
	s.Must(s.Leave())
	Equal(t, "turns", spend(s), 15)
	Equal(t, "hold", Got(s.Settings()).Hold, game.Hold{})
}
