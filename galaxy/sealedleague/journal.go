package sealedleague

import (
	"crypto/hmac"
	"errors"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// stamp returns the stamp of an event of ours, or nil while the board lacks its key.
func (s *format) stamp(node int, e sealed.Event, question []byte) ([]byte, error) {
	if s.me.StampSecret == nil {
		if key, missing := s.key(); missing == nil {
			s.me.StampSecret, s.changed = key.StampSecret(), true
		}
	}
	charter, err := s.loadCharter()
	if err != nil || s.me.StampSecret == nil {
		return nil, err
	}
	to, _ := charter.Member(node)
	return sealed.Stamping{Season: s.me.Season, To: node, Since: to.Since, Question: question, Event: e}.Stamp(s.me.StampSecret)
}

// wrote reports whether this board once sent an event that another has handed back.
func (s *format) wrote(node int, e sealed.Event, question []byte) (bool, error) {
	stamp, err := s.stamp(node, e, question)
	return stamp != nil && hmac.Equal(stamp, e.Stamp), err
}

// journalSent stamps a new game event, and notes it.
func (s *format) journalSent(p *peer, e *sealed.Event) (err error) {
	if !e.IsAnswer() {
		if e.Stamp, err = s.stamp(p.Node, *e, nil); err != nil {
			return err
		}
		return s.journal(p, sealed.Dealing{Ours: true, Event: *e})
	}
	d, found, err := s.DB.Dealing(p.Node, false, e.Answers)
	if err != nil || !found {
		return err
	}
	if e.Stamp, err = s.stamp(p.Node, *e, d.Event.Body); err != nil {
		return err
	}
	d.Answer = *e
	return s.journal(p, d)
}

// journal adds a dealing, or gives one its answer.
func (s *format) journal(p *peer, d sealed.Dealing) error {
	if !d.Event.Journalled() {
		return nil
	}
	old, found, err := s.DB.Dealing(p.Node, d.Ours, d.Event.ID)
	if err != nil || found && !d.Answer.IsAnswer() {
		return err
	}
	if found {
		p.Tally ^= old.Mark()
	}
	if d.Answer.Size() > sealed.MaxJournalled {
		d.Answer = sealed.Event{ID: d.Answer.ID, Answers: d.Answer.Answers}
	}
	p.Tally ^= d.Mark()
	return s.DB.PutDealing(p.Node, d)
}

// compareTallies finds out a setback of either board, however it came about. With no event
// on its way in either direction, their journals must be the same.
func (s *format) compareTallies(from *peer, p sealed.Packet) error {
	if !p.Status.Settled || p.Serial != from.Heard {
		return nil
	}
	if settled, err := s.DB.AllAcknowledged(from.Node); err != nil || !settled {
		return err
	}
	if p.Status.Tally == from.Tally {
		from.Recovery, from.Disputed = data.InStep, 0
		return nil
	}
	// A difference that a replay did not mend is looked into once a day.
	if dispute := p.Status.Tally ^ from.Tally ^ int64(game.DayOf(s.Now)); dispute != from.Disputed {
		from.Disputed, from.recall = dispute, true
	}
	return nil
}

// recallAgain asks once a day the boards that are still awaited. A replay that crossed other
// dealings cannot show that the journals agree, and no later packet is sure to.
func (s *format) recallAgain() error {
	nodes, err := s.DB.NodesRecalled()
	if err != nil || len(nodes) == 0 {
		return err
	}
	setback, err := s.DB.Setback()
	today := game.DayOf(s.Now)
	if err != nil || setback.AskedAgain == today || s.Now.Sub(setback.At).Abs() < AnswerPoll {
		return err
	}
	underWay, err := s.DB.NodesOwed(sealed.KindRecall)
	for _, node := range nodes {
		p, failed := s.peer(node)
		p.recall, err = p.recall || !slices.Contains(underWay, node), errors.Join(err, failed)
	}
	setback.AskedAgain = today
	return errors.Join(err, s.DB.SaveSetback(setback))
}

// sendRecall asks a board for the dealings that our journal lacks.
func (s *format) sendRecall(p *peer, reply bool) error {
	journal, err := s.DB.Journal(p.Node)
	if err != nil {
		return err
	}
	recall := sealed.RecallOf(journal)
	recall.Reply, p.recall = reply, false
	if p.Recovery == data.ToRecall {
		p.Recovery = data.Recalling
	}
	body, err := sealed.Marshal(recall)
	if err != nil {
		return err
	}
	return s.sendEvent(p.Node, sealed.Event{Kind: sealed.KindRecall, Body: body})
}

// answerRecall replays what a board lacks, and asks in turn for what it has and we do not.
func (s *format) answerRecall(from *peer, e sealed.Event) error {
	var recall sealed.Recall
	if !s.decoded(from, e, &recall) {
		return nil
	}
	journal, err := s.DB.Journal(from.Node)
	if err == nil {
		err = s.supersede(from, sealed.KindReplay)
	}
	if err != nil {
		return err
	}
	lacks, hasMore := recall.Compare(journal)
	for _, replay := range sealed.ReplaysOf(lacks, from.Tally) {
		body, err := sealed.Marshal(replay)
		if err == nil {
			err = s.transmit(from, data.OpenEvent{Event: sealed.Event{ID: s.nextID(from), Kind: sealed.KindReplay, Body: body}})
		}
		if err != nil {
			return err
		}
	}
	if hasMore && !recall.Reply {
		return s.sendRecall(from, true)
	}
	return nil
}
