package door

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
)

// crestForm is a form under a row of crests, through which the arrow keys turn. So choosing one costs no extra screen.
type crestForm struct {
	*widget.Form
	heading string
	chosen  int
	crests  []*ansi.Art
}

func (v *visit) underCrests(form *widget.Form, h *house.House) *crestForm {
	f := &crestForm{Form: form, heading: h.FullName(), chosen: min(max(h.Crest, 1), art.Crests)}
	for n := range art.Crests {
		f.crests = append(f.crests, v.picture(art.Crest(n+1)))
	}
	return f
}

// crestBeside returns the crest so many places from the chosen one.
func (f *crestForm) crestBeside(places int) int { return (f.chosen-1+places+art.Crests)%art.Crests + 1 }

func (f *crestForm) Update(ev ansi.Event) ansi.Step {
	switch ev.Key {
	case tcell.KeyLeft:
		f.chosen = f.crestBeside(-1)
	case tcell.KeyRight, tcell.KeyTab:
		f.chosen = f.crestBeside(1)
	default:
		return f.Form.Update(ev)
	}
	return ansi.Stay()
}

func (f *crestForm) Draw(c *ansi.Canvas) {
	const top, step, middle = 3, art.CrestColumns + 5, (ansi.Width - art.CrestColumns) / 2
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	widget.Banner(c, ansi.Title(strings.ToUpper(f.heading)), "")
	edge := strings.Repeat("═", art.CrestColumns+2)
	c.Put(middle-2, top-1, ansi.Strong("╔"+edge+"╗"))
	for row := range art.CrestRows {
		c.Put(middle-2, top+row, ansi.Strong(ansi.Left("║", art.CrestColumns+3)+"║"))
	}
	c.Put(middle-2, top+art.CrestRows, ansi.Strong("╚"+edge+"╝"))
	for place := -2; place <= 2; place++ {
		n := f.crestBeside(place)
		f.crests[n-1].DrawAt(c, middle+place*step, top, art.Crest(n).Size())
	}
	c.Put(0, top+art.CrestRows+1, ansi.Centre("Your house bears "+ansi.Title(art.CrestName(f.chosen))+".", ansi.Width))
	c.Put(0, top+art.CrestRows+2, ansi.Centre(ansi.Key("Left")+" and "+ansi.Key("Right")+" choose another crest.", ansi.Width))
	c.Say(f.heading + " bears " + art.CrestName(f.chosen) + ". You can change its name and crest under House.")
	c.SetFold(top + art.CrestRows + 4)
	f.Form.Draw(c)
}

// withCrest lets the founder of an empire choose the crest of their house, in a season that has houses.
func (v *visit) withCrest(founding *widget.Form) ansi.Screen {
	if v.rules.Houses == nil {
		return founding
	}
	h, err := v.session.House()
	if v.callerError(err) != nil {
		return founding
	}
	form, found := v.underCrests(founding, &h), founding.Submit
	founding.Submit = func() (ansi.Step, error) {
		step, err := found()
		if err == nil && form.chosen != h.Crest {
			_ = v.callerError(v.session.SetArms(h.Name, form.chosen)) // the empire is founded, and the crest can be chosen again
		}
		return step, err
	}
	return form
}

// changeArms asks plain mode, which has no arrow keys, for the crest from a list first.
func (v *visit) changeArms(h *house.House) ansi.Screen {
	name := &widget.Field{Label: "House", Length: game.MaxName, Default: h.Name}
	form := &widget.Form{Panel: widget.Panel{Title: "Arms and name"}, Fields: []*widget.Field{name},
		Intro: []string{"They stay with you from season to season. Type a new name, or keep this one."}}
	picker := v.underCrests(form, h)
	form.Submit = func() (ansi.Step, error) {
		if err := v.session.SetArms(name.Text(), picker.chosen); err != nil {
			return ansi.Stay(), v.callerError(err)
		}
		return ansi.Close(), nil
	}
	if !v.plain {
		return picker
	}
	menu := &widget.Menu{Panel: widget.Panel{Title: "Choose a crest"}, Start: nthLetter(picker.chosen - 1)}
	for n := range art.Crests {
		menu.Items = append(menu.Items, widget.Item{Key: nthLetter(n), Label: art.CrestName(n + 1), Do: func() ansi.Step {
			picker.chosen = n + 1
			return ansi.Close().Then(form)
		}})
	}
	return menu
}
