package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game/text"
)

const titleRows = art.TitleRows

type title struct {
	*visit
	art *ansi.Art
}

func (v *visit) title() ansi.Screen { return &title{v, v.picture(art.Title)} }

func (t *title) Update(ev ansi.Event) ansi.Step {
	switch {
	case ev.Refresh:
	case ev.Letter() == 'Q':
		return ansi.Quit()
	case ev.Letter() == 'O' && t.display != nil:
		return ansi.Open(t.displayMenu())
	case t.view.Empire == nil:
		return ansi.Open(t.found())
	default:
		_ = t.callerError(t.load()) // at worst, the map comes with the next key
		if t.view.Empire == nil {
			return ansi.Open(t.found())
		}
		t.opened, t.nightShown = 0, 0
		t.resetScreens(t.dashboard(), nil)
	}
	return ansi.Stay()
}

func (t *title) Draw(c *ansi.Canvas) {
	t.art.Draw(c, 0, titleRows)
	if t.stack.Top() != t {
		c.SetFold(titleRows / 2)
		c.Clear(ansi.Rect{Y: titleRows / 2, W: ansi.Columns, H: ansi.Rows})
		return
	}
	c.Say("GALACTIC DYNASTY")
	greeting := "Welcome to the galaxy of " + ansi.Strong(t.view.BBS) + ", " + ansi.Strong(t.session.Name()) + "."
	if e := t.view.Empire; e != nil {
		has := ansi.Strong(e.Name) + " has"
		if e.Name == t.session.Name() {
			has = "You have"
		}
		greeting = fmt.Sprintf("Welcome back, %s. %s %s today.", ansi.Strong(t.session.Name()), has, text.Count(e.TurnsLeft, "turn", "turns"))
	}
	c.Lines(ansi.Rect{Y: titleRows + 1, W: ansi.Width, H: 1}, ansi.Centre(greeting, ansi.Width))
	drawTitleFoot(c, t.Version)
	if t.display != nil {
		drawDisplayHint(c, t.session.Prefs())
	}
}

func drawTitleFoot(c *ansi.Canvas, version string) {
	anyKey(c, "play")
	c.Put(ansi.Width-1-ansi.Len(version), ansi.Rows-1, ansi.Dim(version))
}
