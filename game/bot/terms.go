package bot

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func credits(n int64) string { return text.Count(n, "credit", "credits") }

// roundSum keeps a sum's first two figures.
func roundSum(n int64) int64 {
	unit := int64(1)
	for n/unit >= 100 {
		unit *= 10
	}
	return n / unit * unit
}

func (p *Player) assault(target game.Ref) game.Attack {
	return p.planned(game.Attack{Target: target, Kind: p.Attack, Forces: p.Empire.CanSendOn(p.Attack)})
}

// keepThreats makes the attacks that it has threatened, whatever the odds have become.
func (p *Player) keepThreats() {
	if !p.Empire.IsRival() {
		return
	}
	for _, other := range p.State.Empires.All() {
		if l := p.State.ThreatDue(other); l != nil && l.From.Is(p.Empire.Ref()) {
			p.Do(p.assault(other.Ref()))
		}
	}
}

// mayThreaten reports whether it could attack the empire tomorrow.
func (p *Player) mayThreaten(to *game.Empire) bool {
	s := p.State
	_, talking := p.Empire.TreatyWith(to.Ref())
	days, counted := s.DaysLeft()
	return p.Warlike && !talking && (!counted || days > 1) && to.Threat() == nil && p.appetite(to.Ref()) > 0 &&
		!s.Rules.Protected(to) && !s.Rules.Protected(p.Empire)
}

// holdsFire reports whether it puts off an attack that it could win: to demand tribute instead, or because
// another rival's threat falls due today, which the shield after a defeat would foil.
func (p *Player) holdsFire(target game.Standing) bool {
	const patience = 70 // percent
	s, to := p.State, p.neighbour(target.Ref)
	switch {
	case to == nil:
		return false
	case s.ThreatDue(to) != nil:
		return true
	}
	betrayed := slices.ContainsFunc(to.Rivalry.Unsaid, func(m game.Moment) bool { return m.Occasion == game.ItBetrayed })
	if s.LettersLeft(to) < 1 || betrayed || !p.mayThreaten(to) || p.Empire.Persona.Temper != game.Honourable && !p.Dice.Chance(patience) {
		return false
	}
	if to.TurnsLeft < s.Rules.TurnsPerDay { // they have called today, and would find the demand lapsed
		s.Remember(p.Empire, to, game.Moment{Occasion: game.ItDemands})
		return true
	}
	return p.demand(to)
}

// demand asks a person for tribute by the day's end, and reports whether the letter went.
func (p *Player) demand(to *game.Empire) bool {
	s, target := p.State, p.State.Rules.Standing(to)
	intel, _ := p.Empire.IntelOn(target.Ref)
	// A battle's report counts no planets, so it then guesses from the scores.
	planets := cmp.Or(intel.Holdings.Planets.Total(), game.Share(p.Empire.Planets.Total(), target.Score, max(s.Rules.Score(p.Empire), 1)))
	tribute := roundSum(planets * s.Rules.Rivals.TributePerPlanet * min(s.Spoils(p.Empire, target, p.Attack), 100) / 100)
	return tribute > 0 && p.mayThreaten(to) &&
		p.write(to, game.ItDemands, credits(tribute), game.Terms{Kind: game.TributeTerms, Until: s.Board.Day, Tribute: tribute, Threat: true})
}

// purse is what it can offer a person today, or 0.
func (p *Player) purse(to *game.Empire) int64 {
	s, e := p.State, p.Empire
	// The smaller realm sets the sum, so that a small account gains no more than its size.
	sum := roundSum(e.Planets.Total() * s.Rules.Rivals.PursePerPlanet * min(100*s.Rules.Score(to)/max(s.Rules.Score(e), 1), 100) / 100)
	if !s.MayOfferPurse(to) || s.Rules.Protected(to) || to.Rivalry.RegardOf(e.ID).Betrayed || sum > s.Means(e) {
		return 0
	}
	return sum
}

// sue offers to pay for peace with a person who has beaten it, once in a season. The craven need one defeat, and the rest two.
func (p *Player) sue(to *game.Empire) bool {
	s, e := p.State, p.Empire
	g, purse := to.Rivalry.RegardOf(e.ID), p.purse(to)
	defeats := len(slices.DeleteFunc(slices.Clone(g.Recent), func(o game.Occasion) bool { return o != game.YouWon }))
	_, hasWords := p.freshLine(to, game.ItSues)
	if g.Sued || purse == 0 || !hasWords || to.Threat() != nil || defeats < 2 && e.Persona.Temper != game.Craven ||
		p.hunts() && dealsWithAnotherHunter(s, to, e) || !p.Do(game.Propose{To: to.Ref(), Kind: game.Peace}) {
		return false
	}
	t, received := to.TreatyWith(e.Ref())
	to.Rivalry.Memory(e.ID).Sued = received
	return received && s.LettersLeft(to) > 0 &&
		p.write(to, game.ItSues, credits(purse), game.Terms{Kind: game.PactTerms, Until: t.Until, Purse: purse})
}

// hire offers a person a bounty on an empire that has wronged it, and that is big enough to be fair game.
func (p *Player) hire(to *game.Empire) bool {
	const eagerness = 30 // percent
	s, e := p.State, p.Empire
	purse, rules := p.purse(to), s.Rules.Rivals
	if purse == 0 || s.Finale() || to.Rivalry.RegardOf(e.ID).Points < 0 || !p.Dice.Chance(eagerness) {
		return false
	}
	for _, quarry := range p.rivalStandings() {
		hated := p.neighbour(quarry.Ref).Rivalry.RegardOf(e.ID).Points <= rules.Foe
		fair := s.Rules.Fairness.SizeSpoils(s.Rules.Score(to), quarry.Score) > rules.BountySpoils
		if hated && fair && !quarry.Protected && !to.Bound(quarry.Ref) {
			terms := game.Terms{Kind: game.BountyTerms, Until: s.Board.Day + rules.BountyDays - 1, Purse: purse, Quarry: quarry.Ref}
			return p.write(to, game.ItHires, quarry.Name, terms)
		}
	}
	return false
}

// termsFor returns what goes with a letter about a moment, and false if there is nothing left to write about.
func (p *Player) termsFor(to *game.Empire, m game.Moment) (game.Terms, bool) {
	switch m.Occasion {
	case game.ItProposes:
		t, exists := to.TreatyWith(p.Empire.Ref())
		return game.Terms{Kind: game.PactTerms, Until: t.Until}, exists && t.Stage == game.Received
	case game.ItOffers:
		for _, t := range slices.Backward(to.Tenders) {
			if t.From.Is(p.Empire.Ref()) {
				return game.Terms{Kind: game.TradeTerms, Until: t.Until, Tender: t.ID}, t.Goods.String() == m.Thing
			}
		}
		return game.Terms{}, false
	case game.TreatySigned:
		return game.Terms{}, to.Bound(p.Empire.Ref())
	case game.TreatyRanOut:
		return game.Terms{}, !p.State.Finale()
	case game.YouBesiege:
		terms := game.Terms{Kind: game.WithdrawTerms, Until: p.State.Board.Day, System: m.System, Place: m.Thing}
		terms.Threat = p.mayThreaten(to) && p.State.Edge(p.Empire, p.assault(to.Ref())) >= p.GoodEdge
		if !terms.Threat {
			terms.Purse = p.purse(to)
		}
		if terms.Threat || terms.Purse > 0 {
			return terms, true
		}
	}
	return game.Terms{}, true
}

// AnswerLetters is how a simulated person answers rivals. Treaties and offers are answered as any others are.
func (p *Player) AnswerLetters() {
	for _, l := range slices.Clone(p.Empire.Rivalry.Letters) {
		if !l.Open() || l.Terms.Kind == game.PactTerms || l.Terms.Kind == game.TradeTerms {
			continue
		}
		if !p.wantsTerms(l.Terms) || !p.Do(game.AnswerLetter{ID: l.ID, Accept: true}) {
			p.Do(game.AnswerLetter{ID: l.ID})
		}
	}
}

func (p *Player) wantsTerms(t game.Terms) bool {
	switch t.Kind {
	case game.TributeTerms:
		return !p.Warlike // an army would rather fight
	case game.BountyTerms:
		return p.Warlike && p.scout(t.Quarry) && p.State.Edge(p.Empire, p.assault(t.Quarry)) >= p.GoodEdge
	}
	return false // a siege half won is worth more than a purse
}

// promised reports whether it has taken a bounty on the empire.
func (p *Player) promised(quarry game.Ref) bool {
	return slices.ContainsFunc(p.Empire.Rivalry.Letters, func(l game.RivalLetter) bool {
		return l.Reply == game.Promised && l.Terms.Kind == game.BountyTerms && l.Terms.Quarry.Is(quarry)
	})
}

// paidToSign reports whether a purse comes with the empire's proposal.
func (p *Player) paidToSign(with game.Ref) bool {
	return slices.ContainsFunc(p.Empire.Rivalry.Letters, func(l game.RivalLetter) bool {
		return l.Open() && l.Terms.Kind == game.PactTerms && l.Terms.Purse > 0 && l.From.Is(with)
	})
}
