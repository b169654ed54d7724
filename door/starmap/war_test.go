package starmap

import (
	"bytes"
	"context"
	"io"
	"testing"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// war returns the first side's view of a map of which so many percent are held, with sieges, works and forces.
func war(sides int, seed uint64, percent int) *frontier.View {
	r := game.Dynasty()
	r.Frontier = game.DynastyFrontier()
	r.Frontier.Chart.Seed = seed
	for node := range sides {
		r.Frontier.Chart.Nodes = append(r.Frontier.Chart.Nodes, node+1)
	}
	s, dice := frontier.New(r), game.NewDice(seed, 99)
	pick := func(n int) int { return int(dice.Roll(0, int64(n-1))) }
	for side, held := 1, 0; held < max(sides, len(s.Systems)*percent/100); side = side%sides + 1 {
		id, sys := frontier.SideID(side), &s.Systems[pick(len(s.Systems))]
		borders := false
		for _, lane := range sys.Lanes {
			borders = borders || s.System(lane).Holder == id
		}
		if sys.Holder != frontier.Nobody || !borders && (held >= sides || sys.Ring != frontier.Rim) {
			continue
		}
		sys.Holder, held = id, held+1
		if pick(8) == 0 {
			sys.Besieger = frontier.SideID(side%sides + 1)
		}
		if pick(7) == 0 {
			sys.Work = &frontier.Work{Kind: game.WorkKind(pick(3)), Done: pick(3) > 0}
		}
	}
	v := s.Look(r, 1, nil)
	for i := range v.Systems {
		if sys := &v.Systems[i]; sys.Holder == 1 {
			sys.Own = []frontier.Contingent{{Ruler: int64(1 + pick(2)), Present: game.Forces{Troops: 5}}}
		} else if sys.InReach && pick(8) == 0 {
			sys.Own = []frontier.Contingent{{Ruler: 1, Coming: game.Forces{Troops: 5}}}
		}
	}
	return v
}

// sent returns the bytes that a caller's terminal gets for each of the pictures in turn.
func sent(t *testing.T, charset ansi.Charset, pictures ...*Picture) (frames [][]byte) {
	t.Helper()
	keys, hangUp := io.Pipe()
	defer hangUp.Close()
	var out bytes.Buffer
	terminal := ansi.NewRemote(struct {
		io.Reader
		io.Writer
	}{keys, &out}, ansi.Mode{Charset: charset})
	terminal.Listen()
	defer terminal.Close()
	for _, p := range pictures {
		c := ansi.NewCanvas(false)
		p.Put(c, 1, 1)
		if err := terminal.Show(context.Background(), c); err != nil {
			t.Fatal(err)
		}
		frames = append(frames, bytes.Clone(out.Bytes()))
		out.Reset()
	}
	return frames
}
