package game

import "galacticdynasty/gd/game/text"

// Economy turns on the tax rate, approval, upkeep and foreclosure.
type Economy struct {
	UsualTax       int64 `json:"usual_tax"` // percent; approval settles at UsualApproval
	MaxTax         int64 `json:"max_tax"`
	ApprovalPerTax int64 `json:"approval_per_tax"`
	UsualApproval  int64 `json:"usual_approval"` // planets yield what the table says
	Rise           int64 `json:"rise"`           // the most approval moves in a turn
	Fall           int64 `json:"fall"`
	Unrest         int64 `json:"unrest"` // below this approval
	Revolt         int64 `json:"revolt"`
	RevoltPercent  int64 `json:"revolt_percent"` // of planets, lost each turn
	FamineAnger    int64 `json:"famine_anger"`
	DebtAnger      int64 `json:"debt_anger"` // at the overdraft's limit

	StarvePercent int64 `json:"starve_percent"` // of the unfed, each turn
	DesertPercent int64 `json:"desert_percent"` // of the unpaid, each turn
	UpkeepPercent int64 `json:"upkeep_percent"` // of planets squared

	ForeclosePercent int64 `json:"foreclose_percent"` // of the overdraft
	SeizePercent     int64 `json:"seize_percent"`     // of planets, at most, each day
	// RansomInFull has the bank pay ransoms and thefts beyond the overdraft. Otherwise debt is the best defence.
	RansomInFull bool `json:"ransom_in_full,omitempty"`

	LandWorthPercent  int64 `json:"land_worth_percent"`  // of the list price, in the score
	GoodsWorthPercent int64 `json:"goods_worth_percent"` // of the usual price, in the score
	ShipWorth         int64 `json:"ship_worth"`          // points for each sprocket of the list cost
}

// SetTax sets the tax rate, in percent.
type SetTax struct{ Rate int64 }

func (a SetTax) apply(s *step, e *Empire) error {
	switch {
	case s.Rules.Economy == nil:
		return errNotInRules
	case a.Rate < 0 || a.Rate > s.Rules.Economy.MaxTax:
		return refuse("The tax rate is from 0 to %d%%.", s.Rules.Economy.MaxTax)
	}
	e.TaxRate, e.TaxRaised = a.Rate, e.TaxRaised+a.Rate-e.TaxRate
	return nil
}

// feelTax moves approval by the whole of a change in the rate, before the new rate is collected. If people were slower
// to mind, short spells of a high rate would beat any steady one. A rise starts no revolt at once, and what that spares
// the ruler is kept back from later cuts.
func (c *Economy) feelTax(l *Ledger, e *Empire) {
	h, change := &l.After, e.TaxRaised*c.ApprovalPerTax
	l.TaxSpared = max(e.TaxSpared+min(change, 0), 0)
	if change <= 0 {
		h.Approval += min(max(-change-e.TaxSpared, 0), max(100-h.Approval, 0))
		return
	}
	felt := min(change, max(h.Approval-c.Revolt, 0))
	h.Approval, l.TaxSpared = h.Approval-felt, l.TaxSpared+change-felt
}

// ApprovalName names a level of approval in one word.
func (c *Economy) ApprovalName(approval int64) string {
	switch {
	case approval < c.Revolt:
		return "revolt"
	case approval < c.Unrest:
		return "unrest"
	case approval < (c.Unrest+c.UsualApproval)/2:
		return "sullen"
	case approval < (c.UsualApproval+100)/2:
		return "content"
	}
	return "devoted"
}

// Output is how hard the people work, in percent.
func (c *Economy) Output(approval int64) int64 { return max(100+approval-c.UsualApproval, 0) }

// collectTax takes the rate of what the people earn, less what unrest withholds.
func (c *Economy) collectTax(earned, rate, approval int64) int64 {
	return boosted(percent(percent(earned, c.Output(approval)), rate), -2*max(c.Unrest-approval, 0))
}

// Upkeep is what so many planets cost each turn, before perks.
func (c *Economy) Upkeep(planets int64) int64 {
	return percent(times(planets, planets), c.UpkeepPercent)
}

// chargeUpkeep charges for planets, forces away and counter-intelligence, borrowing if need be.
func (r *Rules) chargeUpkeep(l *Ledger, e *Empire, p *Perks) {
	planets := e.Planets.Total()
	l.Upkeep = boosted(r.Economy.Upkeep(planets), p[OnUpkeep])
	if len(e.Fleets) > 0 {
		l.Upkeep += boosted(r.wages(e.Away()), p[OnWages])
	}
	if e.Watch && r.Covert != nil {
		l.Upkeep += times(planets, r.Covert.WatchPerPlanet)
	}
	l.Upkeep = Clamp(l.Upkeep)
	l.Borrowed = l.After.charge(l.Upkeep)
}

// charge takes credits, and returns how much had to come from the bank.
func (h *Holdings) charge(credits int64) (drawn int64) {
	drawn = max(credits-h.Credits, 0)
	h.Credits -= credits - drawn
	h.Bank = max(h.Bank-drawn, -MaxAmount)
	return drawn
}

// movePeople moves the people into the room they have, or out of a realm in unrest.
func (r *Rules) movePeople(l *Ledger) {
	c, h := r.Economy, &l.After
	l.Starved = percentUp(l.Starved, c.StarvePercent)
	switch {
	case l.Starved > 0:
	case h.People > l.Room:
		l.Emigrated = percentUp(h.People-l.Room, 10)
	case h.Approval < c.Unrest:
		l.Emigrated = percent(h.People, 1)
	default:
		l.Born = min(1+share(h.People, r.GrowthPercent*h.Approval, 100*c.UsualApproval), l.Room-h.People)
	}
}

// moveApproval moves approval towards what the ruler has earned, and lets a revolt take planets.
func (s *State) moveApproval(l *Ledger, e *Empire, p *Perks) {
	c, h := s.Rules.Economy, &l.After
	mood := c.UsualApproval - (e.TaxRate-c.UsualTax)*c.ApprovalPerTax + p[OnApproval]
	if d := s.Rules.Diplomacy; d != nil {
		mood += (e.Reputation - d.UsualReputation) / d.ReputationPerApproval
	}
	if l.Starved > 0 {
		mood -= c.FamineAnger
	}
	if e.Bank < 0 {
		mood -= min(share(-e.Bank, c.DebtAnger, s.Overdraft(e)+1), 2*c.DebtAnger)
	}
	l.ApprovalTarget = min(max(mood, 0), 100)
	if h.Approval < c.Revolt {
		l.Seceded = h.Planets.portion(min(percentUp(h.Planets.Total(), c.RevoltPercent), h.Planets.Total()-1))
		h.Planets = h.Planets.Minus(l.Seceded)
	}
	h.Approval += min(max(l.ApprovalTarget-h.Approval, -c.Fall), c.Rise)
}

// portion picks n of the planets, each kind in proportion.
func (p Planets) portion(n int64) (part Planets) {
	left := p.Total()
	n = min(n, left)
	for kind := planetKinds - 1; kind >= 0 && n > 0; kind-- {
		held := *p.At(kind)
		taken := min(share(2*held, n, left)+1, 2*held) / 2 // to the nearest
		*part.At(kind) = taken
		n, left = n-taken, left-held
	}
	return part
}

// ForeclosureAt is the debt beyond which the bank helps itself at midnight.
func (s *State) ForeclosureAt(e *Empire) int64 {
	if s.Rules.Economy == nil {
		return MaxAmount
	}
	return percent(s.Overdraft(e), s.Rules.Economy.ForeclosePercent)
}

// foreclose takes a defaulter's credits, then planets at half their price.
func (s *step) foreclose(e *Empire) {
	if e.Bank >= 0 || -e.Bank <= s.ForeclosureAt(e) {
		return
	}
	cash := min(e.Credits, -e.Bank)
	e.Credits, e.Bank = e.Credits-cash, e.Bank+cash
	each, planets := s.ColonyCost(e, UrbanPlanet, 1)/2+1, e.Planets.Total()
	excess := max(-e.Bank-s.Overdraft(e), 0)
	seized := e.Planets.portion(min((excess+each-1)/each, percent(planets, s.Rules.Economy.SeizePercent)))
	e.Planets = e.Planets.Minus(seized)
	e.Bank = min(e.Bank+times(seized.Total(), each), 0)
	if cash == 0 && seized.Total() == 0 {
		return
	}
	s.notify(e, Notice{Kind: Alert, Tone: Bad, Text: "The bank has foreclosed",
		Detail: "It took " + text.Count(cash, "credit", "credits") + " and " +
			text.Count(seized.Total(), "planet", "planets") + " against your debt."})
	s.announce(Newsf(NewsForeclosed, "Bailiffs descend on %s.", e.Ref()))
}
