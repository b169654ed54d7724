package press_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/feed"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Node 2 alone takes a system, so it is the only board with crowns.
func TestADisqualifiedBoardLeadsNeitherThePageNorTheNight(t *testing.T) {
	for _, disqualified := range []bool{false, true} {
		l := NewStar(t, 3)
		cheat := l.Node(2)
		cheat.Set("Empire 2", func(e *game.Empire) { e.Troops = 90_000 })
		ruler := cheat.Visit("Empire 2")
		systems := Got(ruler.Frontier()).Map.Systems
		rim := systems[slices.IndexFunc(systems, func(s frontier.Seen) bool { return s.Ring == frontier.Rim })]
		cheat.Must(ruler.Order(frontier.Send{System: rim.ID, Forces: game.Forces{Troops: 2000}}))
		if disqualified {
			Got(l.Node(1).Disqualify(galaxy.Case{Node: 2}))
		}
		l.Settle()
		l.Clock.Advance(OneDay)
		l.Settle()

		for _, s := range l.Sites {
			leaders := Got(s.Gazette(0)).Front.Leaders(3)
			Equal(t, "in the crowns column", slices.ContainsFunc(leaders, func(s frontier.Standing) bool { return s.ID == 2 }), !disqualified)
			events := Got(s.Feed().Latest(-1))
			kind := func(kind string) int {
				return slices.IndexFunc(events, func(e data.FeedEvent) bool { return e.Kind == kind })
			}
			Equal(t, "news of a new leader", kind(string(game.NewsCrownsLead)) >= 0, !disqualified)
			night := events[kind(feed.KindNight)]
			Equal(t, "a leader in "+night.Text, strings.Contains(night.Text, " leads"), !disqualified)
			Equal(t, fmt.Sprint("the last is marked in ", night.Sides), night.Sides[2].Disqualified, disqualified)
		}
	}
}
