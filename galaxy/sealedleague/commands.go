package sealedleague

import (
	"errors"
	"fmt"
	"slices"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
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
