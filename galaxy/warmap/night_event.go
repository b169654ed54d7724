package warmap

import (
	"fmt"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// recordNight makes a night an event, which is the same on every board. It names no forces and no orders.
func recordNight(t *engine.Tx, rules *game.Rules, night wire.Night, after *frontier.State, report frontier.Report) error {
	e := data.FeedEvent{Kind: feed.KindNight, FeedDetails: data.FeedDetails{Season: night.Season, Night: night.Number,
		Battles: []data.FeedBattle{}, Sides: []data.FeedSide{}}}
	name := func(id frontier.SideID) string {
		if side := after.Side(id); side != nil {
			return side.Name
		}
		return ""
	}
	var taken int64
	for _, b := range report.Battles {
		e.Battles = append(e.Battles, data.FeedBattle{System: after.System(b.System).Name, Outcome: string(b.Outcome),
			Winner: name(b.Winner()), Holder: name(b.Holder)})
		if b.Outcome == frontier.Claimed || b.Outcome == frontier.Captured {
			taken++
		}
	}
	sides := Judged(t, after.Standings(rules))
	for _, s := range sides {
		e.Sides = append(e.Sides, data.FeedSide{Name: s.Name, Crowns: s.Crowns, Systems: s.Systems, Disqualified: s.Disqualified})
	}
	e.Text = fmt.Sprintf("Night %d on the Frontier was quiet.", night.Number)
	if len(e.Battles) > 0 {
		e.Text = fmt.Sprintf("Night %d on the Frontier saw %s, and %s changed hands.", night.Number,
			text.Count(int64(len(e.Battles)), "battle", "battles"), text.Count(taken, "system", "systems"))
	}
	if first := frontier.Leader(sides); first.ID != frontier.Nobody {
		e.Text += fmt.Sprintf(" %s leads, with %s.", first.Name, text.Count(first.Crowns, "crown", "crowns"))
	}
	// A new referee may resolve a night again, and otherwise.
	return t.FeedOf(night.Season).Record(e, fmt.Sprintf("%d %x", night.Number, night.Outcome))
}
