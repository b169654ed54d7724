package door

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// need is why a system wants the caller's eye. A greater one comes first.
type need int

const (
	needNone need = iota
	needWithinReach
	needOwnForces
	needOwnSiege
	needSuggested
	needRelief
	needPinned
)

func (m *mapScreen) needOf(seen *frontier.Seen) need {
	side, own := m.known.Map.Side, m.ownIn(seen)
	switch {
	case m.whyNotSend(seen) != "" && own.Present == (game.Forces{}):
		return needNone
	case seen.ID == m.known.Target:
		return needPinned
	case seen.Holder == side && seen.Besieged():
		return needRelief
	case seen.ID == m.advised:
		return needSuggested
	case seen.Besieger == side:
		return needOwnSiege
	case own.Present.Plus(own.Coming) != (game.Forces{}), seen.Holder == side:
		return needOwnForces
	case seen.Holder == frontier.Nobody:
		return needWithinReach
	}
	return needNone
}

// attention lists the systems that Tab visits, the most pressing first. It is never empty.
func (m *mapScreen) attention() (ids []int) {
	const mostFree = 3
	systems := slices.Clone(m.known.Map.Systems)
	slices.SortStableFunc(systems, func(a, b frontier.Seen) int {
		return cmp.Or(cmp.Compare(m.needOf(&b), m.needOf(&a)), cmp.Compare(outOfReach(&a), outOfReach(&b)),
			cmp.Compare(b.Ring, a.Ring))
	})
	free := 0
	for i := range systems {
		need := m.needOf(&systems[i])
		if need == needWithinReach {
			free++
		}
		if len(ids) > 0 && (need == needNone || free > mostFree) {
			break
		}
		ids = append(ids, systems[i].ID)
	}
	return ids
}

func outOfReach(seen *frontier.Seen) int {
	if seen.InReach {
		return 0
	}
	return 1
}

// ownIn is what the caller has in a system, or has ordered there.
func (v *visit) ownIn(seen *frontier.Seen) frontier.Contingent {
	for _, c := range seen.Own {
		if c.Ruler == v.empire.ID {
			return c
		}
	}
	return frontier.Contingent{}
}

// whyNotSend says what keeps the caller's forces from a system, if anything does.
func (m *mapScreen) whyNotSend(seen *frontier.Seen) string {
	if !seen.InReach {
		return "Out of reach: hold a system next to it first."
	}
	if err := frontier.CheckProtection(m.rules, m.known.Map.Side, m.empire, &seen.System); err != nil {
		return "Under protection you may claim only free systems on the rim."
	}
	return ""
}
