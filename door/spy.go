package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) espionage() ansi.Screen {
	return &widget.Menu{Panel: widget.Panel{Title: "Espionage", Width: 70}, Load: func(m *widget.Menu) {
		off := v.whyCannotFight()
		if off == "" && v.empire.Spies == 0 {
			off = "You have no spy at home. Buy one first."
		}
		m.Note = text.Count(v.empire.Spies, "spy", "spies") + " at home"
		if v.rules.Covert == nil {
			m.Items = []widget.Item{{Key: 'S', Label: "Spy", Detail: "See all that a rival on this board holds", Off: off,
				Do: opens(func() ansi.Screen { return v.pickSpyTarget("Spy on whom?", game.Look, v.classicSpyForm) })}}
		} else {
			m.Items = append(v.missions(off), v.watchItem())
		}
		reports := widget.Item{Key: 'R', Label: "Reports", Detail: "What you know of your rivals", Do: opens(v.intelList)}
		if len(v.empire.Intel) == 0 {
			reports.Off = "You have learnt nothing yet."
		}
		m.Items = assignKeys(append(m.Items, reports))
	}}
}

func (v *visit) pickSpyTarget(title string, mission game.Mission, then func(game.Standing) ansi.Screen) ansi.Screen {
	var spoils func(game.Standing) int64
	if mission != game.Look {
		spoils = func(target game.Standing) int64 { return v.state.MissionSpoils(v.empire, target) }
	}
	return v.pickTarget(targetRequest{title: title, hostile: true, spoils: spoils, localOnly: v.rules.Covert == nil, then: then,
		check: func(target game.Ref) error {
			return v.check(func(s *game.State, e *game.Empire) error { return s.CanSpy(e, target, mission) })
		}})
}

func (v *visit) classicSpyForm(target game.Standing) ansi.Screen {
	action := game.Spy{Target: target.Ref}
	chance, _ := v.state.SpyOdds(v.empire, action)
	return &widget.Form{
		Panel: widget.Panel{Title: "Spy on " + target.Name}, Confirm: "Send the spy?",
		Intro: []string{"The mission costs " + figure(v.rules.MissionCost(1)) +
			" credits. A spy who is caught is lost, and they learn who sent it.",
			"", chanceLine(chance)},
		Submit: func() (ansi.Step, error) { return v.doAndReport(action, "") },
	}
}

func (v *visit) missions(off string) (items []widget.Item) {
	for _, op := range v.rules.Covert.Operations {
		left := v.state.MissionsLeft(v.empire, op.Mission)
		item := widget.Item{Label: capital(op.Name), Off: off,
			Detail: ansi.Left(capital(op.Gain()), 45) + ansi.Accent(fmt.Sprintf(" %d left", left)),
			Do: opens(func() ansi.Screen {
				return v.pickSpyTarget(capital(op.Name)+": against whom?", op.Mission,
					func(target game.Standing) ansi.Screen { return v.mission(op, target) })
			})}
		if off == "" && left == 0 {
			item.Off = "Your spies must lie low until tomorrow."
		} else if off == "" && v.state.CanPayAgents(v.empire) == 0 {
			item.Off = "A mission costs " + text.Commas(v.rules.MissionCost(1)) + " credits for each spy."
		}
		items = append(items, item)
	}
	return items
}

func (v *visit) mission(op game.Operation, target game.Standing) ansi.Screen {
	team := func() int64 { return v.state.CanPayAgents(v.empire) }
	agents := &widget.Field{Label: "Spies", Most: team, Suggest: team}
	action := func() game.Spy { return game.Spy{Target: target.Ref, Mission: op.Mission, Agents: agents.Amount()} }
	return &widget.Form{
		Panel:  widget.Panel{Title: capital(op.Name) + ": " + target.Name, Note: v.creditsText(), Width: 68},
		Fields: []*widget.Field{agents}, Confirm: "Send them?",
		Intro: []string{"Success " + op.Gain() + ". A larger team has better odds, and more to lose."},
		Preview: func() []string {
			lines := []string{"Price: " + figure(v.rules.MissionCost(agents.Amount())) + " credits.",
				"Chance of success: " + ansi.Warn("unknown") + ", until a spy reports on them."}
			if chance, known := v.state.SpyOdds(v.empire, action()); known {
				lines = append(lines[:1], chanceLine(chance), v.intelSummary(target))
			}
			if op.Mission != game.Look {
				lines = append(lines, yield(v.state.MissionSpoils(v.empire, target))...)
			}
			return lines
		},
		Submit: func() (ansi.Step, error) {
			if agents.Amount() == 0 {
				return ansi.Close(), nil
			}
			return v.doAndReport(action(), "Your spies are on their way to "+ansi.Strong(target.Name)+".")
		},
	}
}

func (v *visit) watchItem() widget.Item {
	state, question, done := "Off", "Start it?", "Your counter-intelligence is at work."
	if v.empire.Watch {
		state, question, done = ansi.Good("On"), "Stop it?", "Your counter-intelligence stands down."
	}
	action := game.SetWatch{On: !v.empire.Watch}
	return widget.Item{Key: 'W', Label: "Watch", Detail: state + ": counter-intelligence doubles your security",
		Do: opens(func() ansi.Screen {
			return v.confirmAction("Counter-intelligence",
				"Spies at home and your police guard against covert work. A paid watch doubles them.", question, action, done)
		})}
}
