package galaxy

import (
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/intake"
	"galacticdynasty/gd/galaxy/sealedleague"
)

// AsideDir is the folder of the packets that could not be applied. Each has its
// reason beside it, in a .txt file.
func (g *Galaxy) AsideDir() string { return intake.AsideDir(g.engine.Config) }

// SetAside lists those packets, oldest first.
func (g *Galaxy) SetAside() ([]Aside, error) { return data.Read(g.engine.Store, (*data.Tx).SetAside) }

// NeedingSysop leaves out of some set-aside packets those that a new season's charter is about to make good.
func NeedingSysop(packets []Aside, now time.Time) []Aside {
	return slices.DeleteFunc(slices.Clone(packets), func(a Aside) bool { return sealedleague.AwaitsCharter(a, now) })
}

// Retry has the next maintenance run try these set-aside packets again.
func (g *Galaxy) Retry(ids ...int64) error {
	return g.engine.Store.Update(func(db *data.Tx) error {
		for _, id := range ids {
			if found, err := db.RetryAside(id); err != nil {
				return err
			} else if !found {
				return fmt.Errorf("no packet that is set aside has the number %d", id)
			}
		}
		return nil
	})
}

// Discard deletes these set-aside packets.
func (g *Galaxy) Discard(ids ...int64) error {
	return g.engine.Update(func(t *engine.Tx) error { return intake.Discard(t, ids) })
}
