package game

import "galacticdynasty/gd/game/text"

// Deposit moves credits into the bank, paying off debt first.
type Deposit struct{ Amount int64 }

// CanDeposit is the most that the empire can put in the bank.
func (s *State) CanDeposit(e *Empire) int64 { return min(e.Credits, MaxAmount-e.Bank) }

func (a Deposit) apply(s *step, e *Empire) error {
	if can := s.CanDeposit(e); a.Amount < 1 || a.Amount > can {
		return outOfRange(a.Amount, "You can deposit "+text.Count(can, "credit.", "credits."))
	}
	e.Credits -= a.Amount
	e.Bank += a.Amount
	return nil
}

// Withdraw takes credits from the bank, into debt if need be.
type Withdraw struct{ Amount int64 }

// Overdraft is how far below zero the bank lets the empire go.
func (s *State) Overdraft(e *Empire) int64 {
	return Clamp(times(s.Rules.Score(e), s.Rules.OverdraftPerPoint))
}

// CanWithdraw is the most that the bank will hand over.
func (s *State) CanWithdraw(e *Empire) int64 {
	return min(Clamp(e.Bank+s.Overdraft(e)), MaxAmount-e.Credits)
}

func (a Withdraw) apply(s *step, e *Empire) error {
	if can := s.CanWithdraw(e); a.Amount < 1 || a.Amount > can {
		return outOfRange(a.Amount, "The bank will give you "+text.Count(can, "credit.", "credits."))
	}
	e.Bank -= a.Amount
	e.Credits += a.Amount
	return nil
}

// Interest is what a balance earns, or costs, over some days.
func (r *Rules) Interest(balance, days int64) int64 {
	if balance < 0 {
		return share(balance, r.DebtPerMille*days, 1000)
	}
	return share(balance, r.SavingsPerMille*days, 1000)
}

// SetOrders replaces the standing orders.
type SetOrders struct{ Orders Orders }

func (a SetOrders) apply(_ *step, e *Empire) error {
	if o := a.Orders; min(o.Wages, o.Food) < 0 || max(o.Wages, o.Food) > 100 {
		return refuse("An order is from 0 to 100%%.")
	}
	e.Orders = a.Orders
	return nil
}
