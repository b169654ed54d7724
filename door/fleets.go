package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) fleets() ansi.Screen {
	return &widget.Text{Panel: widget.Panel{Title: "Fleets away", Width: 70}, Load: func(t *widget.Text) {
		t.Body = nil
		for _, fleet := range v.empire.Fleets {
			var load []string
			if fleet.Forces != (game.Forces{}) {
				load = append(load, v.rules.Describe(fleet.Forces))
			}
			if fleet.Cargo != (game.Goods{}) {
				load = append(load, fleet.Cargo.String())
			}
			t.Body = append(t.Body,
				fleet.Purpose()+" "+ansi.Strong(fleet.Target.Name)+" of "+
					v.galaxyName(fleet.Target.Node)+", sent "+ago(v.now(), fleet.Launched),
				"  "+ansi.Accent(text.List(load, "")))
		}
		t.Body = append(t.Body, v.frontierFleets()...)
		if len(t.Body) == 0 {
			t.Body = []string{"All your forces are at home."}
		}
	}}
}
