package engine

import (
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// tellOfRules tells every caller how the rules in force differ from those that they knew.
func (t *Tx) tellOfRules(was *game.Rules) error {
	now := t.Game.Rules
	if was == nil {
		return nil
	}
	var changes []string
	note := func(changed bool, words string) {
		if changed {
			changes = append(changes, words)
		}
	}
	note(now.Name != was.Name, "the "+now.Name+" game")
	note(now.TurnsPerDay != was.TurnsPerDay, text.Count(now.TurnsPerDay, "turn", "turns")+" a day")
	note(now.TurnsInProtection != was.TurnsInProtection, text.Count(now.TurnsInProtection, "turn", "turns")+" of protection")
	note(now.Season.Days != was.Season.Days, SeasonLength(now.Season.Days))
	note(now.Difficulty != was.Difficulty && t.HasComputers(), now.Difficulty.String()+" computer empires")
	note(now.Frontier != nil && was.Frontier == nil, "the Frontier, a star map that is fought over each night for crowns")
	note(now.Frontier == nil && was.Frontier != nil && now.Name == was.Name, "no Frontier")
	if len(changes) == 0 {
		return nil
	}
	return t.TellOfChange(game.Newsf(game.NewsRules, "The rules have changed: %s.", strings.Join(changes, ", ")))
}

// SeasonLength words one.
func SeasonLength(days int64) string {
	if days == 0 {
		return "an endless season"
	}
	return "a season of " + text.Count(days, "day", "days")
}
