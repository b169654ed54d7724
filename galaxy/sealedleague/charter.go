package sealedleague

import (
	"cmp"
	"errors"
	"slices"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// Order amends the charter and issues it.
func (s *format) Order(o engine.Order) error {
	switch {
	case o.Add != nil:
		return errors.New(`a board joins a sealed league by invitation; run "gd league invite NAME"`)
	case o.GameID != 0:
		return errors.New("a sealed league has no game id: its packets are signed, and carry their season")
	}
	err := s.amendCharter(func(c *sealed.Charter, terms *wire.Terms) error {
		switch {
		case o.Remove != 0:
			*c = c.Without(o.Remove)
			return s.withdraw(o.Remove, "the coordinator has removed this board")
		case o.Turns != nil:
			rules := *s.Game.Rules
			rules.TurnsPerDay, rules.TurnsInProtection = o.Turns.PerDay, o.Turns.InProtection
			return terms.SetRules(&rules)
		}
		c.Season++
		return s.nextTerms(terms, c.Members, o.Verdict)
	})
	if err != nil || !o.Reset {
		return err
	}
	return s.sendVerdict()
}

// nextTerms honours the leaders of a verdict, or else those that the coordinator knows, and takes the
// coming rules from its gd.toml.
func (s *format) nextTerms(terms *wire.Terms, members []sealed.Member, boards []engine.BoardStandings) error {
	rules, err := engine.NewRulesAfterClassic(s.Engine.Config)
	if err != nil {
		return err
	}
	if s.Inherits() {
		rules, _ = game.NewSeasonRules(s.Game.Rules.Name) // it is being played, so it is known
		rules.TurnsPerDay, rules.TurnsInProtection = s.Turns().PerDay, s.Turns().InProtection
		rules.Season.Days = s.Game.Rules.Season.Days - s.Game.League.Shared.Extended
		rules.Difficulty = s.Game.Rules.Difficulty
	} else if rules.Name == s.Game.Rules.Name {
		rules.TurnsPerDay, rules.TurnsInProtection = s.Turns().PerDay, s.Turns().InProtection
	}
	if boards == nil {
		if boards, err = s.KnownStandings(); err != nil {
			return err
		}
	}
	results, err := s.BuildResults(boards)
	if err != nil {
		return err
	}
	if err := s.StoreResults(results); err != nil {
		return err
	}
	terms.Honour(results)
	members, err = s.withLevels(members)
	var nodes []int
	for _, m := range members {
		if m.Level >= sealed.ClosingLevel {
			nodes = append(nodes, m.Node)
		}
	}
	slices.Sort(nodes)
	return errors.Join(err, s.nextCalendar(terms), terms.SetRules(s.Charted(rules, len(nodes), nodes)))
}

func (s *format) ownDirections() wire.Directions {
	return wire.Directions{Address: s.Engine.Config.BBS.Address, Contact: s.Engine.Config.League.Contact}.Cleaned()
}

// publishListing tells the league the name and the directions in the coordinator's gd.toml. Of the name only an edit
// counts, so that a board which takes the league over does not rename it.
func (s *format) publishListing() error {
	if !s.coordinates() || !s.CanSend() {
		return nil
	}
	filed, name := s.Engine.Config.League.Name, s.charter.Name
	if filed != s.Game.League.FiledName {
		name = cmp.Or(text.CleanLine(filed, game.MaxBoardName), name)
	}
	terms, err := wire.TermsOf(s.charter.Charter)
	if err == nil && (name != s.charter.Name || terms.Directions != s.ownDirections()) {
		if mayOrder := s.mayOrder() == nil; !mayOrder {
			return nil
		}
		err = s.amendCharter(func(c *sealed.Charter, terms *wire.Terms) error {
			c.Name, terms.Directions = name, s.ownDirections()
			return nil
		})
	}
	s.Game.League.FiledName = filed
	return err
}

// amendCharter is issueCharter, unless the coordinator may have forgotten a later one.
func (s *format) amendCharter(change func(*sealed.Charter, *wire.Terms) error) error {
	if err := s.mayOrder(); err != nil {
		return err
	}
	s.issuing = true
	defer func() { s.issuing = false }()
	return s.issueCharter(change)
}

// issueCharter signs a changed charter, obeys it, and sends it to every board.
// A board that it removes is told once.
func (s *format) issueCharter(change func(*sealed.Charter, *wire.Terms) error) error {
	key, err := s.key()
	if err != nil {
		return err
	}
	old, err := s.loadCharter()
	if err != nil {
		return err
	}
	next := old.Charter
	next.Version, next.Lineage = sealed.NextSerial(old.Version, s.Now), sealed.LineageOf(old.Charter)
	terms, err := wire.TermsOf(next)
	if err == nil {
		err = change(&next, &terms)
	}
	if err != nil {
		return err
	}
	self := next.Head()
	self.Name = engine.BoardName(self.Node, s.Engine.Config.BBS.Name)
	next = next.With(self)
	if next.Members, err = s.withLevels(next.Members); err != nil {
		return err
	}
	if next.Deputy, err = s.renewed(next.Deputy, next); err != nil {
		return err
	}
	if next.Heir, err = s.renewed(next.Heir, next); err != nil {
		return err
	}
	if hub := s.Engine.Config.League.Hub; hub != "" {
		next.Hub = hub
	}
	s.stampCalendar(&terms, old.Version == 0)
	if err := errors.Join(s.listResults(&terms), s.settleRulings(next, &terms),
		s.stampOversight(&terms, old.Charter, next)); err != nil {
		return err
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
	for _, m := range next.Members {
		if err := s.sendCharter(m.Node); err != nil {
			return err
		}
	}
	for _, m := range old.Members {
		if _, stays := next.Member(m.Node); !stays {
			err = errors.Join(err, s.sendCharterOnce(m.Node, signed))
		}
	}
	return err
}
