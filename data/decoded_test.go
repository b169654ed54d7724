package data

import (
	"testing"

	"galacticdynasty/gd/game"
)

func TestAnEmpireIsReusedOnlyWhileItsRowIsUnchanged(t *testing.T) {
	s := open(t, t.TempDir())
	defer s.Close()
	vega := &game.Empire{Name: "Vega"}
	save := func(tx *Tx, e *Empire) error {
		_, err := tx.SaveEmpire(e, game.Standing{Ref: e.Ref()})
		return err
	}
	var run Decoded
	must(t, s.Update(func(tx *Tx) error {
		tx.Reuse(&run)
		e, err := tx.AddEmpire(vega)
		must(t, err)
		return save(tx, e)
	}))
	deposit := func(d *Decoded) (loaded *game.Empire) {
		must(t, s.Update(func(tx *Tx) error {
			tx.Reuse(d)
			e, err := tx.Empire(vega.ID)
			must(t, err)
			loaded = e.Empire
			e.Bank++
			return save(tx, e)
		}))
		return loaded
	}
	if deposit(&run) != vega {
		t.Error("an unchanged empire was decoded again")
	}
	deposit(new(Decoded)) // as a caller would, between two batches
	if bank := deposit(&run).Bank; bank != 3 {
		t.Errorf("the bank has %d after three deposits", bank)
	}
}
