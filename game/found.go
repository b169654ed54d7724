package game

import (
	"time"

	"galacticdynasty/gd/game/text"
)

// Found starts a new empire with today's turns.
func (s *State) Found(name string, dice *Dice, now time.Time) (*Empire, Effects, error) {
	name, err := s.FreeName(name, nil)
	if err != nil {
		return nil, Effects{}, err
	}
	e := s.Rules.NewEmpire(name, s.Board.Day)
	s.Empires.Add(e)
	st := s.begin(dice, now)
	st.endow(e)
	st.announce(Newsf(NewsFounded, "%s claims its place among the stars.", e.Ref()))
	return e, st.fx, nil
}

// NewEmpire returns an empire as it is on the day of its founding.
func (r *Rules) NewEmpire(name string, day Day) *Empire {
	e := &Empire{Name: name, Holdings: r.Start, Orders: Orders{Wages: 100, Food: 100}, TurnsLeft: r.TurnsPerDay, Day: day}
	if r.Economy != nil {
		e.TaxRate = r.Economy.UsualTax
	}
	if r.Diplomacy != nil {
		e.Reputation = r.Diplomacy.UsualReputation
	}
	return e
}

// endow gives a new empire its ruler and the latecomer's grant.
func (s *step) endow(e *Empire) {
	if s.Rules.Court != nil {
		s.Rules.Court.crownFounder(e, s.dice)
	}
	if s.Rules.Pirates != nil && len(s.Board.Pirates) == 0 {
		s.refillPirates()
	}
	if grant := s.Grant(); grant > 0 {
		gain(&e.Credits, grant)
		s.notify(e, Notice{Kind: Event, Tone: Good, Text: "Settlers bring " + text.Commas(grant) + " credits",
			Detail: "The season is under way, so you start with more. Spend it on planets to catch up."})
	}
}

// FreeName returns the name tidied, or refuses it as unfit or as belonging to
// an empire other than self, which may be nil.
func (s *State) FreeName(name string, self *Empire) (string, error) {
	name, err := CheckName(name)
	if err != nil {
		return "", err
	}
	if other := s.Empires.Find(Ref{Name: name}); other != nil && other != self {
		return "", refuse("%s is taken. Choose another name.", other.Name)
	}
	return name, nil
}

// Abdicate ends the empire for good.
type Abdicate struct{}

const errForcesAway = Refusal("Your forces are still away. Wait until they are home.")

func (Abdicate) apply(s *step, e *Empire) error {
	if len(e.Fleets) > 0 {
		return errForcesAway
	}
	s.endDealings(e)
	s.Empires.Remove(e)
	if e.Computer != "" {
		s.announce(Newsf(NewsComputerLeft, "%s sails for distant stars, making room for newcomers.", e.Ref()))
	} else {
		s.announce(Newsf(NewsAbdicated, "The ruler of %s has abdicated.", e.Ref()))
	}
	return nil
}

// Dissolve removes an empire whatever it has away, as a sysop may. What others
// have in its hands goes back to them.
func (s *State) Dissolve(e *Empire, now time.Time) Effects {
	st := s.begin(nil, now)
	for _, f := range e.Fleets {
		st.removeMember(e, f.Armada)
	}
	st.endDealings(e)
	s.Empires.Remove(e)
	return st.fx
}

// endDealings ends the empire's dealings with others.
func (s *step) endDealings(e *Empire) {
	for len(e.Tenders) > 0 {
		s.closeTender(e, 0, BarDeclined)
	}
	for len(e.Treaties) > 0 {
		s.sendEnvoy(e, e.dropTreaty(0), Declines)
	}
}
