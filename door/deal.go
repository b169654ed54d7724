package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// amountAction is an action that takes one amount.
type amountAction struct {
	title   string
	intro   string
	label   string
	unit    string
	most    func() int64
	suggest int64
	action  func(n int64) game.Action
	terms   func(n int64) string // if set, the price or the like, while the amount is typed
	done    func(n int64) string // what to tell the player afterwards
}

// amountForm asks for the deal's amount, showing its terms and effect. An amount of 0 backs out.
func (v *visit) amountForm(d amountAction) ansi.Screen {
	amount := &widget.Field{Label: d.label, Unit: d.unit, Most: d.most, Suggest: func() int64 { return d.suggest }}
	return &widget.Form{
		Panel:  widget.Panel{Title: d.title, Note: v.creditsText(), Width: 64},
		Intro:  []string{d.intro},
		Fields: []*widget.Field{amount},
		Preview: func() []string {
			lines := v.effect(d.action(amount.Amount()))
			if d.terms != nil {
				lines = append([]string{d.terms(amount.Amount()), ""}, lines...)
			}
			return lines
		},
		Submit: func() (ansi.Step, error) {
			n := amount.Amount()
			if n == 0 {
				return ansi.Close(), nil
			}
			return v.doFromForm(d.action(n), d.done(n))
		},
	}
}

// confirmAction shows the effect of an action that takes no amount, and asks whether to take it.
func (v *visit) confirmAction(title, intro, question string, action game.Action, done string) *widget.Form {
	return &widget.Form{
		Panel: widget.Panel{Title: title, Width: 64}, Intro: []string{intro}, Confirm: question,
		Preview: func() []string { return v.effect(action) },
		Submit:  func() (ansi.Step, error) { return v.doFromForm(action, done) },
	}
}

func (v *visit) creditsText() string { return shortFigure(v.empire.Credits) + " credits" }

// doFromForm takes an action for a form, and returns to the dashboard with a word about it.
func (v *visit) doFromForm(action game.Action, done string) (ansi.Step, error) {
	if _, err := v.do(action); err != nil {
		return ansi.Stay(), err
	}
	v.setStatus(done)
	return ansi.Home(), nil
}

// doFromMenu is doFromForm for a menu, which has nowhere to show a refusal.
func (v *visit) doFromMenu(action game.Action, done string) ansi.Step {
	step, err := v.doFromForm(action, done)
	if err != nil {
		return showRefusal(err)
	}
	return step
}

func showRefusal(err error) ansi.Step { return ansi.Open(refusalPanel(err)) }

func refusalPanel(err error) ansi.Screen {
	return widget.Message("Not possible", ansi.Warn(widget.Sentence(err)))
}

// doAndReport takes an action whose outcome is reported at once if the target is on this board.
func (v *visit) doAndReport(action game.Action, onItsWay string) (ansi.Step, error) {
	ours, err := v.do(action)
	if err != nil {
		return ansi.Stay(), err
	}
	for _, d := range ours {
		if d.Battle != nil || d.Intel != nil || d.Kind == game.Report && d.From.Local() {
			return ansi.Home().Then(v.openNotice(d)), nil
		}
	}
	v.setStatus(onItsWay)
	if len(ours) > 0 {
		v.awaited = ours[0].From
	}
	return ansi.Home(), nil
}
