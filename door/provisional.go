package door

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game/text"
)

// awaitedNames is how many boards are named before the rest are counted.
const awaitedNames = 3

// whoIsAwaited says whom the night's result or the season's verdict waits for, if anyone.
func (v *visit) whoIsAwaited() []string {
	nights, err := v.Galaxy.NightStatus()
	if err != nil {
		return []string{v.callerError(err).Error()}
	}
	names := nights.Awaited
	if more := len(names) - awaitedNames; more > 1 {
		names = append(slices.Clone(names[:awaitedNames]), fmt.Sprintf("%d more galaxies", more))
	}
	switch who := ansi.Strong(text.List(names, "the referee")); {
	case nights.Verdict:
		return []string{ansi.Warn("This table is provisional.") + " The verdict waits for " + who + "."}
	case len(names) > 0:
		return []string{fmt.Sprintf("Night %d has closed. Its result waits for %s.", nights.Closed, who)}
	}
	return nil
}
