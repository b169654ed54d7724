package game

import (
	"fmt"
	"strings"
)

// Effect is something that an advance, a trait or a treaty can change.
type Effect int

// The numbers are stored with a ruleset: add at the end.
const (
	OnTax Effect = iota
	OnApproval
	OnRoom
	OnFood
	OnOre
	OnSprockets
	OnScience
	OnUpkeep
	OnLand
	OnFee
	OnWages
	OnShip
	OnAttack
	OnDefence
	OnSpoils
	OnCunning
	OnGuard
	effects
)

var effectNames = [effects]string{"tax", "approval", "room", "food", "ore", "sprockets", "science", "upkeep",
	"land price", "market fee", "wages", "ship cost", "attack", "defence", "spoils", "spycraft", "security"}

// Boon changes one effect by a percentage, or approval by points.
type Boon struct {
	On Effect `json:"on"`
	By int64  `json:"by"`
}

func (b Boon) known() bool { return b.On >= 0 && b.On < effects }

// String writes the boon as "+10% tax".
func (b Boon) String() string {
	switch {
	case !b.known():
		return "?"
	case b.On == OnApproval:
		return fmt.Sprintf("%+d approval", b.By)
	}
	return fmt.Sprintf("%+d%% %s", b.By, effectNames[b.On])
}

// DescribeBoons writes boons as "+10% ore, +10% food".
func DescribeBoons(boons []Boon) string {
	parts := make([]string, len(boons))
	for i, b := range boons {
		parts[i] = b.String()
	}
	return strings.Join(parts, ", ")
}

// Perks is the sum of an empire's boons, by effect.
type Perks [effects]int64

func (p *Perks) add(boons ...Boon) {
	for _, b := range boons {
		if b.known() {
			p[b.On] += b.By
		}
	}
}

// Boons lists the effects that are changed.
func (p Perks) Boons() (boons []Boon) {
	for on, by := range p {
		if by != 0 {
			boons = append(boons, Boon{Effect(on), by})
		}
	}
	return boons
}

// Perks sums what the empire has from its advances, ruler, treaties, command ship, systems and council.
func (r *Rules) Perks(e *Empire) (p Perks) {
	if r.Research != nil {
		for _, n := range e.Advances {
			if n < len(r.Research.Advances) {
				p.add(r.Research.Advances[n].Boons...)
			}
		}
	}
	if c := r.Court; c != nil && c.hasTraits(&e.Ruler) {
		p.add(c.Virtues[e.Ruler.Virtue].Boon, c.Flaws[e.Ruler.Flaw].Boon)
	}
	for i := range e.Treaties {
		if t := &e.Treaties[i]; t.Stage == InForce {
			if pact := r.Pact(t.Kind); pact != nil {
				p.add(pact.Boons...)
			}
		}
	}
	p.add(e.Front.Boons...)
	for i := range e.Council.Boons {
		p.add(e.Council.Boons[i].Boon)
	}
	if r.War != nil {
		p[OnAttack] += percent(e.Ship, r.War.ShipPercent)
		p[OnDefence] += percent(e.Ship, r.War.ShipPercent)
	}
	return p
}

// maxBonus bounds a percentage that another board claims for its empire.
const maxBonus = 200

// Believable bounds a bonus that another board claims.
func Believable(bonus int64) int64 { return min(max(bonus, -90), maxBonus) }

// boosted returns n changed by a percentage.
func boosted(n, pct int64) int64 { return percent(n, max(100+pct, 0)) }
