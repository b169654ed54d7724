package galaxy

import (
	"cmp"
	"log/slog"
	"math"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// classic is formats 00009 and 00010, shared with the original program.
type classic struct {
	*tx
	cache *classicCache
}

// classicCache is what a process remembers from one transaction to the next.
type classicCache struct{ redated redated }

// newClassic returns the format for one transaction.
func newClassic(t *tx, cache *classicCache) format { return classic{t, cache} }

// resultCopies is how often a hub passes the same result on. The original
// writes identical results for different fleets; the limit still ends a loop.
const resultCopies = 16

func (c classic) seat() Seat {
	league := c.g.config.League
	return Seat{Format: league.Format, Number: league.Number, Node: league.Node}
}

func (c classic) envelope() ibbs.Format {
	envelope, _ := gal.Format(c.seat().Format)
	return envelope
}

func (classic) glance(file ibbs.File) glance {
	p, err := gal.Decode(file.Bytes)
	if err != nil {
		return glance{what: "unreadable", copies: 1}
	}
	g := glance{created: int64(p.Created), what: p.Type.String(), copies: 1, alone: p.Type == gal.Reset}
	if p.Type == gal.Result {
		g.copies = resultCopies
	}
	return g
}

func (c classic) forwards(file Arrival) error { return c.onRoster(int(file.Header.Dest)) }

func (classic) Traits() Traits { return Traits{AddressesByName: true, LetterLimit: gal.MaxMessage} }

func (c classic) BoardName() (string, error) {
	return boardName(c.seat().Node, c.g.config.BBS.Name), nil
}

func (classic) LeagueFame() ([]Honour, error) { return nil, nil }

func (classic) CanSend() bool { return true }

func (classic) Linked() (bool, error) { return false, nil }

func (classic) AfterRestore() error { return nil }

// fit keeps at home what a 32-bit field could not count.
func (classic) fit(action game.Action) game.Action {
	attack, ok := action.(game.Attack)
	if !ok || attack.Target.Local() {
		return action
	}
	f := &attack.Forces
	f.Troops, f.Generals, f.Fighters = min(f.Troops, math.MaxUint32), min(f.Generals, math.MaxUint32), min(f.Fighters, math.MaxUint32)
	return attack
}

// tend gives up on packets for removed boards and, since these formats never
// resend, on fleets whose result has not come and cannot be lying unread.
func (c classic) tend(unread bool) error {
	// Node 1 is heard, and so answered, even when it is not on the roster.
	dropped, err := c.UnqueueRemoved(c.now.Add(-strayLife), coordinator)
	if dropped > 0 {
		c.warn("packets for a board outside the league were given up", slog.Int64("packets", dropped))
	}
	if err != nil || unread {
		return err
	}
	if err := c.withdrawOverdue(); err != nil {
		return err
	}
	return c.recallOverdue()
}

// withdrawOverdue drops the invasions that a broken outbox has held until their
// fleets are given up, which would otherwise fight after coming home.
func (c classic) withdrawOverdue() error {
	nodes, err := c.QueuedNodes()
	if err != nil {
		return err
	}
	for _, node := range nodes {
		queued, err := c.NextQueued(node, nil, math.MaxInt32)
		if err != nil {
			return err
		}
		for _, packet := range queued {
			p, err := gal.Decode(packet.Bytes)
			if err != nil || p.Type != gal.Invasion || int(p.From) != c.seat().Node || c.now.Sub(createdAt(p)) < c.lostFleetTime() {
				continue
			}
			if err := c.Unqueue(packet.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func (classic) finish() error { return nil }

// refOf names an empire from a packet's text, keeping the exact bytes when
// cleaning changes them, so that an answer is addressed as its board expects.
func refOf(node int, packed string) game.Ref {
	raw := gal.ToUTF8(packed)
	ref := game.Ref{Node: node, Name: text.CleanLine(raw, len(packed))}
	if ref.Name == "" && node != 0 {
		ref.Name = "?"
	}
	if ref.Name != raw {
		ref.Raw = raw
	}
	return ref
}

// nameOf is the reverse of refOf. The original can fill the field.
func nameOf(ref game.Ref) string { return gal.FromUTF8(cmp.Or(ref.Raw, ref.Name), gal.MaxName+1) }

func createdAt(p gal.Packet) time.Time { return time.Unix(int64(p.Created), 0) }

func turnsOf(p gal.Packet) Turns {
	return Turns{PerDay: int64(p.TurnsPerDay), InProtection: int64(p.TurnsInProtection)}
}
