package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/text"
)

func (v *visit) attack() ansi.Screen {
	if v.rules.War != nil {
		return v.attackMenu()
	}
	if why := v.whyCannotFight(); why != "" {
		return widget.Message("Attack", why)
	}
	return v.pickAttackTarget("Attack whom?", game.Invade, v.attackForm)
}

// whyCannotFight says why the empire can move against nobody, if it cannot.
func (v *visit) whyCannotFight() string {
	if err := v.state.CanFight(v.empire); err != nil {
		return err.Error()
	}
	return ""
}

func (v *visit) attackMenu() ansi.Screen {
	return &widget.Menu{Panel: widget.Panel{Title: "Attack", Width: 68}, Load: func(m *widget.Menu) {
		left := v.state.AttacksLeft(v.empire)
		off := v.whyCannotFight()
		if off == "" && left == 0 {
			off = "Your fleets must refit until tomorrow."
		}
		m.Note, m.Items = text.Count(left, "attack", "attacks")+" left today", nil
		for _, tactic := range v.rules.War.Tactics {
			m.Items = append(m.Items, widget.Item{Label: capital(tactic.Name), Detail: capital(tactic.Gain()), Off: off,
				Do: opens(func() ansi.Screen {
					return v.pickAttackTarget(capital(tactic.Name)+": against whom?", tactic.Kind, v.attackForm)
				})})
		}
		m.Items = append(m.Items, widget.Item{Key: 'G', Label: "Group armadas", Do: opens(v.armadas),
			Detail: fmt.Sprintf("Strike together with others: %d mustering", len(v.mustering()))})
		if v.rules.Pirates != nil {
			hunt := widget.Item{Key: 'P', Label: "Pirates",
				Detail: "Hunt them for their hoard, even while protected", Do: opens(v.pirates)}
			if v.empire.Today.Hunted || left == 0 {
				hunt.Off = "You can hunt again tomorrow."
			}
			m.Items = append(m.Items, hunt)
		}
		if v.rules.Postures != nil {
			m.Items = append(m.Items, v.postureItem())
		}
		m.Items = assignKeys(m.Items)
		switch v.advice.Cure {
		case advisor.CureAttack:
			m.Start = 'P'
		case advisor.CureFleets:
			m.Start = 'G'
		}
	}}
}

func (v *visit) pickAttackTarget(title string, kind game.AttackKind,
	then func(game.Standing, game.AttackKind) ansi.Screen) ansi.Screen {
	var spoils func(game.Standing) int64
	if v.rules.War != nil {
		spoils = func(target game.Standing) int64 { return v.state.Spoils(v.empire, target, kind) }
	}
	return v.pickTarget(targetRequest{
		title: title, hostile: true, spoils: spoils,
		check: func(target game.Ref) error {
			return v.check(func(s *game.State, e *game.Empire) error { return s.CanAttack(e, target, kind) })
		},
		then: func(target game.Standing) ansi.Screen { return then(target, kind) },
	})
}

// forceFields asks how many of each unit go on an attack, suggesting a percentage of those at home.
func (v *visit) forceFields(kind game.AttackKind, suggest int64) ([]*widget.Field, func() game.Forces) {
	var fields []*widget.Field
	var items []game.Item
	for _, unit := range units(v.rules) {
		if !kind.Takes(unit.Item) {
			continue
		}
		home := func() int64 { return *v.empire.At(unit.Item) }
		fields = append(fields, &widget.Field{Label: capital(unit.Many), Most: home,
			Suggest: func() int64 { return (home()*suggest + 99) / 100 }})
		items = append(items, unit.Item)
	}
	return fields, func() (sent game.Forces) {
		for i, item := range items {
			*sent.At(item) = fields[i].Amount()
		}
		return sent
	}
}

func (v *visit) attackForm(target game.Standing, kind game.AttackKind) ansi.Screen {
	title, intro, question, suggest := "Attack ", "The battle is fought at once.", "Attack?", int64(100)
	if !target.Local() {
		title, question, suggest = "Armada against ", "Launch the armada?", 50
		intro = "Away until " + v.galaxyName(target.Node) + " answers. " + v.travelTime(target.Node)
	}
	if tactic := v.rules.Tactic(kind); tactic != nil {
		title = capital(tactic.Name) + " against "
	}
	if v.state.Shielded(v.empire) {
		intro += " " + ansi.Warn("Attacking lowers your own shield.")
	}
	fields, sent := v.forceFields(kind, suggest)
	action := func() game.Attack { return game.Attack{Target: target.Ref, Kind: kind, Forces: sent()} }
	form := &widget.Form{
		Panel: widget.Panel{Title: title + target.Name, Width: 68}, Intro: []string{intro}, Fields: fields, Confirm: question,
		Preview: func() []string {
			chance, intel, known := v.state.Odds(v.empire, action())
			return append(v.odds(sent(), chance, intel, known), v.victoryGains(target, kind)...)
		},
	}
	return v.planAttack(form, action, func(plan game.Plan) (ansi.Step, error) {
		attack := action()
		attack.Plan = plan
		return v.doAndReport(attack, "Your armada is on its way to "+ansi.Strong(target.Name)+".")
	})
}
