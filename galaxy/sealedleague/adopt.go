package sealedleague

import (
	"errors"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// adoptFrom adopts the newest charter in a packet, if it is newer than ours.
func (s *format) adoptFrom(p sealed.Packet) (adopted bool, err error) {
	var newest *signedCharter
	best := s.charter.Charter
	for _, e := range p.Events {
		if e.Kind != sealed.KindCharter {
			continue
		}
		// One signed with a key since replaced must not hold up its packet.
		c, err := s.charter.OpenAfter(e.Body, s.me.Coordinator.Public())
		if err != nil || c.League != s.me.League {
			s.Warn("a charter that the coordinator did not sign was skipped", slog.Int("node", p.From))
		} else if rank := c.Rank(s.charter.Charter); rank < 0 {
			if adopted, err = s.meetOutranked(p.From, c); adopted || err != nil {
				return adopted, err
			}
		} else if rank > 0 && s.usurps(c) {
			return true, s.stayInOffice(c)
		} else if rank > 0 && s.overlooks(c) {
			return false, s.handIn(c)
		} else if rank == 0 && s.forks(c) {
			return s.meetFork(c)
		} else if c.Rank(best) > 0 || c.Rank(best) == 0 && c.Supersedes(best.Season, best.Version) {
			newest, best = &signedCharter{c, e.Body}, c
		}
	}
	if newest == nil {
		return false, nil
	}
	was, _ := s.charter.Member(s.me.Node)
	switch now, _ := newest.Member(s.me.Node); {
	case now.Key == s.me.Key.Public():
	case s.me.Request != data.Request{}:
		return false, s.redirect(best) // it was issued before our request, or to another board with our number
	case now.Since == was.Since && now.Node != 0:
		return false, engine.RejectForNow(
			`the league knows this board by another key; have the coordinator run "gd league invite --replace"`)
	}
	if newest.Head().Key == s.me.Key.Public() {
		err = s.noticeSetback(data.Reminded)
	}
	return true, errors.Join(err, s.partWith(newest), s.adopt(newest))
}

// adopt makes a verified charter the one in force.
func (s *format) adopt(next *signedCharter) error {
	terms, err := wire.TermsOf(next.Charter)
	var rules *game.Rules
	if err == nil {
		rules, err = terms.Ruleset()
	}
	var calendar *wire.Calendar
	if err == nil {
		calendar, err = terms.CheckedCalendar()
	}
	if err != nil {
		return engine.RejectForNow("the league's rules cannot be read: %v", err)
	}
	old, err := s.loadCharter()
	if err != nil {
		return err
	}
	catchingUp, err := s.DB.HasEvents(sealed.KindWant)
	if err != nil {
		return err
	}
	request := s.me.Request
	if old.Version != 0 && next.Hub != old.Hub {
		s.me.Hub = ""
	}
	s.trust(next.Charter)
	s.charter, s.me.Season, s.me.Version, s.changed = next, next.Season, next.Version, true
	s.BulletinsStale = true
	s.Info("charter adopted", slog.Uint64("season", uint64(next.Season)), slog.Int("boards", len(next.Members)))
	if err := errors.Join(s.DB.SaveCharter(next.signed), s.DB.RetryEarly()); err != nil {
		return err
	}

	admitted, err := s.admitted()
	if err != nil {
		return err
	}
	if !admitted {
		return s.obeyRemoval(old.Charter)
	}
	s.me.Request = data.Request{}
	knew := s.shareCalendar(calendar)
	if old.Version == 0 {
		err = s.enterSeason(rules, terms, request.Afresh)
	} else if beginsSeason(old.Charter, next.Charter) {
		err = s.changeSeason(rules, terms)
	}
	if err != nil {
		return err
	}
	s.Game.League.Season = int64(next.Season)
	if err := s.SetTurns(engine.Turns{PerDay: rules.TurnsPerDay, InProtection: rules.TurnsInProtection}); err != nil {
		return err
	}
	s.Game.Rules = rules
	if err := s.followCalendar(knew, terms, calendar, approach(old.Charter, next.Charter)); err != nil {
		return err
	}
	if err := errors.Join(s.followOversight(terms, calendar, old.Version == 0), s.followRoster(old.Charter, next.Charter)); err != nil {
		return err
	}
	if err := s.followRecords(old.Charter, terms); err != nil {
		return err
	}
	if old.Version != 0 && next.Rank(old.Charter) != 0 {
		if err := s.followSuccessor(old.Charter); err != nil {
			return err
		}
	}
	switch {
	case request != data.Request{}:
		s.Info("admitted to the league", slog.Int("node", s.me.Node))
		return errors.Join(s.DB.MakeEventsDue(0), s.DB.SetNeedScores(true),
			s.sendEvent(s.coordinator(), sealed.Event{Kind: sealed.KindWant}))
	case next.Season != old.Season && (catchingUp || s.Now.Sub(time.UnixMilli(next.Version)) > charterGrace):
		return s.wantFromAll() // the season's first scores went out before we knew of it
	}
	return nil
}

// enterSeason keeps the game in progress only if it has no head start on the league.
func (s *format) enterSeason(rules *game.Rules, terms wire.Terms, afresh bool) error {
	if afresh || s.Game.Rules.Name != rules.Name || s.Game.Board.FirstDay < terms.FirstDay ||
		!s.Seat().Coordinates() && !s.FitTurns(rules) {
		if err := s.ResetGame(rules); err != nil {
			return err
		}
	}
	joined := game.Newsf(game.NewsLeagueJoined, "This galaxy is now part of %s.", s.charter.title())
	return errors.Join(s.DB.ClearLeagueScores(), s.ForgetNights(), s.Announce(joined))
}

// changeSeason ends every dealing in flight with the empires that it concerned. Letters are
// for their rulers, so those that have not arrived are sent again.
func (s *format) changeSeason(rules *game.Rules, terms wire.Terms) error {
	if err := s.BackUpBeforeReset(rules); err != nil {
		return err
	}
	if err := errors.Join(s.obeyRulings(terms), s.NotePlacings(s.SeasonKey()), closing.KeepEndedSeason(s.Tx)); err != nil {
		return err
	}
	awards, err := s.CloseHouses(s.SeasonKey(), terms.Honours())
	if err != nil {
		return err
	}
	boards, err := s.OtherBoards()
	var letters []game.Message
	for _, b := range boards {
		open, failed := s.openLetters(b.Node)
		letters, err = append(letters, open...), errors.Join(err, failed)
	}
	sendNotesAgain, notesErr := s.holdNotes(boards)
	err = errors.Join(err, notesErr)
	if err != nil {
		return err
	}
	s.peers = nil
	if err := errors.Join(s.DB.ClearTraffic(), s.DB.ClearLeagueScores(), s.DB.SetNeedScores(true),
		s.StartSeason(rules), sendNotesAgain()); err != nil {
		return err
	}
	for _, m := range letters {
		if err := s.Send(m); err != nil {
			return err
		}
	}
	closing.OpenSeason(s.Tx)
	ended, _, err := s.DB.Results(data.SeasonKey{League: s.me.League, Season: int64(s.me.Season) - 1})
	return errors.Join(err, s.announceChampionBoard(ended), s.AnnounceSeason(int64(s.me.Season)-1, terms.Honours(), awards))
}

func (c *signedCharter) title() string { return text.CleanLine(c.Name, game.MaxBoardName) }

// followRoster makes the table of boards agree with a charter that lists us.
func (s *format) followRoster(old, next sealed.Charter) error {
	self, _ := next.Member(s.me.Node)
	wasSelf, wasListed := old.Member(s.me.Node)
	boards, err := s.OtherBoards()
	if err != nil {
		return err
	}
	stays := map[int]bool{}
	for _, b := range boards {
		was, _ := old.Member(b.Node)
		now, listed := next.Member(b.Node)
		stays[b.Node] = listed && now.Since == was.Since && self.Since == wasSelf.Since
		if !stays[b.Node] {
			left := game.Newsf(game.NewsBoardLeft, "%s has left the league.", b.Name)
			if err := errors.Join(s.dropBoard(b.Node), s.Announce(left)); err != nil {
				return err
			}
		}
	}
	if err := s.tellOfNewNames(old, next); err != nil {
		return err
	}
	for _, m := range next.Members {
		if was, _ := old.Member(m.Node); m.Node == s.me.Node || stays[m.Node] && was.Name == m.Name && was.Key == m.Key {
			continue
		}
		err := errors.Join(s.AddBoard(m.Node, m.Name), s.DB.MakeEventsDue(m.Node))
		if err == nil && wasListed && !stays[m.Node] {
			joined := game.Newsf(game.NewsBoardJoined, "%s has joined the league.", engine.BoardName(m.Node, m.Name))
			err = errors.Join(s.Announce(joined), s.catchUpWith(m.Node))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *format) tellOfNewNames(old, next sealed.Charter) (err error) {
	for _, m := range next.Members {
		if was, listed := old.Member(m.Node); listed && was.Since == m.Since && was.Name != m.Name {
			err = errors.Join(err, s.Announce(game.Newsf(game.NewsBoardRenamed, "The galaxy %s is now called %s.",
				engine.BoardName(m.Node, was.Name), engine.BoardName(m.Node, m.Name))))
		}
	}
	return err
}

// dropBoard ends all dealings with a board, and brings home what was sent to it.
func (s *format) dropBoard(node int) error {
	delete(s.peers, node)
	return errors.Join(s.RemoveBoard(node), s.Record(s.State().Sever(node)), s.returnLetters(node), s.DB.ForgetPeer(node),
		s.DB.ForgetMutedIDs(node))
}

// openLetters returns the letters that a board has not acknowledged.
func (s *format) openLetters(node int) (letters []game.Message, err error) {
	events, err := s.DB.EventsFor(node)
	for _, e := range events {
		m, unreadable := wire.MessageOf(e.Body, 0, node)
		if _, isLetter := m.Body.(*game.Letter); e.Kind == sealed.KindGame && unreadable == nil && isLetter {
			letters = append(letters, m)
		}
	}
	return letters, err
}

// returnLetters gives them back to their writers.
func (s *format) returnLetters(node int) error {
	letters, err := s.openLetters(node)
	for _, m := range letters {
		if back, bounces := m.Bounce(); bounces {
			err = errors.Join(err, s.deliverAndReply(back))
		}
	}
	return err
}

func (s *format) dropAllBoards() error {
	boards, err := s.DB.Boards()
	for _, b := range boards {
		err = errors.Join(err, s.dropBoard(b.Node))
	}
	return err
}

// obeyRemoval obeys a charter that does not list this board.
func (s *format) obeyRemoval(old sealed.Charter) error {
	if _, wasListed := old.Member(s.me.Node); !wasListed {
		return nil
	}
	s.LeaveLeagueClock()
	s.Warn(`the coordinator has removed this board from the league; run "gd league leave", or join again with a new invitation`)
	return errors.Join(s.dropAllBoards(), s.Announce(game.Newsf(game.NewsLeagueLeft,
		"This galaxy has been removed from the league.")))
}

// followRecords keeps a new charter's hall of fame, and passes its announcements on to the callers.
// A board that has just joined is spared the old ones.
func (s *format) followRecords(old sealed.Charter, terms wire.Terms) error {
	before, err := wire.TermsOf(old)
	if err := errors.Join(err, s.keepFame(before), s.keepFame(terms), s.obeyRulings(terms)); err != nil {
		return err
	}
	if old.Version != 0 {
		err = s.tellOfRulings(before, terms)
	}
	for _, a := range terms.AnnouncedSince(before) {
		if old.Version != 0 || s.Now.Sub(time.UnixMilli(a.At)) < game.AnnouncementDays*24*time.Hour {
			err = errors.Join(err, s.TellEveryone(a.News()))
		}
	}
	return err
}
