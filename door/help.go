package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// help teaches the game in one screen, from the ruleset's own numbers.
func (v *visit) help() ansi.Screen {
	r, k := v.rules, ansi.Key
	page := &widget.Text{Panel: widget.Panel{Title: "How to rule", Width: widget.MaxWidth}}
	if r.Economy != nil {
		page.Keys = []widget.Item{{Key: 'M', Label: "More: statecraft and war", Do: opens(v.deeperHelp)}}
	}
	page.Body = topics(
		topic{"Goal", fmt.Sprintf("Top the scores. You have %s a day. Take any actions you like, then %s ends the turn; the %s column shows what it will bring.",
			ansi.Strong(game.Count(r.TurnsPerDay, "turn", "turns")), k("Enter"), ansi.Accent("next"))},
		topic{"Grow", fmt.Sprintf("People pay tax, and multiply while they have food and room. %s colonises urban planets for room and food planets for food. Ore and industrial planets make sprockets for the command ship.", k("C"))},
		topic{"Arm", fmt.Sprintf("%s buys forces. They draw wages each turn, and desert if unpaid. %s has the accounts, the bank and your standing orders.", k("B"), k("T"))},
		topic{"Fight", fmt.Sprintf("For your first %s you can neither attack nor be attacked. Then %s sends a spy, and %s attacks for plunder, with the odds shown first. Against another galaxy it launches an armada.",
			game.Count(r.TurnsInProtection, "turn", "turns"), k("E"), k("A"))},
		topic{"Relax", fmt.Sprintf("Your advisor's line names the next problem and the key that cures it. %s runs turns until there is one. Every action is saved at once.", k("R"))},
		topic{"Keys", fmt.Sprintf("Letters or arrows choose, and %s goes back. Amounts can be %s, %s, %s or %s. %s redraws the screen.",
			k("Esc"), k("12k"), k("2m"), k("50%"), k("max"), k("Ctrl-L"))},
	)
	return page
}

// deeperHelp explains what the dynasty rules add.
func (v *visit) deeperHelp() ansi.Screen {
	r, k := v.rules, ansi.Key
	season := "The season has no end."
	if r.Season.Days > 0 {
		season = fmt.Sprintf("The best score after %d days enters the hall of fame. In the finale no treaty holds, and spoils are %d%% richer.", r.Season.Days, r.Season.FinaleBonus)
	}
	return &widget.Text{Panel: widget.Panel{Title: "Statecraft and war", Width: widget.MaxWidth}, Body: topics(
		topic{"Tax", fmt.Sprintf("%s sets the rate. Low tax raises approval, and with it growth and output. Below %d approval there is unrest; below %d planets break away.", k("T"), r.Economy.Unrest, r.Economy.Revolt)},
		topic{"Land", fmt.Sprintf("Every planet makes the next dearer, and upkeep climbs with size. The bank lends at %s a day, and seizes planets from defaulters.", perMille(r.DebtPerMille))},
		topic{"Market", k("X") + " buys and sells food, ore and sprockets. Every trade on the board moves the price, so sell what others lack."},
		topic{"Labs", k("L") + " spends the science from research planets on lasting advances. Where a branch forks you can have only one."},
		topic{"House", fmt.Sprintf("Your ruler has a virtue and a flaw, and may die from %d on. %s names the heir whose traits suit your plans, and keeps the chronicle.", r.Court.OldAge, k("H"))},
		topic{"War", fmt.Sprintf("%s allows %d attacks a day. Invasions take planets, raids goods, and bombardments stations. Fighters and stations contest the orbit, troops the ground; a general leads %d troops, and the command ship helps all. Each round won helps in the next, and the last decides.", k("A"), r.War.AttacksPerDay, r.War.TroopsPerGeneral)},
		topic{"Allies", "A group armada pools the forces of several rulers against one foe. Pirates rob the weakly armed, and can be hunted for their hoard."},
		topic{"Spies", k("E") + " sends teams to look, sabotage, steal or stir unrest. Spies at home, and a paid watch, catch those sent against you."},
		topic{"Pacts", k("P") + " proposes treaties, which the game enforces and which cost reputation to break. It also offers trades and sends aid."},
		topic{"Fair", fmt.Sprintf("Much weaker victims, and the same victim again, yield little. A defeat can shield you until midnight. All gain %d%% against a near-winner. Unplayed turns keep a day, and a ruined realm can start again (%s).", r.Fairness.NearWinnerBonus, k("O"))},
		topic{"Season", season},
	)}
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
	if airy = airy[:len(airy)-1]; len(airy) <= widget.MaxLines || len(tight) > widget.MaxLines {
		return airy
	}
	return tight
}
