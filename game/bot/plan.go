package bot

import (
	"slices"

	"galacticdynasty/gd/game"
)

// Plan is every choice in which two players differ. The computers' plans are in plans.json.
type Plan struct {
	// The opening lasts for a realm's first OpeningDays days of turns, and the ending for the season's last EndingDays.
	Opening     Stage `json:"opening"`
	Middle      Stage `json:"middle"`
	Ending      Stage `json:"ending"`
	OpeningDays int64 `json:"opening_days"`
	EndingDays  int64 `json:"ending_days"`

	Husbandry `json:"realm"`
	Arms      `json:"arms"`
	Bearing   `json:"bearing"`
	Manner    `json:"map"`
}

// Stage is what a plan varies over the season.
type Stage struct {
	Mix        game.Planets `json:"mix"`         // shares of the realm; farms are bought by need
	Tax        int64        `json:"tax"`         // percent, for a realm of nothing but cities, before perks
	ShopEvery  int64        `json:"shop_every"`  // turns
	ArmyBudget int64        `json:"army_budget"` // what its forces at home cost, in credits for each planet
}

// Husbandry is how a plan runs the realm. The numbers are percentages.
type Husbandry struct {
	BorrowAbove int64 `json:"borrow_above"` // the daily return on land for which it goes into debt
	LandAbove   int64 `json:"land_above"`   // of its price: what a planet must return by the season's end
	ShipZeal    int64 `json:"ship_zeal"`    // of a sprocket's worth in the score: what it pays for one
	SellAbove   int64 `json:"sell_above"`   // of the usual price
	MineAbove   int64 `json:"mine_above"`   // of the usual price: what a good must fetch for it to settle planets that make it
	Merchant    bool  `json:"merchant"`     // it speculates, and makes offers

	Advances    []string      `json:"advances"`     // in the order wanted
	HeirTraits  []game.Effect `json:"heir_traits"`  // what it looks for in an heir, best first
	RetireAbove int64         `json:"retire_above"` // the yearly chance of death at which even a good ruler retires
	Foresight   int64         `json:"foresight"`    // the weight of a dilemma's lasting effects
}

// Arms is how a plan deals with its neighbours.
type Arms struct {
	ArmyMix game.Forces `json:"army_mix"` // shares of the budget
	Spies   int64       `json:"spies"`    // for each hundred planets
	Watch   bool        `json:"watch"`    // it pays for counter-intelligence

	Warlike    bool            `json:"warlike"`
	Attack     game.AttackKind `json:"attack"`
	Covert     bool            `json:"covert"`
	Mission    game.Mission    `json:"mission"`    // Look leaves the choice to the day
	Relentless bool            `json:"relentless"` // it strikes again after the day's first blow
	GoodEdge   int64           `json:"good_edge"`  // the attack, in percent of the defence, at which a battle is worth its risk
	Worthwhile int64           `json:"worthwhile"` // the least percentage of full spoils for which it moves

	Pacts []game.TreatyKind `json:"pacts"`
}

// Clone returns a copy that shares nothing with the plan.
func (p Plan) Clone() Plan {
	p.Advances, p.HeirTraits = slices.Clone(p.Advances), slices.Clone(p.HeirTraits)
	p.Pacts, p.Works = slices.Clone(p.Pacts), slices.Clone(p.Works)
	return p
}

// Stages returns the three stages, in order.
func (p *Plan) Stages() [3]*Stage { return [...]*Stage{&p.Opening, &p.Middle, &p.Ending} }

// ScaleArmy changes the forces kept at home, spies included, to a percentage of what they were.
func (p *Plan) ScaleArmy(percent int64) {
	for _, stage := range p.Stages() {
		stage.ArmyBudget = game.Percent(stage.ArmyBudget, percent)
	}
	p.Spies = game.Percent(p.Spies, percent)
}

// hunts reports whether the plan lives by harming others.
func (p *Plan) hunts() bool { return p.Warlike || p.Covert }

func (p *Player) stage() *Stage {
	switch left, counted := p.State.DaysLeft(); {
	case counted && left <= p.EndingDays && !p.State.Rules.Protected(p.Empire):
		return &p.Ending
	case p.Empire.TotalTurns < p.OpeningDays*p.State.Rules.TurnsPerDay:
		return &p.Opening
	}
	return &p.Middle
}
