package frontier

import "galacticdynasty/gd/game"

func (n *resolver) noteWork(sys *System, change WorkChange) {
	n.report.Works = append(n.report.Works, WorkEvent{System: sys.ID, Side: sys.Holder, Kind: sys.Work.Kind, Change: change})
}

func (n *resolver) beginWork(side *Side, ruler *Ruler, plan game.WorkPlan) {
	if sys := n.Building(side.ID); sys != nil && sys.ID == plan.System && sys.Work.Kind == plan.Kind {
		return // two rulers had the same thought
	}
	if err := n.CheckBuild(n.rules, side.ID, plan); err != nil {
		n.refuse(side, ruler.ID, plan.System, err.Error())
		return
	}
	sys := n.System(plan.System)
	sys.Work = &Work{Kind: plan.Kind, Cost: n.WorkCost(n.rules)}
	n.noteWork(sys, WorkBegun)
}

// takeGifts takes the same part of every gift, where together they are more than the work needs.
func (n *resolver) takeGifts(side *Side, all []Orders) {
	sys := n.Building(side.ID)
	if sys == nil {
		return
	}
	var offered int64
	for _, o := range all {
		offered = game.Clamp(offered + game.Clamp(o.Gift))
	}
	work := sys.Work
	for _, o := range all {
		gift, ruler := game.Clamp(o.Gift), side.Ruler(o.ID)
		if gift == 0 || ruler == nil {
			continue
		}
		taken := min(game.Share(gift, work.Cost-work.Paid, max(offered, 1)), gift, work.Cost-work.Paid)
		work.Paid, ruler.Account.Given, offered = work.Paid+taken, game.Clamp(ruler.Account.Given+taken), offered-gift
	}
}

// NextStageCost is what must have been paid in all before the work rises again.
func (w *Work) NextStageCost(r *game.Rules) int64 {
	return game.Share(w.Cost, w.Stage+1, max(r.Frontier.WorkNights, 1))
}

// raiseWorks builds one stage of each work that is paid for, unless it is besieged.
func (n *resolver) raiseWorks() {
	for i := range n.Systems {
		sys := &n.Systems[i]
		work := sys.Work
		if work == nil || work.Done || sys.Besieged() || work.Paid < work.NextStageCost(n.rules) {
			continue
		}
		work.Stage++
		work.Done = work.Stage >= n.rules.Frontier.WorkNights
		if work.Done {
			n.noteWork(sys, WorkFinished)
		} else {
			n.noteWork(sys, WorkRaised)
		}
	}
}

// seizeWork gives a finished work to the system's new holder, and wrecks any other.
func (n *resolver) seizeWork(sys *System) {
	switch {
	case sys.Work == nil:
	case sys.Work.Done:
		n.noteWork(sys, WorkCaptured)
	default:
		n.noteWork(sys, WorkWrecked)
		sys.Work = nil
	}
}

// fireLances has each strike the strongest rival force in its own system or the next, before any battle.
func (n *resolver) fireLances() {
	for i := range n.Systems {
		from := &n.Systems[i]
		if !from.Has(game.Lance) {
			continue
		}
		var at *System
		var victim Presence
		for _, id := range append([]int{from.ID}, from.Lanes...) {
			for _, p := range n.presences(nil, n.rules, n.System(id)) {
				if p.Side != from.Holder && p.Strength > victim.Strength {
					at, victim = n.System(id), p
				}
			}
		}
		if at != nil {
			n.report.Strikes = append(n.report.Strikes, Strike{From: from.ID, By: from.Holder, System: at.ID, Victim: victim.Side,
				Fleets: n.kill(at, victim.Side, workEffect(n.rules, from, game.Lance), 100)})
		}
	}
}
