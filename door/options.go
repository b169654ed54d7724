package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// The stored values of Prefs.Display.
const (
	displayANSI  = "ansi"
	displayPlain = "plain"
)

// preferred is the mode that the BBS reported, with the player's own settings over it.
func preferred(mode ansi.Mode, prefs galaxy.Prefs) ansi.Mode {
	switch prefs.Charset {
	case config.CharsetCP437:
		mode.Charset = ansi.CP437
	case config.CharsetUTF8:
		mode.Charset = ansi.UTF8
	}
	if prefs.Display != "" {
		mode.Plain = prefs.Display == displayPlain
	}
	return mode
}

func (v *visit) options() ansi.Screen {
	m := &widget.Menu{Panel: widget.Panel{Title: "Options"}}
	if v.display != nil {
		m.Items = append(m.Items, widget.Item{Key: 'D', Label: "Display",
			Detail: "CP437, UTF-8 or plain text", Do: opens(v.displayMenu)})
	}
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

func (v *visit) displayMenu() ansi.Screen {
	choice := func(key rune, label, detail string, prefs galaxy.Prefs) widget.Item {
		if prefs == v.session.Prefs() {
			label = ansi.Strong(label + " (now)")
		}
		return widget.Item{Key: key, Label: label, Detail: detail, Do: func() ansi.Step {
			if err := v.callerError(v.session.SetPrefs(prefs)); err != nil {
				return showRefusal(err)
			}
			v.display(prefs)
			return ansi.Home()
		}}
	}
	return &widget.Menu{Panel: widget.Panel{Title: "Display", Width: 66}, Items: []widget.Item{
		choice('A', "Automatic", "As your BBS reports your terminal", galaxy.Prefs{}),
		choice('C', "CP437", "Colour, for SyncTERM and other BBS terminals",
			galaxy.Prefs{Charset: config.CharsetCP437, Display: displayANSI}),
		choice('U', "UTF-8", "Colour, for PuTTY, xterm and the like",
			galaxy.Prefs{Charset: config.CharsetUTF8, Display: displayANSI}),
		choice('P', "Plain", "Lines and prompts, also for screen readers", galaxy.Prefs{Display: displayPlain}),
	}}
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
