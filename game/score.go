package game

// Score is the empire's place in the tables. It is never below 0.
func (r *Rules) Score(e *Empire) int64 {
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

// Believable zeroes each part of a plunder that is worth more than the whole
// of its victim's score. The original sends garbage in place of a true 0.
func (r *Rules) Believable(plunder Goods, victimScore int64) Goods {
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
}

// Standing returns the empire's public state.
func (r *Rules) Standing(e *Empire) Standing {
	return Standing{Ref: e.Ref(), Score: r.Score(e), Protected: r.Protected(e)}
}
