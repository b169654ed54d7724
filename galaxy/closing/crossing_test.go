package closing_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/bulletin"
)

func TestAPacketMayOvertakeItsCharterByTwoDays(t *testing.T) {
	l := onLastDay(t, 2)
	two, three := l.Node(2), l.Node(3)
	l.toMidnight()
	three.Maint()
	l.Node(1).Drop(three.TakeOutbox()...)
	l.Settle(3)
	Equal(t, "the seasons", fmt.Sprint(season(two), season(three)), "2 1")
	two.Settle("Heir")
	two.TakeOutbox()
	two.Do("Heir", game.Broadcast{Node: 3, Text: "A new dawn"})
	three.Drop(two.TakeOutbox()...)
	Equal(t, "set aside", three.Maint().SetAside, 1)

	l.Clock.Advance(2*OneDay - time.Minute)
	three.Maint()
	Equal(t, "warnings within two days", warnings(three), "")
	l.Clock.Advance(2 * time.Minute)
	three.Maint()
	Mentions(t, "the warning", warnings(three), "only heard of season 1")
	l.Later()
	l.untroubled()
	l.AtRest()
}

func TestABoardReturnsFromWeeksAway(t *testing.T) { returnsFromAway(t, 8, 24*OneDay) }

func returnsFromAway(t *testing.T, seasonDays int, absence time.Duration) {
	for name, mailKept := range map[string]bool{"to all its mail": true, "to an empty inbox": false} {
		for away := 1; away <= 3; away += 2 {
			t.Run(fmt.Sprint("node ", away, " ", name), func(t *testing.T) {
				t.Parallel()
				l := newLeague(t, 3, lasting(seasonDays))
				l.night()
				l.Node(away).Attack(empire(away), empire(2), 100)
				l.Node(2).Attack(empire(2), empire(away), 100)
				l.off[away] = true
				l.run(absence, OneDay)
				Equal(t, "a member warns of", silent(l.Node(2)), fmt.Sprint([]int{away}))
				if l.off[away] = false; !mailKept {
					l.mail = nil
				}
				l.run(8*time.Minute, time.Minute)
				l.nights(2)
				l.untroubled()
				l.AtRest()
				if season(l.Node(1)) == 1 {
					t.Fatal("no season has ended")
				}
				for _, s := range l.Sites {
					Equal(t, "the season", season(s), season(l.Node(1)))
					Equal(t, "the last results", fmt.Sprint(results(s)), fmt.Sprint(results(l.Node(1))))
				}
			})
		}
	}
}

// Each dealing is held up, on its way out or on its way back, until both rulers have new empires with the old names.
func TestNoDealingReachesTheNextSeason(t *testing.T) {
	dealings := map[string]func(s *Site, to game.Ref){
		"a fleet":  func(s *Site, to game.Ref) { s.Attack(empire(2), to.Name, 4000) },
		"aid":      func(s *Site, to game.Ref) { s.Do(empire(2), game.Aid{To: to, Goods: game.Goods{Food: 10}}) },
		"a trade":  func(s *Site, to game.Ref) { s.OfferFood(empire(2), to) },
		"a treaty": func(s *Site, to game.Ref) { s.Do(empire(2), game.Propose{To: to, Kind: game.Peace}) },
	}
	for name, deal := range dealings {
		for leg, answered := range map[string]bool{"outward": false, "homeward": true} {
			t.Run(name+" "+leg, func(t *testing.T) {
				t.Parallel()
				l := newLeague(t, 3, lasting(2))
				two, three := l.Node(2), l.Node(3)
				two.Set(empire(2), func(e *game.Empire) { e.Troops, e.Renown = 5000, 1e6 }) // aid goes only to the much weaker
				if name == "a fleet" {
					three.Set(empire(3), func(e *game.Empire) { e.Renown = 1e6 })
				}
				l.night()
				deal(two, two.Ref(empire(3)))
				held, reader := two.TakeOutbox(), three
				if answered {
					three.Drop(held...)
					three.Maint()
					acceptAll(three, empire(3))
					held, reader = three.TakeOutbox(), two
				}
				if len(held) == 0 {
					t.Fatal("nothing is in flight")
				}
				l.night()
				Equal(t, "the season", season(reader), 2)
				two.Settle(empire(2))
				three.Settle(empire(3))
				l.Settle()
				heirs := func() string {
					return fmt.Sprintf("%+v\n%+v\n%d notices", two.Empire(empire(2)).Empire, three.Empire(empire(3)).Empire,
						len(two.Notices(empire(2)))+len(three.Notices(empire(3))))
				}
				before := heirs()
				reader.Drop(held...)
				l.Settle()
				l.Later()
				Equal(t, "the new empires", heirs(), before)
				l.untroubled()
				l.AtRest()
			})
		}
	}
}

func acceptAll(s *Site, name string) {
	e := s.Empire(name)
	for _, offer := range e.Tenders {
		s.Do(name, game.AnswerOffer{From: offer.From, ID: offer.ID, Accept: true})
	}
	for _, treaty := range e.Treaties {
		s.Do(name, game.AnswerTreaty{From: treaty.With, Accept: true})
	}
}

func TestBulletinsAreProvisionalUntilTheVerdict(t *testing.T) {
	l := onLastDay(t, 2)
	marked := func(want bool) {
		t.Helper()
		for _, s := range l.Sites[:2] {
			s.Must(bulletin.Update(s.Galaxy, "test"))
			for _, name := range []string{"scores.asc", "scores.ans", "ibbs_scores.asc", "ibbs_scores.ans"} {
				text := string(Got(os.ReadFile(filepath.Join(s.Config().BBS.BulletinDir, name))))
				Equal(t, name+" is marked", strings.Contains(text, "This table is provisional"), want)
			}
		}
	}
	marked(false)
	l.off[3] = true
	l.night()
	marked(true)
	l.off[3] = false
	l.run(4*time.Minute, time.Minute)
	marked(false)
}
