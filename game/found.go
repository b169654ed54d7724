package game

import (
	"time"

	"galacticdynasty/gd/game/text"
)

// Found starts a new empire with today's turns, for a computer or for a player's first.
func (s *State) Found(name string, dice *Dice, now time.Time) (*Empire, Effects, error) {
	return s.FoundAfter(nil, name, dice, now)
}

// FoundAfter is Found for a player whose last empire of the season left a legacy, which may be nil.
func (s *State) FoundAfter(legacy *Legacy, name string, dice *Dice, now time.Time) (*Empire, Effects, error) {
	name, err := s.FreeName(name, nil)
	if err != nil {
		return nil, Effects{}, err
	}
	e := s.Rules.NewEmpire(name, s.Board.Day)
	if legacy != nil {
		s.inherit(e, legacy)
	} else {
		e.TurnsLeft += s.lateTurns()
	}
	s.Empires.Add(e)
	st := s.begin(dice, now)
	st.equip(e)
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

// equip gives a new empire a ruler, if it has inherited none, and what is left to its player of the latecomer's grant.
func (s *step) equip(e *Empire) {
	if s.Rules.Court != nil && e.Ruler.Name == "" {
		s.Rules.Court.crownFounder(e, s.dice)
	}
	e.Ruler.record("Founded " + e.Name)
	if s.Rules.Pirates != nil && len(s.Board.Pirates) == 0 {
		s.refillPirates()
	}
	if grant := s.Grant() - e.Origin.GrantSpent; grant > 0 {
		gain(&e.Origin.Granted, grant)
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
	// Every new empire brings its starting goods, which could be fed to the market without end.
	if e.Today.BeganAgain {
		return Refusal("You have already begun again today. You can abdicate tomorrow.")
	}
	s.endDealings(e)
	s.endTerms(e)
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
	st.endTerms(e)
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

// Grant is the credits that an empire founded today gets, to catch up with the others.
func (s *State) Grant() int64 {
	start := Empire{Holdings: s.Rules.Start}
	planets := percent(s.Board.MiddlePlanets, s.Rules.Fairness.NewcomerPercent) - start.Planets.Total()
	return Clamp(s.ColonyCost(&start, UrbanPlanet, max(planets, 0)))
}

// Ruined reports whether the empire has fallen far enough to start again, which it may do once a day.
func (s *State) Ruined(e *Empire) bool {
	r := s.Rules
	if r.Fairness.RuinPercent == 0 || e.Today.BeganAgain {
		return false
	}
	return e.People < r.Start.People/5 || e.Planets.Total() < r.Start.Planets.Total()/2 ||
		!r.Protected(e) && r.Score(e) <= percent(s.Board.MiddleScore, r.Fairness.RuinPercent)
}

// Restart begins a ruined empire anew, as a newcomer. It keeps its name, its
// chronicle and the day's turns.
type Restart struct{}

func (Restart) apply(s *step, e *Empire) error {
	switch {
	case !s.Ruined(e):
		return refuse("Only a ruined empire can start again.")
	case len(e.Fleets) > 0:
		return errForcesAway
	}
	s.endDealings(e)
	s.endThreats(e)
	e.endReign(Fell)
	fresh := s.Rules.NewEmpire(e.Name, e.Day)
	fresh.ID, fresh.Computer, fresh.Chronicle, fresh.Muted = e.ID, e.Computer, e.Chronicle, e.Muted
	fresh.TurnsLeft, fresh.Today, fresh.LastFleet, fresh.Recalled = e.TurnsLeft, e.Today, e.LastFleet, e.Recalled
	fresh.Origin, fresh.Front, fresh.Today.BeganAgain = e.Origin, e.Front, true
	fresh.Council = e.Council.afterFall()
	fresh.Persona, fresh.Rivalry = e.Persona, e.Rivalry
	*e = *fresh
	s.equip(e)
	s.announceToLeague(Newsf(NewsRestarted, "%s rises from its ruins.", e.Ref()))
	return nil
}
