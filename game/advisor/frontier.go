package advisor

import (
	"fmt"

	"galacticdynasty/gd/game"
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
	// safeChance is the chance of winning at which a system needs no more help, and hopelessChance one not worth forces.
	safeChance, hopelessChance = 80, 20
)

// OnFrontier weighs the map against the advice for the realm, and returns whichever matters more.
// A siege that the ruler can do something about outranks all but the realm's own emergencies.
func OnFrontier(r *game.Rules, e *game.Empire, front Front, realm Advice) Advice {
	if realm.Urgent && realm.Cure != CureColonise && realm.Cure != CureCourt { // planets and heirs can wait for a siege
		return realm
	}
	spare := min(front.Room, game.Percent(frontier.Cost(r, e.CanSend()), sparePercent))
	s := strategist{front, r, e, frontier.Muster(r, e.Forces, spare)}
	if advice := s.adviseRelief(); advice.Text != "" {
		return advice
	}
	// A hunt comes first, since its forces are home at once and those sent to the map are not.
	if realm.Urgent || realm.Cure == CureAttack || e.TurnsLeft > 0 && realm.Cure != CureEndTurn {
		return realm
	}
	if advice := s.adviseAdvance(); advice.Text != "" {
		return advice
	}
	return realm
}

// strategist advises one empire, which can spare some forces.
type strategist struct {
	Front
	rules  *game.Rules
	empire *game.Empire
	spare  game.Forces
}

func (s strategist) chance(seen *frontier.Seen, more game.Forces) int64 {
	return s.Map.Forecast(s.rules, seen, s.empire, more).Chance
}

func (s strategist) canSend(seen *frontier.Seen) bool {
	return seen.InReach && s.rules.AttackStrength(s.spare) > 0 &&
		frontier.CheckProtection(s.rules, s.Map.Side, s.empire, &seen.System, s.Map.ShutOut) == nil
}

func (s strategist) send(seen *frontier.Seen, words string) Advice {
	return Advice{Text: words, Cure: CureFrontier, System: seen.ID, Send: s.spare}
}

// affordable is the fighters that half the purse would add to the spare forces, within the limit.
func (s strategist) affordable() game.Forces {
	fighter, _ := s.rules.Ware(game.Fighters)
	return game.Forces{Fighters: game.Clamp(min(s.empire.Credits/2, s.Room-frontier.Cost(s.rules, s.spare))) / max(fighter.Price, 1)}
}

// adviseRelief speaks of each siege until the ruler has answered it.
func (s strategist) adviseRelief() (best Advice) {
	var bestPay int64
	for i := range s.Map.Systems {
		seen := &s.Map.Systems[i]
		if seen.Holder != s.Map.Side || !seen.Besieged() || frontier.Ordered(s.empire, seen.ID) != (game.Forces{}) {
			continue
		}
		pay := frontier.Pay(s.rules, &seen.System)
		if pay <= bestPay || !s.canSend(seen) || s.chance(seen, game.Forces{}) >= safeChance {
			continue
		}
		// In a league, comrades may yet make up the rest.
		if frontier.InLeague(s.rules) || s.chance(seen, s.spare.Plus(s.affordable())) >= hopelessChance {
			best, bestPay = s.send(seen, seen.Name+" is besieged, and falls tonight unless relieved"), pay
			best.Urgent = true
		}
	}
	return best
}

// adviseAdvance finds a use for idle room, once a day.
func (s strategist) adviseAdvance() Advice {
	if len(s.empire.Front.Tonight.Moves) > 0 || s.Room < s.Limit/4 {
		return Advice{}
	}
	if pinned := s.Map.System(s.Target); pinned != nil && s.canSend(pinned) {
		return s.send(pinned, "Your commander calls for forces at "+pinned.Name)
	}
	var best *frontier.Seen
	var bestWorth int64
	for i := range s.Map.Systems {
		seen := &s.Map.Systems[i]
		if seen.Holder == s.Map.Side || !s.canSend(seen) {
			continue
		}
		chance := s.chance(seen, s.spare)
		worth := chance * frontier.Pay(s.rules, &seen.System)
		if seen.Holder == frontier.Nobody || seen.Besieged() { // it falls in one night
			worth *= 2
		}
		if chance >= safeChance && worth > bestWorth && s.chance(seen, game.Forces{}) < safeChance {
			best, bestWorth = seen, worth
		}
	}
	switch {
	case best == nil && s.empire.Front.Out().Forces == game.Forces{}:
		return Advice{Text: "You have nothing on the Frontier. Buy troops to win crowns", Cure: CureBuy}
	case best == nil:
		return Advice{}
	}
	return s.send(best, fmt.Sprintf("You have room on the Frontier: %d%% odds at %s", s.chance(best, s.spare), best.Name))
}
