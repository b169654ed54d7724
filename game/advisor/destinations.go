package advisor

import (
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Destination is a system to which some forces could go, and how its night would look with them.
type Destination struct {
	*frontier.Seen
	frontier.Forecast
}

// Destinations returns two places for the forces that the advice would send: the advised one, and the other at which they
// would be surest to win something. It returns nil unless this is the day's first order, and there is such another.
func Destinations(r *game.Rules, e *game.Empire, m *frontier.View, a Advice) []Destination {
	const fairChance = 40
	if a.Cure != CureFrontier || a.Recall || len(e.Front.Tonight.Moves) > 0 {
		return nil
	}
	at := func(seen *frontier.Seen) Destination { return Destination{seen, m.Forecast(r, seen, e, a.Send)} }
	margin := func(d Destination) int64 { return game.Share(d.Strength, 100, max(d.Against, 1)) }
	var surest Destination
	for i := range m.Systems {
		seen := &m.Systems[i]
		if seen.ID == a.System || !seen.InReach || seen.Holder == m.Side && !seen.Besieged() ||
			frontier.CheckProtection(r, m.Side, e, &seen.System, m.ShutOut) != nil {
			continue
		}
		if d := at(seen); d.Chance >= fairChance && margin(d) > margin(surest) {
			surest = d
		}
	}
	if surest.Seen == nil {
		return nil
	}
	return []Destination{at(m.System(a.System)), surest}
}
