package galaxy

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs/link"
	"galacticdynasty/gd/ibbs/sealed"
)

// partingTime is how long a removed board stays connected to be told so.
// Nothing that it sends meanwhile is accepted.
const partingTime = 2 * time.Second

// linkSeat is what the link needs to know of the board's membership.
type linkSeat struct {
	linkEnd
	linkRoster
	refusal string // of its request to join
	format  format // only for the intake's envelope and glance
}

// linkEnd is what a connection is made from.
type linkEnd struct {
	hub     bool // this board listens
	address string
	key     sealed.PublicKey
}

// linkRoster changes whenever the link's roster would.
type linkRoster struct {
	league, season uint32
	version        int64
	coordinator    sealed.PublicKey
	asking         sealed.Secret // of a request to join that awaits its answer
}

func (s linkSeat) joining() bool { return s.asking != sealed.Secret{} }

// hubAddress returns where this board listens or dials; empty if nothing says.
func (s *sealedFormat) hubAddress() (string, error) {
	if _, err := s.loadCharter(); err != nil {
		return "", err
	}
	return cmp.Or(s.g.config.League.Listen, s.g.config.League.Hub, s.hub()), nil
}

// dialable returns an address to listen on if others could dial it as it is written.
func dialable(listen string) string {
	host, port, _ := net.SplitHostPort(listen)
	if host == "" || port == "0" || net.ParseIP(host).IsUnspecified() {
		return ""
	}
	return listen
}

// linked reports whether the board is set up for the live link, running or not.
func (t *tx) linked() (bool, error) {
	s := t.sealed()
	if s == nil {
		return false, nil
	}
	address, err := s.hubAddress()
	return address != "", err
}

func (t *tx) linkSeat() (linkSeat, error) {
	s := t.sealed()
	if s == nil {
		return linkSeat{}, linkFault{fmt.Errorf("the live link is for sealed leagues, and %w", errNotSealed)}
	}
	address, err := s.hubAddress()
	if err != nil {
		return linkSeat{}, err
	}
	if address == "" {
		return linkSeat{}, linkFault{errors.New(`no hub is known; under [league] in gd.toml, set listen = "0.0.0.0:4021" ` +
			`if this board is the hub, or else hub = "HOST:PORT"`)}
	}
	seat := linkSeat{refusal: s.me.Request.Refusal, format: s,
		linkEnd:    linkEnd{hub: t.g.config.League.Listen != "", address: address, key: s.me.Key.Public()},
		linkRoster: linkRoster{league: s.me.League, season: s.me.Season, version: s.me.Version, coordinator: s.me.Coordinator.Public()}}
	if seat.refusal == "" {
		seat.asking = s.me.Request.Secret
	}
	return seat, nil
}

// linkConfig needs a writing transaction, in which it may seal a request to join.
func (s *sealedFormat) linkConfig(seat linkSeat) (c link.Config, err error) {
	if c.Key, err = s.key(); err != nil {
		return c, linkFault{err}
	}
	c.Log, c.Roster.Nodes = s.g.log, map[sealed.PublicKey]int{}
	for _, m := range s.charter.Members {
		if m.Node == coordinator {
			m.Key = seat.coordinator // the sysop's word comes before the charter's
		}
		c.Roster.Nodes[m.Key] = m.Node
	}
	if seat.joining() {
		c.Roster.Request, err = s.joinPacket()
	}
	return c, err
}

// readSeat follows a change of roster, key or hub.
func (c *carrier) readSeat() error {
	seat, err := query(c.g, (*tx).linkSeat)
	if err != nil || c.wire != nil && seat.linkEnd == c.seat.linkEnd && seat.linkRoster == c.seat.linkRoster {
		return err
	}
	var config link.Config
	var queued []int
	_, err = c.g.transact(func(t *tx) (err error) {
		if seat, err = t.linkSeat(); err != nil {
			return err
		}
		if config, err = t.sealed().linkConfig(seat); err != nil {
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
func (g *Galaxy) forgetLink() error {
	return g.store.Update(func(db *data.Tx) error {
		return errors.Join(db.SetLiveBoards(nil), db.SetLinkReport(data.LinkReport{}))
	})
}
