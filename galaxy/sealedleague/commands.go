package sealedleague

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// Commands are what a sysop asks of a sealed league: founding, inviting, joining and leaving.
type Commands struct {
	engine *engine.Engine
	cache  *Cache
}

// NewCommands returns them for a game whose sealed format uses the given cache.
func NewCommands(e *engine.Engine, cache *Cache) *Commands { return &Commands{e, cache} }

var errNotSealed = errors.New(`this board is in no sealed league; found one with "gd league create", or run "gd league join LINE"`)

// coordinatorOf returns the format, with its charter loaded, if this board
// coordinates a sealed league.
func coordinatorOf(t *engine.Tx) (*format, error) {
	s := sealedOf(t)
	switch {
	case s == nil:
		return nil, errNotSealed
	case !s.coordinates():
		return nil, fmt.Errorf("only the coordinator, node %d, can do that, and this board is node %d", s.coordinator(),
			s.me.Node)
	}
	_, err := s.loadCharter()
	return s, err
}

// Announce tells every caller of the league the coordinator's words, which travel in the charter.
// It returns the boards that run version 1.0.0, whose callers find them only in the news.
func Announce(t *engine.Tx, words string) (newsOnly []string, err error) {
	s, err := coordinatorOf(t)
	if err != nil {
		return nil, err
	}
	var made wire.Announcement
	err = s.amendCharter(func(_ *sealed.Charter, terms *wire.Terms) error {
		made = terms.Announce(words, s.Now)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.tellFirstLevel(made.Headlines()...)
}

// tellFirstLevel sends headlines to the boards on 1.0.0, which read no news in a charter. It returns their names.
func (s *format) tellFirstLevel(parts ...game.News) (newsOnly []string, err error) {
	for _, m := range s.charter.Members {
		level, err := s.levelOf(m.Node)
		if err != nil {
			return nil, err
		}
		if level > sealed.FirstLevel {
			continue
		}
		newsOnly = append(newsOnly, engine.BoardName(m.Node, m.Name))
		for _, part := range slices.Backward(parts) { // the news is read newest first
			if err := s.Send(game.Message{To: game.Ref{Node: m.Node}, Body: &part}); err != nil {
				return nil, err
			}
		}
	}
	return newsOnly, nil
}

// RenameBoard changes a board's name in the roster, and so in every board's tables.
func (g *Commands) RenameBoard(node int, name string) error {
	name = text.CleanLine(name, len(name))
	return g.engine.Update(func(t *engine.Tx) error {
		if t.InLeague() && sealedOf(t) == nil {
			return errors.New(`in a classic league the coordinator renames a board by adding it again: run "gd league add NODE NAME"`)
		}
		s, err := coordinatorOf(t)
		if err != nil {
			return err
		}
		member, listed := s.charter.Member(node)
		switch {
		case !listed:
			return fmt.Errorf("node %d is not a board of this league; gd league status lists them", node)
		case name == "" || utf8.RuneCountInString(name) > game.MaxBoardName:
			return fmt.Errorf("a board's name has 1 to %d characters", game.MaxBoardName)
		case slices.ContainsFunc(s.charter.Members, func(m sealed.Member) bool { return m.Node != node && text.Alike(m.Name, name) }):
			return fmt.Errorf("another board is called %s, or looks as if it were; choose another name", name)
		case node == s.me.Node && name != engine.BoardName(node, t.Engine.Config.BBS.Name):
			return errors.New("the coordinator's name comes from its gd.toml; change name under [bbs] there, and run this again")
		}
		member.Name = name
		return s.amendCharter(func(c *sealed.Charter, _ *wire.Terms) error {
			*c = c.With(member)
			return nil
		})
	})
}

// Bars says why the coordinator's orders would be refused now. Each is nil for one that can be given.
type Bars struct {
	// Any bars every order but a handover. The others include it.
	Any, Calendar, Pause error
	Deputy, Heir         map[int]error // by node
}

// Bars returns them, for a screen that offers only what can be done.
func (g *Commands) Bars() (Bars, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (Bars, error) {
		s, err := coordinatorOf(t)
		if err != nil {
			return Bars{}, err
		}
		_, noKey := s.key()
		_, _, noPause := s.comingPause()
		b := Bars{Any: cmp.Or(noKey, s.mayOrder()), Deputy: map[int]error{}, Heir: map[int]error{}}
		b.Calendar = cmp.Or(b.Any, s.mayChangeCalendar())
		b.Pause = cmp.Or(b.Calendar, noPause)
		for _, m := range s.charter.Members {
			_, noDeputy := s.candidate(m.Node)
			_, noHeir := s.heir(m.Node)
			b.Deputy[m.Node], b.Heir[m.Node] = cmp.Or(b.Any, noDeputy), cmp.Or(noKey, noHeir)
		}
		return b, nil
	})
}
