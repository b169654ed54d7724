package galaxy

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// famousSeasons is how many seasons the league's hall of fame holds.
const famousSeasons = 50

// order amends the charter and issues it.
func (s *sealedFormat) order(o Order) error {
	switch {
	case o.Add != nil:
		return errors.New(`a board joins a sealed league by invitation; run "gd league invite NAME"`)
	case o.GameID != 0:
		return errors.New("a sealed league has no game id: its packets are signed, and carry their season")
	}
	return s.amendCharter(func(c *sealed.Charter, terms *terms) error {
		switch {
		case o.Remove != 0:
			*c = c.Without(o.Remove)
			return s.withdraw(o.Remove, "the coordinator has removed this board")
		case o.Turns != nil:
			rules := *s.game.Rules
			rules.TurnsPerDay, rules.TurnsInProtection = o.Turns.PerDay, o.Turns.InProtection
			return terms.setRules(&rules)
		}
		c.Season++
		return s.nextTerms(terms)
	})
}

// nextTerms honours the leaders as the coordinator knows them, and takes the
// coming rules from its gd.toml.
func (s *sealedFormat) nextTerms(terms *terms) error {
	rules, err := s.g.sealedRules()
	if err != nil {
		return err
	}
	if rules.Name == s.game.Rules.Name {
		rules.TurnsPerDay, rules.TurnsInProtection = s.turns().PerDay, s.turns().InProtection
	}
	if err := s.saveEmpires(); err != nil {
		return err
	}
	leaders, err := s.leaders(honours)
	if err != nil {
		return err
	}
	var fame []wireHonour
	for _, row := range leaders {
		fame = append(fame, wireHonour{int64(s.me.Season), row.Rank, s.now.Unix(), s.game.Rules.Name, row.Name, row.BBS, row.Score, row.Computer})
	}
	fame = append(fame, terms.Fame...)
	terms.Fame = slices.DeleteFunc(fame, func(h wireHonour) bool { return h.Season <= int64(s.me.Season)-famousSeasons })
	terms.FirstDay = game.DayOf(s.now)
	return terms.setRules(rules)
}

// sealedRules is newRules for a gd.toml that may still describe the classic
// league that the board has moved from.
func (g *Galaxy) sealedRules() (*game.Rules, error) {
	cfg := *g.config
	if !cfg.Game.RulesSet {
		cfg.Game.Rules = game.DynastyName
	}
	return newRules(&cfg)
}

// amendCharter signs a changed charter, obeys it, and sends it to every board.
// A board that it removes is told once.
func (s *sealedFormat) amendCharter(change func(*sealed.Charter, *terms) error) error {
	key, err := s.key()
	if err != nil {
		return err
	}
	old, err := s.loadCharter()
	if err != nil {
		return err
	}
	next := old.Charter
	next.Version = sealed.NextSerial(old.Version, s.now)
	terms, err := termsOf(next)
	if err == nil {
		err = change(&next, &terms)
	}
	if err != nil {
		return err
	}
	self := next.Members[0]
	self.Name = boardName(coordinator, s.g.config.BBS.Name)
	next = next.With(self)
	if hub := s.g.config.League.Hub; hub != "" {
		next.Hub = hub
	}
	if next.Terms, err = sealed.Marshal(terms); err != nil {
		return err
	}
	signed, err := next.Sign(key)
	if err != nil {
		return err
	}
	if err := s.adopt(&signedCharter{next, signed}); err != nil {
		return err
	}
	event := sealed.Event{Kind: sealed.KindCharter, Body: signed}
	for _, m := range next.Members[1:] {
		if err := s.post(m.Node, event); err != nil {
			return err
		}
	}
	event.ID = new(sealed.Numbering).Next(s.now)
	for _, m := range old.Members {
		if _, stays := next.Member(m.Node); !stays {
			err = errors.Join(err, s.dispatch(m.Node, []sealed.Packet{{Events: []sealed.Event{event}}}))
		}
	}
	return err
}

// adoptFrom adopts the newest charter in a packet, if it is newer than ours.
func (s *sealedFormat) adoptFrom(p sealed.Packet) (adopted bool, err error) {
	var newest *signedCharter
	season, version := s.me.Season, s.me.Version
	for _, e := range p.Events {
		if e.Kind != sealed.KindCharter {
			continue
		}
		// One signed with a key since replaced must not hold up its packet.
		c, err := sealed.OpenCharter(e.Body, s.me.Coordinator.Public())
		if err != nil || c.League != s.me.League {
			s.warn("a charter that the coordinator did not sign was skipped", slog.Int("node", p.From))
		} else if c.Supersedes(season, version) {
			newest, season, version = &signedCharter{c, e.Body}, c.Season, c.Version
		}
	}
	if newest == nil {
		return false, nil
	}
	was, _ := s.charter.Member(s.me.Node)
	switch now, _ := newest.Member(s.me.Node); {
	case now.Key == s.me.Key.Public():
	case s.me.Request != data.Request{}:
		return false, nil // it was issued before our request, or to another board with our number
	case now.Since == was.Since && now.Node != 0:
		return false, rejectForNow(`the league knows this board by another key; have the coordinator run "gd league invite --replace"`)
	}
	return true, s.adopt(newest)
}

// adopt makes a verified charter the one in force.
func (s *sealedFormat) adopt(next *signedCharter) error {
	terms, err := termsOf(next.Charter)
	var rules *game.Rules
	if err == nil {
		rules, err = terms.rules()
	}
	if err != nil {
		return rejectForNow("the league's rules cannot be read: %v", err)
	}
	old, err := s.loadCharter()
	if err != nil {
		return err
	}
	catchingUp, err := s.HasEvents(sealed.KindWant)
	if err != nil {
		return err
	}
	request := s.me.Request
	if old.Version != 0 && next.Hub != old.Hub {
		s.me.Hub = ""
	}
	s.charter, s.me.Season, s.me.Version, s.changed = next, next.Season, next.Version, true
	s.info("charter adopted", slog.Uint64("season", uint64(next.Season)), slog.Int("boards", len(next.Members)))
	if err := errors.Join(s.SaveCharter(next.signed), s.RetryEarly()); err != nil {
		return err
	}

	admitted, err := s.admitted()
	if err != nil {
		return err
	}
	if !admitted {
		return s.excluded(old.Charter)
	}
	s.me.Request = data.Request{}
	if old.Version == 0 {
		err = s.enterSeason(rules, terms, request.Afresh)
	} else if next.Season != old.Season {
		err = s.changeSeason(rules, terms)
	}
	if err != nil {
		return err
	}
	s.game.League.Season, s.game.Board.FirstDay = int64(next.Season), min(terms.FirstDay, game.DayOf(s.now))
	if err := s.setTurns(Turns{rules.TurnsPerDay, rules.TurnsInProtection}); err != nil {
		return err
	}
	s.game.Rules = rules
	if err := s.followRoster(old.Charter, next.Charter); err != nil {
		return err
	}
	switch {
	case request != data.Request{}:
		s.info("admitted to the league", slog.Int("node", s.me.Node))
		return errors.Join(s.MakeEventsDue(0), s.SetNeedScores(true), s.post(coordinator, sealed.Event{Kind: sealed.KindWant}))
	case next.Season != old.Season && (catchingUp || s.now.Sub(time.UnixMilli(next.Version)) > charterGrace):
		return s.wantFromAll() // the season's first scores went out before we knew of it
	}
	return nil
}

// enterSeason keeps the game in progress only if it has no head start on the league.
func (s *sealedFormat) enterSeason(rules *game.Rules, terms terms, afresh bool) error {
	if afresh || s.game.Rules.Name != rules.Name || s.game.Board.FirstDay < terms.FirstDay {
		if err := s.reset(rules); err != nil {
			return err
		}
	}
	return errors.Join(s.ClearLeagueScores(), s.announce("This galaxy is now part of "+s.charter.title()+"."))
}

// changeSeason ends every dealing in flight with the empires that it concerned.
func (s *sealedFormat) changeSeason(rules *game.Rules, terms terms) error {
	backup, err := s.g.store.Snapshot(data.BeforeReset, s.now)
	if err != nil {
		return storageError{err}
	}
	s.info("game reset", slog.String("backup", backup), slog.String("rules", rules.Name))
	s.peers = nil
	if err := errors.Join(s.ClearTraffic(), s.ClearLeagueScores(), s.SetNeedScores(true), s.startSeason(rules)); err != nil {
		return err
	}
	if fame := terms.honours(); len(fame) > 0 && fame[0].Season == int64(s.me.Season)-1 {
		text := fmt.Sprintf("%s of %s won the last season, with a score of %s.", fame[0].Empire, fame[0].BBS, game.Commas(fame[0].Score))
		if err := s.announce(text); err != nil {
			return err
		}
	}
	return s.announce("A new season begins.")
}

func (c *signedCharter) title() string { return game.CleanLine(c.Name, maxBoardName) }

// followRoster makes the table of boards agree with a charter that lists us.
func (s *sealedFormat) followRoster(old, next sealed.Charter) error {
	self, _ := next.Member(s.me.Node)
	wasSelf, wasListed := old.Member(s.me.Node)
	boards, err := s.boards()
	if err != nil {
		return err
	}
	stays := map[int]bool{}
	for _, b := range boards {
		was, _ := old.Member(b.Node)
		now, listed := next.Member(b.Node)
		if stays[b.Node] = listed && now.Since == was.Since && self.Since == wasSelf.Since; !stays[b.Node] {
			if err := errors.Join(s.dropBoard(b.Node), s.announce(b.Name+" has left the league.")); err != nil {
				return err
			}
		}
	}
	for _, m := range next.Members {
		if was, _ := old.Member(m.Node); m.Node == s.me.Node || stays[m.Node] && was == m {
			continue
		}
		err := errors.Join(s.addBoard(m.Node, m.Name), s.MakeEventsDue(m.Node))
		if err == nil && wasListed && !stays[m.Node] {
			err = s.announce(boardName(m.Node, m.Name) + " has joined the league.")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// dropBoard ends all dealings with a board, and brings home what was sent to it.
func (s *sealedFormat) dropBoard(node int) error {
	delete(s.peers, node)
	return errors.Join(s.removeBoard(node), s.record(s.state().Sever(node)), s.ForgetPeer(node))
}

func (s *sealedFormat) dropAllBoards() error {
	boards, err := s.Boards()
	for _, b := range boards {
		err = errors.Join(err, s.dropBoard(b.Node))
	}
	return err
}

// excluded obeys a charter that does not list this board.
func (s *sealedFormat) excluded(old sealed.Charter) error {
	if _, wasListed := old.Member(s.me.Node); !wasListed {
		return nil
	}
	s.warn(`the coordinator has removed this board from the league; run "gd league leave", or join again with a new invitation`)
	return errors.Join(s.dropAllBoards(), s.announce("This galaxy has been removed from the league."))
}
