package galaxy

import (
	"errors"
	"log/slog"
	"maps"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// A packet is applied in one transaction, so these keep that short.
	packetRecords = 256
	packetBytes   = 256 << 10
	// maxResend bounds what one run sends one board again.
	maxResend = 16 * packetRecords
	// ackRanges bounds an acknowledgement. What it leaves out is sent again
	// together with the gaps before it.
	ackRanges = 512
	// answerPoll is how often a question that has arrived is asked again.
	answerPoll = 24 * time.Hour
)

// peer is another board, and what this transaction has for it.
type peer struct {
	data.Peer
	stored data.Peer

	seen    map[int64]*sealed.Set // by epoch: to be saved and acknowledged
	events  []sealed.Event
	streams []sealed.Record
	verdict *sealed.Verdict
	echo    int64
}

func (s *sealedFormat) peer(node int) (*peer, error) {
	if p := s.peers[node]; p != nil {
		return p, nil
	}
	stored, err := s.Peer(node)
	if s.peers == nil {
		s.peers = map[int]*peer{}
	}
	s.peers[node] = &peer{Peer: stored, stored: stored, seen: map[int64]*sealed.Set{}}
	return s.peers[node], err
}

func (s *sealedFormat) send(m game.Message) error {
	body, err := wire.BodyOf(m)
	if err != nil {
		return err
	}
	e := sealed.Event{Body: body, Question: wire.Ticket(m) != ""}
	if settled := wire.Settles(m); settled != "" {
		if e.Answers, _, err = s.Unanswered(m.To.Node, settled); err != nil {
			return err
		}
	}
	return s.post(m.To.Node, e)
}

// post numbers a new event, keeps it until it has arrived, and sends it.
func (s *sealedFormat) post(node int, e sealed.Event) error {
	p, err := s.peer(node)
	if err != nil {
		return err
	}
	if e.Kind != sealed.KindGame { // the later one says it all
		p.events = slices.DeleteFunc(p.events, func(old sealed.Event) bool { return old.Kind == e.Kind })
		if err := s.DropEvents(node, e.Kind); err != nil {
			return err
		}
	}
	e.ID = p.Numbering.Next(s.now)
	if e.IsAnswer() {
		if err := s.KeepAnswer(node, e); err != nil {
			return err
		}
	}
	return s.transmit(p, data.OpenEvent{Event: e})
}

// transmit puts an event in this transaction's packet.
func (s *sealedFormat) transmit(p *peer, e data.OpenEvent) error {
	p.events = append(p.events, e.Event)
	e.Sent, e.Copies = s.now, e.Copies+1
	return s.PutEvent(p.Node, e)
}

func (s *sealedFormat) wantFromAll() error {
	boards, err := s.boards()
	for _, b := range boards {
		err = errors.Join(err, s.post(b.Node, sealed.Event{Kind: sealed.KindWant}))
	}
	return err
}

// tend asks again to join, or sends again what has not been acknowledged.
func (s *sealedFormat) tend(bool) error {
	if _, err := s.key(); err != nil {
		return err
	}
	switch admitted, err := s.admitted(); {
	case err != nil:
		return err
	case !admitted:
		return s.askAgain()
	}
	boards, err := s.boards()
	if err != nil {
		return err
	}
	open, err := s.OpenEvents()
	if err != nil {
		return err
	}
	for _, b := range boards {
		if open[b.Node] > 0 {
			if err := s.resend(b); err != nil {
				return err
			}
		}
	}
	return errors.Join(s.dropStrays(), s.refreshStream())
}

// dropStrays gives up on the last word to a board that was refused or removed,
// when there has been no way to it for some days.
func (s *sealedFormat) dropStrays() error {
	nodes, err := s.QueuedNodes()
	if err != nil {
		return err
	}
	for _, node := range nodes {
		if _, listed := s.charter.Member(node); listed {
			continue
		}
		packets, err := s.NextQueued(node, nil, packetRecords)
		for _, p := range packets {
			if frame, _ := sealed.Peek(p.Bytes); s.now.Sub(time.Unix(frame.Created, 0)) > strayLife {
				s.warn("a packet for a board outside the league was given up", slog.Int("node", node))
				err = errors.Join(err, s.Unqueue(p.ID))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// resend waits until one event is overdue, and then sends with it all that have
// had the shortest wait, so that a board that is away gets few packets.
func (s *sealedFormat) resend(b data.Board) error {
	p, err := s.peer(b.Node)
	if err != nil {
		return err
	}
	stale := func(resends, limit int) ([]data.OpenEvent, error) {
		return s.StaleEvents(b.Node, s.now.Add(-sealed.Wait(b.RoundTrip, resends)), s.now.Add(-answerPoll), s.now, limit)
	}
	if overdue, err := stale(p.Resends, 1); err != nil || len(overdue) == 0 {
		return err
	}
	events, err := stale(0, maxResend)
	for _, e := range events {
		err = errors.Join(err, s.transmit(p, e))
	}
	p.Resends++
	s.info("events sent again", slog.Int("node", b.Node), slog.Int("events", len(events)))
	return err
}

// finish seals all that the transaction has for each board, in as few packets
// as will hold it.
func (s *sealedFormat) finish() error {
	for _, node := range slices.Sorted(maps.Keys(s.peers)) {
		p := s.peers[node]
		if p.Peer != p.stored {
			if err := s.SavePeer(p.Peer); err != nil {
				return err
			}
		}
		for epoch, seen := range p.seen {
			if err := s.SaveSeenEvents(node, epoch, *seen); err != nil {
				return err
			}
		}
		if err := s.dispatch(node, p.packets()); err != nil {
			return err
		}
	}
	s.peers = nil
	if _, err := s.loadCharter(); err != nil || !s.changed { // glance reads it afterwards
		return err
	}
	return s.SaveMembership(s.me)
}

// dispatch queues the packets. While the board cannot sign them so that the
// league would accept them, its events stay due and the rest is dropped.
func (s *sealedFormat) dispatch(node int, packets []sealed.Packet) error {
	if len(packets) == 0 {
		return nil
	}
	admitted, err := s.admitted()
	if err != nil {
		return err
	}
	if _, err := s.key(); err != nil || !admitted {
		if err != nil {
			s.warn("packets are waiting", slog.Int("node", node), slog.String("error", err.Error()))
		}
		s.held = true
		return s.MakeEventsDue(node)
	}
	for _, p := range packets {
		packet, err := s.seal(node, p)
		if err == nil {
			err = s.queue(node, packet)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// seal gives a packet its frame and signature.
func (s *sealedFormat) seal(dest int, p sealed.Packet) ([]byte, error) {
	key, err := s.key()
	if err != nil {
		return nil, err
	}
	p.Frame = s.nextFrame(dest)
	return p.Seal(key)
}

func (s *sealedFormat) nextFrame(dest int) sealed.Frame {
	s.me.Serial, s.changed = sealed.NextSerial(s.me.Serial, s.now), true
	return sealed.Frame{League: s.me.League, Dest: dest, From: s.me.Node, Season: s.me.Season,
		Charter: s.me.Version, Serial: s.me.Serial, Created: max(s.now.Unix(), 0)}
}

func (p *peer) packets() []sealed.Packet {
	var packets []sealed.Packet
	var records, bytes int
	room := func(size int) *sealed.Packet {
		if len(packets) == 0 || records == packetRecords || bytes+size > packetBytes {
			packets, records, bytes = append(packets, sealed.Packet{}), 0, 0
		}
		records, bytes = records+1, bytes+size
		return &packets[len(packets)-1]
	}
	if p.verdict != nil {
		room(0).Verdict = p.verdict
	}
	if p.echo != 0 {
		room(0).Echo = p.echo
	}
	for _, epoch := range slices.Sorted(maps.Keys(p.seen)) {
		const rangeBytes = 19
		seen := (*p.seen[epoch])[:min(len(*p.seen[epoch]), ackRanges)]
		packet := room(len(seen) * rangeBytes)
		packet.Acks = append(packet.Acks, sealed.Ack{Epoch: epoch, Seen: seen})
	}
	for _, e := range p.events {
		packet := room(len(e.Body))
		packet.Events = append(packet.Events, e)
	}
	for _, stream := range p.streams {
		packet := room(len(stream.Body) * inflation)
		packet.Other = append(packet.Other, stream)
	}
	return packets
}
