package sealedleague

import (
	"errors"
	"log/slog"
	"maps"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/script"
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
	// AnswerPoll is how often a question that has arrived is asked again.
	AnswerPoll = 24 * time.Hour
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
	recall  bool // its journal and ours are to be compared
}

func (s *format) peer(node int) (*peer, error) {
	if p := s.peers[node]; p != nil {
		return p, nil
	}
	stored, err := s.DB.Peer(node)
	if s.peers == nil {
		s.peers = map[int]*peer{}
	}
	s.peers[node] = &peer{Peer: stored, stored: stored, seen: map[int64]*sealed.Set{}}
	return s.peers[node], err
}

func (s *format) Send(m game.Message) error {
	body, err := wire.BodyOf(m)
	if err != nil {
		return err
	}
	e := sealed.Event{Body: body, Question: wire.Ticket(m) != ""}
	if e.Question {
		if e.Memo, err = sealed.Marshal(s.State().SortieOf(m)); err != nil {
			return err
		}
	}
	if settled := wire.Settles(m); settled != "" {
		if e.Answers, _, err = s.DB.Unanswered(m.To.Node, settled); err != nil {
			return err
		}
	}
	return s.sendEvent(m.To.Node, e)
}

// sendEvent numbers a new event, keeps it until it has arrived, and sends it.
func (s *format) sendEvent(node int, e sealed.Event) error {
	p, err := s.peer(node)
	if err != nil {
		return err
	}
	e.ID = s.nextID(p)
	if e.Kind == sealed.KindGame {
		err = s.journalSent(p, &e)
	} else {
		err = s.supersede(p, e.Kind)
	}
	if err != nil {
		return err
	}
	if e.IsAnswer() {
		if err := s.DB.KeepAnswer(node, e); err != nil {
			return err
		}
	}
	return s.transmit(p, data.OpenEvent{Event: e})
}

// SendNote is for package moderation. Unlike other kinds, a note does not take the place of the last.
func (s *format) SendNote(node int, body []byte) error {
	p, err := s.peer(node)
	if err != nil {
		return err
	}
	return s.transmit(p, data.OpenEvent{Event: sealed.Event{ID: s.nextID(p), Kind: sealed.KindNote, Body: body}})
}

// holdNotes reads the sysop's notes that have not arrived, and returns what sends them again in a new season.
func (s *format) holdNotes(boards []data.OtherBoard) (sendAgain func() error, err error) {
	open := make([][]data.OpenEvent, len(boards))
	for i := 0; i < len(boards) && err == nil; i++ {
		open[i], err = s.DB.EventsFor(boards[i].Node)
	}
	return func() (err error) {
		for i, events := range open {
			for _, e := range events {
				if e.Kind == sealed.KindNote {
					err = errors.Join(err, s.SendNote(boards[i].Node, e.Body))
				}
			}
		}
		return err
	}, err
}

// supersede gives up the open events of a kind whose next one says it all.
func (s *format) supersede(p *peer, kind sealed.Kind) error {
	p.events = slices.DeleteFunc(p.events, func(old sealed.Event) bool { return old.Kind == kind })
	return s.DB.DropEvents(p.Node, kind)
}

// nextID goes on with an epoch only from an id that this process gave out last. The database
// alone cannot say that no later one was used: it may have gone back in time.
func (s *format) nextID(p *peer) sealed.ID {
	if s.cache.lastID == nil {
		s.cache.lastID = map[int]sealed.ID{}
	}
	if s.cache.lastID[p.Node] != p.Numbering.Last {
		p.Numbering = sealed.Numbering{}
	}
	s.cache.lastID[p.Node] = p.Numbering.Next(s.Now)
	return p.Numbering.Last
}

// transmit puts an event in this transaction's packet.
func (s *format) transmit(p *peer, e data.OpenEvent) error {
	p.events = append(p.events, e.Event)
	e.Sent, e.Copies = s.Now, e.Copies+1
	return s.DB.PutEvent(p.Node, e)
}

func (s *format) wantFromAll() error {
	boards, err := s.OtherBoards()
	for _, b := range boards {
		err = errors.Join(err, s.sendEvent(b.Node, sealed.Event{Kind: sealed.KindWant}))
	}
	return err
}

// Maintain asks again to join, or sends again what has not been acknowledged.
func (s *format) Maintain(unread bool) error {
	if _, err := s.key(); err != nil {
		return err
	}
	switch admitted, err := s.admitted(); {
	case err != nil:
		return err
	case !admitted:
		return s.resendJoinRequest()
	}
	if err := errors.Join(audit.NoteScript(s.Tx, script.Hash(s.Engine.Config.EventsFile())), s.acceptHandover()); err != nil {
		return err
	}
	if err := closing.Maintain(s.Tx, unread); err != nil {
		return err
	}
	boards, err := s.OtherBoards()
	if err != nil {
		return err
	}
	open, err := s.DB.OpenEvents()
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
	return errors.Join(s.recallAgain(), s.dropUnroutable(), s.wantResults(), s.refreshStream(), s.publishLevels(), s.keepCalendar(),
		s.publishListing())
}

// dropUnroutable gives up on the last word to a board that was refused or removed,
// when there has been no way to it for some days.
func (s *format) dropUnroutable() error {
	nodes, err := s.DB.QueuedNodes()
	if err != nil {
		return err
	}
	for _, node := range nodes {
		if _, listed := s.charter.Member(node); listed {
			continue
		}
		packets, err := s.DB.NextQueued(node, nil, packetRecords)
		for _, p := range packets {
			if frame, _ := sealed.Peek(p.Bytes); s.Now.Sub(time.Unix(frame.Created, 0)) > engine.StrayLife {
				s.Warn("a packet for a board outside the league was given up", slog.Int("node", node))
				err = errors.Join(err, s.DB.Unqueue(p.ID))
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
func (s *format) resend(b data.OtherBoard) error {
	p, err := s.peer(b.Node)
	if err != nil {
		return err
	}
	stale := func(resends, limit int) ([]data.OpenEvent, error) {
		return s.DB.StaleEvents(b.Node, s.Now.Add(-sealed.Wait(b.RoundTrip, resends)), s.Now.Add(-AnswerPoll), s.Now, limit)
	}
	oldest, err := stale(p.Resends, 2) // at most one is a night's
	if err != nil {
		return err
	}
	if overdue, err := s.anyOverdue(b, oldest); err != nil || !overdue {
		return err
	}
	events, err := stale(0, maxResend)
	for _, e := range events {
		err = errors.Join(err, s.transmit(p, e))
	}
	p.Resends++
	s.Info("events sent again", slog.Int("node", b.Node), slog.Int("events", len(events)))
	return err
}

// Finish seals all that the transaction has for each board, in as few packets
// as will hold it.
func (s *format) Finish() error {
	for _, node := range slices.Sorted(maps.Keys(s.peers)) {
		p := s.peers[node]
		if p.recall {
			if err := s.sendRecall(p, false); err != nil {
				return err
			}
		}
		if p.Peer != p.stored {
			if err := s.DB.SavePeer(p.Peer); err != nil {
				return err
			}
		}
		for epoch, seen := range p.seen {
			if err := s.DB.SaveSeenEvents(node, epoch, *seen); err != nil {
				return err
			}
		}
		if err := s.queueFor(p); err != nil {
			return err
		}
	}
	s.peers = nil
	if _, err := s.loadCharter(); err != nil || !s.changed { // Inspect reads it afterwards
		return err
	}
	return s.DB.SaveMembership(s.me)
}

// queueFor queues what the transaction has for a board, with what would show either of them a setback.
func (s *format) queueFor(p *peer) error {
	packets := p.packets()
	if len(packets) == 0 || p.Level < sealed.JournalLevel {
		return s.queuePackets(p.Node, packets)
	}
	settled, err := s.DB.AllAcknowledged(p.Node)
	last := &packets[len(packets)-1]
	if last.Echo = p.Heard; settled {
		last.Status = sealed.Status{Settled: true, Tally: p.Tally}
	}
	return errors.Join(err, s.queuePackets(p.Node, packets))
}

// queuePackets queues the packets. While the board cannot sign them so that the
// league would accept them, its events stay due and the rest is dropped.
func (s *format) queuePackets(node int, packets []sealed.Packet) error {
	if len(packets) == 0 {
		return nil
	}
	admitted, err := s.admitted()
	if err != nil {
		return err
	}
	if _, err := s.key(); err != nil || !admitted {
		if err != nil {
			s.Warn("packets are waiting", slog.Int("node", node), slog.String("error", err.Error()))
		}
		s.PacketsHeld = true
		return s.DB.MakeEventsDue(node)
	}
	for _, p := range packets {
		packet, err := s.seal(node, p)
		if err == nil {
			err = s.QueuePacket(node, packet)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// seal gives a packet its frame and signature.
func (s *format) seal(dest int, p sealed.Packet) ([]byte, error) {
	key, err := s.key()
	if err != nil {
		return nil, err
	}
	p.Frame, p.Status.Level = s.nextFrame(dest), sealed.OwnLevel
	return p.Seal(key)
}

func (s *format) nextFrame(dest int) sealed.Frame {
	s.me.Serial, s.changed = sealed.NextSerial(s.me.Serial, s.Now), true
	return sealed.Frame{League: s.me.League, Dest: dest, From: s.me.Node, Season: s.me.Season,
		Charter: s.me.Version, Serial: s.me.Serial, Created: max(s.WitnessTime().Unix(), 0)}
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
		packet := room(e.Size())
		packet.Events = append(packet.Events, e)
	}
	for _, stream := range p.streams {
		packet := room(len(stream.Body) * inflation)
		packet.Other = append(packet.Other, stream)
	}
	return packets
}
