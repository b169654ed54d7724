package door

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// plansCount reports whether a battle on the board would have plans and postures.
func (v *visit) plansCount(node int) bool {
	if v.rules.Postures == nil || node == 0 {
		return v.rules.Postures != nil
	}
	upgraded, err := v.Galaxy.Upgraded(node)
	return v.callerError(err) == nil && upgraded
}

// planRequest is an attack that lacks only its plan.
type planRequest struct {
	matchup game.Matchup
	known   bool   // the foe's forces are
	intro   string // what is known of the posture
	launch  func(game.Plan) (ansi.Step, error)
}

// planAttack ends an attack's form with the choice of plan, or says that the target's board has none.
func (v *visit) planAttack(form *widget.Form, attack func() game.Attack, launch func(game.Plan) (ansi.Step, error)) *widget.Form {
	target := attack().Target
	if v.rules.Postures != nil && !v.plansCount(target.Node) {
		form.Intro = append(form.Intro, ansi.Warn("Plans do not count there: that galaxy runs an older version."))
	}
	return v.withPlan(form, target.Node, func() planRequest {
		matchup, known := v.state.Matchup(v.empire, attack())
		return planRequest{matchup: matchup, known: known, intro: v.postureIntel(target), launch: launch}
	})
}

// withPlan puts the choice of plan in place of a form's question, so that it costs no more keys.
func (v *visit) withPlan(form *widget.Form, node int, request func() planRequest) *widget.Form {
	if !v.plansCount(node) {
		form.Submit = func() (ansi.Step, error) { return request().launch(game.NoPlan) }
		return form
	}
	form.Confirm = ""
	form.Submit = func() (ansi.Step, error) { return ansi.Open(v.planMenu(form.Title, request())), nil }
	return form
}

func (v *visit) postureIntel(target game.Ref) string {
	intel, known := v.empire.IntelOn(target)
	if !known || intel.Posture == game.NoPosture {
		return "Their posture is " + ansi.Warn("unknown") + ". A spy or a battle would tell."
	}
	doubt := "They may have changed it."
	if intel.Source == game.FromSpy {
		doubt = "They may have changed it, or be feinting."
	}
	return "Their posture was " + ansi.Strong(intel.Posture.String()) + ", by " + v.intelSource(intel) + ". " + doubt
}

// planChoice is a menu that also takes Y, as the question did whose place it has.
type planChoice struct{ *widget.Menu }

func (m planChoice) Update(ev ansi.Event) ansi.Step {
	if ev.Letter() == 'Y' {
		ev = ansi.Event{Key: tcell.KeyEnter}
	}
	return m.Menu.Update(ev)
}

func (v *visit) planMenu(title string, r planRequest) ansi.Screen {
	const width = 9
	m := &widget.Menu{Panel: widget.Panel{Title: title, Width: 70},
		Intro: []string{r.intro, "Choose a plan, and the fleet goes. Your chances against each posture:"}}
	for _, posture := range game.AllPostures {
		name := posture.String()
		if posture == r.matchup.Posture() {
			name = ansi.Strong("*" + name)
		}
		m.Head += ansi.Right(name, width)
	}
	best := r.matchup.BestPlan()
	for _, plan := range game.AllPlans {
		item := widget.Item{Key: rune(plan.String()[0]), Label: plan.String(),
			Help: plan.About() + " It outwits " + plan.Outwits().String() + ".",
			Do: func() ansi.Step {
				step, err := r.launch(plan)
				if err != nil {
					return showRefusal(err)
				}
				return step
			}}
		for _, posture := range game.AllPostures {
			item.Detail += ansi.Right(r.chance(plan, posture), width)
		}
		item.Detail += "    " + ansi.Accent(v.rules.Postures.OfPlan(plan).Effects("losses"))
		if plan == best {
			m.Start = item.Key
		}
		m.Items = append(m.Items, item)
	}
	return planChoice{m}
}

// chance is one cell of the table: coloured only in the column believed, and in words if their forces are unknown.
func (r planRequest) chance(plan game.Plan, posture game.Posture) string {
	switch {
	case r.known:
	case plan.Outwits() == posture:
		return ansi.Good("better")
	case posture.Foils() == plan:
		return ansi.Bad("worse")
	default:
		return "usual"
	}
	odds := r.matchup.Against(posture).Odds(plan)
	if believed := r.matchup.Posture(); believed != posture && believed != game.NoPosture {
		return fmt.Sprint(odds, "%")
	}
	return oddsColour(odds)(fmt.Sprint(odds, "%"))
}
