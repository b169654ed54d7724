package engine

import (
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// Tx is one transaction, with the game loaded for the rules to work on.
type Tx struct {
	DB     *data.Tx
	Engine *Engine
	// Now is the game's time, and At the moment being played. They differ only
	// while a job runs that fell due earlier.
	Now, At time.Time
	Game    *data.Game
	Empires *Empires
	Dice    *game.Dice
	Format  Format

	Actor          int64               // the empire whose ruler is watching, or 0
	Shown          []data.StoredNotice // what the actor is shown at once
	roster         []data.OtherBoard
	rosterRead     bool
	PacketsQueued  bool
	PacketsHeld    bool // a packet could not be signed, and waits for maintenance
	BulletinsStale bool // something that the bulletins show has changed
	clock          reading
	logs           []logLine
}

func (g *Engine) begin(db *data.Tx) (*Tx, error) {
	stored, err := db.Game(g.lastGame.Load())
	if err != nil {
		return nil, err
	}
	g.lastGame.Store(stored)
	t := &Tx{DB: db, Engine: g, Game: stored, Empires: newEmpires(db),
		Dice: game.NewDice(stored.Dice.Seed, stored.Dice.Stream)}
	t.readClock()
	t.Format, err = g.choose(t)
	return t, err
}

// Query reads from one consistent state of the game.
func Query[T any](g *Engine, read func(*Tx) (T, error)) (T, error) {
	if g.previewing.Load() {
		return preview(g, read)
	}
	return data.Read(g.Store, func(db *data.Tx) (value T, err error) {
		t, err := g.begin(db)
		if err != nil {
			return value, err
		}
		value, err = read(t)
		return value, errors.Join(err, t.Empires.Err)
	})
}

// UpdateUnpublished runs change as one transaction, after whatever work has fallen due.
// Packets that change queues stay queued.
func (g *Engine) UpdateUnpublished(change func(*Tx) error) (*Tx, error) {
	due := false
	first, err := g.Write(func(t *Tx) error {
		due = t.jobsAreDue()
		if due {
			return t.RunDueJobs()
		}
		return change(t)
	})
	if err != nil || !due {
		return first, err
	}
	// That work has committed by itself, so that a refused change cannot undo it.
	if first.PacketsQueued {
		g.PublishNow()
	}
	return g.Write(change)
}

// Write runs change as one transaction, and does nothing else: it runs no due
// jobs, and publishes no packets.
func (g *Engine) Write(change func(*Tx) error) (*Tx, error) {
	var t *Tx
	err := g.Store.Update(func(db *data.Tx) (err error) {
		if t, err = g.begin(db); err != nil {
			return err
		}
		if err := t.followClock(); err != nil {
			return err
		}
		err = change(t)
		if t.Empires.Err != nil {
			return t.Empires.Err // the rules were misinformed, so their verdict is void
		}
		if err != nil {
			return err
		}
		return t.save()
	})
	if err != nil {
		return nil, err
	}
	g.previewing.Store(false)
	t.shareClock()
	g.noteMark(t)
	for _, line := range t.logs {
		g.writeLog(line)
	}
	return t, nil
}

// Update is commit, and then puts the packets it queued in their outboxes.
func (g *Engine) Update(change func(*Tx) error) error {
	t, err := g.UpdateUnpublished(change)
	if err == nil && t.PacketsQueued {
		g.PublishNow()
	}
	return err
}

func (t *Tx) save() error {
	if err := t.SaveEmpires(); err != nil {
		return err
	}
	if err := t.Format.Finish(); err != nil {
		return err
	}
	if *t.Dice != *game.NewDice(t.Game.Dice.Seed, t.Game.Dice.Stream) {
		t.Game.Dice.Stream++
	}
	if t.BulletinsStale {
		t.Game.Upkeep.Edition++
	}
	return t.DB.SaveGame(t.Game)
}

// SaveEmpires makes the tables agree with the empires in memory.
func (t *Tx) SaveEmpires() error {
	for _, e := range t.Empires.added {
		e.Front.Boons = t.Game.League.Frontier.Boons
	}
	t.Empires.added = nil
	changed, err := t.Empires.save(t.Game.Rules)
	t.BulletinsStale = t.BulletinsStale || changed
	return err
}
