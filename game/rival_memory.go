package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

// Occasion is something that has happened between a rival ("it") and another empire ("you"). The values are stored.
type Occasion string

// The occasions.
const (
	NewNeighbour Occasion = "new_neighbour"
	YouOvertook  Occasion = "you_overtook"

	ItWon          Occasion = "it_won"
	ItWasRepelled  Occasion = "it_was_repelled"
	YouWon         Occasion = "you_won"
	YouWereBeaten  Occasion = "you_were_beaten"
	ItCaughtSpies  Occasion = "it_caught_spies"
	YouCaughtSpies Occasion = "you_caught_spies"

	ItProposes   Occasion = "it_proposes"
	TreatySigned Occasion = "treaty_signed"
	ItDeclined   Occasion = "it_declined"
	YouDeclined  Occasion = "you_declined"
	TreatyRanOut Occasion = "treaty_ran_out"
	ItBetrayed   Occasion = "it_betrayed"
	YouBetrayed  Occasion = "you_betrayed"
	ItOffers     Occasion = "it_offers"
	YouAided     Occasion = "you_aided"

	ItTookSystem  Occasion = "it_took_system"
	YouTookSystem Occasion = "you_took_system"
	ItBesieges    Occasion = "it_besieges"
	YouBesiege    Occasion = "you_besiege"
	WonTogether   Occasion = "won_together"

	ItDemands  Occasion = "it_demands"
	YouPaid    Occasion = "you_paid"
	ItPunished Occasion = "it_punished"
	ItSues     Occasion = "it_sues"
	ItHires    Occasion = "it_hires"
	YouKept    Occasion = "you_kept"
	YouFailed  Occasion = "you_failed"
)

// Feeling is how an occasion moves a rival's regard, and how the other ruler is reminded of it.
type Feeling struct {
	Occasion Occasion
	Points   int64
	Reason   string
}

// Feelings lists the occasions that move regard, from best to worst.
var Feelings = []Feeling{
	{YouKept, 25, "You kept a promise"},
	{YouAided, 15, "You sent aid"},
	{TreatyRanOut, 15, "You kept a treaty to its end"},
	{TreatySigned, 10, "You signed a treaty"},
	{YouPaid, 10, "You paid tribute"},
	{WonTogether, 8, "You won a battle side by side"},
	{YouDeclined, -5, "You turned down a treaty"},
	{YouOvertook, -5, "You overtook them"},
	{YouBesiege, -6, "You besieged their system"},
	{YouTookSystem, -10, "You took their system"},
	{ItCaughtSpies, -10, "They caught your spies"},
	{YouWereBeaten, -15, "You attacked, and lost"},
	{YouWon, -25, "You attacked, and won"},
	{YouFailed, -25, "You did not keep a promise"},
	{YouBetrayed, -60, "You broke a treaty"},
}

// Feeling returns the occasion's row of Feelings, which has no points if it moves nothing.
func (o Occasion) Feeling() Feeling {
	if at := slices.IndexFunc(Feelings, func(f Feeling) bool { return f.Occasion == o }); at >= 0 {
		return Feelings[at]
	}
	return Feeling{}
}

// felt is how much of a change of regard a temper feels.
func (t Temper) felt(points int64) int64 {
	switch {
	case t == Cold:
		return points / 2
	case t == Proud && points < 0, t == Honourable && points > 0:
		return points * 3 / 2
	}
	return points
}

// Moment is an occasion that a rival may write about.
type Moment struct {
	Rival    int64    `json:"rival"`
	Occasion Occasion `json:"occasion"`
	Thing    string   `json:"thing,omitempty"` // the treaty, system, spoils or goods concerned
	System   int      `json:"system,omitempty"`
}

// Remember has a rival take note of something between it and another empire of its board.
// It does nothing if either is nil, or if the first is no rival.
func (s *State) Remember(rival, other *Empire, m Moment) {
	const mostRecent, mostUnsaid, extreme = 3, 24, 100
	if s.Rules.Rivals == nil || !rival.IsRival() || other == nil || other == rival {
		return
	}
	r := &other.Rivalry
	if points := m.Occasion.Feeling().Points; points != 0 {
		g := r.Memory(rival.ID)
		g.Points = min(max(g.Points+rival.Persona.Temper.felt(points), -extreme), extreme)
		g.Recent = slices.Concat(g.Recent[max(len(g.Recent)+1-mostRecent, 0):], []Occasion{m.Occasion})
		g.Betrayed = g.Betrayed || m.Occasion == YouBetrayed
	}
	m.Rival = rival.ID
	if other.Computer == "" && !slices.Contains(r.Unsaid, m) {
		r.Unsaid = append(r.Unsaid[max(len(r.Unsaid)+1-mostUnsaid, 0):], m)
	}
}

// neighbour returns the empire if it is on this board and the rules have rivals, and otherwise nil.
func (s *State) neighbour(ref Ref) *Empire {
	if s.Rules.Rivals == nil || !ref.Local() {
		return nil
	}
	return s.Empires.Find(ref)
}

// rememberBoth notes what the actor did to the other: as byRival if the actor is a rival, and as toRival if the other is.
func (s *State) rememberBoth(actor, other *Empire, byRival, toRival Occasion, thing string) {
	s.Remember(actor, other, Moment{Occasion: byRival, Thing: thing})
	s.Remember(other, actor, Moment{Occasion: toRival, Thing: thing})
}

func (s *step) rememberBattle(b *Battle, defender *Empire) {
	attacker := s.neighbour(b.Attacker)
	if attacker == nil {
		return
	}
	won, threat := ItWon, s.ThreatDue(defender)
	if threat != nil && threat.From.Is(b.Attacker) {
		won, threat.Terms.Threat = ItPunished, false
	}
	if b.Outcome != Victory {
		s.rememberBoth(attacker, defender, ItWasRepelled, YouWereBeaten, s.Rules.Tactic(b.Kind).Name)
		return
	}
	taken := text.Count(b.Plunder.Credits, "credit", "credits")
	switch {
	case b.Planets.Total() > 0:
		taken = text.Count(b.Planets.Total(), "planet", "planets")
	case b.Plunder.Credits == 0:
		taken = text.Count(b.Defence.Losses.Stations, "station", "stations")
	}
	s.rememberBoth(attacker, defender, won, YouWon, taken)
	s.claimBounty(attacker, b)
}

func (s *step) rememberSpies(from Ref, to *Empire, caught bool) {
	switch sender := s.neighbour(from); {
	case sender == nil:
	case caught:
		s.rememberBoth(sender, to, YouCaughtSpies, ItCaughtSpies, "")
	case to.IsRival() && sender.Computer == "":
		sender.Rivalry.Memory(to.ID).Unmasked = true
	}
}

// rememberEnvoy notes a step that the empire has taken in a treaty.
func (s *step) rememberEnvoy(e *Empire, t Treaty, word Word) {
	other := s.neighbour(t.With)
	if other == nil {
		return
	}
	name := s.Rules.Pact(t.Kind).Name
	switch {
	case word == Proposes:
		s.Remember(e, other, Moment{Occasion: ItProposes, Thing: name})
	case word == Accepts:
		s.closeTerms(e, t.With, PactTerms, Accepted)
		s.rememberBoth(e, other, TreatySigned, TreatySigned, name)
	case word == Breaks:
		s.rememberBoth(e, other, ItBetrayed, YouBetrayed, name)
		if e.IsRival() {
			e.Persona.Betrayals++
		}
	case t.Stage == Received && t.Until >= s.Board.Day && !s.Finale():
		s.closeTerms(e, t.With, PactTerms, Refused)
		s.rememberBoth(e, other, ItDeclined, YouDeclined, name)
	}
}

// rememberAid counts the day's first gift, if it is more than a token.
func (s *step) rememberAid(from Ref, to *Empire, c Cargo) {
	const tokenPart = 4 // of what it can take in a day
	if to.Today.Aid == 0 && s.Rules.Value(c.Goods, c.Forces) >= s.aidRoom(to)/tokenPart {
		s.Remember(to, s.neighbour(from), Moment{Occasion: YouAided, Thing: s.Rules.describeCargo(c.Goods, c.Forces)})
	}
}

// ageRivalry lets regard fade, and gives each letter that is past its deadline its default.
func (s *step) ageRivalry(e *Empire, days int64) {
	r, fade := &e.Rivalry, days*s.Rules.Rivals.Forgetting
	r.Regards = slices.DeleteFunc(r.Regards, func(g Regard) bool { return s.Empires.Find(Ref{ID: g.Rival}) == nil })
	for i := range r.Regards {
		r.Regards[i].Points -= min(max(r.Regards[i].Points, -fade), fade)
	}
	for i := range r.Letters {
		s.lapse(e, &r.Letters[i])
	}
}
