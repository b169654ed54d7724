package ceiling

import (
	"math"

	"galacticdynasty/gd/game"
)

// dynastyScore is that of a realm that pays no upkeep, wages or fees, has every advance from its first turn, and at
// once turns all that it earns into planets of the best kind. It is also paid interest, and crowns, on all of that.
// That leaves room for what it lacks: events, dilemmas, renown and plunder.
func dynastyScore(r *game.Rules, span Span) float64 {
	perks := bestPerks(r)
	land := landPrices{first: float64(r.PlanetPrice), step: float64(r.RealmPremium)}
	if discount := ratio(100 + perks[game.OnLand]); discount > 0 {
		land.first, land.step = land.first*discount, land.step*discount
	}
	start := float64(r.Start.Planets.Total()) + float64(r.Value(r.Start.Goods, r.Start.Forces))/land.first
	earned := float64(span.Turns)*bestYield(r, &perks) + float64(span.Days)*windfall(r)
	credits := land.cost(land.grow(start, earned)) * math.Pow(1+float64(r.SavingsPerMille)/1000, float64(span.Days))
	if f := r.Frontier; f != nil {
		credits *= 1 + ratio(max(f.CrownPercent, f.LeagueCrownPercent))
	}
	return credits / float64(r.CreditsPerPoint*r.PointsPerScore)
}

// landPrices is the price of a realm's first planet, and what each one adds to that of the next.
type landPrices struct{ first, step float64 }

func (p landPrices) cost(planets float64) float64 { return p.first*planets + p.step*planets*planets/2 }

// grow returns the planets that a realm comes to when each earns so many credits in all, and those buy more without
// delay. That is (first + step*n) dn = n d(earned), whose integral is solved here by halving.
func (p landPrices) grow(start, earned float64) float64 {
	low, high := start, float64(game.MaxAmount)
	for range 64 {
		if n := (low + high) / 2; p.first*math.Log(n/start)+p.step*(n-start) < earned {
			low = n
		} else {
			high = n
		}
	}
	return high
}

// bestPerks sums every advance and every ruler's virtue.
func bestPerks(r *game.Rules) (perks game.Perks) {
	var boons []game.Boon
	if r.Research != nil {
		for _, advance := range r.Research.Advances {
			boons = append(boons, advance.Boons...)
		}
	}
	if r.Court != nil {
		for _, virtue := range r.Court.Virtues {
			boons = append(boons, virtue.Boon)
		}
	}
	for _, b := range boons {
		if b.On >= 0 && int(b.On) < len(perks) {
			perks[b.On] += b.By
		}
	}
	return perks
}

// bestYield is the most credits' worth that one planet makes in a turn, with its people devoted to their ruler.
func bestYield(r *game.Rules, perks *game.Perks) float64 {
	c := r.Economy
	makes := func(kind game.PlanetKind, effect game.Effect) float64 {
		planet, _ := r.Planet(kind)
		return float64(planet.Yield) * ratio(c.Output(100)+perks[effect])
	}
	price := func(goods game.Goods) float64 { return float64(r.Value(goods, game.Forces{})) }
	urban, _ := r.Planet(game.UrbanPlanet)
	tax := float64(urban.Yield) * ratio(100+perks[game.OnRoom]) * float64(r.TaxPerPerson) * ratio(c.Output(100)) *
		ratio(c.UsualTax) * ratio(100+perks[game.OnTax])
	ore, sprockets := makes(game.OrePlanet, game.OnOre), makes(game.IndustrialPlanet, game.OnSprockets)
	return max(tax, ore*price(game.Goods{Ore: 1}), makes(game.FoodPlanet, game.OnFood)*price(game.Goods{Food: 1}),
		price(game.Goods{Sprockets: 1})/(1/ore+1/sprockets)) // a factory needs its mines
}

// windfall is what a realm can get from others in a day, for each of its planets: all the aid that it may take,
// and a ransom from an equal for every attack.
func windfall(r *game.Rules) (credits float64) {
	if r.Diplomacy != nil {
		credits = float64(r.Diplomacy.AidPerPlanet)
	}
	if raid := r.Tactic(game.Raid); raid != nil {
		credits += float64(r.War.AttacksPerDay) * float64(raid.Ransom)
	}
	return credits
}
