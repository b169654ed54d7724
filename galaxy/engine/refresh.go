package engine

import (
	"errors"

	"galacticdynasty/gd/data"
)

// Refresh brings the game up to date for a command that only reads. It never ends a season.
// If the clock may be wrong it stores nothing, and each Query shows what the due work would do.
func (g *Engine) Refresh() error {
	var due, unsure bool
	g.previewing.Store(false)
	_, err := Query(g, func(t *Tx) (struct{}, error) {
		next, at := t.nextJob()
		due = !at.After(t.Now) && !next.final || t.owesDawn()
		unsure = t.ClockInDoubt() || t.endsGap() || t.owesDawn()
		return struct{}{}, nil
	})
	if err != nil || !due {
		return err
	}
	if unsure {
		g.previewing.Store(true)
		return nil
	}
	t, err := g.Write(func(t *Tx) error { return t.runJobs(false) })
	if err == nil && t.PacketsQueued {
		g.PublishNow()
	}
	return err
}

// IsCurrent reports whether a transaction that writes would find the game as this one does:
// no work is due, and the clock has given no cause for doubt.
func (t *Tx) IsCurrent() bool {
	return !t.jobsAreDue() && !t.owesDawn() && !t.ClockInDoubt() && t.Game.Upkeep.Clock.Jump.Days == 0
}

var errPreviewed = errors.New("a preview is rolled back")

// preview is Query after the work that has fallen due, which is then undone. The
// dice are the game's own, so one preview agrees with the next.
func preview[T any](g *Engine, read func(*Tx) (T, error)) (value T, err error) {
	err = g.Store.Update(func(db *data.Tx) error {
		t, err := g.begin(db)
		if err != nil {
			return err
		}
		if err := errors.Join(t.followClock(), t.runJobs(false), t.SaveEmpires()); err != nil {
			return err
		}
		value, err = read(t)
		if err := errors.Join(err, t.Empires.Err); err != nil {
			return err
		}
		return errPreviewed
	})
	if errors.Is(err, errPreviewed) {
		return value, nil
	}
	return value, err
}
