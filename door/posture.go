package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func postureWords(p game.Posture, feint bool) string {
	if feint {
		return p.String() + ", feigning " + p.Decoy().String()
	}
	return p.String()
}

// postureEffects ends a sentence that has named a foe's posture.
func (v *visit) postureEffects(p game.Posture) string {
	if p == game.NoPosture {
		return "."
	}
	return ": " + v.rules.Postures.OfPosture(p).Effects("your losses") + "."
}

// postureItem is the Attack menu's way to the posture.
func (v *visit) postureItem() widget.Item {
	return widget.Item{Key: 'D', Label: "Defence", Do: opens(v.postureMenu),
		Detail: "Your posture: " + ansi.Strong(postureWords(v.state.PostureOf(v.empire), v.empire.Feint))}
}

func (v *visit) postureMenu() ansi.Screen {
	rules := v.rules.Postures
	return &widget.Menu{
		Panel: widget.Panel{Title: "Your posture", Width: 70}, Start: rune(v.state.PostureOf(v.empire).String()[0]),
		Intro: []string{"How your realm awaits attack. It is secret until a spy or a battle shows it, and costs nothing to change."},
		Load: func(m *widget.Menu) {
			held, feint := v.state.PostureOf(v.empire), v.empire.Feint
			m.Note, m.Items = postureWords(held, feint), nil
			for _, posture := range game.AllPostures {
				m.Items = append(m.Items, widget.Item{Key: rune(posture.String()[0]), Label: posture.String(),
					Detail: "Foils " + posture.Foils().String() + "   " + ansi.Accent(rules.OfPosture(posture).Effects("their losses")),
					Help:   posture.About() + " " + posture.OutwittedBy().String() + " outwits it.",
					Do: func() ansi.Step {
						return v.doFromMenu(game.SetPosture{Posture: posture, Feint: feint},
							"Your posture is "+ansi.Strong(postureWords(posture, feint))+".")
					}})
			}
			toggle := widget.Item{Key: 'F', Label: "Feint",
				Detail: "Fools spies   " + ansi.Accent(fmt.Sprintf("defence -%d%%", rules.Feint)),
				Help:   fmt.Sprintf("Spies would report %s, which tempts a %s.", held.Decoy(), held.Foils()),
				Do: func() ansi.Step {
					return v.doFromMenu(game.SetPosture{Posture: held, Feint: !feint},
						"Your posture is "+ansi.Strong(postureWords(held, !feint))+".")
				}}
			if feint {
				toggle.Label, toggle.Detail = "End the feint", "Spies see the truth, and your defence is whole"
				toggle.Help = fmt.Sprintf("Spies report %s, which tempts a %s.", held.Decoy(), held.Foils())
			}
			m.Items = append(m.Items, toggle)
		},
	}
}
