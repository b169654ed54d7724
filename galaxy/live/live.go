// Package live is the process behind gd link: it carries a sealed league's
// packets, scores and callers over the network as they happen.
//
// The package is the program's own and may change.
package live

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/ibbs/link"
)

const (
	// Other processes queue packets in the database, which the link asks for
	// changes this often: with a caller in the door, and with none.
	busyPoll = 20 * time.Millisecond
	idlePoll = 100 * time.Millisecond
	// linkRetry is the pause after a fault of the database or its disk.
	linkRetry = 2 * time.Second
	// linkPatience outlasts other processes' asking whether the link runs.
	linkPatience = time.Second
)

// Hooks is what the command adds to the link.
type Hooks struct {
	// Changed is told each new state of the link, with how many boards are live.
	Changed func(report Status, live int)
	// Maintain runs maintenance. It is called from another goroutine.
	Maintain func() error
}

// carrier is the live link's one loop. It moves packets between the queue, the
// intake and the peers, and waits for none of them.
type carrier struct {
	g      *engine.Engine
	hooks  Hooks
	chores *chores

	wire    *link.Link
	seat    sealedleague.LinkSeat
	parting time.Time // when a removed board's last packets are given up
	version int64     // of the database, when last read

	live   map[int]time.Duration
	stored storedLink

	asked     map[*link.Peer]int // the node that each stranger asked for
	turn      int
	asideRoom *rate.Limiter

	out broadcast
	in  map[int]*received
}

// Run carries the board's packets over the live link, and does its
// maintenance, until ctx ends. Only one process may do so for a game.
func Run(ctx context.Context, g *engine.Engine, hooks Hooks) error {
	unlock, err := g.Store.Lock(data.LinkLock, linkPatience)
	if errors.As(err, &data.BusyError{}) {
		return errors.New("gd link is running for this game already; stop that one first")
	} else if err != nil {
		return err
	}
	defer unlock()
	c := &carrier{g: g, hooks: hooks, chores: newChores(g, hooks.Maintain), asked: map[*link.Peer]int{},
		in: map[int]*received{}, asideRoom: rate.NewLimiter(rate.Every(time.Minute), keptAtOnce)}
	if err := errors.Join(clearStatus(g), c.readSeat()); err != nil {
		return errors.Join(err, c.hangUp())
	}

	ctx, stop := context.WithCancel(ctx)
	var working sync.WaitGroup
	working.Go(func() { c.chores.run(ctx) })
	err = c.run(ctx)
	stop()
	err = errors.Join(err, c.hangUp(), clearStatus(g))
	working.Wait()
	g.PublishNow() // what the link was to carry goes by filebox
	g.Log.Info("link stopped")
	return err
}

func (c *carrier) hangUp() (err error) {
	if c.wire != nil {
		err = c.wire.Close()
	}
	c.wire = nil
	return err
}

func (c *carrier) run(ctx context.Context) error {
	faults := faultLog{g: c.g, text: "the link is held up, and keeps trying"}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for reread, stirred := true, true; ; {
		again, err := c.step(reread, stirred)
		if errors.As(err, &sealedleague.LinkFault{}) {
			return err
		}
		faults.note(err)
		ready, done, wait := c.wire.Ready(), c.chores.done, idlePoll
		switch {
		case err != nil:
			ready, done, wait = nil, nil, linkRetry
		case again:
			wait = 0
		case c.out.callers:
			wait = busyPoll
		}
		reread, stirred = err != nil, again
		timer.Reset(wait)
		select {
		case <-ctx.Done():
			return nil
		case <-ready:
			stirred = true
		case <-done:
			reread = true
		case <-timer.C:
		}
	}
}

// step does what has come up: reread says that this process has changed the
// game, and stirred that a peer may have something. It reports whether there may
// be more to do at once.
func (c *carrier) step(reread, stirred bool) (again bool, err error) {
	version, err := c.g.Store.Version()
	if err != nil {
		return false, err
	}
	reread = reread || version != c.version || !c.parting.IsZero()
	if reread {
		c.version, c.out.stale, c.stored.stale = version, true, true
		if err := c.readSeat(); err != nil {
			return false, err
		}
	}
	if reread || stirred {
		if again, err = c.carry(); err != nil {
			return false, err
		}
	}
	return again, errors.Join(c.broadcast(), c.expirePresence())
}

// carry moves what can be moved. Packets come first: somebody may be watching.
func (c *carrier) carry() (again bool, err error) {
	received, err := c.receive(c.wire.Peers())
	if err == nil && received {
		c.out.stale = true
		err = c.readSeat()
	}
	if err != nil {
		return false, err
	}
	peers := c.wire.Peers()
	lost, err := c.followLive()
	if err != nil {
		return false, err
	}
	byMail, err := c.send(peers)
	if err != nil {
		return false, err
	}
	delivered, err := c.unqueue(peers)
	if err = errors.Join(err, c.receiveDatagrams(peers), c.report()); err != nil {
		return false, err
	}
	if byMail && (received || lost) {
		c.chores.publishSoon()
	}
	return received || delivered, nil
}

// faultLog logs a lasting fault once.
type faultLog struct {
	g          *engine.Engine
	text, last string
}

func (f *faultLog) note(err error) {
	now := fmt.Sprint(err)
	if err != nil && now != f.last {
		f.g.Log.Error(f.text, "error", err)
	}
	f.last = now
}

// Status is the state of this board's gd link.
type Status struct {
	// SetUp says that the board listens or knows a hub, and so needs no folders.
	SetUp   bool
	Running bool
	data.LinkReport
}
