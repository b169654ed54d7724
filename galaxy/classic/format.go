// Package classic plays in leagues of formats 00009 and 00010, which are shared
// with the original program. docs/packets.md specifies them.
//
// The package is the program's own and may change.
package classic

import (
	"cmp"
	"errors"
	"log/slog"
	"math"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// format is formats 00009 and 00010, shared with the original program.
type format struct {
	*engine.Tx
	cache *Cache
}

// Cache is what a process remembers from one transaction to the next.
type Cache struct{ redated redated }

// New returns the format for one transaction.
func New(t *engine.Tx, cache *Cache) engine.Format { return format{t, cache} }

// resultCopies is how often a hub passes the same result on. The original
// writes identical results for different fleets; the limit still ends a loop.
const resultCopies = 16

func (c format) Seat() engine.Seat {
	league := c.Engine.Config.League
	return engine.Seat{Format: league.Format, Number: league.Number, Node: league.Node}
}

func (c format) Envelope() ibbs.Format {
	envelope, _ := gal.Format(c.Seat().Format)
	return envelope
}

func (format) Inspect(file ibbs.File) engine.PacketInfo {
	p, err := gal.Decode(file.Bytes)
	if err != nil {
		return engine.PacketInfo{What: "unreadable", Copies: 1}
	}
	g := engine.PacketInfo{Created: int64(p.Created), What: p.Type.String(), Copies: 1, Alone: p.Type == gal.Reset}
	if p.Type == gal.Result {
		g.Copies = resultCopies
	}
	return g
}

func (c format) Forwards(file engine.Arrival) error { return c.OnRoster(int(file.Header.Dest)) }

func (format) Traits() engine.Traits {
	return engine.Traits{AddressesByName: true, LetterLimit: gal.MaxMessage}
}

func (c format) BoardName() (string, error) {
	return engine.BoardName(c.Seat().Node, c.Engine.Config.BBS.Name), nil
}

func (format) LeagueFame() ([]data.Honour, error) { return nil, nil }

func (format) CanSend() bool { return true }

func (format) Linked() (bool, error) { return false, nil }

func (format) AfterRestore() error { return nil }

// FitAction keeps at home what a 32-bit field could not count.
func (format) FitAction(action game.Action) game.Action {
	attack, ok := action.(game.Attack)
	if !ok || attack.Target.Local() {
		return action
	}
	f := &attack.Forces
	f.Troops, f.Generals, f.Fighters = min(f.Troops, math.MaxUint32), min(f.Generals, math.MaxUint32),
		min(f.Fighters, math.MaxUint32)
	return attack
}

// Maintain gives up on packets for removed boards and, since these formats never
// resend, on fleets whose result has not come and cannot be lying unread.
func (c format) Maintain(unread bool) error {
	if c.ClockInDoubt() {
		return nil
	}
	// Node 1 is heard, and so answered, even when it is not on the roster.
	dropped, err := c.DB.UnqueueRemoved(c.SureTime().Add(-engine.StrayLife), engine.Coordinator)
	if dropped > 0 {
		c.Warn("packets for a board outside the league were given up", slog.Int64("packets", dropped))
	}
	if err != nil || unread {
		return err
	}
	if err := c.withdrawOverdue(); err != nil {
		return err
	}
	return errors.Join(c.RecallOverdue(), c.showLife())
}

// withdrawOverdue drops the invasions that a broken outbox has held until their
// fleets are given up, which would otherwise fight after coming home.
func (c format) withdrawOverdue() error {
	nodes, err := c.DB.QueuedNodes()
	if err != nil {
		return err
	}
	for _, node := range nodes {
		queued, err := c.DB.NextQueued(node, nil, math.MaxInt32)
		if err != nil {
			return err
		}
		for _, packet := range queued {
			p, err := gal.Decode(packet.Bytes)
			if err != nil || p.Type != gal.Invasion || int(p.From) != c.Seat().Node ||
				c.SureTime().Sub(createdAt(p)) < c.LostFleetTime() {
				continue
			}
			if err := c.DB.Unqueue(packet.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func (format) Finish() error { return nil }

// RefOf names an empire from a packet's text, keeping the exact bytes when
// cleaning changes them, so that an answer is addressed as its board expects.
func RefOf(node int, packed string) game.Ref {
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

// nameOf is the reverse of RefOf. The original can fill the field.
func nameOf(ref game.Ref) string { return gal.FromUTF8(cmp.Or(ref.Raw, ref.Name), gal.MaxName+1) }

func createdAt(p gal.Packet) time.Time { return time.Unix(int64(p.Created), 0) }

func turnsOf(p gal.Packet) engine.Turns {
	return engine.Turns{PerDay: int64(p.TurnsPerDay), InProtection: int64(p.TurnsInProtection)}
}
