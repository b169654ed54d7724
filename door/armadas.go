package door

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) mustering() []game.Armada {
	return slices.DeleteFunc(v.state.Armadas(v.empire), func(a game.Armada) bool { return a.Sailed })
}

func (v *visit) armadas() ansi.Screen {
	return &widget.Menu{
		Panel: widget.Panel{Title: "Group armadas", Width: 70},
		Intro: []string{"Rulers of this board pool their forces, leave at a set hour, and share the spoils by what each sent."},
		Load: func(m *widget.Menu) {
			m.Items = []widget.Item{{Key: 'M', Label: "Muster a new one", Off: v.whyCannotFight(), Do: opens(v.musterMenu)}}
			for _, armada := range v.mustering() {
				item := widget.Item{Key: nthDigit(len(m.Items) - 1),
					Label: "Join against " + armada.Target.Name, Off: v.whyCannotFight(),
					Detail: fmt.Sprintf("%s, %d in, leaves %s", v.rules.Tactic(armada.Kind).Name,
						len(armada.Members), v.hour(armada.Departs)),
					Do: opens(func() ansi.Screen { return v.joinArmada(armada) })}
				if armada.Has(v.empire) {
					item.Label, item.Off = "Yours against "+armada.Target.Name, ""
					item.Do = opens(func() ansi.Screen { return v.leaveArmada(armada) })
				}
				m.Items = assignKeys(append(m.Items, item))
			}
		},
	}
}

func (v *visit) musterMenu() ansi.Screen {
	m := &widget.Menu{Panel: widget.Panel{Title: "Muster an armada", Width: 68}}
	for _, tactic := range v.rules.War.Tactics {
		m.Items = assignKeys(append(m.Items, widget.Item{Label: capital(tactic.Name), Detail: capital(tactic.Gain()),
			Do: opens(func() ansi.Screen { return v.pickAttackTarget("Muster against whom?", tactic.Kind, v.muster) })}))
	}
	return m
}

func (v *visit) muster(target game.Standing, kind game.AttackKind) ansi.Screen {
	fields, sent := v.forceFields(kind, 50)
	hours := &widget.Field{Label: "Hours to wait",
		Most: func() int64 { return v.rules.War.MaxMusterHours }, Suggest: func() int64 { return 12 }}
	action := func() game.Muster {
		return game.Muster{Attack: game.Attack{Target: target.Ref, Kind: kind, Forces: sent()}, Hours: hours.Amount()}
	}
	leaves := func() string { return ansi.Strong(v.hour(action().Departure(v.now()))) }
	form := &widget.Form{
		Panel:  widget.Panel{Title: "Muster against " + target.Name, Width: 68},
		Fields: append(fields, hours), Confirm: "Muster it?",
		Preview: func() []string {
			chance, intel, known := v.state.Odds(v.empire, action().Attack)
			return append(v.odds(sent(), chance, intel, known),
				"It leaves "+leaves()+". Until then others can join, and your part does not defend you.")
		},
	}
	return v.planAttack(form, func() game.Attack { return action().Attack }, func(plan game.Plan) (ansi.Step, error) {
		muster := action()
		muster.Plan = plan
		return v.doFromForm(muster, "Your armada musters, and leaves "+leaves()+".")
	})
}

func (v *visit) armadaSummary(armada game.Armada) string {
	var names []string
	for _, member := range armada.Members {
		names = append(names, member.Empire.Name)
	}
	summary := fmt.Sprintf("It leaves %s with %s, from %s.", ansi.Strong(v.hour(armada.Departs)),
		v.rules.Describe(armada.Forces()), text.List(names, ""))
	if v.plansCount(armada.Target.Node) {
		summary += " Its plan is " + ansi.Strong(armada.Plan.String()) + "."
	}
	return summary
}

func (v *visit) joinArmada(armada game.Armada) ansi.Screen {
	fields, sent := v.forceFields(armada.Kind, 50)
	return &widget.Form{
		Panel: widget.Panel{Title: "Join against " + armada.Target.Name, Width: 68},
		Intro: []string{v.armadaSummary(armada)}, Fields: fields, Confirm: "Join?",
		Preview: func() []string {
			chance, intel, known := v.state.ArmadaOdds(v.empire, armada, sent())
			return v.odds(sent().Plus(armada.Forces()), chance, intel, known)
		},
		Submit: func() (ansi.Step, error) {
			return v.doFromForm(game.Join{Armada: armada.ID, Forces: sent()},
				"Your forces join the armada against "+ansi.Strong(armada.Target.Name)+".")
		},
	}
}

func (v *visit) leaveArmada(armada game.Armada) ansi.Screen {
	return widget.Confirm("Armada against "+armada.Target.Name, v.armadaSummary(armada)+"\n\nTake your forces out of it?",
		func() ansi.Step { return v.doFromMenu(game.Leave{Armada: armada.ID}, "Your forces are home again.") })
}
