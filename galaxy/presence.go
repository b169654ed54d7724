package galaxy

import (
	"galacticdynasty/gd/data"
	"time"
)

// A door says that it is alive this often, and is forgotten after missing two.
const (
	heartbeat = time.Minute
	presence  = 2*heartbeat + 30*time.Second
)

// Playing returns the callers who are in the door now.
func (g *Engine) Playing() ([]Presence, error) {
	now := g.Now()
	return data.Read(g.store, func(db *data.Tx) ([]Presence, error) { return db.Present(now.Add(-presence), now.Add(presence)) })
}
