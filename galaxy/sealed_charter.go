package galaxy

import (
	"errors"
	"slices"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/wire"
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
	return s.amendCharter(func(c *sealed.Charter, terms *wire.Terms) error {
		switch {
		case o.Remove != 0:
			*c = c.Without(o.Remove)
			return s.withdraw(o.Remove, "the coordinator has removed this board")
		case o.Turns != nil:
			rules := *s.game.Rules
			rules.TurnsPerDay, rules.TurnsInProtection = o.Turns.PerDay, o.Turns.InProtection
			return terms.SetRules(&rules)
		}
		c.Season++
		return s.nextTerms(terms)
	})
}

// nextTerms honours the leaders as the coordinator knows them, and takes the
// coming rules from its gd.toml.
func (s *sealedFormat) nextTerms(terms *wire.Terms) error {
	rules, err := sealedRules(s.g.config)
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
	var fame []wire.Honour
	for _, row := range leaders {
		fame = append(fame, wire.Honour{Season: int64(s.me.Season), Rank: row.Rank, Ended: s.now.Unix(), Rules: s.game.Rules.Name,
			Empire: row.Name, BBS: row.BBS, Score: row.Score, Computer: row.Computer})
	}
	fame = append(fame, terms.Fame...)
	terms.Fame = slices.DeleteFunc(fame, func(h wire.Honour) bool { return h.Season <= int64(s.me.Season)-famousSeasons })
	terms.FirstDay = game.DayOf(s.now)
	return terms.SetRules(rules)
}

// sealedRules is newRules for a gd.toml that may still describe the classic
// league that the board has moved from.
func sealedRules(filed *config.Config) (*game.Rules, error) {
	cfg := *filed
	if !cfg.Game.RulesSet {
		cfg.Game.Rules = game.DynastyName
	}
	return newRules(&cfg)
}

// amendCharter signs a changed charter, obeys it, and sends it to every board.
// A board that it removes is told once.
func (s *sealedFormat) amendCharter(change func(*sealed.Charter, *wire.Terms) error) error {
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
	terms, err := wire.TermsOf(next)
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
