package galaxy

import (
	"errors"
	"fmt"
)

// Commands are what a sysop asks of a sealed league: founding, inviting, joining and leaving.
type Commands struct {
	*Engine
	cache *sealedCache
}

// newCommands returns them for a game whose sealed format uses the given cache.
func newCommands(e *Engine, cache *sealedCache) *Commands { return &Commands{e, cache} }

var errNotSealed = errors.New(`this board is in no sealed league; found one with "gd league create", or run "gd league join LINE"`)

// sealedCoordinator returns the format, with its charter loaded, if this board
// coordinates a sealed league.
func (t *tx) sealedCoordinator() (*sealedFormat, error) {
	s := sealedOf(t)
	switch {
	case s == nil:
		return nil, errNotSealed
	case s.me.Node != coordinator:
		return nil, fmt.Errorf("only the coordinator, node %d, can do that, and this board is node %d", coordinator, s.me.Node)
	}
	_, err := s.loadCharter()
	return s, err
}
