package galaxy

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs/link"
)

// partingTime is how long a removed board stays connected to be told so.
// Nothing that it sends meanwhile is accepted.
const partingTime = 2 * time.Second

// readSeat follows a change of roster, key or hub.
func (c *carrier) readSeat() error {
	seat, err := query(c.g, readLinkSeat)
	if err != nil || c.wire != nil && seat.linkEnd == c.seat.linkEnd && seat.linkRoster == c.seat.linkRoster {
		return err
	}
	var config link.Config
	var queued []int
	_, err = c.g.transact(func(t *tx) (err error) {
		if seat, err = readLinkSeat(t); err != nil {
			return err
		}
		if config, err = linkConfig(t, seat); err != nil {
			return err
		}
		queued, err = t.QueuedNodes()
		return err
	})
	switch {
	case err != nil:
		return err
	case c.wire == nil || seat.linkEnd != c.seat.linkEnd:
		err = c.connect(seat.linkEnd, config)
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
	if !c.seat.hub || len(untold) == 0 {
		return false
	}
	if c.parting.IsZero() {
		c.parting = time.Now().Add(partingTime)
	}
	return time.Now().Before(c.parting)
}

func (c *carrier) connect(end linkEnd, config link.Config) error {
	if err := c.hangUp(); err != nil {
		return linkFault{err}
	}
	open, cure := link.Dial, ""
	if end.hub {
		open, cure = link.Listen, "; league.listen must be an address of this machine, with a UDP port that nothing else uses"
	}
	wire, err := open(end.address, config)
	if err != nil {
		return linkFault{fmt.Errorf("%w%s", err, cure)}
	}
	c.wire = wire
	c.g.log.Info("link started", "hub", wire.Address(), "listening", end.hub)
	return nil
}

// forgetLink clears what the link has told other processes.
func forgetLink(g *Engine) error {
	return g.store.Update(func(db *data.Tx) error {
		return errors.Join(db.SetLiveBoards(nil), db.SetLinkReport(data.LinkReport{}))
	})
}
