package live

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/ibbs/link"
)

// partingTime is how long a removed board stays connected to be told so.
// Nothing that it sends meanwhile is accepted.
const partingTime = 2 * time.Second

// readSeat follows a change of roster, key or hub.
func (c *carrier) readSeat() error {
	seat, err := engine.Query(c.g, sealedleague.ReadLinkSeat)
	if err != nil || c.wire != nil && seat.LinkEnd == c.seat.LinkEnd && seat.LinkRoster == c.seat.LinkRoster {
		return err
	}
	var config link.Config
	var queued []int
	_, err = c.g.Write(func(t *engine.Tx) (err error) {
		if seat, err = sealedleague.ReadLinkSeat(t); err != nil {
			return err
		}
		if config, err = sealedleague.LinkConfig(t, seat); err != nil {
			return err
		}
		queued, err = t.DB.QueuedNodes()
		return err
	})
	switch {
	case err != nil:
		return err
	case c.wire == nil || seat.LinkEnd != c.seat.LinkEnd:
		err = c.connect(seat.LinkEnd, config)
	case c.awaitsParting(config.Roster, queued):
		return nil
	default:
		c.wire.SetRoster(config.Roster)
		c.chores.maintainSoon() // for the packets that came before this charter
	}
	c.seat, c.parting, c.out = seat, time.Time{}, broadcast{stale: true}
	return err
}

// awaitsParting reports whether the hub has yet to tell a board of its removal.
func (c *carrier) awaitsParting(next link.Roster, queued []int) bool {
	untold := slices.DeleteFunc(queued, func(node int) bool { return c.live[node] == 0 })
	for _, node := range next.Nodes {
		untold = slices.DeleteFunc(untold, func(other int) bool { return other == node })
	}
	if !c.seat.Hub || len(untold) == 0 {
		return false
	}
	if c.parting.IsZero() {
		c.parting = time.Now().Add(partingTime)
	}
	return time.Now().Before(c.parting)
}

func (c *carrier) connect(end sealedleague.LinkEnd, config link.Config) error {
	if err := c.hangUp(); err != nil {
		return sealedleague.LinkFault{Err: err}
	}
	open, cure := link.Dial, ""
	if end.Hub {
		open, cure = link.Listen, "; league.listen must be an address of this machine, with a UDP port that nothing else uses"
	}
	wire, err := open(end.Address, config)
	if err != nil {
		return sealedleague.LinkFault{Err: fmt.Errorf("%w%s", err, cure)}
	}
	c.wire = wire
	c.g.Log.Info("link started", "hub", wire.Address(), "listening", end.Hub)
	return nil
}

// clearStatus clears what the link has told other processes.
func clearStatus(g *engine.Engine) error {
	return g.Store.Update(func(db *data.Tx) error {
		return errors.Join(db.SetLiveBoards(nil), db.SetLinkReport(data.LinkReport{}))
	})
}
