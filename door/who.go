package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func (v *visit) who() ansi.Screen {
	return live{&widget.Table{
		Panel: widget.Panel{Title: "Who is playing now", Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "Caller", Width: 20}, {Title: "Empire", Width: game.MaxName},
			{Title: "Galaxy"}, {Title: "Came in", Width: 8, Right: true}},
		Load: func(t *widget.Table) {
			playing, err := v.Galaxy.Playing()
			t.Rows, t.Empty = nil, "Nobody else."
			if err != nil {
				t.Empty = widget.Sentence(v.callerError(err))
			}
			for _, p := range playing {
				t.Rows = append(t.Rows,
					[]string{p.Name, ansi.Strong(p.Empire.Name), v.galaxyName(p.Empire.Node), ago(v.now(), p.Since)})
			}
			elsewhere, err := v.Galaxy.PlayingElsewhere()
			_ = v.callerError(err) // this board's callers are still worth showing
			for _, p := range elsewhere {
				t.Rows = append(t.Rows, []string{"", ansi.Strong(p.Empire.Name), p.BBS, ago(v.now(), p.Since)})
			}
		},
	}}
}
