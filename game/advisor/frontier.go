package advisor

import (
	"cmp"
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// Front is what the ruler knows of the Frontier.
type Front struct {
	Map         *frontier.View
	Limit, Room int64 // in credits
	Target      int   // the system that the commander has pinned, or 0
}

const (
	// sparePercent is the most of its troops, generals and fighters that an empire is advised to send at once.
	sparePercent = 60
	// safeChance is the chance of winning at which a system needs no more help.
	safeChance = 80
	// No order is worth a key with under one part in leastPart of the limit.
	leastPart = 12

	besieged = " is besieged, and falls tonight unless relieved"
)

// OnFrontier weighs the map against the advice for the realm, and returns whichever matters more.
// A siege that the ruler can do something about outranks all but the realm's own emergencies.
func OnFrontier(state *game.State, e *game.Empire, front Front, realm Advice) Advice {
	if realm.dire {
		return realm
	}
	s := newStrategist(state, e, front)
	if advice := s.adviseRelief(); advice.Text != "" {
		return advice
	}
	// The day's last credits go to the map before they go to planets. A hunt comes first, since its forces are home at once.
	if e.TurnsLeft > 0 && realm.Cure != CureEndTurn || realm.Cure == CureAttack || realm.Cure == CureCourt {
		return realm
	}
	if advice := s.adviseCommand(); advice.Text != "" {
		return advice
	}
	if e.TurnsLeft == 0 {
		return cmp.Or(s.adviseOrders(), realm)
	}
	return realm
}

// strategist advises one empire.
type strategist struct {
	Front
	*game.State
	empire *game.Empire
	spare  int64 // credits' worth of the forces at home
	means  int64 // that and the purse, within the limit
}

func newStrategist(state *game.State, e *game.Empire, front Front) strategist {
	const usable = 97 // percent of the room: buying forces lowers the score, and so the limit
	r := state.Rules
	front.Room = game.Clamp(game.Percent(front.Room, usable) - r.Frontier.LimitPerPoint)
	spare := game.Clamp(min(front.Room, game.Percent(frontier.Cost(r, e.CanSend()), sparePercent)))
	return strategist{front, state, e, spare, game.Clamp(min(front.Room, spare+e.Credits))}
}

// levy is the advice to send so many credits' worth: what home can spare, and then new fighters.
func (s strategist) levy(seen *frontier.Seen, credits int64) Advice {
	fighter, _ := s.Rules.Ware(game.Fighters)
	a := Advice{Cure: CureFrontier, System: seen.ID, Send: frontier.Muster(s.Rules, s.empire.Forces, min(credits, s.spare))}
	a.Raise.Fighters = game.Clamp(credits-s.spare) / max(fighter.Price, 1)
	a.Send = a.Send.Plus(a.Raise)
	return a
}

// enough is the least levy that would outnumber the foe well, or else the largest, and its chance.
// Rivals add forces too, so it is never a small one.
func (s strategist) enough(seen *frontier.Seen) (a Advice, chance int64) {
	const margin = 200 // percent
	a = s.levy(seen, s.means)
	most := s.Map.Forecast(s.Rules, seen, s.empire, a.Send)
	wanted := game.Share(seen.OwnStrength(s.Rules, s.empire, a.Send), game.Percent(most.Against, margin), max(most.Strength, 1))
	for _, percent := range [...]int64{35, 50, 70} {
		if less := s.levy(seen, min(game.Percent(s.Limit, percent), s.means)); seen.OwnStrength(s.Rules, s.empire, less.Send) >= wanted {
			return less, most.Chance
		}
	}
	return a, most.Chance
}

// needsHelp reports whether the empire could add to a system where the night is not yet safe.
func (s strategist) needsHelp(seen *frontier.Seen) bool {
	return s.canSend(seen) && s.Map.Forecast(s.Rules, seen, s.empire, game.Forces{}).Chance < safeChance
}

func (s strategist) canSend(seen *frontier.Seen) bool {
	return seen.InReach && frontier.Ordered(s.empire, seen.ID) == game.Forces{} &&
		s.Rules.AttackStrength(s.levy(seen, s.means).Send) > 0 &&
		frontier.CheckProtection(s.Rules, s.Map.Side, s.empire, &seen.System, s.Map.ShutOut) == nil
}

// adviseRelief speaks of each siege until the ruler has answered it.
func (s strategist) adviseRelief() (best Advice) {
	var bestPay int64
	for i := range s.Map.Systems {
		seen := &s.Map.Systems[i]
		pay := frontier.Pay(s.Rules, &seen.System)
		if seen.Holder != s.Map.Side || !seen.Besieged() || pay <= bestPay || !s.needsHelp(seen) {
			continue
		}
		// In a league, comrades may yet make up the rest. Alone, a doubtful relief waits for the day's other orders.
		relief, chance := s.enough(seen)
		if frontier.InLeague(s.Rules) || chance >= safeChance {
			best, bestPay = relief, pay
			best.Text, best.Urgent = seen.Name+besieged, true
		}
	}
	return best
}

// adviseCommand passes on the commander's call, until the ruler has answered it.
func (s strategist) adviseCommand() (a Advice) {
	if pinned := s.Map.System(s.Target); pinned != nil && s.means >= s.Limit/5 && s.canSend(pinned) {
		a, _ = s.enough(pinned)
		a.Text = "Your commander calls for forces at " + pinned.Name
	}
	return a
}

// adviseOrders goes through what a computer would order in the ruler's place: forces, the largest first, and then recalls.
func (s strategist) adviseOrders() (best Advice) {
	e := s.empire
	orders := bot.SuggestOrders(s.Rules, s.Board, s.Map, e, s.Limit, s.Room)
	var all game.Forces
	for _, move := range orders.Moves {
		cost := frontier.Cost(s.Rules, move.Forces)
		if cost <= s.Limit/leastPart || frontier.Ordered(e, move.System) != (game.Forces{}) {
			continue
		}
		if all = all.Plus(move.Forces); cost > frontier.Cost(s.Rules, best.Send) {
			best = Advice{Cure: CureFrontier, System: move.System, Send: move.Forces, Raise: move.Forces.Minus(e.Forces)}
		}
	}
	if frontier.Cost(s.Rules, best.Raise) > e.Credits {
		short := frontier.Cost(s.Rules, all.Minus(e.Forces)) - e.Credits
		return Advice{Text: "Draw on the bank to fill your room on the Frontier", Cure: CureTreasury, ForMap: true,
			Action: game.Withdraw{Amount: min(short, s.CanWithdraw(e))}}
	}
	if seen := s.Map.System(best.System); seen != nil {
		best.Text = fmt.Sprintf("Your odds at %s are %d%%, if no rival sends more",
			seen.Name, s.Map.Forecast(s.Rules, seen, e, best.Send).Chance)
		if seen.Holder == s.Map.Side && seen.Besieged() {
			best.Text = seen.Name + besieged
		} else if seen.Holder == s.Map.Side {
			best.Text = seen.Name + " could do with a stronger guard"
		}
		return best
	}
	for _, id := range orders.Recalls {
		if seen := s.Map.System(id); id != s.Target && frontier.Ordered(e, id) == (game.Forces{}) && !slices.Contains(e.Front.Tonight.Recalls, id) {
			return Advice{Text: "Your forces at " + seen.Name + " would do more elsewhere", Cure: CureFrontier, System: id, Recall: true}
		}
	}
	return Advice{}
}
