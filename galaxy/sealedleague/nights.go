package sealedleague

import (
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// The format carries the closing's reports and results.
var _ closing.Post = (*format)(nil)

func (s *format) Referee() int { return s.coordinator() }

func (s *format) FormerReferees() (keys []sealed.PublicKey, until time.Time, err error) {
	charter, err := s.loadCharter()
	if err != nil {
		return nil, until, err
	}
	for _, w := range charter.Successions {
		if w.From != s.me.Node {
			keys = append(keys, w.By)
		}
		if w.To != s.me.Node {
			keys = append(keys, w.Key)
		}
	}
	return keys, time.UnixMilli(charter.Acceded).In(s.Now.Location()), nil
}

func (s *format) OwnKey() (sealed.PrivateKey, error) { return s.key() }

func (s *format) KeyOf(node int) (sealed.PublicKey, error) {
	charter, err := s.loadCharter()
	if err != nil {
		return sealed.PublicKey{}, err
	}
	member, _ := charter.Member(node)
	return member.Key, nil
}

func (s *format) Reports(node int) (bool, error) {
	level, err := s.levelOf(node)
	return level >= sealed.ClosingLevel && s.ClosesNights(), err
}

func (s *format) Mail(node int, kind sealed.Kind, body []byte) error {
	return s.sendEvent(node, sealed.Event{Kind: kind, Body: body})
}

func (s *format) TableSerial(node int) (int64, error) {
	if node == s.me.Node {
		s.me.Serial, s.changed = sealed.NextSerial(s.me.Serial, s.Now), true
		return s.me.Serial, nil
	}
	p, err := s.peer(node)
	return p.Stream, err
}

func (s *format) StoreTable(table wire.Table) error {
	p, err := s.peer(table.Node)
	if err == nil {
		err = audit.Hear(s.Tx, table.Node, table.Disclosure, table.Serial > p.Stream)
	}
	if err != nil || table.Serial <= p.Stream {
		return err
	}
	p.Stream, s.BulletinsStale = table.Serial, true
	standings := table.Standings()
	return errors.Join(s.DB.ReplaceRemoteStandings(table.Node, standings, s.Now), audit.SeeScores(s.Tx, standings...))
}

func (s *format) LeaveScoresToReferee() error {
	if _, missing := s.key(); missing != nil {
		return nil // the day must close for callers all the same; maintenance sends the scores, or says why not
	}
	s.relayed = true
	defer func() { s.relayed = false }()
	return s.SendScores()
}

// anyOverdue reports whether one of some stale events must be sent again. A night's have a longer wait.
func (s *format) anyOverdue(b data.OtherBoard, stale []data.OpenEvent) (bool, error) {
	var failed error
	for _, e := range stale {
		if e.Kind != sealed.KindReport && e.Kind != sealed.KindResult {
			return true, failed
		}
		patience, err := closing.Patience(s.Tx, b.Node, b.RoundTrip)
		if failed = errors.Join(failed, err); s.Now.Sub(e.Sent).Abs() >= max(patience, time.Minute) {
			return true, failed
		}
	}
	return false, failed
}
