package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game/text"
)

// help teaches the game in one screen, from the ruleset's own numbers.
func (v *visit) help() ansi.Screen {
	r, k := v.rules, ansi.Key
	page := &widget.Text{Panel: widget.Panel{Title: "How to rule", Width: widget.MaxWidth}}
	page.Keys = []widget.Item{{Key: 'G', Label: "Guide in full", Do: opens(v.guide)}}
	grow := "Ore and industrial planets make sprockets for the command ship."
	if r.Economy != nil {
		grow = fmt.Sprintf("%s sells what other planets make, %s spends science, %s names your heir, and %s makes pacts.",
			k("X"), k("L"), k("H"), k("P"))
	}
	var truce string
	if r.TurnsInProtection > 0 {
		truce = "For your first " + text.Count(r.TurnsInProtection, "turn", "turns") +
			" you can neither attack nor be attacked. Then "
	}
	goal, endTurn := "Top the scores.", "Take any actions you like, then "+k("Enter")+" ends the turn"
	if r.Frontier != nil {
		goal, endTurn = "Top the scores, with crowns from the star map ("+k(string(frontierKey))+").", k("Enter")+" ends one"
	}
	relax := fmt.Sprintf("Your advisor names the next problem and the key that cures it; %s does just as "+
		"advised. %s runs turns until you are needed.", k("K"), k("R"))
	if r.Council != nil {
		relax = fmt.Sprintf("%s leads you through the day: your steward plays the turns on a budget of your choice. "+
			"Or %s runs turns until you are needed.", k("K"), k("R"))
	}
	var armada string
	if v.view.Seat.InLeague() {
		armada = " Against another galaxy it launches an armada."
	}
	page.Body = topics(
		topic{"Goal", fmt.Sprintf("%s You have %s a day. %s; the %s column shows what it will bring.",
			goal, ansi.Strong(text.Count(r.TurnsPerDay, "turn", "turns")), endTurn, ansi.Accent("next"))},
		topic{"Grow", fmt.Sprintf("People pay tax, and multiply while they have food and room. %s colonises urban "+
			"planets for room and food planets for food. %s", k("C"), grow)},
		topic{"Arm", fmt.Sprintf("%s buys forces. They draw wages each turn, and desert if unpaid. %s has the accounts, "+
			"the bank and your orders.", k("B"), k("T"))},
		topic{"Fight", fmt.Sprintf("%s%s sends a spy, and %s attacks for plunder, with the odds shown first.%s",
			truce, k("E"), k("A"), armada)},
		topic{"Relax", relax},
		topic{"Keys", fmt.Sprintf("Letters or arrows choose, and %s goes back. Amounts can be %s, %s, %s or %s. %s "+
			"redraws the screen.",
			k("Esc"), k("12k"), k("2m"), k("50%"), k("max"), k("Ctrl-L"))},
	)
	return page
}

type topic struct{ name, text string }

// topics lays paragraphs out beside their names, with gaps between them if those fit on one page.
func topics(all ...topic) []string {
	indent := 0
	for _, t := range all {
		indent = max(indent, len(t.name)+2)
	}
	var tight, airy []string
	for _, t := range all {
		for _, line := range ansi.Wrap(widget.MaxWidth-indent, t.text) {
			line, t.name = ansi.Left(ansi.Title(t.name), indent)+line, ""
			tight, airy = append(tight, line), append(airy, line)
		}
		airy = append(airy, "")
	}
	airy = airy[:len(airy)-1]
	if len(airy) <= widget.MaxLines || len(tight) > widget.MaxLines {
		return airy
	}
	return tight
}
