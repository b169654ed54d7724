package warmap_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

const day = 24 * time.Hour

func loneSite(t *testing.T, settings string) *Site {
	return NewSite(t, NewClock(), "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nturns_in_protection = 0\n"+settings)
}

// claim sends enough troops to take a system on the rim, and returns its id.
func claim(s *Site, empire string) int {
	s.T.Helper()
	s.Set(empire, func(e *game.Empire) { e.Troops, e.Credits = 1000, 1_000_000 })
	v := s.Visit(empire)
	systems := Got(v.Frontier()).Map.Systems
	id := systems[len(systems)-1].ID
	s.Must(v.Order(frontier.Send{System: id, Forces: game.Forces{Troops: 400}}))
	return id
}

func holder(s *Site, system int) frontier.SideID {
	return Got(s.Frontier()).Sectors[0].System(system).Holder
}

func empireOf(v *galaxy.Visit) *game.Empire { return Got(v.View()).Empire }

func TestALoneBoardsWeekSurvivesTheLossOfItsMaps(t *testing.T) {
	s := loneSite(t, "")
	v := s.Found("Vega")
	claim(s, "Vega")
	s.Clock.Advance(7 * day)
	s.Maint()
	h := Got(s.Frontier())
	Equal(t, "the nights", len(h.Nights), 7)
	Equal(t, "the nights unseen", Got(v.View()).Nightfall.Unseen, 7)
	Equal(t, "whether computers fight", len(h.Sectors[0].Sides) > 1, true)
	s.Must(v.MarkNightsSeen(5))
	Equal(t, "the nights still unseen", Got(v.Frontier()).Unseen, 2)
	Damage(t, s, "UPDATE frontier_maps SET map = '{}'")
	Equal(t, "the race, worked out again", fmt.Sprint(Got(s.Frontier()).Sectors[0].Sides), fmt.Sprint(h.Sectors[0].Sides))
}

func TestAnEmpireThatEndsLeavesTheMap(t *testing.T) {
	s := loneSite(t, "computer_empires = 0\n")
	v := s.Found("Vega")
	at := claim(s, "Vega")
	s.Clock.Advance(day)
	s.Maint()
	Equal(t, "the holder", holder(s, at), frontier.SideID(empireOf(v).ID))
	Equal(t, "the crowns", empireOf(v).Front.Crowns, 1)
	Damage(t, s, "DELETE FROM empires")
	s.Clock.Advance(day)
	s.Maint()
	Equal(t, "the holder afterwards", holder(s, at), frontier.Nobody)
}

func TestTheWallIsLimitedAndRespectsMutes(t *testing.T) {
	s := loneSite(t, "computer_empires = 0\n")
	vega, draco := s.Found("Vega"), s.Found("Draco")
	FailsWith(t, vega.Post(strings.Repeat("x", warmap.MaxPost+1)), "too long")
	for range warmap.PostsPerHour {
		s.Must(vega.Post("To arms"))
	}
	FailsWith(t, vega.Post("Again"), "an hour")
	Equal(t, "the posts", len(Got(draco.WarRoom()).Wall), warmap.PostsPerHour)
	Got(draco.Do(game.Mute{Sender: empireOf(vega).Ref()}))
	Equal(t, "the posts once muted", len(Got(draco.WarRoom()).Wall), 0)
}

func TestVotesChooseTheCommander(t *testing.T) {
	s := NewStar(t, 1).Node(1)
	first, second := s.Visit("Empire 1"), s.Found("Draco")
	s.Must(first.Pin(2, "All to the core"))
	Equal(t, "the target", Got(second.Frontier()).Target, 2)
	FailsWith(t, second.Pin(3, ""), "Only the commander")
	s.Must(second.Vote(empireOf(second).ID))
	Equal(t, "the commander", Got(first.WarRoom()).Commander.Name, "Draco")
	s.Must(first.Vote(empireOf(first).ID))
	Equal(t, "the commander after a tie", Got(first.WarRoom()).Commander.Name, "Empire 1")
}

func TestAPinLapsesAfterThreeDays(t *testing.T) {
	l := NewStar(t, 1)
	s := l.Node(1)
	s.Must(s.Visit("Empire 1").Pin(2, "All to the core"))
	for _, want := range []int{2, 2, 0} {
		l.Clock.Advance(day)
		l.Settle()
		Equal(t, "the target", Got(s.Visit("Empire 1").Frontier()).Target, want)
	}
}

func TestANewRulerKeepsTheMarkShownBeforeTheFirstNight(t *testing.T) {
	s := loneSite(t, "computer_empires = 3\n")
	s.Found("Vega")
	claim(s, "Vega")
	mark := func() int {
		m := Got(s.Visit("Vega").Frontier()).Map
		return m.Standing(m.Side).Look
	}
	before := mark()
	s.Clock.Advance(day)
	Got(s.Maintain(nil))
	Equal(t, "the nights", Got(s.Visit("Vega").Frontier()).Map.Night, 1)
	Equal(t, "the mark", mark(), before)
}

func TestCrownsRankALeagueAndALeaverBringsItsForcesHome(t *testing.T) {
	l := NewStar(t, 2)
	s := l.Node(2)
	l.Node(1).Set("Empire 1", func(e *game.Empire) { e.Credits = 50_000_000 })
	at := claim(s, "Empire 2")
	l.Clock.Advance(day)
	l.Settle()
	for _, board := range l.Sites {
		Equal(t, "the holder", holder(board, at), 2)
		row := Got(board.Boards())[1]
		Equal(t, "its rank and crowns", fmt.Sprint(row.Rank, *row.Crowns), "1 1")
	}
	v := s.Visit("Empire 2")
	before := empireOf(v)
	s.Must(s.Leave())
	Equal(t, "the troops at home", empireOf(v).Troops, before.Troops+before.Front.Out().Forces.Troops)
	Equal(t, "whether the map is the league's", Got(v.Frontier()).InLeague, false)
}

func TestTheLastNightCountsInALeaguesVerdict(t *testing.T) {
	l := NewStar(t, 2)
	l.Node(1).Rewrite("season_days = 90", "season_days = 7")
	l.Node(1).Must(l.Node(1).Reset())
	l.Settle()
	l.Node(2).Found("Empire 2")
	for range 6 {
		l.Clock.Advance(day)
		l.Settle()
	}
	s := l.Node(2)
	claim(s, "Empire 2")
	atClose := Got(s.Visit("Empire 2").View()).Score
	l.Clock.Advance(day)
	l.Settle()
	l.Later()
	results := Got(s.PastSeasons())[0]
	Equal(t, "the champion board", fmt.Sprint(results.Boards[0].Name, " ", *results.Boards[0].Crowns), "Board 2 1")
	for _, board := range l.Sites {
		Equal(t, "the news of it", inNews(board, "Board 2 is the last season's champion galaxy, with 1 crown."), 1)
	}
	for _, e := range results.Empires {
		if e.Node == 2 && e.Score == atClose {
			t.Errorf("the last night left the score at %d", atClose)
		}
	}
}
