package bot

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/council"
)

// Convene has the council sit, and returns the day's dilemma. That is nil if there is none, or it has sat already.
func (p *Player) Convene() *game.Matter {
	if !p.State.CouncilDue(p.Empire) {
		return nil
	}
	m := council.BuiltIn().Draw(&council.Realm{State: p.State, Empire: p.Empire}, nil, p.Dice)
	p.Do(game.Convene{Matter: m})
	return m
}

// HoldCouncil gives the answer that the character likes best.
func (p *Player) HoldCouncil() {
	m := p.Convene()
	if m == nil {
		return
	}
	realm := council.Realm{State: p.State, Empire: p.Empire}
	income, land := realm.DayIncome(), p.valueLand()
	liking := func(u *game.Upshot) int64 { return p.liking(u, income, land) }
	likings := make([]int64, len(m.Options))
	for i := range m.Options {
		o := &m.Options[i]
		likings[i] = liking(&o.Sure)
		if o.Chance > 0 {
			likings[i] += (o.Chance*liking(o.Won) + (100-o.Chance)*liking(o.Lost)) / 100
		}
	}
	p.Do(game.Decide{Matter: m.ID, Option: slices.Index(likings, slices.Max(likings))})
}

// liking is roughly what an upshot is worth to the character, in thousandths of a day's income.
func (p *Player) liking(u *game.Upshot, dayIncome int64, land landValue) int64 {
	r, h := p.State.Rules, &u.Holdings
	// What the character cares for counts half as much again.
	fond := func(n int64, cares bool) int64 {
		if cares {
			return n + n/2
		}
		return n
	}
	// Renown never grows, as credits put into land do.
	credits := game.Share(u.Renown, 100*r.PointsPerScore, max(land.points, 100)) +
		game.Times(h.Planets.Total(), land.price) +
		game.Times(h.People, r.PersonPoints) + fond(game.Times(h.Science, game.SciencePrice), p.Middle.Mix.Research > p.Middle.Mix.Urban/2)
	for item := game.Troops; item <= game.Sprockets; item++ {
		cares := item < game.Spies && p.Warlike || item == game.Spies && p.Covert || item >= game.Ore && p.Merchant
		credits += fond(game.Times(*h.At(item), r.UsualPrice(item)), cares)
	}
	liking := game.Share(credits, 1000, dayIncome) + 2*h.Approval + fond(4*u.Reputation, !p.Warlike && !p.Covert)
	for _, b := range u.Boons {
		liking += fond(int64(b.Tone())*max(b.By, -b.By)*b.Days*boonWeight(b.On)*p.Foresight/100, slices.Contains(p.HeirTraits, b.On))
	}
	return liking
}

// boonWeight is about the thousandths of a day's income that one point of an effect is worth for a day.
func boonWeight(on game.Effect) int64 {
	switch on {
	case game.OnApproval:
		return 10
	case game.OnTax, game.OnRoom, game.OnLand:
		return 6
	case game.OnScience, game.OnUpkeep:
		return 2
	default:
		return 1
	}
}
