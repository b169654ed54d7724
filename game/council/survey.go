package council

import (
	"slices"
	"strings"
)

// Sequels returns the dilemmas that come only when an answer calls for them.
func (b Book) Sequels() Book {
	return slices.DeleteFunc(slices.Clone(b), func(d *Dilemma) bool { return !d.sequel })
}

// FlagsNeeded lists the flags without which the dilemma does not arise.
func (d *Dilemma) FlagsNeeded() (flags []string) {
	for _, c := range d.whole().when {
		if flag, is := strings.CutPrefix(c.name, "flag "); is && !c.negated {
			flags = append(flags, flag)
		}
	}
	return flags
}
