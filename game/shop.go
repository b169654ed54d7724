package game

import "galacticdynasty/gd/game/text"

// Buy purchases a ware with credits.
type Buy struct {
	Item  Item
	Count int64
}

// Cost is the price of count of a ware or a commodity.
func (s *State) Cost(e *Empire, item Item, count int64) int64 {
	if stall, ok := s.stall(item); ok {
		return stall.cost(count, s.fee(e))
	}
	ware, _ := s.Rules.Ware(item)
	return times(count, ware.Price)
}

// CanBuy is the most of a ware or a commodity that the empire can pay for and hold.
func (s *State) CanBuy(e *Empire, item Item) int64 { return s.CanBuyOf(e, item, MaxAmount) }

// CanBuyOf is CanBuy, up to the number wanted. It is quick when all can be paid for.
func (s *State) CanBuyOf(e *Empire, item Item, wanted int64) int64 {
	if wanted < 1 {
		return 0
	}
	if stall, ok := s.stall(item); ok {
		fee := s.fee(e)
		limit := min(wanted, MaxAmount-*e.At(item), stall.supply())
		return mostAffordable(limit, e.Credits, func(n int64) int64 { return stall.cost(n, fee) })
	}
	ware, ok := s.Rules.Ware(item)
	if !ok {
		return 0
	}
	return min(wanted, MaxAmount-*e.At(item), e.Credits/max(ware.Price, 1))
}

func (a Buy) apply(s *step, e *Empire) error {
	ware, inShop := s.Rules.Ware(a.Item)
	good, inMarket := s.Rules.Commodity(a.Item)
	if inMarket {
		ware = Ware{One: good.Name, Many: good.Name}
	} else if !inShop {
		return refuse("That is not for sale.")
	}
	if a.Count < 1 || s.CanBuyOf(e, a.Item, a.Count) < a.Count {
		return outOfRange(a.Count, "You can afford "+ware.Count(s.CanBuy(e, a.Item))+".")
	}
	e.Credits -= s.Cost(e, a.Item, a.Count)
	gain(e.At(a.Item), a.Count)
	if inMarket {
		s.trade(a.Item, a.Count)
	}
	return nil
}

func outOfRange(count int64, tooMany string) error {
	if count < 1 {
		return refuse("Name an amount of 1 or more.")
	}
	return Refusal(tooMany)
}

// Disband dismisses units, for nothing but the wages saved.
type Disband struct {
	Item  Item
	Count int64
}

func (a Disband) apply(s *step, e *Empire) error {
	ware, ok := s.Rules.Ware(a.Item)
	if !ok || !ware.IsUnit() {
		return refuse("Only forces can be disbanded.")
	}
	held := e.At(a.Item)
	if a.Count < 1 || a.Count > *held {
		return outOfRange(a.Count, "You have "+ware.Count(*held)+" at home.")
	}
	*held -= a.Count
	return nil
}

// Colonise purchases planets of one kind.
type Colonise struct {
	Kind  PlanetKind
	Count int64
}

// ColonyCost is the price of count more planets of a kind.
func (s *State) ColonyCost(e *Empire, kind PlanetKind, count int64) int64 {
	return s.Rules.LandCost(e, kind, count, s.Rules.Perks(e)[OnLand])
}

// LandCost is ColonyCost for one who knows the empire's perk on land.
func (r *Rules) LandCost(e *Empire, kind PlanetKind, count, perk int64) int64 {
	if count <= 0 {
		return 0
	}
	count = Clamp(count)
	return boosted(r.realmPrice(e.Planets.Total(), count)+times(*e.Planets.At(kind)+count, r.PlanetPremium), perk)
}

// realmPrice is the list price of count more planets of any kind.
func (r *Rules) realmPrice(owned, count int64) int64 {
	before := times(count, max(2*owned+count-1, 0)) / 2 // summed over the new planets
	return times(count, r.PlanetPrice) + times(before, r.RealmPremium)
}

// CanColonise is the most planets of a kind that the empire can pay for.
func (s *State) CanColonise(e *Empire, kind PlanetKind) int64 {
	perk := s.Rules.Perks(e)[OnLand]
	cost := func(n int64) int64 { return s.Rules.LandCost(e, kind, n, perk) }
	cheapest := boosted(s.Rules.PlanetPrice+times(e.Planets.Total(), s.Rules.RealmPremium), perk)
	return mostAffordable(min(MaxAmount-*e.Planets.At(kind), e.Credits/max(cheapest, 1)), e.Credits, cost)
}

func (a Colonise) apply(s *step, e *Empire) error {
	planet, ok := s.Rules.Planet(a.Kind)
	if !ok {
		return refuse("There is no such kind of planet.")
	}
	cost := s.ColonyCost(e, a.Kind, a.Count)
	if a.Count < 1 || a.Count > min(MaxAmount-*e.Planets.At(a.Kind), e.Credits) || cost > e.Credits {
		can := s.CanColonise(e, a.Kind)
		return outOfRange(a.Count, "You can afford "+text.Count(can, planet.Name+" planet.", planet.Name+" planets."))
	}
	e.Credits -= cost
	gain(e.Planets.At(a.Kind), a.Count)
	return nil
}

// BuildShip spends sprockets on the command ship.
type BuildShip struct{ Percent int64 }

// ShipCost is the sprockets that the next pct percent of the ship take.
func (s *State) ShipCost(e *Empire, pct int64) int64 {
	pct = min(pct, 100)
	return boosted(s.Rules.ShipStep*(pct*e.Ship+pct*(pct+1)/2), s.Rules.Perks(e)[OnShip])
}

// CanBuildShip is the most percent that the empire has sprockets for.
func (s *State) CanBuildShip(e *Empire) int64 {
	return mostAffordable(100-e.Ship, e.Sprockets, func(n int64) int64 { return s.ShipCost(e, n) })
}

func (a BuildShip) apply(s *step, e *Empire) error {
	if e.Ship >= 100 {
		return refuse("Your command ship is complete.")
	}
	if can := s.CanBuildShip(e); a.Percent < 1 || a.Percent > can {
		return outOfRange(a.Percent, "You have sprockets for "+text.Commas(can)+
			"%. The next 1% takes "+text.Commas(s.ShipCost(e, 1))+".")
	}
	e.Sprockets -= s.ShipCost(e, a.Percent)
	e.Ship += a.Percent
	if e.Ship == 100 {
		e.Ruler.record("Launched the command ship")
		s.announceToLeague(Newsf(NewsShipLaunched, "%s launches its command ship.", e.Ref()))
	}
	return nil
}
