package sealedleague_test

import (
	"fmt"
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
)

func TestCharterTellsOfALevelBeforeItsBoardIsHeard(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	Damage(t, l.Node(2), "UPDATE sealed_peers SET level = 0")
	for node, want := range map[int]bool{1: true, 2: true, 3: false} {
		Equal(t, fmt.Sprint("node ", node, " has upgraded"), Got(l.Node(2).Upgraded(node)), want)
	}
}
