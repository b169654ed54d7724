package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Command changes a ruler's orders for tonight. Each replaces the last of its kind, so any can be taken back.
type Command interface {
	// apply changes nothing when it returns an error.
	apply(c commander) error
}

type commander struct {
	*State
	rules  *game.Rules
	side   SideID
	empire *game.Empire
}

// Do gives a command for an empire of the side. It changes only the empire. An error is a game.Refusal.
func (s *State) Do(r *game.Rules, side SideID, e *game.Empire, c Command) error {
	if err := c.apply(commander{s, r, side, e}); err != nil {
		return err
	}
	if e.Front.Tonight.Empty() {
		e.Front.Tonight = game.FrontOrders{}
	}
	return nil
}

// Room is what further forces the empire may send today, in credits. Recalled ones count until they are home.
func (s *State) Room(r *game.Rules, side SideID, e *game.Empire) int64 {
	_, room := Allowance(r, e, s.Holds(side, game.Shipyards))
	return room
}

// Allowance is an empire's Limit and Room, given whether its side holds shipyards.
func Allowance(r *game.Rules, e *game.Empire, shipyards bool) (most, room int64) {
	most = limit(r, r.RealmScore(e), shipyards)
	return most, roomWithin(r, e, most)
}

func roomWithin(r *game.Rules, e *game.Empire, most int64) int64 {
	return game.Clamp(most - Cost(r, e.Front.Out().Forces))
}

// Ordered returns what the empire is sending to a system tonight.
func Ordered(e *game.Empire, system int) game.Forces {
	for _, m := range e.Front.Tonight.Moves {
		if m.System == system {
			return m.Forces
		}
	}
	return game.Forces{}
}

// CheckProtection keeps a protected empire to its side's systems and sieges, and to free systems on the rim.
// A side that is shut out may attack anywhere on the rim.
func CheckProtection(r *game.Rules, side SideID, e *game.Empire, sys *System, shutOut bool) error {
	switch {
	case !r.Protected(e) || sys.Holder == side:
		return nil
	case sys.Ring != Rim:
		return refuse("Under protection you may fight only on the rim, and guard your own.")
	case sys.Holder != Nobody && !shutOut && sys.Besieger != side:
		return refuse("Under protection you may attack only if you have nowhere else to land.")
	}
	return nil
}

// shutOut reports whether a side holds no system, and none is free on its rim.
func (s *State) shutOut(side SideID) bool {
	sector := s.SectorOf(side)
	for i := range s.Systems {
		if sys := &s.Systems[i]; sys.Holder == side || sys.Sector == sector && sys.Ring == Rim && sys.Holder == Nobody {
			return false
		}
	}
	return true
}

// Send sets the forces that go to a system tonight. They leave home at once. None cancels the order.
type Send game.Deployment

func (m Send) apply(c commander) error {
	e, r := c.empire, c.rules
	was := Ordered(e, m.System)
	if m.Forces != (game.Forces{}) {
		if err := c.checkMove(r, c.side, game.Deployment(m)); err != nil {
			return err
		}
		if err := CheckProtection(r, c.side, e, c.System(m.System), c.shutOut(c.side)); err != nil {
			return err
		}
	}
	if home := e.Forces.Plus(was); !home.Covers(m.Forces) {
		return refuse("You have only %s at home.", r.Describe(scaled(home, 1, 1)))
	}
	more, score := Cost(r, m.Forces)-Cost(r, was), r.RealmScore(e)
	if over := more - roomWithin(r, e, c.Limit(r, c.side, score)); over > 0 {
		return refuse("That is %s credits' worth over your limit on the map.", text.Commas(over))
	}
	orders := &e.Front.Tonight
	if more > 0 {
		orders.Score = max(orders.Score, score)
	}
	orders.Moves = slices.DeleteFunc(orders.Moves, func(o game.Deployment) bool { return o.System == m.System })
	if m.Forces != (game.Forces{}) {
		orders.Moves = append(orders.Moves, game.Deployment(m))
	}
	e.Forces = e.Forces.Plus(was).Minus(m.Forces)
	return nil
}

// Recall brings all the ruler's forces in a system home. They miss tonight, and are back with its result.
type Recall struct {
	System int
	Cancel bool
}

func (o Recall) apply(c commander) error {
	sys, err := c.checkSystem(c.side, o.System)
	if err != nil {
		return err
	}
	if !o.Cancel && sys.fleetOf(c.side, c.empire.ID) < 0 {
		return refuse("You have no forces at %s.", sys.Name)
	}
	orders := &c.empire.Front.Tonight
	orders.Recalls = slices.DeleteFunc(orders.Recalls, func(id int) bool { return id == o.System })
	if !o.Cancel {
		orders.Recalls = append(orders.Recalls, o.System)
	}
	return nil
}

// Build begins a great work tonight. With no plan it cancels that.
type Build struct{ Plan *game.WorkPlan }

func (b Build) apply(c commander) error {
	if b.Plan != nil {
		if err := c.CheckBuild(c.rules, c.side, *b.Plan); err != nil {
			return err
		}
	}
	c.empire.Front.Tonight.Build = b.Plan
	return nil
}

// Give sets tonight's gift to the side's great work. Whatever no work needs comes back with the result.
type Give struct{ Credits int64 }

func (g Give) apply(c commander) error {
	e := c.empire
	needed := c.WorkCost(c.rules)
	if sys := c.Building(c.side); sys != nil {
		needed = sys.Work.Cost - sys.Work.Paid
	}
	switch purse := game.Clamp(e.Credits + e.Front.Tonight.Gift); {
	case g.Credits < 0 || g.Credits > purse:
		return refuse("You have %s credits to give.", text.Commas(purse))
	case g.Credits > needed:
		return refuse("The work needs only %s credits.", text.Commas(needed))
	default:
		e.Credits, e.Front.Tonight.Gift = purse-g.Credits, g.Credits
	}
	return nil
}

func (s *System) fleetOf(side SideID, ruler int64) int {
	return slices.IndexFunc(s.Fleets, func(f Fleet) bool { return f.Side == side && f.Ruler == ruler })
}
