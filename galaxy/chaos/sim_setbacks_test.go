package chaos_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"galacticdynasty/gd/data"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/ibbs/sealed"
)

// setbacks takes the boards of a simulation back in time, in each of the ways.
type setbacks struct {
	planned   []*setback
	written   map[int][]string // by node: its letters
	forgotten map[string]bool  // letters that their writer's board forgot, and that may never have arrived
	suffered  map[int]bool
}

type setback struct {
	node     int
	way      string
	from, to int // runs: at the first it goes back to a backup of the second

	backup  string
	letters int // written by the time of the backup
}

// newSetbacks spares every third board, so that their reports can be matched.
func newSetbacks(p plan) setbacks {
	b := setbacks{written: map[int][]string{}, forgotten: map[string]bool{}, suffered: map[int]bool{}}
	dice, ways := rand.New(rand.NewPCG(p.seed, 11)), slices.Sorted(maps.Keys(Setbacks))
	add := func(node int, way string) {
		const longest = 2 * runsPerDay
		to := dice.IntN(p.days*runsPerDay - longest)
		b.planned = append(b.planned, &setback{node: node, way: way, to: to, from: to + 1 + dice.IntN(longest)})
	}
	for _, node := range slices.Compact([]int{coordinator, p.hub}) {
		for _, way := range ways {
			add(node, way)
		}
	}
	for left := p.setbacks; left > 0; {
		if node := p.hub + 1 + dice.IntN(p.boards-p.hub); node%3 != 0 {
			add(node, ways[left%len(ways)])
			left--
		}
	}
	return b
}

// strike backs a board up, or sets it back, as planned. What fell due while it was away happens on its return.
func (b *setbacks) strike(l *badLeague, node, run int) {
	b.planned = slices.DeleteFunc(b.planned, func(s *setback) bool {
		switch {
		case s.node != node:
		case s.backup == "" && run >= s.to:
			s.backup, s.letters = l.Node(node).Snapshot(), len(b.written[node])
		case run >= s.from:
			Setbacks[s.way](l.Node(node), s.backup)
			for _, text := range b.written[node][s.letters:] {
				b.forgotten[text] = true
			}
			b.suffered[node] = true
			l.suffer(node, s.way)
			return true
		}
		return false
	})
}

// auditJournals checks that each two boards agree on all that passed between them.
func (b *setbacks) auditJournals(l *badLeague) {
	marks := func(keeper, other int) (marks []int64) {
		journal := Got(data.Read(l.Node(keeper).Engine().Store, func(db *data.Tx) ([]sealed.Dealing, error) { return db.Journal(other) }))
		for _, d := range journal {
			marks = append(marks, d.Mark())
		}
		slices.Sort(marks)
		return marks
	}
	for one := 1; one <= len(l.Sites); one++ {
		r := Got(l.Node(one).Recovery())
		Equal(l.T, fmt.Sprint("node ", one, "'s awaited, unproven and ownerless"), fmt.Sprint(r.Awaited, r.Unproven, r.Ownerless), "[] 0 0")
		for other := 1; other < one; other++ {
			Equal(l.T, fmt.Sprint("the journals of nodes ", one, " and ", other, " agree"),
				slices.Equal(marks(one, other), marks(other, one)), true)
		}
	}
}
