package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) options() ansi.Screen {
	m := &widget.Menu{Panel: widget.Panel{Title: "Options"}}
	if v.display != nil {
		m.Items = append(m.Items, widget.Item{Key: 'D', Label: "Display",
			Detail: "CP437, UTF-8 or plain text", Do: opens(v.displayMenu)})
	}
	m.Items = append(m.Items, v.accountCodeItems()...)
	m.Items = append(m.Items, v.firstDaysItems()...)
	if v.state.Ruined(v.empire) {
		m.Start = 'S'
		m.Items = append(m.Items, widget.Item{Key: 'S', Label: "Start again", Detail: "Rise from the ruins, under protection",
			Do: opens(func() ansi.Screen {
				return widget.Confirm("Start again",
					"You keep your name and chronicle, and begin as a newcomer does. Start again?",
					func() ansi.Step { return v.doFromMenu(game.Restart{}, "A new age begins.") })
			})})
	}
	m.Items = append(m.Items, widget.Item{Key: 'A', Label: "Abdicate", Detail: "End this empire for good", Do: opens(v.abdicate)})
	return m
}

func (v *visit) abdicate() ansi.Screen {
	name := &widget.Field{Label: "Empire's name", Length: game.MaxName}
	return &widget.Form{
		Panel: widget.Panel{Title: "Abdicate"}, Fields: []*widget.Field{name},
		Intro: []string{ansi.Warn("This cannot be undone.") + " " + ansi.Strong(v.empire.Name) +
			" and all it owns will be gone. Type its name to abdicate, or nothing to reign on."},
		Submit: func() (ansi.Step, error) {
			switch text.Fold(name.Text()) {
			case "":
				return ansi.Close(), nil
			case text.Fold(v.empire.Name):
				return v.doFromForm(game.Abdicate{}, "")
			}
			return ansi.Stay(), game.Refusal("That is not your empire's name.")
		},
	}
}
