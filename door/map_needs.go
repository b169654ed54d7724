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
	needRival
	needOwnForces
	needWithinReach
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
	case seen.Holder == frontier.Nobody:
		return needWithinReach
	case seen.Holder == side:
		return needOwnForces
	}
	return needRival
}

// attention lists the systems that Tab visits, the most pressing first. It is never empty.
func (m *mapScreen) attention() (ids []int) {
	const mostTargets = 4 // of free systems, and of the rivals' weakest
	systems := slices.Clone(m.known.Map.Systems)
	slices.SortStableFunc(systems, func(a, b frontier.Seen) int {
		return cmp.Or(cmp.Compare(m.needOf(&b), m.needOf(&a)), cmp.Compare(outOfReach(&a), outOfReach(&b)),
			cmp.Compare(m.hardness(&a), m.hardness(&b)), cmp.Compare(b.Ring, a.Ring))
	})
	listed := map[need]int{}
	for i := range systems {
		seen := &systems[i]
		need := m.needOf(seen)
		listed[need]++
		surplus := (need == needWithinReach || need == needRival) && listed[need] > mostTargets
		if len(ids) == 0 || m.ownIn(seen).Coming != (game.Forces{}) || need != needNone && !surplus {
			ids = append(ids, seen.ID)
		}
	}
	return ids
}

// hardness puts the rivals' weakest systems first. The rest go by what they pay.
func (m *mapScreen) hardness(seen *frontier.Seen) (most int64) {
	if m.needOf(seen) != needRival {
		return 0
	}
	for _, rival := range seen.Rivals {
		most = max(most, rival.Strength)
	}
	return most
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
	if err := frontier.CheckProtection(m.rules, m.known.Map.Side, m.empire, &seen.System, m.known.Map.ShutOut); err != nil {
		return err.Error()
	}
	return ""
}
