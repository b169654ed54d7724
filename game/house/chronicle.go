package house

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
)

// The most entries that a chronicle keeps.
const (
	EntriesPerSeason = 24
	Entries          = 120
)

// Weight is how much an entry matters. The values are stored.
type Weight int

// The weights.
const (
	Slight Weight = iota
	Notable
	Great
	Historic
)

// Entry is a line of a chronicle.
type Entry struct {
	When
	Weight Weight    `json:"weight,omitempty"`
	Tone   game.Tone `json:"tone,omitempty"`
	Text   string    `json:"text"`
}

// write adds an entry, unless the season has the same. A full chronicle forgets the oldest of its slightest entries.
func (h *House) write(when When, weight Weight, tone game.Tone, format string, args ...any) {
	entry := Entry{When: when, Weight: weight, Tone: tone, Text: fmt.Sprintf(format, args...)}
	first := len(h.Chronicle)
	for first > 0 && h.Chronicle[first-1].Season == when.Season {
		first--
	}
	if slices.ContainsFunc(h.Chronicle[first:], func(e Entry) bool { return e.Text == entry.Text }) {
		return
	}
	h.Chronicle = append(h.Chronicle, entry)
	if len(h.Chronicle)-first > EntriesPerSeason {
		h.forgetOne(first)
	}
	if len(h.Chronicle) > Entries {
		h.forgetOne(0)
	}
}

// forgetOne spares the first entry of all, which tells how the house began.
func (h *House) forgetOne(from int) {
	slightest := max(from, 1)
	for i := slightest; i < len(h.Chronicle); i++ {
		if h.Chronicle[i].Weight < h.Chronicle[slightest].Weight {
			slightest = i
		}
	}
	h.Chronicle = slices.Delete(h.Chronicle, slightest, slightest+1)
}
