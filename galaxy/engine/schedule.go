package engine

import (
	"fmt"
	"time"
)

// job is a kind of work that time makes due.
type job struct {
	name string
	// due returns when it is next to run, if it ever is.
	due func(*Tx) (time.Time, bool)
	// run does it once, with Tx.At set to that time. Afterwards it must be due
	// later, or not at all.
	run func(*Tx) error
	// final says that a command which only reads must leave it, and all that follows it, undone.
	final bool
}

// jobs is all such work. Of two that are due at one moment, the first listed runs first.
var jobs = []job{
	{"a computer's day", (*Tx).computerDue, (*Tx).playComputers, false},
	{"a day's close", (*Tx).closeDue, (*Tx).closeDay, false},
	{"the season's end", (*Tx).seasonEndDue, (*Tx).NextSeason, true},
	{"a new day", (*Tx).dawnDue, (*Tx).dawn, false},
	{"a group armada's departure", (*Tx).departureDue, (*Tx).launchArmadas, false},
	{"the report of a close", (*Tx).reportDue, (*Tx).report, false},
}

// nextJob returns the job that is due first. There is always a new day to come.
func (t *Tx) nextJob() (next job, at time.Time) {
	for _, j := range jobs {
		due, pending := j.due(t)
		if pending && (next.run == nil || due.Before(at)) {
			next, at = j, due
		}
	}
	return next, at
}

// NextDue returns when time alone will next give the game work to do.
func (t *Tx) NextDue() time.Time {
	_, at := t.nextJob()
	return at
}

func (t *Tx) jobsAreDue() bool { return !t.NextDue().After(t.Now) }

// RunDueJobs runs every job that has fallen due, in time order, each at its own
// time. It comes before every writing transaction, so whoever is first does the
// work, once, and a dead cron job withholds nothing.
func (t *Tx) RunDueJobs() error { return t.runJobs(true) }

func (t *Tx) runJobs(finalToo bool) error {
	defer func() { t.At = t.Now }()
	for next, at := t.nextJob(); !at.After(t.Now) && (finalToo || !next.final); {
		t.At = at.In(t.Now.Location())
		if err := next.run(t); err != nil {
			return err
		}
		done, doneAt := next.name, at
		next, at = t.nextJob()
		if next.name == done && at.Equal(doneAt) {
			return fmt.Errorf("%s, due %s, is still due after it has run", done, at.Format(time.DateTime))
		}
	}
	return nil
}

// CatchUp does whatever work has fallen due.
func (g *Engine) CatchUp() error {
	due, err := Query(g, func(t *Tx) (bool, error) { return t.jobsAreDue() || t.owesDawn(), nil })
	if !due {
		return err
	}
	return g.Update(func(*Tx) error { return nil })
}

func (t *Tx) departureDue() (time.Time, bool) { return t.Game.Board.NextTick() }

func (t *Tx) launchArmadas() error { return t.Record(t.State().Tick(t.Dice, t.At)) }
