package chaos_test

import (
	"math/rand/v2"
	"slices"
	"time"

	. "galacticdynasty/gd/galaxy/galaxytest"
)

const clockAhead, clockBehind = "a clock ahead", "a clock behind"

// wrongClocks gives some boards of a badLeague a wrong clock for a day.
type wrongClocks struct {
	dice   *rand.Rand
	runs   int
	rounds int
	wrong  []int // nodes
}

// misset changes the clocks once a day. The coordinator's and the hub's go wrong first, each way.
func (c *wrongClocks) misset(l *badLeague, playing bool) {
	c.runs++
	if c.runs%runsPerDay != 1 {
		return
	}
	corrected := c.wrong
	for _, node := range corrected {
		l.Node(node).SetClockWrong(0)
		Equal(l.T, "the season after a wrong clock", Got(l.Node(node).Settings()).Season, 1)
	}
	c.wrong = nil
	if !playing || len(corrected) > 0 {
		return
	}
	// No two are wrong alike, since two clocks that agree are believed.
	errs := func(i int) []int { return []int{365 + 10*i, -400 - 10*i, 20 + 10*i, -20 - 10*i, 5, -3} }
	certain := []struct{ node, days int }{{coordinator, 365}, {l.plan.hub, -400}, {l.plan.hub, 20}, {coordinator, -20}}
	for i := range max(len(l.Sites)/10, 1) {
		node, by := 1+c.dice.IntN(len(l.Sites)), errs(i)[c.dice.IntN(len(errs(i)))]
		if i == 0 && c.rounds < len(certain) {
			node, by = certain[c.rounds].node, certain[c.rounds].days
		}
		if slices.Contains(c.wrong, node) {
			continue
		}
		l.Node(node).SetClockWrong(time.Duration(by) * OneDay)
		c.wrong = append(c.wrong, node)
		if by > 0 {
			l.suffer(node, clockAhead)
		} else {
			l.suffer(node, clockBehind)
		}
	}
	c.rounds++
}
