package game

import "time"

// Found starts a new empire with today's turns.
func (s *State) Found(name string, dice *Dice, now time.Time) (*Empire, Effects, error) {
	name, err := s.FreeName(name, nil)
	if err != nil {
		return nil, Effects{}, err
	}
	e := s.Rules.NewEmpire(name, s.Board.Day)
	s.Empires.Add(e)
	st := s.begin(dice, now)
	st.announce("%s claims its place among the stars.", name)
	return e, st.fx, nil
}

// NewEmpire returns an empire as it is on the day of its founding.
func (r *Rules) NewEmpire(name string, day Day) *Empire {
	return &Empire{Name: name, Holdings: r.Start, Orders: Orders{Wages: 100, Food: 100}, TurnsLeft: r.TurnsPerDay, Day: day}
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

func (Abdicate) apply(s *step, e *Empire) error {
	if len(e.Fleets) > 0 {
		return refuse("Your forces are still away. Wait until they are home.")
	}
	s.Empires.Remove(e)
	s.announce("The ruler of %s has abdicated.", e.Name)
	return nil
}
