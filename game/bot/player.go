package bot

import (
	"slices"
	"time"

	"galacticdynasty/gd/game"
)

// Player is a character at the controls of one empire.
type Player struct {
	*Character
	State  *game.State
	Empire *game.Empire
	Dice   *game.Dice
	Now    time.Time
	// Effects, when set, collects what its actions cause.
	Effects *game.Effects
	// BeforeTurn, when set, has the last word on each turn's settings.
	BeforeTurn func()
}

// Do takes an action, and reports whether the rules allowed it.
func (p *Player) Do(a game.Action) bool {
	fx, err := p.State.Apply(p.Empire, a, p.Dice, p.Now)
	if p.Effects != nil {
		p.Effects.Add(fx)
	}
	return err == nil
}

// Play is a day's visit: up to so many turns, and then the day's fighting.
func (p *Player) Play(turns int64) {
	const turnsSpentArming = 6
	e := p.Empire
	if p.State.Ruined(e) {
		p.Do(game.Restart{})
	}
	p.HoldCouncil()
	p.Answer()
	p.proposeTreaty()
	p.govern()
	for left := min(turns, e.TurnsLeft); left > 0; left-- {
		if left%p.stage().ShopEvery == 0 {
			p.govern()
			p.trade()
			if left < turnsSpentArming {
				p.buyForces()
			}
			p.invest(0)
		}
		if p.BeforeTurn != nil {
			p.BeforeTurn()
		}
		p.Do(game.EndTurn{})
	}
	p.trade()
	p.buyForces()
	p.keepThreats()
	p.betray()
	p.fight()
	p.runMissions()
	p.setPosture()
	p.invest(p.warChest())
	p.depositSpare()
}

// govern sees to research, the succession and the tax rate.
func (p *Player) govern() {
	e, r := p.Empire, p.State.Rules
	for p.Research() {
	}
	if e.NamedHeir() < 0 {
		p.Do(game.NameHeir{Heir: p.BestHeir()})
	}
	if e.Ruler.Age >= r.Court.OldAge &&
		(p.rateRuler(e.Heirs[p.BestHeir()]) >= p.rateRuler(e.Ruler) || r.Court.DeathChance(e.Ruler) > p.RetireAbove) {
		p.Do(game.Retire{})
	}
	if rate := p.TaxRate(); rate != e.TaxRate {
		p.Do(game.SetTax{Rate: rate})
	}
	if watch := p.Watch && !r.Protected(e); watch != e.Watch {
		p.Do(game.SetWatch{On: watch})
	}
}

// Research buys the next advance of its plan, and reports whether it could.
func (p *Player) Research() bool {
	advance := p.nextAdvance()
	return advance >= 0 && p.Empire.Science >= p.State.Rules.Research.Advances[advance].Cost && p.Do(game.Discover{Advance: advance})
}

// BestHeir is the position of the heir whose traits suit its plan best.
func (p *Player) BestHeir() (best int) {
	for i, heir := range p.Empire.Heirs {
		if p.rateRuler(heir) > p.rateRuler(p.Empire.Heirs[best]) {
			best = i
		}
	}
	return best
}

// TaxRate is the plan's rate today. A tax slows the planets that pay none, so it falls as they outweigh the cities.
// Half of the approval that perks give pays for a higher tax, and the rest raises output.
func (p *Player) TaxRate() int64 {
	const planetWorth = 900 // credits a turn
	r, e := p.State.Rules, p.Empire
	c, favour := r.Economy, r.Perks(e)[game.OnApproval]
	untaxed := (e.Planets.Total() - e.Planets.Urban - e.Planets.Food) * planetWorth
	rate := p.stage().Tax + favour/max(c.ApprovalPerTax, 1)/2
	adored := c.UsualTax - (100-c.UsualApproval-favour)/max(c.ApprovalPerTax, 1) // no lower rate would please people more
	rate = max(rate-100*untaxed/max(e.People*r.TaxPerPerson, 1)/2, min(rate, adored))
	return min(max(rate, 0), c.MaxTax)
}

// nextAdvance returns the first open advance of its plan, then any that is open, or -1.
func (p *Player) nextAdvance() int {
	tree := p.State.Rules.Research
	for _, name := range p.Advances {
		if n := tree.Find(name); n >= 0 && tree.Progress(p.Empire, n) == game.Open {
			return n
		}
	}
	for n := range tree.Advances {
		if tree.Progress(p.Empire, n) == game.Open {
			return n
		}
	}
	return -1
}

func (p *Player) rateRuler(r game.Ruler) int {
	weight := func(t game.Trait) int {
		if at := slices.Index(p.HeirTraits, t.Boon.On); at >= 0 {
			return len(p.HeirTraits) - at
		}
		return 0
	}
	virtue, flaw := p.State.Rules.Court.Traits(r)
	return 3*weight(virtue) - 2*weight(flaw)
}

// rivals returns the board's other empires, in a fresh order.
func (p *Player) rivals() []*game.Empire {
	all := p.State.Empires.All()
	rivals := make([]*game.Empire, 0, len(all))
	for _, other := range all {
		if other != p.Empire {
			rivals = append(rivals, other)
			last := len(rivals) - 1
			swap := p.Dice.Roll(0, int64(last))
			rivals[last], rivals[swap] = rivals[swap], rivals[last]
		}
	}
	return rivals
}

// rivalStandings is rivals with their scores.
func (p *Player) rivalStandings() []game.Standing {
	rivals := p.rivals()
	standings := make([]game.Standing, len(rivals))
	for i, rival := range rivals {
		standings[i] = p.State.Rules.Standing(rival)
	}
	return standings
}

// Answer deals with every proposal and offer before the empire.
func (p *Player) Answer() {
	p.AnswerLetters()
	if !owesAnswer(p.Empire) {
		return
	}
	for _, t := range slices.Clone(p.Empire.Treaties) {
		if t.Stage == game.Received && (!p.wantsTreaty(t.With, t.Kind) || !p.Do(game.AnswerTreaty{From: t.With, Accept: true})) {
			p.noteObjection(t)
			p.Do(game.AnswerTreaty{From: t.With})
		}
	}
	for _, t := range slices.Clone(p.Empire.Tenders) {
		if !p.wantsOffer(t) || !p.Do(game.AnswerOffer{From: t.From, ID: t.ID, Accept: true}) {
			p.Do(game.AnswerOffer{From: t.From, ID: t.ID})
		}
	}
}

// wantsTreaty reports whether it likes this kind of treaty. It signs nothing with a near-winner,
// and a character that attacks or spies keeps only one treaty, so as to have targets left.
func (p *Player) wantsTreaty(with game.Ref, kind game.TreatyKind) bool {
	if other := p.neighbour(with); other != nil {
		return Objection(p.State, p.Empire, other, kind) == ""
	}
	if p.paidToSign(with) {
		return true
	}
	if p.hunts() {
		if slices.ContainsFunc(p.Empire.Treaties, func(t game.Treaty) bool { return t.Stage != game.Received }) {
			return false
		}
	}
	return slices.Contains(p.Pacts, kind) && !p.State.IsNearWinner(with)
}

// proposeTreaty proposes a treaty a day, to someone who has wronged it if anyone has.
func (p *Player) proposeTreaty() {
	if len(p.Pacts) == 0 {
		return
	}
	e, kind := p.Empire, p.Pacts[p.Dice.Roll(0, int64(len(p.Pacts)-1))]
	const keenness = 75 // percent, for the first kind in its order that it has room for
	if at := slices.IndexFunc(p.Pacts, func(k game.TreatyKind) bool { return p.State.CanSign(e, k) == nil }); at >= 0 && p.Dice.Chance(keenness) {
		kind = p.Pacts[at]
	}
	if p.State.Rules.Protected(e) || p.State.CanSign(e, kind) != nil {
		return
	}
	var candidates []game.Ref
	if len(e.Grudges) > 0 && p.Dice.Chance(50) {
		candidates = append(candidates, e.Grudges[len(e.Grudges)-1].With)
	}
	for _, rival := range p.rivals() {
		candidates = append(candidates, rival.Ref())
	}
	for _, with := range candidates {
		_, talking := e.TreatyWith(with)
		if !talking && with.Local() && p.wantsTreaty(with, kind) && p.Do(game.Propose{To: with, Kind: kind}) {
			return
		}
	}
}
