package sealedleague

import (
	"errors"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// askAgain is how long a board waits for the results that it has asked for.
	askAgain = 24 * time.Hour
	// membersAsked is how many boards a coordinator asks at a time.
	membersAsked = 3
)

// listResults enters in the terms each season that this board has results of. One that it
// has lost stays listed, so that it can be fetched from a member.
func (s *format) listResults(terms *wire.Terms) error {
	past, err := s.PastSeasons()
	for _, r := range past {
		if err != nil || r.League != s.me.League || terms.Lists(r) {
			continue
		}
		if r, err = s.InFull(r); err == nil {
			err = terms.List(r)
		}
	}
	return err
}

// keepFame stores the seasons that only a charter's hall of fame tells of, since that drops the oldest.
// They replace results of another ending of the same season, which a restored coordinator can have.
func (s *format) keepFame(terms wire.Terms) error {
	stored, err := s.DB.ResultsInBrief()
	for _, r := range engine.ResultsOfFame(s.me.League, terms.Honours()) {
		kept := func(have data.Results) bool {
			same := have.SeasonKey == r.SeasonKey && have.Ended.Equal(r.Ended)
			return same && (!have.LeadersOnly || slices.Equal(have.Empires, r.Empires)) // a ruling may have changed its leaders
		}
		if err == nil && !slices.ContainsFunc(stored, kept) {
			err, s.BulletinsStale = s.DB.PutResults(r), true
		}
	}
	return err
}

// lackingResults returns the entries of the charter's list that this board has no match for.
func (s *format) lackingResults() ([]wire.Listed, error) {
	terms, err := wire.TermsOf(s.charter.Charter)
	if err != nil || len(terms.Results) == 0 {
		return nil, err
	}
	stored, err := s.DB.ResultsInBrief()
	return slices.DeleteFunc(terms.Results, func(l wire.Listed) bool {
		return slices.ContainsFunc(stored, func(r data.Results) bool { return r.League == s.me.League && l.MetBy(r) })
	}), err
}

// wantResults asks for the results that this board lacks: once for each charter, and then daily.
func (s *format) wantResults() error {
	last := s.me.ResultsAsked
	if last.Version == s.me.Version && s.Now.Sub(time.Unix(last.At, 0)).Abs() < askAgain {
		return nil
	}
	lacking, err := s.lackingResults()
	if err != nil || len(lacking) == 0 {
		return err
	}
	seasons := make([]int64, len(lacking))
	for i, l := range lacking {
		seasons[i] = l.Season
	}
	body, err := sealed.Marshal(seasons)
	if err != nil {
		return err
	}
	s.me.ResultsAsked, s.changed = data.Asked{Version: s.me.Version, At: s.Now.Unix()}, true
	sources, err := s.resultSources()
	for _, node := range sources {
		err = errors.Join(err, s.sendEvent(node, sealed.Event{Kind: sealed.KindWantResults, Body: body}))
	}
	return err
}

// resultSources is the coordinator or, for the coordinator itself, a few members that differ by the day.
func (s *format) resultSources() (nodes []int, err error) {
	for _, m := range s.charter.Members {
		if m.Node == s.me.Node || !s.Seat().Coordinates() && m.Node != s.coordinator() {
			continue
		}
		level, err := s.levelOf(m.Node)
		if err != nil {
			return nil, err
		}
		if level > sealed.FirstLevel {
			nodes = append(nodes, m.Node)
		}
	}
	if len(nodes) <= membersAsked {
		return nodes, nil
	}
	first := int(max(game.DayOf(s.Now), 0)) % len(nodes)
	return slices.Concat(nodes[first:], nodes[:first])[:membersAsked], nil
}

// answerWantResults sends as many of the wanted seasons as an event holds. The board asks again for the rest.
func (s *format) answerWantResults(from *peer, e sealed.Event) error {
	var seasons []int64
	if err := sealed.Unmarshal(e.Body, &seasons); err != nil {
		s.Warn("event skipped", slog.Int("node", from.Node), slog.String("reason", err.Error()))
		return nil
	}
	return s.sendResults(from.Node, seasons)
}

// sendVerdict sends the results of the season that has just ended, so that they arrive with its successor's charter.
func (s *format) sendVerdict() error {
	boards, err := s.OtherBoards()
	for _, b := range boards {
		reports, failed := s.Reports(b.Node)
		if err = errors.Join(err, failed); reports {
			err = errors.Join(err, s.sendResults(b.Node, []int64{int64(s.me.Season) - 1}))
		}
	}
	return err
}

func (s *format) sendResults(node int, seasons []int64) error {
	const framing = 8 // of each item in the body, at most
	slices.Sort(seasons)
	var batch [][]byte
	room := sealed.MaxBody - framing
	for _, season := range slices.Backward(slices.Compact(seasons)) {
		r, found, err := s.DB.Results(data.SeasonKey{League: s.me.League, Season: season})
		if err != nil {
			return err
		}
		if !found {
			continue
		}
		packed, err := wire.PackResults(r)
		if err != nil {
			return err
		}
		if room -= len(packed) + framing; room < 0 {
			break
		}
		batch = append(batch, packed)
	}
	body, err := sealed.Marshal(batch)
	if err != nil || len(batch) == 0 {
		return err
	}
	return s.sendEvent(node, sealed.Event{Kind: sealed.KindResults, Body: body})
}

// receiveResults keeps those that this board lacks. A member's word counts only if the charter's digest bears it out.
func (s *format) receiveResults(from *peer, e sealed.Event) error {
	lacking, err := s.lackingResults()
	if err != nil {
		return err
	}
	var batch [][]byte
	unreadable := sealed.Unmarshal(e.Body, &batch)
	for _, packed := range batch[:min(len(batch), len(lacking))] {
		var r data.Results
		if r, unreadable = wire.UnpackResults(s.me.League, packed); unreadable != nil {
			break
		}
		wanted := func(l wire.Listed) bool { return l.MetBy(r) && (from.Node == s.coordinator() || l.Vouches(r)) }
		if !slices.ContainsFunc(lacking, wanted) {
			continue
		}
		r = r.Under(s.Game.League.Sanctions.Of(r.Season))
		s.me.ResultsAsked, s.changed, s.BulletinsStale = data.Asked{}, true, true
		if err := errors.Join(s.DB.PutResults(r), s.announceChampionBoard(r)); err != nil {
			return err
		}
	}
	if unreadable != nil {
		s.Warn("event skipped", slog.Int("node", from.Node), slog.String("reason", unreadable.Error()))
	}
	return nil
}

// announceChampionBoard names the board that won the last season's Frontier. The charter
// does not tell of it, so on a member the news waits for the results.
func (s *format) announceChampionBoard(r data.Results) error {
	if r.Season != int64(s.me.Season)-1 || len(r.Boards) == 0 {
		return nil
	}
	best := r.Boards[0]
	if best.Untitled || best.Disqualified || best.Crowns == nil || *best.Crowns == 0 {
		return nil
	}
	news := game.Newsf(game.NewsSeasonWon, "%s is the last season's champion galaxy, with %s.",
		best.Name, text.Count(*best.Crowns, "crown", "crowns"))
	return s.AnnounceTo(s.FeedOf(r.Season), news,
		data.FeedDetails{Champion: data.FeedParty{BBS: best.Name, Node: best.Node}, Crowns: best.Crowns})
}
