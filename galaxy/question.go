package galaxy

import (
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
)

// Check puts a question to the rules that needs other empires, which a View
// lacks: whether a target can be attacked, say. Nothing is saved.
func (v *Visit) Check(question func(*game.State, *game.Empire) error) error {
	answer, err := engine.Query(v.g.engine, func(t *engine.Tx) (error, error) {
		e := t.Empires.OfPlayer(v.player.ID)
		if e == nil {
			return ErrNoEmpire, nil
		}
		return question(t.State(), e.Empire), nil
	})
	if err != nil {
		return err
	}
	return answer
}
