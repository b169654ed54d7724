package door

import (
	"fmt"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
)

// The stored values of Prefs.Display.
const (
	displayANSI  = "ansi"
	displayPlain = "plain"
)

// trialTime is how long a display is tried before the last one comes back.
const trialTime = 15 * time.Second

// preferred is the mode that the BBS reported, with the player's own settings over it.
func preferred(mode ansi.Mode, prefs galaxy.Prefs) ansi.Mode {
	switch prefs.Charset {
	case config.CharsetCP437:
		mode.Charset = ansi.CP437
	case config.CharsetUTF8:
		mode.Charset = ansi.UTF8
	}
	if prefs.Display != "" {
		mode.Plain, mode.AnySize = prefs.Display == displayPlain, prefs.Display == displayANSI
	}
	return mode
}

func (v *visit) displayMenu() ansi.Screen {
	choice := func(key rune, label, detail string, prefs galaxy.Prefs) widget.Item {
		if prefs == v.session.Prefs() {
			label = ansi.Strong(label + " (now)")
		}
		return widget.Item{Key: key, Label: label, Detail: detail, Do: func() ansi.Step {
			if prefs.Display == displayANSI {
				return ansi.Open(live{v.tryDisplay(prefs)})
			}
			return v.keepDisplay(prefs)
		}}
	}
	return &widget.Menu{Panel: widget.Panel{Title: "Display", Width: 66}, Items: []widget.Item{
		choice('A', "Automatic", "As your BBS reports it; right for most", galaxy.Prefs{}),
		choice('C', "CP437", "Colour, in the character set of BBSes",
			galaxy.Prefs{Charset: config.CharsetCP437, Display: displayANSI}),
		choice('U', "UTF-8", "Colour, if Automatic garbles the frames",
			galaxy.Prefs{Charset: config.CharsetUTF8, Display: displayANSI}),
		choice('P', "Plain", "Lines and prompts, also for screen readers", galaxy.Prefs{Display: displayPlain}),
	}}
}

func (v *visit) keepDisplay(prefs galaxy.Prefs) ansi.Step {
	if err := v.callerError(v.session.SetPrefs(prefs)); err != nil {
		return showRefusal(err)
	}
	v.display(prefs)
	return ansi.Home()
}

// displayTrial shows a display that may be unreadable. Only a caller who says that it is right has it stored.
type displayTrial struct {
	*visit
	question *widget.Menu
	ends     time.Time
}

func (v *visit) tryDisplay(prefs galaxy.Prefs) ansi.Screen {
	v.display(prefs)
	question := widget.Confirm("Is this right?",
		"You should see three shades and a solid block, "+ansi.Accent("░░▒▒▓▓██")+", inside an unbroken frame. Do you?",
		func() ansi.Step { return v.keepDisplay(prefs) })
	return &displayTrial{v, question, v.clock.now().Add(trialTime)}
}

func (t *displayTrial) Update(ev ansi.Event) ansi.Step {
	step := ansi.Close()
	if t.clock.now().Before(t.ends) {
		step = t.question.Update(ev)
	}
	if step != ansi.Stay() {
		t.display(t.session.Prefs())
	}
	return step
}

func (t *displayTrial) Draw(c *ansi.Canvas) {
	t.question.Draw(c)
	left := t.ends.Sub(t.clock.now()).Round(time.Second) / time.Second
	c.Put(0, ansi.Rows-1, ansi.Left(fmt.Sprintf(" Garbled? Press %s, or wait %d s.", ansi.Key("N"), left), ansi.Columns))
	c.Lifeline()
}

// drawDisplayHint leads to the display menu from the title. A player's own choice may not
// suit today's terminal, so then it gives every key of the way back.
func drawDisplayHint(c *ansi.Canvas, prefs galaxy.Prefs) {
	hint := ansi.Key("O") + ansi.Dim(" for display options")
	if prefs.Charset != "" {
		hint = "Garbled? Press " + ansi.Key("O") + ", then " + ansi.Key("A")
		c.Lifeline()
	}
	c.Lines(ansi.Rect{X: 1, Y: ansi.Rows - 1, W: 26, H: 1}, hint)
}
