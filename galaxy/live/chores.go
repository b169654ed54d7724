package live

import (
	"context"
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

const (
	// maintenanceEvery stands in for a cron job. The first run, and one that is
	// asked for, waits a moment for connections and packets to settle.
	maintenanceEvery = 5 * time.Minute
	maintenanceDelay = time.Second
	// clockEvery is how late a new day or an armada's hour may be noticed.
	clockEvery = 5 * time.Second
)

// chores is the link's work that may wait for a folder or for another process,
// and so is kept out of its loop.
type chores struct {
	g        *engine.Engine
	maintain func() error

	wantMaintenance, wantPublishing chan struct{}
	// done receives when a chore may have changed the game.
	done chan struct{}
}

func newChores(g *engine.Engine, maintain func() error) *chores {
	return &chores{g, maintain, make(chan struct{}, 1), make(chan struct{}, 1), make(chan struct{}, 1)}
}

func nudge(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (c *chores) maintainSoon() { nudge(c.wantMaintenance) }
func (c *chores) publishSoon()  { nudge(c.wantPublishing) }

// nightsSoFar is the last night that has closed on this board, and the last whose result it has.
type nightsSoFar struct{ closed, applied int64 }

// nights is zero after a fault, which the day's work reports.
func (c *chores) nights() nightsSoFar {
	n, _ := engine.Query(c.g, func(t *engine.Tx) (nightsSoFar, error) {
		return nightsSoFar{t.Game.League.Closing.Night, t.Game.League.Closing.Applied}, nil
	})
	return n
}

func (c *chores) run(ctx context.Context) {
	maintenanceFaults := faultLog{g: c.g, text: "maintenance failed"}
	clockFaults := faultLog{g: c.g, text: "the day's work failed"}
	maintenance, soon := time.NewTimer(maintenanceDelay), true
	clock := time.NewTicker(clockEvery)
	defer clock.Stop()
	seen, pause := c.nights(), maintenanceDelay
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.wantMaintenance:
			if !soon {
				maintenance.Reset(maintenanceDelay)
			}
			soon = true
			continue
		case <-c.wantPublishing:
			c.g.PublishNow()
			continue
		case <-clock.C:
			clockFaults.note(c.g.CatchUp())
			// Maintenance sends a closed night's orders, resolves it, and puts its result in the bulletins.
			if now := c.nights(); now != seen {
				seen, soon, pause = now, true, maintenanceDelay
				maintenance.Reset(0)
			}
		case <-maintenance.C:
			// Waiting for another process's run would make stopping slow.
			unlock, err := c.g.Store.Lock(data.MaintenanceLock, 0)
			soon = errors.As(err, &data.BusyError{})
			if soon {
				maintenance.Reset(maintenanceDelay)
				continue
			}
			if err == nil {
				unlock()
				_, err = c.g.Write(trimHeld)
			}
			maintenanceFaults.note(errors.Join(err, c.maintain()))
			// While a night is awaited, runs begin close together, since live boards report within seconds.
			if pause = min(2*pause, maintenanceEvery); seen.closed <= seen.applied {
				pause = maintenanceEvery
			}
			maintenance.Reset(pause)
		}
		nudge(c.done)
	}
}
