package rig

import (
	"fmt"
	"os"
	"path/filepath"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/ibbs/gal"
)

// Open opens the board's game in this process, for set-up that would take too
// long through the door. A game that this creates has seeded dice. Close it when done.
func (b *Board) Open() *galaxy.Galaxy {
	b.t.Helper()
	return b.OpenSeeded(1)
}

// OpenSeeded is Open with other dice, if the game is new.
func (b *Board) OpenSeeded(seed uint64) *galaxy.Galaxy {
	b.t.Helper()
	cfg, err := config.Parse(b.Path("gd.toml"), b.Read("gd.toml"))
	check(b.t, err)
	g, err := galaxy.Open(cfg, galaxy.Options{Now: b.Clock.Now, Seed: seed})
	check(b.t, err)
	return g
}

// Backlog is an inbox's worth of packets in format 00009, from boards 2 and 3
// of a League to board 1: 70% scores, 20% mail and 10% invasions, all different.
type Backlog struct {
	Packets int
	Empires int // on the board that receives them
}

// BacklogGame is the [game] section that goes with a Backlog.
const BacklogGame = "turns_per_day = 15\nturns_in_protection = 0"

// Letters counts the backlog's mail.
func (w Backlog) Letters() int { return w.Packets / 10 * 2 }

// Invasions counts its invasions.
func (w Backlog) Invasions() int { return w.Packets / 10 }

// Settle founds the empires that the packets are for, and sends their scores.
func (w Backlog) Settle(b *Board) {
	b.t.Helper()
	g := b.Open()
	for i := range w.Empires {
		visit, err := g.Enter(galaxy.Caller{Alias: fmt.Sprint("Caller ", i)})
		check(b.t, err)
		check(b.t, visit.Found(fmt.Sprint("Home ", i)))
		check(b.t, visit.Leave())
	}
	check(b.t, g.Close())
	b.Maint()
	b.Collect("out2", "out3")
}

// Write puts the packets in a folder.
func (w Backlog) Write(b *Board, folder string) {
	b.t.Helper()
	const remoteNames = 14_300 // 70% of them get a score: 10,010 empires
	start := b.Clock.Now().Unix() - int64(w.Packets)
	for i := range w.Packets {
		p := gal.Packet{Version: gal.V9, League: 21, Dest: 1, GameID: 4242, From: uint32(2 + i%2), TurnsPerDay: 15,
			Created: uint32(start + int64(i)), Player: fmt.Sprint("Far ", i%remoteNames),
			Victim: fmt.Sprint("Home ", i/10%w.Empires)}
		switch (i + i/10) % 10 {
		case 0:
			p.Type, p.Troops = gal.Invasion, uint32(1+i%500)
		case 1, 2:
			p.Type, p.Message = gal.Message, fmt.Sprint("Letter ", i, ": shall we keep the peace until Friday?")
		default:
			p.Type, p.Victim, p.Score = gal.Score, "", uint32(i*7919%100_000)
		}
		packet, err := p.Encode()
		check(b.t, err)
		check(b.t, os.WriteFile(filepath.Join(b.Path(folder), fmt.Sprintf("%08X.GAL", i)), packet, 0o644))
	}
}

// Collect takes the classic packets out of the board's outboxes, as a mailer would.
func (b *Board) Collect(outboxes ...string) (packets []gal.Packet) {
	b.t.Helper()
	for _, outbox := range outboxes {
		for _, file := range b.Files(outbox) {
			content, err := os.ReadFile(file)
			check(b.t, err)
			p, err := gal.Decode(content)
			check(b.t, err)
			check(b.t, os.Remove(file))
			packets = append(packets, p)
		}
	}
	return packets
}
