package frontier

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// MaxRulers bounds the empires that one side can bring to the map in a season.
const MaxRulers = 2000

// obey checks a side's sheets against the map as the night found it, and carries out what is allowed.
func (n *resolver) obey(a Attendance) {
	side := n.Side(a.ID)
	if side == nil {
		return
	}
	for _, sheet := range a.Sheets {
		if sheet.Night <= side.Heard || sheet.Night > n.Night {
			n.refuse(side, 0, 0, fmt.Sprintf("Orders for night %d cannot count on night %d.", sheet.Night, n.Night))
			continue
		}
		side.Heard = sheet.Night
		n.obeySheet(side, sheet)
	}
}

func (n *resolver) obeySheet(side *Side, sheet Sheet) {
	if len(sheet.Ended) > 0 {
		ended := slices.Sorted(slices.Values(sheet.Ended))
		for i := range n.Systems {
			n.sendHome(&n.Systems[i], func(f Fleet) bool {
				_, found := slices.BinarySearch(ended, f.Ruler)
				return found && f.Side == side.ID
			})
		}
	}
	shipyards := n.before.Holds(side.ID, game.Shipyards)
	for _, orders := range sheet.Rulers {
		ruler := n.enlist(side, orders)
		if ruler == nil {
			continue
		}
		for _, id := range orders.Recalls {
			n.recall(side, ruler, id)
		}
		for _, move := range orders.Moves {
			n.move(side, ruler, move, limit(n.rules, ruler.Score, shipyards))
		}
		if orders.Build != nil {
			n.beginWork(side, ruler, *orders.Build)
		}
	}
	n.takeGifts(side, sheet.Rulers)
}

// enlist notes what a sheet says of a ruler. It returns nil for one that cannot take part.
func (n *resolver) enlist(side *Side, o Orders) *Ruler {
	at, known := side.findRuler(o.ID)
	if !known && (o.ID <= 0 || len(side.Rulers) >= MaxRulers) {
		n.refuse(side, o.ID, 0, "The side can bring no more rulers to the map.")
		return nil
	}
	if !known {
		side.Rulers = slices.Insert(side.Rulers, at, Ruler{ID: o.ID})
	}
	ruler := &side.Rulers[at]
	ruler.Name, ruler.Score, ruler.Bonus = text.CleanLine(o.Name, game.MaxName), game.Clamp(o.Score), game.Believable(o.Bonus)
	return ruler
}

func (n *resolver) recall(side *Side, ruler *Ruler, id int) {
	sys := n.System(id)
	if sys == nil {
		return
	}
	// The fleet may have been driven out since its ruler saw it, which is no fault.
	if at := sys.fleetOf(side.ID, ruler.ID); at >= 0 {
		fleet := sys.Fleets[at]
		n.report.Recalled = append(n.report.Recalled, Homeward{id, fleet})
		n.sendHome(sys, func(f Fleet) bool { return f == fleet })
	}
}

func (n *resolver) move(side *Side, ruler *Ruler, m game.Deployment, limit int64) {
	if side.Sector != n.before.SectorOf(side.ID) {
		n.refuse(side, ruler.ID, 0, "That map was full. Your side has been given a place in "+n.Sectors[side.Sector]+".")
		return
	}
	if err := n.before.checkMove(n.rules, side.ID, m); err != nil {
		n.refuse(side, ruler.ID, m.System, err.Error())
		return
	}
	// What left the map tonight still counts, or one stack could jump about.
	var was game.Account
	if earlier := n.before.Side(side.ID).Ruler(ruler.ID); earlier != nil {
		was = earlier.Account
	}
	room := game.Clamp(limit - Cost(n.rules, ruler.Account.Taken.Minus(was.Returned).Minus(was.Fallen)))
	if cost := Cost(n.rules, m.Forces); cost > room {
		m.Forces = scaled(m.Forces, room, cost)
		n.refuse(side, ruler.ID, m.System, "Forces beyond your limit on the map stayed at home.")
	}
	if n.rules.AttackStrength(m.Forces) == 0 {
		return
	}
	sys := n.System(m.System)
	ruler.Account.Taken = ruler.Account.Taken.Plus(m.Forces)
	if at := sys.fleetOf(side.ID, ruler.ID); at >= 0 {
		sys.Fleets[at].Forces = sys.Fleets[at].Forces.Plus(m.Forces)
	} else {
		sys.Fleets = append(sys.Fleets, Fleet{Side: side.ID, Ruler: ruler.ID, Forces: m.Forces})
	}
}

// maxRefusals bounds a night's report, however bad the orders.
const maxRefusals = 2000

func (n *resolver) refuse(side *Side, ruler int64, system int, reason string) {
	if n.System(system) == nil {
		system = 0
	}
	if len(n.report.Refused) < maxRefusals {
		n.report.Refused = append(n.report.Refused, Refused{Side: side.ID, Ruler: ruler, System: system, Reason: reason})
	}
}
