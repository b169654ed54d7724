// Package feed keeps the events that a sysop publishes: each line of news, each night, and trouble.
// An event is stored in the transaction that caused it. docs/publishing.md lists the kinds.
//
// The package is the program's own and may change.
package feed

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"galacticdynasty/gd/data"
)

// The kinds that are not simply those of the news.
const (
	KindBattle   = "battle"
	KindNight    = "night"
	KindChampion = "champion"
	KindTrouble  = "trouble"
	KindNews     = "news" // of no known kind
)

// idBytes makes an id of 16 characters.
const idBytes = 8

// Recorder stores the events of one transaction.
type Recorder struct {
	DB     *data.Tx
	At     time.Time
	Season int64
	Node   int // this board's, or 0 outside a league
	// Round names the league and its season alike on every board. It is empty for what concerns this board alone.
	Round string
	// BoardName takes a node, and 0 for this board. IsComputer takes the id of one of this board's empires.
	BoardName  func(node int) (string, error)
	IsComputer func(id int64) bool
}

// Record stores an event. Key tells it from the others of its kind in the league's season, and must be the same
// on every board that records it. With no key it is this board's own.
func (r Recorder) Record(e data.FeedEvent, key string) error {
	for repeat := 0; ; repeat++ {
		if added, err := r.add(e, key, repeat); added || err != nil {
			return err
		}
	}
}

// add reports false if the event has been recorded, or a twin has, which then needs the next repeat.
func (r Recorder) add(e data.FeedEvent, key string, repeat int) (added bool, err error) {
	e.Time, e.Season, e.League = r.At, cmp.Or(e.Season, r.Season), key != "" && r.Round != ""
	if !e.League {
		if e.BBS, err = r.BoardName(0); err != nil {
			return false, err
		}
		key = fmt.Sprintf("%d %q %d %s", r.Node, e.BBS, r.At.UnixNano(), e.Text)
	}
	e.ID = NewID(fmt.Sprintf("%q %q %q %d", r.Round, e.Kind, key, repeat))
	return r.DB.AddFeedEvent(e)
}

// NewID returns the id of the event that some words name.
func NewID(words string) string {
	sum := sha256.Sum256([]byte(words))
	return hex.EncodeToString(sum[:idBytes])
}
