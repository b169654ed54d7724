package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// Night is everything besides the map that decides a night.
type Night struct {
	Number int64
	Seed   uint64
	// Sides lists every side that is still in the game, by ascending id. Any other leaves the map.
	Sides []Attendance
}

// Attendance is one side at a night. A silent side has no sheet, and its garrisons hold. Late sheets come first.
type Attendance struct {
	ID     SideID
	Name   string
	Sheets []Sheet
}

// resolver works one night into a copy of the map.
type resolver struct {
	*State
	before *State
	rules  *game.Rules
	seed   uint64
	report Report
}

// Resolve plays a night, and leaves the state that it was given as it was. No order can make it fail.
func Resolve(r *game.Rules, before *State, night Night) (*State, Report) {
	before = before.Redrawn(r, night.Sides)
	n := &resolver{State: before.Clone(), before: before, rules: r, seed: night.Seed, report: Report{Night: night.Number}}
	n.Night = night.Number
	n.callRoll(night.Sides)
	for _, side := range night.Sides {
		n.obey(side)
	}
	shares := n.commitments()
	n.fireLances()
	overreachers := make([]SideID, len(n.Sectors))
	for sector := range overreachers {
		overreachers[sector] = before.Overreacher(r, sector)
	}
	for i := range n.Systems {
		n.fight(&n.Systems[i], overreachers[n.Systems[i].Sector])
	}
	n.raiseWorks()
	n.payCrowns(shares)
	n.revalue()
	n.grow(r)
	n.keepRoom()
	return n.State, n.report
}

// callRoll seats new sides where their rulers were shown, and takes those that have left off the map.
func (n *resolver) callRoll(present []Attendance) {
	attends := make(map[SideID]bool, len(present))
	for _, a := range present {
		if a.ID == Nobody {
			continue
		}
		if n.Side(a.ID) == nil {
			n.seatNewcomer(a.ID)
		}
		side := n.Side(a.ID)
		side.Name, side.Gone, attends[a.ID] = a.Name, false, true
	}
	for i := range n.Sides {
		n.Sides[i].Gone = !attends[n.Sides[i].ID]
	}
	for i := range n.Systems {
		sys := &n.Systems[i]
		n.sendHome(sys, func(f Fleet) bool { return !attends[f.Side] })
		if sys.Holder != Nobody && !attends[sys.Holder] {
			sys.Holder, sys.Since, sys.Besieger, sys.Work = Nobody, 0, Nobody, nil
		}
	}
}

// seatNewcomer turns a side away from the sector that it was shown only when a crowd has arrived there together.
func (n *resolver) seatNewcomer(id SideID) {
	sector := n.before.SectorOf(id)
	if n.sidesBySector()[sector] >= crowdedSides+usualSides/2 {
		n.keepRoom()
		sector = n.SectorOf(id)
	}
	n.seat(id, sector)
}

// keepRoom opens a sector when all are full.
func (n *resolver) keepRoom() {
	if len(n.sectorsWithRoom()) == 0 && len(n.Sectors) < maxSectors {
		n.openSector(n.rules.Frontier.Chart.Seed, usualSides)
	}
}

func (n *resolver) rulerOf(f Fleet) *Ruler { return n.Side(f.Side).Ruler(f.Ruler) }

// sendHome takes fleets off the map, and credits them to their rulers.
func (n *resolver) sendHome(sys *System, leaves func(Fleet) bool) {
	sys.Fleets = slices.DeleteFunc(sys.Fleets, func(f Fleet) bool {
		if !leaves(f) {
			return false
		}
		account := &n.rulerOf(f).Account
		account.Returned = account.Returned.Plus(f.Forces)
		return true
	})
}

// kill destroys num/den of each of a side's fleets in a system, and returns what each had and lost.
func (n *resolver) kill(sys *System, side SideID, num, den int64) (fleets []Engaged) {
	for i := range sys.Fleets {
		f := &sys.Fleets[i]
		if f.Side != side {
			continue
		}
		ruler, lost := n.rulerOf(*f), scaled(f.Forces, num, den)
		fleets = append(fleets, Engaged{Ruler: f.Ruler, Name: ruler.Name, Forces: f.Forces, Lost: lost,
			Strength: Strength(n.rules, f.Forces, ruler.Bonus)})
		f.Forces, ruler.Account.Fallen = f.Forces.Minus(lost), ruler.Account.Fallen.Plus(lost)
	}
	return fleets
}
