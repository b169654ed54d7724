package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// blurPercent is how far off a rival's strength can look, to a side with no listening post.
const blurPercent = 25

// View is one sector as one side may know it. Screens and computers go by this, and never by the State.
type View struct {
	Side        SideID // Nobody for an onlooker
	Night       int64  // the last one resolved
	Sector      int
	SectorName  string
	Systems     []Seen
	Sides       []Standing // of every sector, best first
	Overreacher SideID
	ShutOut     bool // the side holds no system, and none is free on the rim
	// Listening says that rivals' strengths are exact, and that Reserves is known: for each rival,
	// the most strength that those of its rulers who have been on the map could add tonight.
	Listening bool
	Reserves  []Presence
	WorkCost  int64
	// Plan is the work that the side begins tonight, if any, and Gifts the credits on their way.
	Plan  *game.WorkPlan
	Gifts int64
}

// Seen is one system in a View. Its Fleets are hidden.
type Seen struct {
	System
	InReach bool
	Natives int64
	Rivals  []Presence
	Own     []Contingent
}

// Contingent is what one of the viewing side's rulers has in a system, or has ordered there.
type Contingent struct {
	Ruler    int64
	Name     string
	Bonus    int64
	Present  game.Forces
	Coming   game.Forces // today's orders, and those whose night is not yet known
	Recalled bool        // Present will miss tonight
}

// Tonight is the forces that will fight.
func (c Contingent) Tonight() game.Forces {
	if c.Recalled {
		return c.Coming
	}
	return c.Present.Plus(c.Coming)
}

// Overview shows a sector to an onlooker, who learns no strengths.
func (s *State) Overview(r *game.Rules, sector int) *View {
	v := &View{Night: s.Night, Sector: sector, SectorName: s.Sectors[sector], Sides: s.Standings(r),
		Overreacher: s.Overreacher(r, sector), WorkCost: s.WorkCost(r)}
	v.Systems = make([]Seen, 0, min(len(s.Systems), mostSystems))
	for i := range s.Systems {
		if sys := &s.Systems[i]; sys.Sector == sector {
			v.Systems = append(v.Systems, Seen{})
			seen := &v.Systems[len(v.Systems)-1]
			seen.System, seen.Natives = *sys, s.Natives(r, sys)
			seen.Fleets = nil
		}
	}
	return v
}

// Look shows a side its sector. Comrades are its empires that have orders, the commander first.
func (s *State) Look(r *game.Rules, side SideID, comrades []*game.Empire) *View {
	v := s.Overview(r, s.SectorOf(side))
	v.Side, v.Listening, v.ShutOut = side, s.Holds(side, game.ListeningPost), s.shutOut(side)
	rivals := make([]Presence, 0, len(v.Systems)) // cut up among the systems
	for i := range v.Systems {
		seen, sys := &v.Systems[i], s.System(v.Systems[i].ID)
		seen.InReach = s.Reaches(side, sys)
		first := len(rivals)
		for _, p := range s.presences(make([]Presence, 0, usualFleets), r, sys) {
			if p.Side == side {
				continue
			}
			if !v.Listening {
				blur := game.NewDice(r.Frontier.Chart.Seed^uint64(s.Night), uint64(sys.ID)<<32^uint64(p.Side))
				p.Strength = twoDigits(game.Boosted(p.Strength, blur.Roll(-blurPercent, blurPercent)))
			}
			rivals = append(rivals, p)
		}
		if len(rivals) > first {
			seen.Rivals = slices.Clip(rivals[first:])
		}
		for _, f := range sys.Fleets {
			if f.Side == side {
				ruler := s.Side(side).Ruler(f.Ruler)
				seen.Own = append(seen.Own, Contingent{Ruler: f.Ruler, Name: ruler.Name, Bonus: ruler.Bonus, Present: f.Forces})
			}
		}
	}
	if v.Listening {
		v.Reserves = s.reserves(r, side, v.Sector)
	}
	for _, e := range comrades {
		for _, orders := range e.Front.Closed {
			v.addOrders(r, e, orders)
		}
		v.addOrders(r, e, e.Front.Tonight)
	}
	return v
}

// twoDigits rounds down to two significant digits.
func twoDigits(n int64) int64 {
	unit := int64(1)
	for n/unit >= 100 {
		unit *= 10
	}
	return n - n%unit
}

func (s *State) reserves(r *game.Rules, own SideID, sector int) (all []Presence) {
	for i := range s.Sides {
		side := &s.Sides[i]
		if side.ID == own || side.Sector != sector || side.Gone {
			continue
		}
		shipyards, fleets := s.Holds(side.ID, game.Shipyards), make([]int64, 0, usualFleets)
		for at := range side.Rulers {
			ruler := &side.Rulers[at]
			room := game.Clamp(limit(r, ruler.Score, shipyards) - Cost(r, ruler.Account.OnMap()))
			fleets = append(fleets, game.Boosted(TroopStrength(r, room), ruler.Bonus))
		}
		all = append(all, Presence{side.ID, Together(fleets)})
	}
	return all
}

func (v *View) addOrders(r *game.Rules, e *game.Empire, orders game.FrontOrders) {
	contingent := func(system int) *Contingent {
		seen := v.System(system)
		if seen == nil {
			return &Contingent{}
		}
		at := slices.IndexFunc(seen.Own, func(c Contingent) bool { return c.Ruler == e.ID })
		if at < 0 {
			at, seen.Own = len(seen.Own), append(seen.Own, Contingent{Ruler: e.ID})
		}
		seen.Own[at].Name, seen.Own[at].Bonus = e.Name, Bonus(r, e)
		return &seen.Own[at]
	}
	for _, id := range orders.Recalls {
		contingent(id).Recalled = true
	}
	for _, m := range orders.Moves {
		c := contingent(m.System)
		c.Coming = c.Coming.Plus(m.Forces)
	}
	if v.Plan == nil {
		v.Plan = orders.Build
	}
	v.Gifts += orders.Gift
}

// System returns the sector's system with that id, or nil.
func (v *View) System(id int) *Seen {
	if at := id - v.Systems[0].ID; at >= 0 && at < len(v.Systems) {
		return &v.Systems[at]
	}
	return nil
}

// Standing returns a side's row, or a nameless one.
func (v *View) Standing(id SideID) Standing {
	for _, row := range v.Sides {
		if row.ID == id {
			return row
		}
	}
	return Standing{ID: id}
}
