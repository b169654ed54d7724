package sealedleague

import (
	"errors"
	"maps"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// The stream is sent again each day for this long after it last changed, and
	// from then on as a sign of life.
	quietAfter = 7 * 24 * time.Hour
	// inflation is more than a stream of standings grows by when it is read.
	inflation = 8
)

// WriteScores sends the whole stream: it is small, and any one packet then makes up for
// all that were lost. Where the referee relays it, only boards on 1.0.0 are sent it directly.
func (s *format) WriteScores(news engine.ScoreChanges) error {
	if admitted, err := s.admitted(); err != nil || !admitted {
		return err
	}
	if _, err := s.key(); err != nil {
		return err
	}
	boards, err := s.OtherBoards()
	if err != nil {
		return err
	}
	record, err := s.ownStream()
	if err != nil {
		return err
	}
	changed, everyone := len(news.Changed)+len(news.Ended) > 0, true
	for _, b := range boards {
		reports, err := s.Reports(b.Node)
		if err != nil {
			return err
		}
		if due := b.NeedsScores || changed && !s.StandingsAreFinal(); !due || reports && s.relayed {
			everyone = everyone && reports
			continue
		}
		p, err := s.peer(b.Node)
		if err != nil {
			return err
		}
		p.streams = append(p.streams, record)
	}
	if changed {
		s.me.Changed, s.changed = s.Now.Unix(), true
	}
	if everyone {
		s.me.Refreshed, s.changed = s.Now.Unix(), true
	}
	return nil
}

func (s *format) ownStream() (sealed.Record, error) {
	standings, err := s.OwnStandings()
	if err != nil {
		return sealed.Record{}, err
	}
	own, err := audit.Own(s.Tx)
	if err != nil {
		return sealed.Record{}, err
	}
	return streamRecord(0, standings, &own)
}

func streamRecord(about int, standings []game.Standing, said *data.Disclosure) (sealed.Record, error) {
	stream, err := wire.StreamOf(standings)
	if err == nil && said != nil {
		stream.Note, err = sealed.Marshal(said)
	}
	if err != nil {
		return sealed.Record{}, err
	}
	stream.About = about
	return stream.Record()
}

// refreshStream makes up for lost streams, to the boards that get no nightly result.
func (s *format) refreshStream() error {
	refreshed := time.Unix(s.me.Refreshed, 0).In(s.Now.Location())
	lively := s.Now.Sub(time.Unix(s.me.Changed, 0)) < quietAfter
	if game.DayOf(refreshed) == game.DayOf(s.Now) || !lively && s.Now.Sub(refreshed).Abs() < engine.SignOfLife {
		return nil
	}
	boards, err := s.OtherBoards()
	for _, b := range boards {
		reports, failed := s.Reports(b.Node)
		if err = errors.Join(err, failed); !reports {
			err = errors.Join(err, s.DB.SetBoardNeedsScores(b.Node))
		}
	}
	return err
}

// answerWant answers a Want with our stream. The coordinator adds all that it knows
// of the other boards', so that a newcomer need not wait to hear from each.
func (s *format) answerWant(p *peer) error {
	if err := s.SaveEmpires(); err != nil {
		return err
	}
	own, err := s.ownStream()
	p.echo, p.streams = p.Heard, []sealed.Record{own}
	if err != nil || !s.coordinates() {
		return err
	}
	remote, err := s.DB.RemoteStandings()
	if err != nil {
		return err
	}
	byNode := map[int][]game.Standing{}
	for _, r := range remote {
		byNode[r.Node] = append(byNode[r.Node], r.Standing)
	}
	delete(byNode, p.Node)
	for _, node := range slices.Sorted(maps.Keys(byNode)) {
		said, err := audit.Said(s.Tx, node)
		if err != nil {
			return err
		}
		record, err := streamRecord(node, byNode[node], said)
		if err != nil {
			return err
		}
		p.streams = append(p.streams, record)
	}
	return nil
}

// storeStream stores a board's standings unless later ones have come. What the
// coordinator says of a third board counts only until that board is heard.
func (s *format) storeStream(frame sealed.Frame, stream sealed.Stream) error {
	node, serial := frame.From, frame.Serial
	if stream.About != 0 {
		node, serial = stream.About, 0
		if _, known, err := s.OtherBoard(node); err != nil || !known || frame.From != s.coordinator() {
			return err
		}
	}
	p, err := s.peer(node)
	if err == nil {
		err = audit.Hear(s.Tx, node, wire.DisclosureOf(stream), serial >= p.Stream)
	}
	if err != nil || serial < p.Stream {
		return err
	}
	if takes, err := closing.TakesScores(s.Tx, node, time.Unix(frame.Created, 0)); err != nil || !takes {
		return err
	}
	p.Stream, s.BulletinsStale = serial, true
	known, err := s.DB.RemoteEmpireIDs(node)
	if err != nil {
		return err
	}
	gone := slices.DeleteFunc(slices.Clone(known), stream.Live.Has)
	for _, id := range gone {
		if err := s.DB.DeleteRemoteStanding(game.Ref{Node: node, ID: id}); err != nil {
			return err
		}
	}
	slices.Sort(known)
	room := sealed.MaxItems - len(known) + len(gone)
	var stored []game.Standing
	for _, entry := range stream.Entries {
		standing, ok := wire.StandingOf(node, entry)
		if _, old := slices.BinarySearch(known, entry.Key); !old {
			room--
			ok = ok && room >= 0
		}
		if ok && stream.Live.Has(entry.Key) {
			if err := s.DB.ReplaceRemoteStanding(standing, time.Unix(min(frame.Created, s.Now.Unix()), 0)); err != nil {
				return err
			}
			stored = append(stored, standing)
		}
	}
	return audit.SeeScores(s.Tx, stored...)
}
