package house

import (
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Night names a night on the Frontier. Its number starts again when a board joins or leaves a league.
type Night struct {
	League uint32 `json:"league,omitempty"`
	Number int64  `json:"number"`
}

// Skirmish is a ruler's part in a battle on the Frontier.
type Skirmish struct {
	System   *frontier.System
	Outcome  frontier.Outcome
	Won      bool
	Held     bool // the ruler's side held the system before it
	Strength int64
	// Foe is the holder or, for the holder, its strongest attacker. It has only a name where sides are boards.
	Foe Foe
}

// Campaigned enters a night's battles, unless the house has had that night, as when a referee gives it again.
func (h *House) Campaigned(when When, night Night, fought []Skirmish) {
	if last := h.Season.Night; last.League == night.League && last.Number >= night.Number {
		return
	}
	h.Season.Night = night
	for _, s := range fought {
		h.skirmish(when, s)
	}
}

func (h *House) skirmish(when When, s Skirmish) {
	name, weight, words := s.System.Name, Slight, ""
	switch {
	case s.Won && s.Outcome == frontier.Claimed:
		h.count(Systems, 1)
		words = "Claimed " + name
		if s.System.Ring == frontier.Core {
			weight, words = Great, words+", at the Frontier's core"
		}
	case s.Won && s.Outcome == frontier.Captured:
		h.count(Systems, 1)
		weight, words = Notable, "Captured "+name+" from "+s.Foe.Name
	case s.Won && s.Outcome == frontier.Besieged:
		words = "Laid siege to " + name
	case s.Won && s.Outcome == frontier.Relieved:
		h.count(Defences, 1)
		weight, words = Notable, "Broke the siege of "+name
	case s.Won && s.Outcome == frontier.Held:
		h.count(Defences, 1)
		words = "Held " + name + " against " + s.Foe.Name
	case s.Held && s.Outcome == frontier.Captured:
		weight, words = Notable, "Lost "+name+" to "+s.Foe.Name
	case s.Outcome == frontier.Lifted:
		return
	}
	if words != "" {
		h.write(when, weight, toneOf(s.Won), "%s.", words)
	} else {
		words = "Was beaten at " + name
	}
	h.remember(s.Won, Clash{Day: when.Day, Text: words, Strength: s.Strength})
	if s.Foe.House != 0 {
		h.tradeBlows(when, s.Foe, s.Won)
	}
}

// Built enters a great work that the house helped to pay for.
func (h *House) Built(when When, work, system string) {
	h.write(when, Great, game.Good, "Raised the %s at %s.", work, system)
}
