package bot

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/council"
)

// holdCouncil meets the day's dilemma, and gives the answer that the character likes best.
func (p *Player) holdCouncil() {
	if !p.State.CouncilDue(p.Empire) {
		return
	}
	realm := &council.Realm{State: p.State, Empire: p.Empire}
	m := council.BuiltIn().Draw(realm, nil, p.Dice)
	if !p.Do(game.Convene{Matter: m}) || m == nil {
		return
	}
	likings := make([]int64, len(m.Options))
	for i := range m.Options {
		o := &m.Options[i]
		likings[i] = p.liking(realm, &o.Sure)
		if o.Chance > 0 {
			likings[i] += (o.Chance*p.liking(realm, o.Won) + (100-o.Chance)*p.liking(realm, o.Lost)) / 100
		}
	}
	p.Do(game.Decide{Matter: m.ID, Option: slices.Index(likings, slices.Max(likings))})
}

// liking is roughly what an upshot is worth to the character, in thousandths of a day's income.
func (p *Player) liking(realm *council.Realm, u *game.Upshot) int64 {
	r, h := p.State.Rules, &u.Holdings
	// What the character cares for counts half as much again.
	fond := func(n int64, cares bool) int64 {
		if cares {
			return n + n/2
		}
		return n
	}
	credits := game.Times(u.Renown, r.PointsPerScore) + game.Times(h.Planets.Total(), p.State.ColonyCost(p.Empire, game.UrbanPlanet, 1)) +
		game.Times(h.People, r.PersonPoints) + fond(game.Times(h.Science, game.SciencePrice), p.Mix.Research > p.Mix.Urban/2)
	for item := game.Troops; item <= game.Sprockets; item++ {
		cares := item < game.Spies && p.Warlike || item == game.Spies && p.Covert || item >= game.Ore && p.Merchant
		credits += fond(game.Times(*h.At(item), r.UsualPrice(item)), cares)
	}
	liking := game.Share(credits, 1000, realm.DayIncome()) + 2*h.Approval + fond(4*u.Reputation, !p.Warlike && !p.Covert)
	for _, b := range u.Boons {
		liking += fond(int64(b.Tone())*max(b.By, -b.By)*b.Days*boonWeight(b.On), slices.Contains(p.HeirTraits, b.On))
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
