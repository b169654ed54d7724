package door

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// worry is something that tonight may decide. Its system is 0 if it has none.
type worry struct {
	system int
	text   string
}

// worries lists what is at stake tonight: the side's besieged systems, its own sieges, and then the rest.
// Chances are those of the forces that are there or ordered there, if no rival sends more.
func (v *visit) worries() []worry {
	m := v.front.Map
	systems := slices.Clone(m.Systems)
	slices.SortStableFunc(systems, func(a, b frontier.Seen) int {
		return cmp.Compare(frontier.Pay(v.rules, &b.System), frontier.Pay(v.rules, &a.System))
	})
	var dangers, chances, rest []worry
	var bare []string
	for i := range systems {
		seen := &systems[i]
		odds := func() string {
			chance := m.Forecast(v.rules, seen, v.empire, game.Forces{}).Chance
			return oddsColour(chance)(fmt.Sprint(chance, "%"))
		}
		switch {
		case seen.Holder == m.Side && seen.Besieged():
			dangers = append(dangers, worry{seen.ID, ansi.Bad(seen.Name+" may fall: ") + odds() + " to hold so far"})
		case seen.Besieger == m.Side:
			chances = append(chances, worry{seen.ID, ansi.Strong(seen.Name) + " can be taken: " + odds() + " so far"})
		case seen.ID == v.front.Target:
			rest = append(rest, worry{seen.ID, "The commander's target is " + ansi.Strong(seen.Name)})
		case seen.Holder == m.Side && seen.OwnStrength(v.rules, nil, game.Forces{}) == 0:
			bare = append(bare, seen.Name)
		}
	}
	if len(dangers) == 0 {
		rest = append(rest, worry{text: "Nothing of yours can fall tonight"})
	}
	if m.Overreacher == m.Side {
		rest = append(rest, worry{text: ansi.Warn(fmt.Sprintf("Your lead makes rivals %d%% stronger", v.rules.Frontier.OverreachBonus))})
	} else if m.Overreacher != frontier.Nobody {
		rest = append(rest, worry{text: fmt.Sprintf("Zeal: all fight the leader %d%% harder", v.rules.Frontier.OverreachBonus)})
	}
	if len(bare) > 0 {
		rest = append(rest, worry{text: "No garrison: " + strings.Join(bare, ", ")})
	}
	if v.front.Room > v.front.Limit/10 {
		rest = append(rest, worry{text: "Room to send " + shortFigure(v.front.Room) + " credits' worth"})
	}
	return slices.Concat(dangers, chances, rest)
}

// clocks is the time to the night's close, and the caller's own, for a banner.
func (v *visit) clocks() string {
	own := v.clock.caption()
	if v.clock.short() {
		own = ansi.Warn(own)
	}
	return strings.TrimSpace(v.nightClock(v.front) + "   " + own)
}

// absence sums up several nights that the caller has missed.
func (v *visit) absence(nights []frontier.Report) string {
	m := v.front.Map
	gains := map[int]int{} // by system: 1 if it was won, -1 if lost, and 0 if both
	var crowns int64
	var fallen game.Forces
	mourn := func(side frontier.SideID, fleets []frontier.Engaged) {
		for _, f := range fleets {
			if side == m.Side && f.Ruler == v.empire.ID {
				fallen = fallen.Plus(f.Lost)
			}
		}
	}
	for _, night := range nights {
		for _, b := range night.Battles {
			switch changed := b.Outcome == frontier.Claimed || b.Outcome == frontier.Captured; {
			case changed && b.Winner() == m.Side:
				gains[b.System]++
			case changed && b.Holder == m.Side:
				gains[b.System]--
			}
			for _, p := range b.Parties {
				mourn(p.Side, p.Fleets)
			}
		}
		for _, strike := range night.Strikes {
			mourn(strike.Victim, strike.Fleets)
		}
		for _, e := range night.Earnings {
			if e.Side == m.Side {
				crowns += e.Tonight
			}
		}
	}
	names := func(gain int) string {
		var list []string
		for _, seen := range m.Systems {
			if gains[seen.ID] == gain {
				list = append(list, seen.Name)
			}
		}
		if len(list) > 3 {
			return text.Count(int64(len(list)), "system", "systems")
		}
		return text.List(list, "")
	}
	var parts []string
	if won := names(1); won != "" {
		parts = append(parts, "took "+ansi.Good(won))
	}
	if lost := names(-1); lost != "" {
		parts = append(parts, "lost "+ansi.Bad(lost))
	}
	parts = append(parts, "earned "+ansi.Strong(text.Count(crowns, "crown", "crowns")))
	who := "you"
	if v.front.InLeague {
		who = "we"
	}
	words := fmt.Sprintf("In the %d nights since you last looked, %s %s.", len(nights), who, text.List(parts, ""))
	if fallen != (game.Forces{}) {
		words += " They cost you " + ansi.Bad(v.rules.Describe(fallen)) + "."
	}
	return words
}
