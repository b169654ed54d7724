package chaos_test

import (
	"fmt"
	"strings"
	"testing"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/sysop/report"
)

// faulty is a referee that changes a night before its sum, or the outcome after.
type faulty struct {
	warmap.Game
	before func(wire.Night)
	wrong  func(wire.Night) bool
}

func (f faulty) Resolve(t *engine.Tx, night wire.Night) ([]byte, error) {
	if f.before != nil {
		f.before(night)
	}
	if f.wrong != nil && f.wrong(night) {
		return []byte("another map"), nil
	}
	return f.Game.Resolve(t, night)
}

func (w *war) refereeIs(f faulty) { w.Node(1).Engine().Closer = &closing.Closer{Game: f} }

func warnings(s *Site) string {
	return strings.Join(Got(report.ReadStatus(s.Galaxy)).TrafficWarnings(), "\n")
}

func disputeNews(s *Site) (lines []string) {
	for _, news := range Got(s.News(1000)) {
		if news.Kind == game.NewsDispute {
			lines = append(lines, news.Text)
		}
	}
	return lines
}

func TestARefereeWhoseResultDiffersIsNamed(t *testing.T) {
	w := newWar(t, 3)
	w.refereeIs(faulty{wrong: func(n wire.Night) bool { return n.Number > 1 }})
	w.fight(3)
	for _, s := range w.Sites[1:] {
		Mentions(t, "the warning", warnings(s), "Board 1 (node 1), gave a result that differs")
		Mentions(t, "the warning", warnings(s), "2 nights of season 1, first on night 2")
		Equal(t, "the news", fmt.Sprint(disputeNews(s)),
			"[Board 1, the referee, gave a result for night 2 that does not follow from the orders.]")
	}
	Equal(t, "the members' maps", string(wire.Digest(mapOf(w.Node(2)))), string(wire.Digest(mapOf(w.Node(3)))))
}

func TestTheLastNightIsRepeatedToo(t *testing.T) {
	for name, lies := range map[string]bool{"an honest referee": false, "a faulty one": true} {
		t.Run(name, func(t *testing.T) {
			w := newWar(t, 2, "season_days = 90", "season_days = 2")
			w.refereeIs(faulty{wrong: func(n wire.Night) bool { return lies && n.Last }})
			w.fight(2)
			member := w.Node(2)
			Equal(t, "the season", Got(member.Settings()).Season, 2)
			Mentions(t, "the log", member.Logged.String(), "a night of the ended season was repeated")
			Equal(t, "named", strings.Contains(warnings(member), "season 1, first on night 2"), lies)
			Equal(t, "in the news", len(disputeNews(member)) == 1, lies)
		})
	}
}

func TestABoardNoticesThatItsOrdersWereChanged(t *testing.T) {
	w := newWar(t, 3)
	w.refereeIs(faulty{before: func(n wire.Night) {
		taken := &n.Sides[1].Sheets[0]
		sheet := Got(wire.DecodeSheet(taken.Orders))
		sheet.Rulers[0].Moves[0].Forces.Troops = 1
		taken.Orders = Got(wire.EncodeSheet(sheet))
	}})
	w.fight(1)
	Mentions(t, "the warning", warnings(w.Node(2)), "Board 1 (node 1), changed this board's orders")
	Equal(t, "another board's warnings", warnings(w.Node(3)), "")
}

func TestABoardNoticesThatItsOrdersAreLeftOut(t *testing.T) {
	w := newWar(t, 2)
	w.refereeIs(faulty{before: func(n wire.Night) { n.Sides[1].Sheets = []data.Sheet{} }})
	w.fight(1)
	Equal(t, "warnings after one night, as when orders are late", warnings(w.Node(2)), "")
	w.fight(1)
	Mentions(t, "the warning", warnings(w.Node(2)), "has resolved night 2 without this board's orders of night 1")
	w.refereeIs(faulty{})
	w.close()
	Equal(t, "warnings once they are taken", warnings(w.Node(2)), "")
	w.addsUp()
}

func TestARulerIsToldWhyAnOrderWasRefused(t *testing.T) {
	w := newWar(t, 2)
	s := w.Node(2)
	var core frontier.System
	for _, sys := range mapOf(s).Systems {
		if sys.Ring == frontier.Core {
			core = sys
		}
	}
	s.Set(empire(2), func(e *game.Empire) {
		e.Troops -= 100
		e.Front.Tonight.Moves = []game.Deployment{{System: core.ID, Forces: game.Forces{Troops: 100}}}
	})
	w.close()
	var told string
	for _, notice := range s.Notices(empire(2)) {
		told += notice.Detail
	}
	Mentions(t, "the ruler's dispatches", told, core.Name+" is out of reach")
	Equal(t, "troops at home", s.Empire(empire(2)).Troops, StartingTroops)
}

func TestTheVerdictCountsEachNightOnce(t *testing.T) {
	w := newWar(t, 2, "season_days = 90", "season_days = 4")
	w.fight(3)
	before := map[string]int64{}
	for i, s := range w.Sites {
		// With the map empty of its forces, and no crowns to come, the last night changes nothing for a ruler.
		visit := s.Visit(empire(i + 1))
		for _, sys := range Got(visit.Frontier()).Map.Systems {
			if len(sys.Own) > 0 {
				s.Must(visit.Order(frontier.Recall{System: sys.ID}))
			}
		}
		before[empire(i+1)] = s.ScoreOf(empire(i + 1))
	}
	w.close()
	final := Got(engine.Query(w.Node(2).Engine(), func(t *engine.Tx) (data.Results, error) {
		r, _, err := t.DB.Results(data.SeasonKey{League: TestLeague, Season: 1})
		return r, err
	}))
	Equal(t, "empires in the results", len(final.Empires), 2)
	for _, e := range final.Empires {
		Equal(t, e.Name+"'s final score", e.Score, before[e.Name])
	}
}
