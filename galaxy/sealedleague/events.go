package sealedleague

import (
	"errors"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/moderation"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// receiveEvent applies an event unless it has been applied, and reports which.
// Either way it will be acknowledged.
func (s *format) receiveEvent(from *peer, e sealed.Event) (applied bool, err error) {
	seen, err := s.seenOf(from, e.ID.Epoch)
	if err != nil {
		return false, err
	}
	if !hasRoomFor(*seen, e.ID.Seq) {
		return false, nil // it will come again, once some gaps are filled
	}
	fresh := seen.Add(e.ID.Seq)
	if fresh && !e.IsAnswer() {
		if err := s.journal(from, sealed.Dealing{Event: e}); err != nil {
			return false, err
		}
	}
	switch {
	case e.IsAnswer():
		return s.receiveAnswer(from, e)
	case e.Question && fresh:
		return true, s.receiveQuestion(from, e)
	case e.Question:
		return false, s.answerAgain(from, e)
	case !fresh:
		return false, nil
	case e.Kind == sealed.KindWant:
		return true, errors.Join(s.answerWant(from), closing.Wanted(s.Tx, from.Node))
	case e.Kind == sealed.KindReport:
		return true, closing.ReceiveReport(s.Tx, from.Node, e.Body)
	case e.Kind == sealed.KindResult:
		return true, closing.ReceiveResult(s.Tx, from.Node, e.Body)
	case e.Kind == sealed.KindLastNights:
		return true, closing.ReceiveLastNights(s.Tx, from.Node, e.Body)
	case e.Kind == sealed.KindRecall:
		return true, s.answerRecall(from, e)
	case e.Kind == sealed.KindReplay:
		return true, s.receiveReplay(from, e)
	case e.Kind == sealed.KindWantResults:
		return true, s.answerWantResults(from, e)
	case e.Kind == sealed.KindResults:
		return true, s.receiveResults(from, e)
	case e.Kind == sealed.KindNote:
		return true, moderation.Receive(s.Tx, from.Node, e.Body)
	case e.Kind == sealed.KindCharter:
		return true, nil // adopted before the rest of its packet
	}
	_, err = s.deliverEvent(from.Node, e)
	return true, err
}

// seenOf returns the numbers applied of one of a board's epochs, which will be saved and acknowledged.
func (s *format) seenOf(from *peer, epoch int64) (*sealed.Set, error) {
	if from.seen[epoch] == nil {
		stored, err := s.DB.SeenEvents(from.Node, epoch)
		if err != nil {
			return nil, err
		}
		from.seen[epoch] = &stored
	}
	return from.seen[epoch], nil
}

// deliverEvent gives an event's message to the game, and sends the replies. One
// that the game cannot take is logged and skipped, so that it is not sent for ever.
func (s *format) deliverEvent(node int, e sealed.Event) (taken bool, err error) {
	var m game.Message
	why := game.ErrUnknownMessage
	if e.Kind == sealed.KindGame {
		m, why = wire.MessageOf(e.Body, node, 0)
	}
	if why == nil {
		if err := audit.SeeMessage(s.Tx, m); err != nil {
			return false, err
		}
		why = s.deliverAndReply(m)
		if !declined(why) {
			return true, why
		}
	}
	s.Warn("event skipped", slog.Int("node", node), slog.String("reason", why.Error()))
	return false, nil
}

func (s *format) deliverAndReply(m game.Message) error {
	if _, isLetter := m.Body.(*game.Letter); isLetter && m.To.ID != 0 && s.Empires.Find(m.To) == nil {
		if kept, err := s.KeepForFormerRuler(m); err != nil || kept {
			return err
		}
	}
	replies, err := s.Deliver(m)
	for _, reply := range replies {
		err = errors.Join(err, s.SendOrReturn(reply))
	}
	return err
}

// declined reports whether err is the game turning a message down, unchanged.
func declined(err error) bool {
	return engine.Refused(err) || errors.Is(err, game.ErrUnknownMessage) || errors.Is(err, game.ErrNoFleet)
}

// receiveQuestion records the question before it is delivered, so that whichever
// message settles its ticket goes out as its answer: at once, or when the buyer
// of an offer decides.
func (s *format) receiveQuestion(from *peer, e sealed.Event) error {
	var ticket string
	if m, err := wire.MessageOf(e.Body, from.Node, 0); err == nil && e.Kind == sealed.KindGame {
		ticket = wire.Ticket(m)
	}
	if ticket != "" {
		if err := s.DB.AwaitAnswer(from.Node, e.ID, ticket); err != nil {
			return err
		}
	}
	taken, err := s.deliverEvent(from.Node, e)
	if err != nil || taken && ticket != "" {
		return err
	}
	return s.sendEvent(from.Node, sealed.Event{Answers: e.ID})
}

// answerAgain meets a repeated question with the answer that it had before.
func (s *format) answerAgain(from *peer, e sealed.Event) error {
	answer, asked, err := s.DB.KeptAnswer(from.Node, e.ID)
	switch {
	case err != nil:
		return err
	case !answer.IsAnswer():
		if m, err := wire.MessageOf(e.Body, from.Node, 0); err == nil && asked && s.Empires.Find(m.To) != nil {
			return nil // its ruler has yet to decide
		}
		return s.sendEvent(from.Node, sealed.Event{Answers: e.ID})
	case slices.ContainsFunc(from.events, func(out sealed.Event) bool { return out.ID == answer.ID }):
		return nil
	}
	return s.transmit(from, data.OpenEvent{Event: answer, Copies: 1})
}

// receiveAnswer applies the first answer to an open question, and no other. An
// answer that is empty, or does not fit, brings home all that the question took.
func (s *format) receiveAnswer(from *peer, e sealed.Event) (applied bool, err error) {
	asked, open, err := s.DB.CloseQuestion(from.Node, e.Answers)
	if err != nil {
		return false, err
	}
	if !open {
		// Unless it is a repeat, one of the two boards has forgotten something.
		d, _, err := s.DB.Dealing(from.Node, true, e.Answers)
		from.recall = from.recall || len(e.Stamp) > 0 && d.Answer.ID != e.ID
		return false, err
	}
	m, err := wire.MessageOf(asked.Body, 0, from.Node)
	if err = errors.Join(err, s.journal(from, sealed.Dealing{Ours: true, Event: asked.Event, Answer: e})); err != nil {
		return false, err
	}
	taken := false
	if _, fits := answerTo(m, e); fits {
		if taken, err = s.deliverEvent(from.Node, sealed.Event{Kind: e.Kind, Body: e.Body}); err != nil {
			return false, err
		}
	}
	if !taken {
		bounce, _ := m.Bounce()
		if err := s.deliverAndReply(bounce); err != nil && !declined(err) {
			return false, err
		}
	}
	var sent time.Time
	if asked.Copies == 1 && !asked.Acked {
		sent = asked.Sent
	}
	return true, s.noteArrival(from, sent)
}

// answerTo reads the answer to a question of ours, and reports whether it names the question's fleet.
func answerTo(question game.Message, e sealed.Event) (answer game.Message, fits bool) {
	answer, err := wire.MessageOf(e.Body, question.To.Node, 0)
	return answer, err == nil && e.Kind == sealed.KindGame && wire.Settles(answer) == wire.Ticket(question)
}

// hasRoomFor keeps a set within the size at which it can be read back. A larger one would pass for damage.
func hasRoomFor(seen sealed.Set, seq int64) bool {
	return len(seen) < sealed.MaxItems || seen.Has(seq-1) || seen.Has(seq+1)
}
