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
	dice      *rand.Rand
	backups   map[int]simBackup // by node
	written   map[int][]string  // by node: its letters
	forgotten map[string]bool   // letters that their writer's board forgot, and that may never have arrived
	suffered  map[int]bool
	count     int
}

type simBackup struct {
	path    string
	letters int // written by then
}

func newSetbacks(seed uint64) setbacks {
	return setbacks{dice: rand.New(rand.NewPCG(seed, 11)), backups: map[int]simBackup{}, written: map[int][]string{},
		forgotten: map[string]bool{}, suffered: map[int]bool{}}
}

// strike may back a board up, or set it back. Every third board is spared, so that their reports can be matched.
func (b *setbacks) strike(l *badLeague, node int) {
	backup, backedUp := b.backups[node]
	switch roll := b.dice.IntN(max(len(l.Sites)/2, 6)); {
	case node%3 == 0:
	case !backedUp || roll == 0:
		b.backups[node] = simBackup{l.Node(node).Snapshot(), len(b.written[node])}
	case roll == 1:
		ways := slices.Sorted(maps.Keys(Setbacks))
		way := ways[b.count%len(ways)]
		Setbacks[way](l.Node(node), backup.path)
		for _, text := range b.written[node][backup.letters:] {
			b.forgotten[text] = true
		}
		b.suffered[node] = true
		b.count++
		l.faults["set back by "+way]++
	}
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
	if b.count < len(Setbacks) || !b.suffered[1] {
		l.T.Fatalf("only %d setbacks, of nodes %v", b.count, b.suffered)
	}
}
