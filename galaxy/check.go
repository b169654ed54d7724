package galaxy

import "galacticdynasty/gd/game"

// Check puts a question to the rules that needs other empires, which a View
// lacks: whether a target can be attacked, say. Nothing is saved.
func (v *Visit) Check(question func(*game.State, *game.Empire) error) error {
	answer, err := query(v.g.Engine, func(t *tx) (error, error) {
		e := t.empires.of(v.player.ID)
		if e == nil {
			return ErrNoEmpire, nil
		}
		return question(t.state(), e.Empire), nil
	})
	if err != nil {
		return err
	}
	return answer
}
