// Package moderation is how abuse is stopped: callers' reports, the sysop's mutes and bans, letters between
// sysops, and the refusal of names that pass for another's. Package identity says whom a ban follows to.
//
// The package is the program's own and may change.
package moderation

import (
	"errors"

	"galacticdynasty/gd/galaxy/engine"
)

// Desk is what a sysop asks for. Each method is one transaction.
type Desk struct{ Engine *engine.Engine }

// Waiting is what the sysop has yet to look at.
type Waiting struct {
	Reports int // open
	Letters int // from other sysops, and unread
}

// Waiting counts it.
func (d Desk) Waiting() (Waiting, error) {
	return engine.Query(d.Engine, func(t *engine.Tx) (w Waiting, err error) {
		reports, reportsErr := t.DB.Reports()
		for _, r := range reports {
			if r.Open() {
				w.Reports++
			}
		}
		letters, err := t.DB.SysopLetters()
		for _, l := range letters {
			if !l.Seen {
				w.Letters++
			}
		}
		return w, errors.Join(reportsErr, err)
	})
}
