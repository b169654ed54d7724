package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/sealed"
	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("sealed", "a sealed league: the size of a day's scores, and gd maint on 10,000 events", benchSealed)
}

const (
	sealedEmpires = 100
	sealedEvents  = 10_000
)

func benchSealed(b *bench) {
	_, scores := sealedBoards(b)
	b.atMost("packets for one board with the scores of 100 empires", float64(len(scores)), 1, "packets")
	b.atMost("their size, against a tenth of classic", float64(len(slices.Concat(scores...))), sealedEmpires*gal.Size/10, "bytes")
	for _, perPacket := range []int{250, 1} {
		var took []float64
		for range 3 {
			took = append(took, timeEvents(b, perPacket))
		}
		b.atMost(fmt.Sprintf("10,000 events, a third of them attacks, %d to a packet, median of 3", perPacket),
			quantile(took, 0.5), 2, "s")
	}
}

// sealedBoards returns a league of two whose node 1 has many empires, and the
// packets with their scores.
func sealedBoards(b *bench) (l *rig.League, scores [][]byte) {
	l = rig.NewSealedLeague(b, 2, "turns_in_protection = 0\ncomputer_empires = 0")
	g := l.Node(1).Open()
	dice := game.NewDice(1, 1)
	for i := range sealedEmpires {
		name := make([]byte, dice.Roll(8, game.MaxName))
		for at := range name {
			name[at] = byte(dice.Roll('a', 'z'))
		}
		visit, err := g.Enter(galaxy.Caller{Alias: fmt.Sprint("Caller ", i)})
		b.check(err)
		b.check(visit.Found(string(name)))
		b.check(g.Stage(string(name), func(e *game.Empire) { e.Troops = dice.Roll(1000, 1_000_000) }))
		b.check(visit.Leave())
	}
	b.check(g.Close())
	l.Node(1).Maint()
	return l, takePackets(b, l.Node(1))
}

func takePackets(b *bench, board *rig.Board) (packets [][]byte) {
	for _, file := range board.Files("out2") {
		packet, err := os.ReadFile(file)
		b.check(err)
		b.check(os.Remove(file))
		packets = append(packets, packet)
	}
	return packets
}

func timeEvents(b *bench, perPacket int) float64 {
	l, scores := sealedBoards(b)
	board := l.Node(1)
	writeEvents(b, l, scores[0], perPacket)
	settleDisk()
	var counts rig.Counts
	took := seconds(func() { counts = board.Maint() })

	var acknowledged sealed.Set
	answers := 0
	for _, packet := range takePackets(b, board) {
		p, err := sealed.Inspect(packet)
		b.check(err)
		for _, ack := range p.Acks {
			acknowledged = ack.Seen
		}
		for _, e := range p.Events {
			if e.IsAnswer() && len(e.Body) > 0 {
				answers++
			}
		}
	}
	if !slices.Equal(acknowledged, sealed.Set{{First: 1, Last: sealedEvents}}) || answers != sealedEvents/3 {
		b.Fatalf("%+v: %v acknowledged, and %d results", counts, acknowledged, answers)
	}
	return took
}

// writeEvents fills node 1's inbox from node 2, for the empires in its scores.
func writeEvents(b *bench, l *rig.League, scores []byte, perPacket int) {
	keys, err := filepath.Glob(l.Node(2).Path("save/keys/*.key"))
	b.check(err)
	key, err := sealed.LoadKey(keys[0])
	b.check(err)
	heard, err := sealed.Inspect(scores)
	b.check(err)
	p := sealed.Packet{Frame: heard.Frame}
	p.From, p.Dest = 2, 1
	for seq := int64(1); seq <= sealedEvents; seq++ {
		m := game.Message{From: game.Ref{ID: 1 + seq%997, Name: fmt.Sprint("Far ", seq%997)},
			To: game.Ref{ID: heard.Streams[0].Entries[seq%sealedEmpires].Key}}
		if seq%3 == 0 {
			m.Body = &game.Invasion{Fleet: seq, Forces: game.Forces{Troops: 1 + seq%500}}
		} else {
			m.Body = &game.Letter{Text: fmt.Sprint("Letter ", seq, ": shall we keep the peace until Friday?")}
		}
		m.Sent = l.Clock.Now().Add(-time.Minute)
		body, err := wire.BodyOf(m)
		b.check(err)
		p.Events = append(p.Events, sealed.Event{ID: sealed.ID{Epoch: 1, Seq: seq}, Body: body, Question: m.Role().Question})
		if len(p.Events) == perPacket {
			p.Serial++
			packet, err := p.Seal(key)
			b.check(err)
			b.check(os.WriteFile(l.Node(1).Path(fmt.Sprintf("in/%08X.GAL", seq)), packet, 0o644))
			p.Events = nil
		}
	}
}
