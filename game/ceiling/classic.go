package ceiling

import (
	"math"

	"galacticdynasty/gd/game"
)

// classicLuck allows for events, and for what a new empire has besides its people.
const classicLuck = 5

// classicScore goes by people, since planets are cheap in bulk and only births hold an empire back. One empire has all
// the league's. They have been plundered by each empire in turn every day, and so have grown in everyone's turns.
// All their tax has been spent on what scores best.
func classicScore(r *game.Rules, span Span) float64 {
	var perCredit float64
	for _, w := range r.Wares {
		perCredit = max(perCredit, float64(w.Points)/float64(max(w.Price, 1)))
	}
	growth, plunder := ratio(r.GrowthPercent), 2*ratio(r.PlunderPercent) // an attack and an armada in each turn
	perPerson := float64(r.PersonPoints) + float64(r.TaxPerPerson)*perCredit/growth

	days, empires := float64(max(span.Days, 1)), float64(max(span.Empires, 1))
	atHome := math.Pow(1+growth, float64(span.Turns)/days)
	abroad := max(atHome*plunder/(plunder+growth), 1) // they arrive a part at a time, and miss some of the day's births
	people := empires * float64(r.Start.People) * math.Pow(atHome*math.Pow(abroad, empires-1), days)
	return classicLuck * people * perPerson / float64(r.PointsPerScore)
}
