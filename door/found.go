package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func (v *visit) found() ansi.Screen {
	name := &widget.Field{Label: "Empire's name", Length: game.MaxName}
	if own, err := game.CheckName(v.session.Name()); err == nil && game.PosesAs(own) == "" {
		name.Default = own
	}
	intro := []string{fmt.Sprintf("%d worlds and %d million people await a ruler. By what name shall the galaxy know them?",
		v.rules.Start.Planets.Total(), v.rules.Start.People)}
	if last := v.session.LastCall; !last.IsZero() && !v.toldOfSeason && !v.view.HasTidings {
		if champion := v.lastWinner(last); champion != "" {
			intro = append([]string{"A new season has begun since your last call. " + champion, ""}, intro...)
		}
	}
	return v.withCrest(&widget.Form{
		Panel:  widget.Panel{Title: "Found your empire"},
		Intro:  intro,
		Fields: []*widget.Field{name},
		Submit: func() (ansi.Step, error) {
			newcomer := v.session.Newcomer()
			err := v.session.Found(name.Text())
			if err == nil {
				err = v.load()
			}
			if err == nil && v.view.Empire != nil {
				v.skipOpening()
				if newcomer && v.hasFirstDays() {
					v.beginFirstDays()
					v.resetScreens(v.dashboard(), nil)
				} else {
					v.resetScreens(v.dashboard(), v.help())
				}
			}
			return ansi.Stay(), v.callerError(err)
		},
	})
}
