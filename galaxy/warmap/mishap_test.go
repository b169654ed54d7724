package warmap_test

import (
	"fmt"
	"strings"
	"testing"

	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func inNews(s *Site, words string) (count int) {
	for _, news := range Got(s.News(1000)) {
		if strings.Contains(news.Text, words) {
			count++
		}
	}
	return count
}

func passLoneNight(s *Site) {
	s.Clock.Advance(day)
	s.Maint()
}

// vegasBooks sums up that empire's dealings with the map.
func vegasBooks(s *Site) string {
	e := empireOf(s.Visit("Vega"))
	return fmt.Sprintf("%d at home, %d out, %d owed, %d crowns", e.Troops, e.Front.Out().Forces.Troops, e.Owed.Forces.Troops, e.Front.Crowns)
}

func TestAMendedEmpireCatchesUpWithTheMapAndRepeatsNoOrder(t *testing.T) {
	s := loneSite(t, "computer_empires = 0\n")
	s.Found("Vega")
	at := claim(s, "Vega")
	Got(s.Backup(""))
	s.Clock.Advance(day)
	want := vegasBooks(s)
	Damage(t, s, "UPDATE empires SET state = 'torn'; UPDATE frontier_maps SET map = '{}'; UPDATE frontier_reports SET report = '['")
	Equal(t, "the findings", len(Got(s.DamagedRecords())), 2)
	Equal(t, "the records cleared", Got(s.Repair()).Records, 2)
	Equal(t, "the findings afterwards", len(Got(s.DamagedRecords())), 0)
	Equal(t, "the books", vegasBooks(s), want)
	passLoneNight(s)
	Equal(t, "the books a night later", vegasBooks(s), strings.Replace(want, "1 crowns", "2 crowns", 1))
	Equal(t, "the holder", holder(s, at), frontier.SideID(s.Empire("Vega").ID))
}

func TestARestoreBringsBackTheMapAndTheWarRoom(t *testing.T) {
	s := loneSite(t, "computer_empires = 2\n")
	v := s.Found("Vega")
	at := claim(s, "Vega")
	passLoneNight(s)
	s.Must(v.Post("Hold the line"))
	s.Must(v.Pin(at, "Here"))
	s.Must(v.MarkNightsSeen(1))
	whole := func() string {
		v := s.Visit("Vega")
		f := Got(v.Frontier())
		return fmt.Sprint(vegasBooks(s), f.Nightfall, f.Target, f.Map.Sides, Got(v.WarRoom()).Wall, Got(s.Frontier()).Nights[0].Holders)
	}
	want, backup := whole(), s.Snapshot()
	s.Must(s.Reset())
	s.RestoreFrom(backup)
	Equal(t, "the Frontier", whole(), want)
	passLoneNight(s)
	Equal(t, "the nights", len(Got(s.Frontier()).Nights), 2)
}

func TestTheLastNightCountsInALoneSeason(t *testing.T) {
	s := loneSite(t, "computer_empires = 0\nseason_days = 7\n")
	s.Found("Vega")
	s.Found("Draco")
	s.Clock.Advance(6 * day)
	claim(s, "Vega")
	s.Set("Draco", func(e *game.Empire) { e.Troops, e.Credits = 1000, 1_000_000 })
	atClose := Got(s.Visit("Vega").View()).Score
	passLoneNight(s)
	for _, e := range Got(s.PastSeasons())[0].Empires {
		Equal(t, "whether the last night moved the score of "+e.Name, e.Score != atClose, e.Name == "Vega")
	}
	h := Got(s.Frontier())
	Equal(t, "the new season's nights and sides", len(h.Nights)+len(h.Sectors[0].Sides), 0)
}

func TestAnIdleEmpireLeavesTheMapAndItsRulerBeginsAfresh(t *testing.T) {
	l := NewStar(t, 1)
	for _, s := range []*Site{loneSite(t, "computer_empires = 0\n"), l.Node(1)} {
		s.Rewrite("[game]\n", "[game]\ndelete_idle_days = 7\n")
		s.Found("Vega")
		at := claim(s, "Vega")
		for range 10 {
			passLoneNight(s)
		}
		Equal(t, "the news", inNews(s, "Vega, long without a ruler"), 1)
		v := s.Found("Vega")
		fresh := vegasBooks(s)
		passLoneNight(s)
		Equal(t, "the heir's books", vegasBooks(s), fresh)
		f := Got(v.Frontier())
		Equal(t, "whether the side keeps the system", f.Map.System(at).Holder != frontier.Nobody, f.InLeague)
		FailsWith(t, v.Order(frontier.Recall{System: at}), "no forces")
		m := Got(engine.Query(s.Engine(), warmap.Current))
		Equal(t, "the fleets there", len(m.System(at).Fleets), 0)
	}
}

func TestTheFirstScreenAndATurnDoWithoutTheMap(t *testing.T) {
	for _, s := range []*Site{loneSite(t, "computer_empires = 2\n"), NewStar(t, 1).Node(1)} {
		s.Found("Vega")
		claim(s, "Vega")
		passLoneNight(s)
		Damage(t, s, "DROP TABLE frontier_maps")
		v := s.Visit("Vega")
		Equal(t, "the nights unseen", Got(v.View()).Nightfall.Unseen, 1)
		Got(v.Do(game.EndTurn{}))
		s.Found("Draco")
		_, err := v.Frontier()
		FailsWith(t, err, "frontier_maps")
	}
}
