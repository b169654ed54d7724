package sealedleague

import (
	"errors"
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// receiveReplay does again the dealings that this board has forgotten. One that it has is passed over.
func (s *format) receiveReplay(from *peer, e sealed.Event) error {
	var replay sealed.Replay
	if !s.decoded(from, e, &replay) {
		return nil
	}
	for _, d := range replay.Dealings {
		d.Ours = !d.Ours
		var err error
		switch {
		case !d.Sound():
			s.Warn("an unsound dealing in a replay was skipped", slog.Int("node", from.Node))
		case d.Ours:
			err = s.replayOurs(from, d)
		default:
			err = s.replayTheirs(from, d)
		}
		if err != nil {
			return err
		}
	}
	if replay.Tally == from.Tally {
		from.Recovery = data.InStep
	}
	return nil
}

// replayOurs takes back an event that this board sent.
func (s *format) replayOurs(from *peer, d sealed.Dealing) error {
	switch own, known, err := s.DB.Dealing(from.Node, true, d.Event.ID); {
	case err != nil, known && (own.Answer.IsAnswer() || !d.Answer.IsAnswer()):
		return err
	case known:
		_, err = s.receiveAnswer(from, d.Answer)
		return err
	}
	proven, err := s.wrote(from.Node, d.Event, nil)
	if err = errors.Join(err, s.journal(from, d)); err != nil {
		return err
	}
	if !proven {
		return s.noteUnproven(from)
	}
	m, err := wire.MessageOf(d.Event.Body, 0, from.Node)
	if err = errors.Join(err, s.noteReplayed(d, m.From)); err != nil {
		return err
	}
	if !d.Event.Question {
		s.State().Resay(m)
		return nil
	}
	var sortie game.Sortie
	if err := sealed.Unmarshal(d.Event.Memo, &sortie); err != nil {
		return err
	}
	if !d.Answer.IsAnswer() {
		// Due at once, since it may have been answered meanwhile.
		return errors.Join(s.Record(s.State().Relaunch(sortie)), s.DB.PutEvent(from.Node, data.OpenEvent{Event: d.Event, Copies: 1}))
	}
	var answers []game.Message
	if answer, fits := answerTo(m, d.Answer); fits {
		answers = append(answers, answer)
	}
	bounce, _ := m.Bounce()
	return s.Record(s.State().Resettle(sortie, append(answers, bounce), s.Dice, s.Now))
}

// replayTheirs takes an event of the other board's. If it is a question, the answer that counts
// is the one that its asker acted on.
func (s *format) replayTheirs(from *peer, d sealed.Dealing) error {
	seen, err := s.seenOf(from, d.Event.ID.Epoch)
	if err != nil {
		return err
	}
	applied := seen.Has(d.Event.ID.Seq)
	kept, _, err := s.DB.KeptAnswer(from.Node, d.Event.ID)
	switch {
	case err != nil:
		return err
	case !d.Answer.IsAnswer() && !applied:
		_, err := s.receiveEvent(from, d.Event)
		return err
	case !d.Answer.IsAnswer() || kept.ID == d.Answer.ID:
		d.Answer = kept // it may have been applied before this board kept a journal
		return s.journal(from, d)
	case !applied && !hasRoomFor(*seen, d.Event.ID.Seq):
		return nil
	}
	seen.Add(d.Event.ID.Seq)
	proven, err := s.wrote(from.Node, d.Answer, d.Event.Body)
	if err = errors.Join(err, s.journal(from, d)); err != nil {
		return err
	}
	if !proven {
		return s.noteUnproven(from)
	}
	// What cannot be read was not acted on, and has a nil body.
	question, _ := wire.MessageOf(d.Event.Body, from.Node, 0)
	counted, _ := wire.MessageOf(d.Answer.Body, 0, from.Node)
	void, _ := wire.MessageOf(kept.Body, 0, from.Node)
	return errors.Join(s.noteReplayed(d, question.To), s.DB.KeepAnswer(from.Node, d.Answer),
		s.Record(s.State().Reanswer(question, counted.Body, void.Body)))
}

// noteReplayed counts a forgotten dealing of one of our empires, which is also proof of a setback.
func (s *format) noteReplayed(d sealed.Dealing, empire game.Ref) error {
	if err := s.noticeSetback(data.Reminded); err != nil {
		return err
	}
	setback, err := s.DB.Setback()
	if d.Event.Question && s.Empires.Find(empire) == nil {
		setback.Ownerless++
		s.Warn("a dealing of an empire that is gone cannot be done again", slog.String("empire", empire.Name))
	} else {
		setback.Replayed++
	}
	return errors.Join(err, s.DB.SaveSetback(setback))
}

func (s *format) noteUnproven(from *peer) error {
	s.Warn("a replayed dealing lacks this board's stamp, and was not applied", slog.Int("node", from.Node))
	setback, err := s.DB.Setback()
	setback.Unproven++
	return errors.Join(err, s.DB.SaveSetback(setback))
}

// decoded reads an event's body into a value, or logs that it cannot.
func (s *format) decoded(from *peer, e sealed.Event, into any) bool {
	err := sealed.Unmarshal(e.Body, into)
	if err != nil {
		s.Warn("event skipped", slog.Int("node", from.Node), slog.String("reason", err.Error()))
	}
	return err == nil
}
