package sealedleague

import (
	"errors"
	"fmt"

	"galacticdynasty/gd/galaxy/engine"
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
	case s.me.Node != engine.Coordinator:
		return nil, fmt.Errorf("only the coordinator, node %d, can do that, and this board is node %d", engine.Coordinator,
			s.me.Node)
	}
	_, err := s.loadCharter()
	return s, err
}
