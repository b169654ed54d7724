package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

// This file has the rules of a mixed league, which hold our players to what the original program lets its own do.

const errClosed = Refusal("In this league you need a turn left to buy or bank.")

// CanSpend returns the Refusal that any purchase or visit to the bank would meet now, or nil.
func (s *State) CanSpend(e *Empire) error {
	if s.Mixed && e.TurnsLeft < 1 {
		return errClosed
	}
	return nil
}

func spends(a Action) bool {
	switch a.(type) {
	case Buy, Colonise, BuildShip, Deposit, Withdraw:
		return true
	}
	return false
}

// sailedThisTurn returns the armada that is away but still draws this turn's wages, or nil.
// The original's players have paid theirs before they can launch.
func (s *State) sailedThisTurn(e *Empire) *Fleet {
	at := slices.IndexFunc(e.Fleets, func(f Fleet) bool { return f.ID == e.Used.Fleet })
	if !s.Mixed || at < 0 {
		return nil
	}
	return &e.Fleets[at]
}

// noteUnpaidArmada marks the unpaid share of that armada's troops, who cannot desert until they are home.
func (s *State) noteUnpaidArmada(e *Empire, l *Ledger) {
	if f := s.sailedThisTurn(e); f != nil && l.WagesPaid < l.WagesDue {
		f.Unpaid = f.Forces.Troops - share(f.Forces.Troops, l.WagesPaid, l.WagesDue)
	}
}

// desertOnReturn takes the unpaid from the troops that a fleet has just brought home.
func (s *step) desertOnReturn(e *Empire, f Fleet, home int64) {
	if gone := min(f.Unpaid, home, e.Troops); gone > 0 {
		e.Troops -= gone
		s.notify(e, Notice{Kind: Event, Tone: Bad, Text: "Unpaid, " + text.Count(gone, "troop", "troops") + " deserted on landing"})
	}
}
