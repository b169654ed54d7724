package house

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Deed is something that is counted. The values are stored.
type Deed string

// The deeds.
const (
	Victories  Deed = "victories" // attacks on empires that were won
	Planets    Deed = "planets"   // taken in them
	Defences   Deed = "defences"  // won, at home and on the Frontier
	Hunts      Deed = "hunts"
	Missions   Deed = "missions"    // from which spies came back with a report
	Systems    Deed = "systems"     // claimed or captured
	Gifts      Deed = "gifts"       // credits, for great works
	Advances   Deed = "advances"    // beyond the first tier, which makes no news
	TreatyDays Deed = "treaty_days" // begun with a treaty in force
	Betrayals  Deed = "betrayals"
	Reigns     Deed = "reigns" // that ended with an heir crowned
	Climb      Deed = "climb"  // places on the board, from a season's lowest to its last
	Seasons    Deed = "seasons"
	Crownings  Deed = "crownings" // seasons won
)

// Deeds counts each.
type Deeds map[Deed]int64

var deedWords = map[Deed][2]string{
	Victories:  {"attack won", "attacks won"},
	Planets:    {"planet conquered", "planets conquered"},
	Defences:   {"attack beaten off", "attacks beaten off"},
	Hunts:      {"pirate band beaten", "pirate bands beaten"},
	Missions:   {"spy mission", "spy missions"},
	Systems:    {"system taken", "systems taken"},
	Gifts:      {"credit for great works", "credits for great works"},
	Advances:   {"great discovery", "great discoveries"},
	TreatyDays: {"day true to a treaty", "days true to a treaty"},
	Betrayals:  {"treaty broken", "treaties broken"},
	Reigns:     {"heir crowned", "heirs crowned"},
	Climb:      {"place climbed", "places climbed"},
	Seasons:    {"season played out", "seasons played out"},
	Crownings:  {"season won", "seasons won"},
}

// Count writes "3 systems taken".
func (d Deed) Count(n int64) string { return text.Count(n, deedWords[d][0], deedWords[d][1]) }

func (d *Deeds) add(deed Deed, n int64) {
	if *d == nil {
		*d = Deeds{}
	}
	(*d)[deed] = game.Clamp((*d)[deed] + n)
}

func (h *House) count(deed Deed, n int64) {
	if n > 0 {
		h.Deeds.add(deed, n)
		h.Season.Deeds.add(deed, n)
	}
}

// Title is earned once, by the deeds of all a house's seasons.
type Title struct {
	Name     string // houses store it
	Deed     Deed
	Need     int64
	Prestige int64
}

// Titles lists them.
var Titles = []Title{
	{"Bane of Pirates", Hunts, 3, 5},
	{"Lamp of the Lanes", Hunts, 50, 25},
	{"Warden of the Rim", Systems, 3, 5},
	{"Star-Taker", Systems, 30, 25},
	{"Sword of the Realm", Victories, 5, 10},
	{"Hammer of Worlds", Planets, 500, 30},
	{"The Unbroken", Defences, 5, 10},
	{"Wall of Ages", Defences, 50, 30},
	{"Keeper of Secrets", Missions, 15, 10},
	{"Patron of Scholars", Advances, 8, 10},
	{"Raiser of Wonders", Gifts, 250_000, 15},
	{"Oathkeeper", TreatyDays, 20, 10},
	{"Oathbreaker", Betrayals, 3, 0},
	{"The Long Line", Reigns, 10, 15},
	{"Old Blood", Seasons, 3, 20},
	{"Sovereign of the Stars", Crownings, 1, 25},
	{"Thrice Crowned", Crownings, 3, 75},
}

// Held is a title that a house has.
type Held struct {
	Name string `json:"name"`
	When
}

// Holds reports whether the house has earned a title.
func (h *House) Holds(t Title) bool {
	return slices.ContainsFunc(h.Titles, func(held Held) bool { return held.Name == t.Name })
}

// NearestTitle returns the honourable title that the house is closest to earning, if any is left.
func (h *House) NearestTitle() (nearest Title, found bool) {
	for _, t := range Titles {
		if !h.Holds(t) && t.Prestige > 0 && (!found || h.Deeds[t.Deed]*nearest.Need > h.Deeds[nearest.Deed]*t.Need) {
			nearest, found = t, true
		}
	}
	return nearest, found
}

// ClaimTitles gives the house those that its deeds have earned, and returns them.
func (h *House) ClaimTitles(when When) (earned []Title) {
	for _, t := range Titles {
		if h.Deeds[t.Deed] < t.Need || h.Holds(t) {
			continue
		}
		earned = append(earned, t)
		h.Titles, h.Season.Titles = append(h.Titles, Held{t.Name, when}), append(h.Season.Titles, t.Name)
		h.gain(t.Prestige)
		h.write(when, Notable, t.Tone(), "Earned the title %s: %s.", t.Name, t.Deed.Count(t.Need))
	}
	return earned
}

// Tone is bad for a title of shame.
func (t Title) Tone() game.Tone {
	if t.Prestige == 0 {
		return game.Bad
	}
	return game.Good
}
