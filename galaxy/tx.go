package galaxy

import (
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// tx is one transaction, with the game loaded for the rules to work on.
type tx struct {
	*data.Tx
	g       *Engine
	now     time.Time
	game    *data.Game
	empires *empires
	dice    *game.Dice
	format  format

	actor      int64      // the empire whose ruler is watching, or 0
	shown      []Dispatch // what the actor is shown at once
	roster     []data.Board
	rosterRead bool
	queued     bool
	held       bool // a packet could not be signed, and waits for maintenance
	edited     bool // something that the bulletins show has changed
	logs       []logLine
}

func (g *Engine) begin(db *data.Tx) (*tx, error) {
	stored, err := db.Game(g.lastGame)
	if err != nil {
		return nil, err
	}
	g.lastGame = stored
	t := &tx{Tx: db, g: g, now: g.Now(), game: stored, empires: newEmpires(db),
		dice: game.NewDice(stored.Dice.Seed, stored.Dice.Stream)}
	t.format, err = g.choose(t)
	return t, err
}

// query reads from one consistent state of the game.
func query[T any](g *Engine, read func(*tx) (T, error)) (T, error) {
	return data.Read(g.store, func(db *data.Tx) (value T, err error) {
		t, err := g.begin(db)
		if err != nil {
			return value, err
		}
		value, err = read(t)
		return value, errors.Join(err, t.empires.err)
	})
}

// commit runs change as one transaction, after whatever work has fallen due.
// Packets that change queues stay queued.
func (g *Engine) commit(change func(*tx) error) (*tx, error) {
	due := false
	first, err := g.transact(func(t *tx) error {
		if due = t.due(); due {
			return t.catchUp()
		}
		return change(t)
	})
	if err != nil || !due {
		return first, err
	}
	// That work has committed by itself, so that a refused change cannot undo it.
	if first.queued {
		g.publishNow()
	}
	return g.transact(change)
}

func (g *Engine) transact(change func(*tx) error) (*tx, error) {
	var t *tx
	err := g.store.Update(func(db *data.Tx) (err error) {
		if t, err = g.begin(db); err != nil {
			return err
		}
		err = change(t)
		if t.empires.err != nil {
			return t.empires.err // the rules were misinformed, so their verdict is void
		}
		if err != nil {
			return err
		}
		return t.save()
	})
	if err != nil {
		return nil, err
	}
	for _, line := range t.logs {
		g.write(line)
	}
	return t, nil
}

// update is commit, and then puts the packets it queued in their outboxes.
func (g *Engine) update(change func(*tx) error) error {
	t, err := g.commit(change)
	if err == nil && t.queued {
		g.publishNow()
	}
	return err
}

func (t *tx) save() error {
	if err := t.saveEmpires(); err != nil {
		return err
	}
	if err := t.format.finish(); err != nil {
		return err
	}
	if *t.dice != *game.NewDice(t.game.Dice.Seed, t.game.Dice.Stream) {
		t.game.Dice.Stream++
	}
	if t.edited {
		t.game.Upkeep.Edition++
	}
	return t.SaveGame(t.game)
}

// saveEmpires makes the tables agree with the empires in memory.
func (t *tx) saveEmpires() error {
	changed, err := t.empires.save(t.game.Rules)
	t.edited = t.edited || changed
	return err
}
