package door

import (
	"fmt"
	"log/slog"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
)

const titleRows = 20

// picture returns the sysop's art of that name if it can be used, and otherwise the game's.
func (v *visit) picture(name art.Name) *ansi.Art {
	file, err := art.Load(v.Config.BBS.ArtDir, name)
	picture, unusable := ansi.ParseArt(file)
	if unusable != nil {
		picture, err = new(ansi.Art), unusable
	}
	if err != nil {
		v.Log.Warn("the sysop's art cannot be used", slog.String("error", err.Error()))
	}
	return picture
}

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
		t.takeThrone(t.whileAway())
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
	greeting := "Welcome to the galaxy of " + ansi.Strong(t.view.BBS) + ", " + ansi.Strong(t.stay.Name()) + "."
	if e := t.view.Empire; e != nil {
		greeting = fmt.Sprintf("Welcome back, %s. %s has %s today.", ansi.Strong(t.stay.Name()), ansi.Strong(e.Name), game.Count(e.TurnsLeft, "turn", "turns"))
	}
	c.Lines(ansi.Rect{Y: titleRows + 1, W: ansi.Width, H: 1}, ansi.Centre(greeting, ansi.Width))
	anyKey(c, "play")
	c.Put(ansi.Width-1-ansi.Len(t.Version), ansi.Rows-1, ansi.Dim(t.Version))
	if t.display != nil {
		c.Lines(ansi.Rect{X: 1, Y: ansi.Rows - 1, W: 26, H: 1}, ansi.Key("O")+ansi.Dim(" for display options"))
	}
}

// takeThrone replaces the title with the dashboard, under a first panel if there is one.
func (v *visit) takeThrone(first ansi.Screen) {
	v.alert, v.stack = "", ansi.NewStack(v.dashboard())
	v.stack.Go(ansi.Open(first))
}

func (v *visit) found() ansi.Screen {
	name := &widget.Field{Label: "Empire's name", Length: game.MaxName}
	if own, err := game.CheckName(v.stay.Name()); err == nil {
		name.Default = own
	}
	intro := []string{fmt.Sprintf("%d worlds and %d million people await a ruler. By what name shall the galaxy know them?", v.rules.Start.Planets.Total(), v.rules.Start.People)}
	if last := v.stay.LastCall; !last.IsZero() {
		if champion := v.champion(last); champion != "" {
			intro = append([]string{"A new season has begun since your last call. " + champion, ""}, intro...)
		}
	}
	return &widget.Form{
		Panel:  widget.Panel{Title: "Found your empire"},
		Intro:  intro,
		Fields: []*widget.Field{name},
		Submit: func() (ansi.Step, error) {
			err := v.stay.Found(name.Text())
			if err == nil {
				err = v.load()
			}
			if err == nil && v.view.Empire != nil {
				v.takeThrone(v.help())
			}
			return ansi.Stay(), v.note(err)
		},
	}
}

func (v *visit) drawFarewell(c *ansi.Canvas) {
	lines := []string{ansi.Title("GALACTIC DYNASTY"), ""}
	if v.ending != "" {
		lines = append(lines, ansi.Warn(v.ending))
	}
	if e := v.view.Empire; e != nil {
		lines = append(lines, fmt.Sprintf("%s rests at rank %s of %s, with a score of %s. Everything is saved.",
			ansi.Strong(e.Name), figure(v.view.Rank), figure(v.view.Of), figure(v.view.Score)))
	}
	lines = append(lines, "Farewell.")
	c.Lines(ansi.Rect{X: 1, Y: 1, W: ansi.Width - 2, H: ansi.Rows - 2}, ansi.Wrap(ansi.Width-2, lines...)...)
}
