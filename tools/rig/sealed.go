package rig

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"galacticdynasty/gd/sysop/demo"
)

// NewSealedLeague founds a sealed league by the sysops' own commands. Every board
// names only its two folders, except that node 1, the hub, has an outbox for each.
func NewSealedLeague(t T, boards int, game string) *League {
	t.Helper()
	return NewMixedLeague(t, boards, game)
}

// NewMixedLeague is NewSealedLeague with some nodes on release 1.0.0, until they Upgrade.
func NewMixedLeague(t T, boards int, game string, released ...int) *League {
	t.Helper()
	l := &League{Clock: NewClock(), t: t}
	for node := 1; node <= boards; node++ {
		b := NewBoard(t, "")
		b.Name, b.Node, b.Clock = demo.BoardName(node), node, l.Clock
		if slices.Contains(released, node) {
			b.RunRelease()
		}
		toml := fmt.Sprintf("[bbs]\nname = %q\n\n[game]\n%s\n\n[league]\ninbox = \"in\"\n", b.Name, game)
		folders := []string{"in"}
		if node > 1 {
			toml, folders = toml+fmt.Sprintf("default_outbox = %q\n", demo.Outbox(1)), append(folders, demo.Outbox(1))
		}
		for other := 2; node == 1 && other <= boards; other++ {
			toml += fmt.Sprintf("\n[[league.link]]\nnode = %d\noutbox = %q\n", other, demo.Outbox(other))
			folders = append(folders, demo.Outbox(other))
		}
		b.Write("gd.toml", toml)
		for _, folder := range folders {
			check(t, os.Mkdir(b.Path(folder), 0o755))
		}
		l.Boards = append(l.Boards, b)
	}
	l.Node(1).Run("league", "create", "the Rim League")
	for _, b := range l.Boards[1:] {
		b.Run("league", "join", strings.TrimSpace(l.Node(1).Run("league", "invite", b.Name)))
	}
	l.Settle()
	return l
}
