package engine

import (
	"time"

	"galacticdynasty/gd/data"
)

// A door says that it is alive this often, and is forgotten after missing two.
const (
	Heartbeat = time.Minute
	presence  = 2*Heartbeat + 30*time.Second
)

// Playing returns the callers who are in the door now.
func (g *Engine) Playing() ([]data.Presence, error) {
	now := g.Now()
	return data.Read(g.Store, func(db *data.Tx) ([]data.Presence,
		error) {
		return db.Present(now.Add(-presence), now.Add(presence))
	})
}
