package chaos_test

import (
	"math/rand/v2"
	"time"

	. "galacticdynasty/gd/galaxy/galaxytest"
)

// wrongClocks gives some boards of a badLeague a wrong clock for a day.
type wrongClocks struct {
	dice  *rand.Rand
	runs  int
	wrong []int // nodes
}

// misset changes the clocks once a day. The coordinator's is the first to go wrong.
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
	for i := range max(len(l.Sites)/10, 1) {
		// No two are wrong alike, since two clocks that agree are believed.
		days := []int{365 + 10*i, -400 - 10*i, 20 + 10*i, -20 - 10*i, 5, -3}
		node, by := 1+c.dice.IntN(len(l.Sites)), days[c.dice.IntN(len(days))]
		if c.runs == 1 && i == 0 {
			node, by = 1, days[0]
		}
		l.Node(node).SetClockWrong(time.Duration(by) * OneDay)
		c.wrong = append(c.wrong, node)
		l.faults["wrong clocks"]++
	}
}
