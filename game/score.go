package game

// Score is the empire's place in the tables. It is never below 0.
func (r *Rules) Score(e *Empire) int64 {
	if r.Economy != nil {
		return Clamp(r.Worth(e).Total())
	}
	points := e.Credits/r.CreditsPerPoint + e.Bank/r.CreditsPerPoint +
		e.Food/r.GoodsPerPoint + e.Ore/r.GoodsPerPoint + e.Sprockets/r.GoodsPerPoint +
		times(e.People, r.PersonPoints) + e.Ship*r.ShipPoints
	for i := range r.Wares {
		points += times(*e.At(r.Wares[i].Item), r.Wares[i].Points)
	}
	for i := range r.Planets {
		points += times(*e.Planets.At(r.Planets[i].Kind), r.Planets[i].Points)
	}
	return Clamp(points / r.PointsPerScore)
}

// Worth is the parts of a score, under rules with an Economy.
type Worth struct {
	Land     int64 // planets and people
	Treasury int64 // credits, goods and the bank; below 0 in debt
	Forces   int64 // at home and away
	Ship     int64
	Science  int64
	Renown   int64
	Crowns   int64 // the ruler's share of those won on the Frontier
}

// Total sums the parts.
func (w Worth) Total() int64 {
	return w.Land + w.Treasury + w.Forces + w.Ship + w.Science + w.Renown + w.Crowns
}

// Worth breaks the empire's score into its parts. It needs an Economy.
func (r *Rules) Worth(e *Empire) Worth {
	w := Worth{Land: times(e.People, r.PersonPoints), Ship: r.ShipStep * e.Ship * (e.Ship + 1) / 2 * r.Economy.ShipWorth}
	w.Land += percent(r.realmPrice(0, e.Planets.Total()), r.Economy.LandWorthPercent)
	out := e.Front.Out()
	goods, forces := e.Goods, e.Forces
	forces.add(&out.Forces)
	gain(&goods.Credits, out.Goods.Credits)
	for i := range e.Fleets {
		goods, forces = goods.Plus(e.Fleets[i].Cargo), forces.Plus(e.Fleets[i].Forces)
	}
	w.Treasury = (goods.Credits+e.Bank-e.Council.Arrears)/r.CreditsPerPoint +
		percent(r.priceOfGoods(&goods), r.Economy.GoodsWorthPercent)
	for i := range r.Wares {
		if n := forces.At(r.Wares[i].Item); n != nil {
			w.Forces += times(*n, r.Wares[i].Points)
		}
	}
	if tree := r.Research; tree != nil {
		w.Science = times(e.Science, tree.UnspentWorth)
		for _, n := range e.Advances {
			if n < len(tree.Advances) {
				w.Science += tree.Advances[n].Cost * tree.SpentWorth
			}
		}
	}
	per := r.PointsPerScore
	return Worth{w.Land / per, w.Treasury / per, w.Forces / per, w.Ship / per, w.Science / per, e.Renown, e.Front.CrownPoints}
}

// DropImpossiblePlunder zeroes each part of a plunder that is worth more than the whole
// of its victim's score. The original sends garbage in place of a true 0.
func (r *Rules) DropImpossiblePlunder(plunder Goods, victimScore int64) Goods {
	points := times(victimScore+1, r.PointsPerScore)
	if plunder.Credits > times(points, r.CreditsPerPoint) {
		plunder.Credits = 0
	}
	if plunder.Food > times(points, r.GoodsPerPoint) {
		plunder.Food = 0
	}
	if plunder.People > points/r.PersonPoints {
		plunder.People = 0
	}
	return plunder
}

// Standing is what everyone in the league may know of an empire.
type Standing struct {
	Ref
	Score     int64
	Protected bool // false where the packet format does not say
	Computer  bool
	// FirstEmpire is the id of its player's first empire of the season, if that was another and its board says so.
	FirstEmpire int64
}

// Standing returns the empire's public state.
func (r *Rules) Standing(e *Empire) Standing {
	return Standing{Ref: e.Ref(), Score: r.Score(e), Protected: r.Protected(e), Computer: e.Computer != "",
		FirstEmpire: e.Origin.FirstID}
}
