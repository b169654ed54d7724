package door

import (
	"sort"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// hopeless is the percent chance below which no amount is suggested.
const hopeless = 25

// No attack or rescue is suggested with under one part in leastPart of the limit.
const leastPart = 5

// levy is the forces of one order: those from home, and those that must be bought.
type levy struct {
	fromHome, bought game.Forces
	after            game.Empire // as it would be, but for the order itself
}

func (l levy) forces() game.Forces { return l.fromHome.Plus(l.bought) }

// recruiter turns an amount in credits into a levy for one system. Today's order there is taken back first.
type recruiter struct {
	*mapScreen
	system   int
	buyFirst bool
}

func (r recruiter) ordered() game.Forces { return frontier.Ordered(r.empire, r.system) }

func (r recruiter) cost(f game.Forces) int64 { return frontier.Cost(r.rules, f) }

func (r recruiter) atHand() game.Forces { return r.empire.CanSend().Plus(r.ordered()) }

func (r recruiter) purse() int64 {
	if r.state.CanSpend(r.empire) != nil {
		return 0
	}
	return r.empire.Credits
}

func (r recruiter) levy(credits int64) (l levy) {
	fromHome := credits
	if r.buyFirst {
		fromHome = max(credits-r.purse(), min(credits, r.cost(r.ordered())))
	}
	l.fromHome = frontier.Muster(r.rules, r.atHand(), fromHome)
	if fromHome == r.cost(r.ordered()) {
		l.fromHome = r.ordered()
	}
	if r.buyFirst || credits > r.cost(r.atHand()) {
		// Fighters give the most strength for their price and wage. Troops use up the change.
		fighter, _ := r.rules.Ware(game.Fighters)
		troop, _ := r.rules.Ware(game.Troops)
		spend := min(game.Clamp(credits-r.cost(l.fromHome)), r.purse())
		l.bought.Fighters = spend / max(fighter.Price, 1)
		l.bought.Troops = (spend - r.cost(l.bought)) / max(troop.Price, 1)
	}
	l.after = *r.empire
	l.after.Credits -= r.cost(l.bought)
	l.after.Forces = l.after.Forces.Plus(l.bought)
	return l
}

// most is the largest amount that can be found and fits the limit. Buying lowers the score, and so the limit.
func (r recruiter) most() int64 {
	room, score := r.known.Room+r.cost(r.ordered()), max(r.rules.RealmScore(r.empire), 1)
	top := min(room, r.cost(r.atHand())+r.purse())
	return firstAmount(top, func(credits int64) bool {
		l := r.levy(credits + 1)
		lost := game.Clamp(r.known.Limit - game.Share(r.known.Limit, r.rules.RealmScore(&l.after), score))
		if lost > 0 {
			lost += r.rules.Frontier.LimitPerPoint // for the rounding of scores
		}
		return credits+1 > room-lost
	})
}

// firstAmount returns the least amount that passes a test, or else top.
func firstAmount(top int64, passes func(int64) bool) int64 {
	const steps = 1 << 30 // fits an int everywhere
	unit := top/steps + 1
	return min(top, unit*int64(sort.Search(int(top/unit)+1, func(i int) bool { return passes(int64(i) * unit) })))
}

// forecast is the system's night with these forces in place of today's order.
func (r recruiter) forecast(sent game.Forces) frontier.Forecast {
	seen := *r.known.Map.System(r.system)
	seen.Own = append([]frontier.Contingent(nil), seen.Own...)
	for i := range seen.Own {
		if c := &seen.Own[i]; c.Ruler == r.empire.ID {
			c.Coming = c.Coming.Minus(r.ordered())
		}
	}
	return r.known.Map.Forecast(r.rules, &seen, r.empire, sent)
}

// suggest is enough to win against what is there, with a margin for luck and for what rivals may add.
// It leaves half the purse. It is 0 for a hopeless fight, unless comrades are likely to join in.
func (r recruiter) suggest() int64 {
	if r.ordered() != (game.Forces{}) {
		return r.cost(r.ordered())
	}
	most, seen := r.most(), r.known.Map.System(r.system)
	margin := int64(160)
	if len(seen.Rivals) > 0 {
		margin = 200
	}
	home := r.cost(r.atHand())
	needed := firstAmount(most, func(credits int64) bool {
		f := r.forecast(r.levy(credits).forces())
		return f.Strength > game.Percent(f.Against, margin)
	})
	if needed == 0 && !seen.Besieged() { // it is safe as things stand, so this is against what cannot be seen
		return roundUp(min(most, home+r.purse()/2)/4, most)
	}
	if seen.Holder != r.known.Map.Side || seen.Besieged() { // what rivals send tonight goes by their limits, and not by what is there
		needed = max(needed, r.known.Limit/leastPart)
	}
	if r.firstClaim {
		needed = max(needed, most*9/10)
	}
	amount := roundUp(min(needed, home+r.purse()/2), most)
	joint := r.known.InLeague && (r.system == r.known.Target || seen.Holder == r.known.Map.Side)
	if !joint && r.forecast(r.levy(amount).forces()).Chance < hopeless {
		return 0
	}
	return amount
}

// roundUp keeps two significant digits, within a limit.
func roundUp(n, most int64) int64 {
	unit := int64(100)
	for n/unit >= 100 {
		unit *= 10
	}
	return min((n+unit-1)/unit*unit, most)
}
