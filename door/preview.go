package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// measure is one figure of an empire, and what ending the turn would add to it.
type measure struct {
	label     string
	now, next int64
}

// measures lists every figure that an action might change, always in the same order.
func (v *visit) measures(e *game.Empire) ([]measure, game.Ledger) {
	ledger := v.state.Forecast(e)
	var all []measure
	held := func(label string, item game.Item) {
		all = append(all, measure{label, *e.At(item), *ledger.After.At(item) - *e.At(item)})
	}
	for _, g := range goods {
		held(g.label, g.item)
	}
	for _, unit := range units(v.rules) {
		held(capital(unit.Many), unit.Item)
	}
	for _, planet := range v.rules.Planets {
		all = append(all, measure{label: capital(planet.Name) + " planets", now: *e.Planets.At(planet.Kind)})
	}
	return append(all,
		measure{"Science", e.Science, ledger.After.Science - e.Science},
		measure{"Approval", e.Approval, ledger.After.Approval - e.Approval},
		measure{"Bank", e.Bank, ledger.After.Bank - e.Bank},
		measure{label: "Security", now: v.rules.Guard(e)},
		measure{label: "Command ship (%)", now: e.Ship},
		measure{label: "Room for people", now: ledger.Room},
		measure{label: "Attack strength", now: v.rules.AttackStrength(e.CanSend())},
		measure{label: "Defence strength", now: v.rules.DefenceStrength(e.Forces)},
		measure{label: "Score", now: v.rules.Score(e)},
	), ledger
}

// effect shows what an action would change, at once and each turn, and warns of what it would bring on.
func (v *visit) effect(action game.Action) []string {
	const labelWidth, width = 18, 11
	changed, err := v.state.Preview(v.empire, action)
	if err != nil {
		return nil
	}
	before, _ := v.measures(v.empire)
	after, ledger := v.measures(changed)
	var lines []string
	for i, was := range before {
		is := after[i]
		if is == was {
			continue
		}
		line := ansi.Left(is.label, labelWidth) + column(was.now, width) + ansi.Strong(column(is.now, width))
		if is.next != 0 || was.next != 0 {
			line += ansi.Right(change(is.next, width-1), width)
		}
		if is.next != was.next {
			line += ansi.Right(ansi.Strip(change(was.next, width-1)), width)
		}
		lines = append(lines, line)
	}
	if len(lines) > 0 {
		lines = append([]string{ansi.Accent(ansi.Left("", labelWidth) + heads(width, "now", "after", "next turn", "was"))}, lines...)
	}
	return append(lines, v.dangers(ledger)...)
}

func change(n int64, width int) string {
	if n == 0 {
		return "0"
	}
	return widget.Change(n, width)
}

func (v *visit) dangers(ledger game.Ledger) (lines []string) {
	if ledger.Deserted != (game.Forces{}) {
		lines = append(lines, ansi.Warn("Wages would fall short, and "+v.rules.Describe(ledger.Deserted)+" desert."))
	}
	if ledger.Starved > 0 {
		lines = append(lines, ansi.Warn("Food would fall short, and "+game.Commas(ledger.Starved)+" million starve."))
	}
	return lines
}

// deal is an action that takes one amount.
type deal struct {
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

// form asks for the deal's amount, showing its terms and effect. An amount of 0 backs out.
func (v *visit) form(d deal) ansi.Screen {
	amount := &widget.Field{Label: d.label, Unit: d.unit, Most: d.most, Suggest: func() int64 { return d.suggest }}
	return &widget.Form{
		Panel:  widget.Panel{Title: d.title, Note: v.purse(), Width: 64},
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
			return v.finish(d.action(n), d.done(n))
		},
	}
}

// decision shows the effect of an action that takes no amount, and asks whether to take it.
func (v *visit) decision(title, intro, question string, action game.Action, done string) ansi.Screen {
	return &widget.Form{
		Panel: widget.Panel{Title: title, Width: 64}, Intro: []string{intro}, Confirm: question,
		Preview: func() []string { return v.effect(action) },
		Submit:  func() (ansi.Step, error) { return v.finish(action, done) },
	}
}

func (v *visit) purse() string { return figure(v.empire.Credits) + " credits" }

// finish takes an action for a form, and returns to the dashboard with a word about it.
func (v *visit) finish(action game.Action, done string) (ansi.Step, error) {
	if _, err := v.do(action); err != nil {
		return ansi.Stay(), err
	}
	v.tell(done)
	return ansi.Home(), nil
}

// attempt is finish for a menu, which has nowhere to show a refusal.
func (v *visit) attempt(action game.Action, done string) ansi.Step {
	step, err := v.finish(action, done)
	if err != nil {
		return sorry(err)
	}
	return step
}

func sorry(err error) ansi.Step { return ansi.Open(refusal(err)) }

func refusal(err error) ansi.Screen {
	return widget.Message("Not possible", ansi.Warn(widget.Sentence(err)))
}
