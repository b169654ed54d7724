package game

import "galacticdynasty/gd/game/text"

// otherEmpire checks whom an empire would deal with, and returns that empire
// if it is on this board.
func (s *State) otherEmpire(e *Empire, ref Ref) (*Empire, error) {
	if ref.Node < 0 || ref.ID == 0 && ref.Name == "" && ref.Raw == "" {
		return nil, refuse("Name an empire.")
	}
	if !ref.Local() {
		return nil, nil
	}
	switch other := s.Empires.Find(ref); other {
	case nil:
		return nil, errGone(ref)
	case e:
		return nil, refuse("That is your own empire.")
	default:
		return other, nil
	}
}

// canHarm checks that an empire may move against the target now. An empire on
// another board is checked there, on arrival.
func (s *State) canHarm(e *Empire, target Ref, harm Harm) error {
	switch {
	case e.TurnsLeft < 1 && s.Rules.War == nil:
		return errNoTurns
	case s.Rules.Protected(e):
		return refuse("You are under protection for %s.", text.Count(s.Rules.ProtectionLeft(e), "more turn", "more turns"))
	case e.Bound(target):
		return Refusal(BarTreaty.Explain(target.Name))
	}
	other, err := s.otherEmpire(e, target)
	if other == nil {
		return err
	}
	if bar := s.bar(e.asSender(), other, harm); bar != NoBar {
		return Refusal(bar.Explain(other.Name))
	}
	return nil
}

func errGone(target Ref) error { return refuse("%s is no more.", target.Name) }
