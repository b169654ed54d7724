package live

import (
	"fmt"
	"maps"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/intake"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/link"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// perTurn is how many of one peer's packets are taken before the others get theirs.
	perTurn = 16
	// keptAtOnce is how many bad packets are set aside in a row; after that, one a minute.
	keptAtOnce = 200
)

// receive stores a turn's worth of each peer's packets through the inbox's own
// intake, and only then confirms them. It reports whether there were any.
func (c *carrier) receive(peers []*link.Peer) (bool, error) {
	maps.DeleteFunc(c.asked, func(peer *link.Peer, _ int) bool { return !slices.Contains(peers, peer) })
	var arrivals []intake.Direct
	for _, peer := range peers {
		add := func(raw []byte, done func()) {
			arrivals = append(arrivals, intake.Direct{Name: fmt.Sprintf("link-%d.%s", peer.Node(), gal.Ext), Bytes: raw, Done: done,
				// Nobody may fill the disk with bad packets.
				Keep: func() bool { return peer.Member() && c.asideRoom.Allow() }})
		}
		if request := peer.Request(); request != nil {
			if frame, err := sealed.Peek(request); err == nil && c.seat.Charter.HasCoordinated(frame.Dest) {
				c.asked[peer] = frame.From
				add(request, func() {}) // a request to join needs no confirmation
			}
		}
		inbound := peer.Inbound()
		for _, raw := range inbound[:min(len(inbound), perTurn)] {
			add(raw, func() { peer.Confirm(1) })
		}
	}
	return len(arrivals) > 0, intake.Apply(c.g, c.seat.Format, arrivals)
}

// send fills each peer's window from the queue. It reports whether something is
// left that a filebox could take.
func (c *carrier) send(peers []*link.Peer) (byMail bool, err error) {
	routes := c.g.Routes()
	err = c.g.Store.View(func(db *data.Tx) error {
		nodes, err := db.QueuedNodes()
		if err != nil {
			return err
		}
		// Each node in turn has the first place in the hub's window.
		c.turn++
		for i := range nodes {
			node := nodes[(i+c.turn)%len(nodes)]
			_, noRoute := routes.Outbox(node)
			member := c.wayTo(node, peers, noRoute == nil)
			byMail = byMail || member == nil && noRoute == nil
			if err := c.sendFor(db, node, member); err != nil {
				return err
			}
		}
		return nil
	})
	return byMail, err
}

// wayTo returns the peer that takes a node's packets, if any does. For a board
// that is away, a filebox comes before the hub's keeping.
func (c *carrier) wayTo(node int, peers []*link.Peer, hasFilebox bool) *link.Peer {
	for _, peer := range peers {
		_, live := c.live[node]
		if peer.Member() && (peer.Node() == node || !c.seat.Hub && (live || !hasFilebox || c.seat.Joining())) {
			return peer
		}
	}
	return nil
}

// sendFor sends a node's packets to its member, which may be nil. A stranger
// who asked for that node is sent the coordinator's verdict on its own key.
func (c *carrier) sendFor(db *data.Tx, node int, member *link.Peer) error {
	var strangers []*link.Peer
	for peer, asked := range c.asked {
		if asked == node && !peer.Member() {
			strangers = append(strangers, peer)
		}
	}
	if len(strangers) > 0 {
		verdicts, err := db.LastQueued(node, link.Window)
		if err != nil {
			return err
		}
		for _, p := range verdicts {
			if at := slices.IndexFunc(strangers, func(s *link.Peer) bool { return isVerdictOn(p, s.Key()) }); at >= 0 {
				strangers[at].Send(p.ID, p.Bytes)
			}
		}
	}
	for member != nil {
		sending := member.Sending()
		if len(sending) >= link.Window {
			break
		}
		const few = 8 // bounds what is read in vain when the window is full of bytes
		packets, err := db.NextQueued(node, sending, few)
		for _, p := range packets {
			if !member.Send(p.ID, p.Bytes) {
				return nil
			}
		}
		if len(packets) < few {
			return err
		}
	}
	return nil
}

func isVerdictOn(p ibbs.Outgoing, key sealed.PublicKey) bool {
	packet, err := sealed.Inspect(p.Bytes)
	return err == nil && packet.Verdict != nil && packet.Verdict.Key == key
}

// unqueue forgets the packets that peers have stored, and reports whether there were any.
func (c *carrier) unqueue(peers []*link.Peer) (bool, error) {
	var ids []int64
	for _, peer := range peers {
		ids = append(ids, peer.Delivered()...)
	}
	if len(ids) == 0 {
		return false, nil
	}
	return true, c.g.Store.Update(func(db *data.Tx) error {
		for _, id := range ids {
			if err := db.Unqueue(id); err != nil {
				return err
			}
		}
		return nil
	})
}
