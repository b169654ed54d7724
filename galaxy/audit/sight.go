package audit

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/ceiling"
	"galacticdynasty/gd/game/frontier"
)

// This file notes what arrives from other boards. It takes nobody's word, and writes nothing while play is honest.

const (
	// maxExcesses bounds those kept of one board. The largest stay.
	maxExcesses = 24
	// leastLead is how far ahead a clock must be to be noted.
	leastLead = 10 * time.Minute
)

// SeeClock notes the date on a board's packet. Slow mail can only make its clock seem behind.
func SeeClock(t *engine.Tx, node int, written time.Time) error {
	lead := written.Sub(t.Now)
	if lead < leastLead || t.ClockInDoubt() {
		return nil
	}
	s, err := t.DB.Sightings(node)
	if err != nil {
		return err
	}
	s.Lead, s.LeadAt = max(s.Lead, lead.Round(time.Minute)), t.Now.Truncate(time.Minute).UTC()
	return t.DB.SaveSightings(node, s)
}

// SeeScores notes those of another board's that are above the ceiling.
func SeeScores(t *engine.Tx, standings ...game.Standing) (err error) {
	w := watch(t)
	for _, s := range standings {
		err = errors.Join(err, w.see(data.Excess{Kind: data.ExcessScore, Empire: s.Ref, Amount: s.Score}))
	}
	return err
}

// SeeMessage notes an armada that is worth more than its senders can be.
func SeeMessage(t *engine.Tx, m game.Message) error {
	invasion, is := m.Body.(*game.Invasion)
	if !is {
		return nil
	}
	seen := data.Excess{Kind: data.ExcessArmada, Empire: m.From, Amount: ceiling.Worth(t.Game.Rules, invasion.Forces)}
	if invasion.Allies > 0 { // it can have no more than its board has listed
		listed, err := t.DB.RemoteEmpireIDs(m.From.Node)
		if err != nil {
			return err
		}
		seen.Empires = min(min(invasion.Allies, game.MaxArmadaRulers)+1, max(int64(len(listed)), 2))
	}
	return watch(t).see(seen)
}

// SeeOrders notes a ruler whose orders for the Frontier send, or claim a realm worth, more than the ceiling.
func SeeOrders(t *engine.Tx, node int, rulers []frontier.Orders) (err error) {
	w := watch(t)
	for _, o := range rulers {
		var sent game.Forces
		for _, move := range o.Moves {
			sent = sent.Plus(move.Forces)
		}
		err = errors.Join(err, w.see(data.Excess{Kind: data.ExcessFrontier, Empire: game.Ref{Node: node, ID: o.ID, Name: o.Name},
			Amount: max(ceiling.Worth(t.Game.Rules, sent), game.Clamp(o.Score))}))
	}
	return err
}

// watcher has today's ceiling. That is the lowest that the report may use, which judges each excess again.
type watcher struct {
	*engine.Tx
	limits  limits
	highest int64
}

func watch(t *engine.Tx) watcher {
	l := limitsOf(t).upgraded()
	return watcher{t, l, l.ceiling(l.dates)}
}

func (w watcher) see(seen data.Excess) error {
	if !w.limits.known || perEmpire(seen) <= w.highest {
		return nil
	}
	s, err := w.DB.Sightings(seen.Empire.Node)
	if err != nil {
		return err
	}
	seen.Dates, seen.At, seen.First = w.limits.dates, w.Now.UTC(), w.Now.UTC()
	if at := slices.IndexFunc(s.Excesses, func(old data.Excess) bool { return sameMatter(old, seen) }); at >= 0 {
		old := s.Excesses[at]
		if w.overBy(old) >= w.overBy(seen) {
			return nil
		}
		seen.First, s.Excesses = old.First, slices.Delete(s.Excesses, at, at+1)
	}
	s.Excesses = append(s.Excesses, seen)
	slices.SortStableFunc(s.Excesses, func(a, b data.Excess) int { return cmp.Compare(w.overBy(b), w.overBy(a)) })
	s.Excesses = s.Excesses[:min(len(s.Excesses), maxExcesses)]
	return w.DB.SaveSightings(seen.Empire.Node, s)
}

func (w watcher) overBy(e data.Excess) float64 {
	return float64(perEmpire(e)) / float64(w.limits.ceiling(e.Dates))
}

func perEmpire(e data.Excess) int64 { return e.Amount / max(e.Empires, 1) }

func sameMatter(a, b data.Excess) bool { return a.Kind == b.Kind && a.Empire.Is(b.Empire) }
