package bot

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// patronise gives to the side's great work, or begins one.
func (g *general) patronise() {
	f := g.rules.Frontier
	var due int64
	at := slices.IndexFunc(g.Systems, func(s frontier.Seen) bool { return s.Holder == g.Side && s.Work != nil && !s.Work.Done })
	switch {
	case at >= 0:
		site := &g.Systems[at]
		if site.Besieged() || g.nightsLeft() <= f.WorkNights-site.Work.Stage {
			return
		}
		// It pays a stage at a time, since a work that is wrecked gives nothing back.
		due = site.Work.NextStageCost(g.rules) - site.Work.Paid
	case g.View.Plan != nil || g.beginWork():
		due = (&frontier.Work{Cost: g.WorkCost}).NextStageCost(g.rules)
	}
	gift := min(due-g.Gifts, game.Percent(g.limit, g.Gift), g.funds())
	if gift <= 0 {
		return
	}
	g.draw(gift)
	if g.command(frontier.Give{Credits: gift}) {
		g.Gifts += gift
	}
}

func (g *general) beginWork() bool {
	if days := g.rules.Season.Days; days > 0 {
		if gone := 100 * (days - g.nightsLeft()) / days; gone < g.BuildFrom || gone > g.BuildUntil {
			return false
		}
	}
	for _, kind := range g.Works {
		site := g.siteFor(kind)
		if site == nil {
			continue
		}
		if plan := (&game.WorkPlan{System: site.ID, Kind: kind}); g.command(frontier.Build{Plan: plan}) {
			g.View.Plan = plan
			return true
		}
	}
	return false
}

// siteFor picks a system for a work: a beacon where rivals cannot come, a citadel where there is
// most to keep, and a lance where there is most to shoot at. It is nil if none suits.
func (g *general) siteFor(kind game.WorkKind) (best *frontier.Seen) {
	var most int64
	for i := range g.Systems {
		seen := &g.Systems[i]
		if seen.Holder != g.Side || seen.Work != nil || seen.Besieged() {
			continue
		}
		var merit int64
		switch rivals, ring := g.rivalNeighbours(seen), int64(seen.Ring); {
		case kind == game.Citadel:
			merit = ring
		case kind == game.Lance:
			merit = ring * rivals
		case seen.Ring == frontier.Rim:
			merit = 1
		default:
			merit = 10 - rivals
		}
		if merit > most {
			best, most = seen, merit
		}
	}
	return best
}
