package sealedleague

import (
	"errors"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// charterGrace is how long a new charter is left to the coordinator to
	// deliver, before any board passes it to one that lacks it.
	charterGrace = 24 * time.Hour
	// maxEcho leaves room for serials to rise, whatever another board claims.
	maxEcho = 1 << 62
	// seasonUnheard is in the reason of a packet that has overtaken its season's charter.
	seasonUnheard = "and this board has only heard of season"
)

// authenticate checks that a packet was signed by the member it names.
func (s *format) authenticate(file engine.Arrival) (sealed.Frame, error) {
	frame, err := sealed.Peek(file.Bytes)
	if err != nil {
		return frame, engine.Reject("corrupt: %v", err)
	}
	charter, err := s.loadCharter()
	if err != nil {
		return frame, err
	}
	sender, listed := charter.Member(frame.From)
	switch {
	case frame.From == s.coordinator():
		sender.Key = s.me.Coordinator.Public()
	case !listed:
		return frame, engine.RejectForNow("it is from node %d, which is not in the league", frame.From)
	}
	if file.Signer != nil && file.Signer() == sender.Key && sender.Key != (sealed.PublicKey{}) {
		return frame, nil
	}
	if err := sealed.Verify(file.Bytes, sender.Key); err != nil {
		return frame, engine.RejectForNow("it claims to be from node %d, but %v", frame.From, err)
	}
	return frame, nil
}

// Forwards lets a hub pass on only what its sender signed. Joining and removal
// need packets from and to boards that are not on the roster.
func (s *format) Forwards(file engine.Arrival) error {
	dest := int(file.Header.Dest)
	charter, err := s.loadCharter()
	if err != nil {
		return err
	}
	if sealed.IsJoin(file.Bytes) && charter.HasCoordinated(dest) {
		if _, err := sealed.OpenJoin(file.Bytes); err != nil {
			return engine.Reject("a request to join, but %v", err)
		}
		return nil
	}
	frame, err := s.authenticate(file)
	if err != nil || charter.HasCoordinated(frame.From) && frame.From != s.me.Node {
		return err
	}
	return s.OnRoster(dest)
}

func (s *format) Receive(file engine.Arrival) error {
	if sealed.IsJoin(file.Bytes) {
		return s.receiveJoin(file.Bytes)
	}
	_, err := s.authenticate(file)
	if errors.As(err, &engine.Rejection{}) && s.charter != nil {
		if adopted, failed := s.hearStranger(file.Bytes); failed != nil {
			return failed
		} else if adopted {
			_, err = s.authenticate(file)
		}
	}
	if err != nil {
		return err
	}
	p, err := sealed.Inspect(file.Bytes)
	switch {
	case err != nil:
		return engine.Reject("corrupt: %v", err)
	case p.From == s.me.Node:
		return engine.Reject("it is from this board's own node")
	case p.Dest == sealed.Everyone:
		p = sealed.Packet{Frame: p.Frame, Streams: p.Streams}
	}
	if p.Verdict != nil && p.Verdict.Refusal != "" && p.From == s.coordinator() {
		return s.refused(*p.Verdict)
	}
	adopted, err := s.adoptFrom(p)
	if err != nil {
		return err
	}
	err = s.admissible(p)
	if errors.As(err, &engine.Rejection{}) && p.Season > s.me.Season && p.From != s.coordinator() && s.charter.HasCoordinated(p.From) {
		return engine.ErrDuplicate // it may have begun that season by itself; if not, its events come again
	}
	if adopted && (errors.As(err, &engine.Rejection{}) || errors.Is(err, engine.ErrSeasonEnded)) {
		return nil // the charter was all that it had for us
	} else if err != nil {
		return err
	}
	return s.applyPacket(p)
}

// admissible checks that the sender and this board are in one season of the league.
func (s *format) admissible(p sealed.Packet) error {
	if admitted, err := s.admitted(); err != nil {
		return err
	} else if !admitted {
		return engine.RejectForNow("this board is not a member of the league")
	}
	if _, known, err := s.OtherBoard(p.From); err != nil {
		return err
	} else if !known {
		return engine.Reject("it is from node %d, which has left the league", p.From)
	}
	if err := s.noteSender(p); err != nil {
		return err
	}
	switch self, _ := s.charter.Member(s.me.Node); {
	case p.Season < s.me.Season:
		return s.receiveLate(p)
	case p.Season > s.me.Season:
		return engine.RejectForNow("it is from season %d, %s %d", p.Season, seasonUnheard, s.me.Season)
	case p.Charter < self.Since && len(p.Events) > 0:
		// Its sender has since recalled all that it carries.
		return engine.Reject("it was written before this board was admitted, to an earlier member with its number")
	}
	return nil
}

// receiveLate takes the letters out of a packet of an ended season. A board on 1.0.0 will not send them again.
func (s *format) receiveLate(p sealed.Packet) error {
	for _, e := range p.Events {
		if m, unreadable := wire.MessageOf(e.Body, p.From, 0); e.Kind == sealed.KindGame && unreadable == nil && m.To.ID != 0 {
			if _, err := s.KeepForFormerRuler(m); err != nil {
				return err
			}
		}
	}
	return engine.ErrSeasonEnded
}

// AwaitsCharter reports that a packet is set aside only because it has overtaken the charter
// of a new season, which is not overdue yet.
func AwaitsCharter(a data.Aside, now time.Time) bool {
	return a.Early && strings.Contains(a.Reason, seasonUnheard) && now.Sub(a.At) < 2*charterGrace
}

// noteSender takes a board's newest packet as a sign of life, and sends it the
// charter if it should have had that by now: it has been restored, or cut off.
func (s *format) noteSender(p sealed.Packet) error {
	from, err := s.peer(p.From)
	if err != nil {
		return err
	}
	wants := slices.ContainsFunc(p.Events, func(e sealed.Event) bool { return e.Kind == sealed.KindWant })
	newest := p.Serial > from.Heard
	if newest {
		from.Heard = p.Serial
		s.noteFollower(p)
		if p.Dest != sealed.Everyone {
			from.Level = p.Status.Level
		}
		written := time.Unix(p.Created, 0)
		if err := errors.Join(closing.ExcuseAbsence(s.Tx, p.From, written), s.NoteHeardFrom(p.From, written),
			audit.SeeClock(s.Tx, p.From, written)); err != nil {
			return err
		}
	}
	overdue := p.From == s.coordinator() || time.Unix(p.Created, 0).Sub(time.UnixMilli(s.me.Version)) > charterGrace
	if s.charter.Successor() != 0 && from.Level == sealed.FirstLevel {
		return nil // it cannot read the charter until it has been upgraded
	}
	if s.charter.Supersedes(p.Season, p.Charter) && (wants || newest && overdue) || newest && s.holdsOutranked(p) {
		return s.sendEvent(p.From, sealed.Event{Kind: sealed.KindCharter, Body: s.charter.signed})
	}
	return nil
}

func (s *format) applyPacket(p sealed.Packet) error {
	from, err := s.peer(p.From)
	if err != nil {
		return err
	}
	if err := s.receiveEcho(p); err != nil {
		return err
	}
	fresh := false
	for _, e := range p.Events {
		applied, err := s.receiveEvent(from, e)
		if err != nil {
			return err
		}
		fresh = fresh || applied
	}
	for _, ack := range p.Acks {
		if err := s.receiveAck(from, ack); err != nil {
			return err
		}
	}
	for _, stream := range p.Streams {
		if err := s.storeStream(p.Frame, stream); err != nil {
			return err
		}
	}
	from.recall = from.recall || from.Recovery == data.ToRecall && from.Level >= sealed.JournalLevel
	if err := s.compareTallies(from, p); err != nil {
		return err
	}
	if !fresh && len(p.Events) > 0 && len(p.Acks)+len(p.Streams) == 0 {
		return engine.ErrDuplicate // and acknowledged again
	}
	return nil
}

// receiveEcho raises our serial above any that we have forgotten, or the others would take our stream for an old one.
func (s *format) receiveEcho(p sealed.Packet) error {
	if p.Echo <= s.me.Serial || p.Echo >= maxEcho {
		return nil
	}
	s.me.Serial, s.changed = p.Echo, true
	if self, _ := s.charter.Member(s.me.Node); p.Charter < self.Since {
		return s.DB.SetNeedScores(true) // the serial was an earlier member's
	}
	return errors.Join(s.DB.SetNeedScores(true), s.noticeSetback(data.Echoed))
}

func (s *format) receiveAck(from *peer, ack sealed.Ack) error {
	for _, r := range ack.Seen {
		found, sent, err := s.DB.Acknowledge(from.Node, ack.Epoch, r)
		if err == nil && found > 0 {
			err = s.noteArrival(from, sent)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// noteArrival notes that an event has arrived. Sent is zero if it went more than
// once, and so says nothing of the round trip.
func (s *format) noteArrival(from *peer, sent time.Time) error {
	from.Resends = 0
	if sent.IsZero() {
		return nil
	}
	return s.DB.SetRoundTrip(from.Node, s.Now.Sub(sent))
}
