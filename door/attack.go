package door

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func (v *visit) attack() ansi.Screen {
	if v.rules.War != nil {
		return v.warRoom()
	}
	if why := v.atPeace(); why != "" {
		return widget.Message("Attack", why)
	}
	return v.pickFoe("Attack whom?", game.Invade, v.assault)
}

// atPeace says why the empire can move against nobody, if it cannot.
func (v *visit) atPeace() string {
	if left := v.rules.ProtectionLeft(v.empire); left > 0 {
		return "You are under protection for " + game.Count(left, "more turn", "more turns") + "."
	}
	if v.rules.War == nil && v.empire.TurnsLeft == 0 {
		return "You have no turns left today."
	}
	return ""
}

func (v *visit) warRoom() ansi.Screen {
	return &widget.Menu{Panel: widget.Panel{Title: "Attack", Width: 68}, Load: func(m *widget.Menu) {
		left := v.state.AttacksLeft(v.empire)
		off := v.atPeace()
		if off == "" && left == 0 {
			off = "Your fleets must refit until tomorrow."
		}
		m.Note, m.Items = game.Count(left, "attack", "attacks")+" left today", nil
		for _, tactic := range v.rules.War.Tactics {
			m.Items = append(m.Items, widget.Item{Label: capital(tactic.Name), Detail: capital(tactic.Gain()), Off: off,
				Do: opens(func() ansi.Screen { return v.pickFoe(capital(tactic.Name)+": against whom?", tactic.Kind, v.assault) })})
		}
		m.Items = append(m.Items, widget.Item{Key: 'G', Label: "Group armadas", Do: opens(v.armadas),
			Detail: fmt.Sprintf("Strike together with others: %d mustering", len(v.mustering()))})
		if v.rules.Pirates != nil {
			hunt := widget.Item{Key: 'P', Label: "Pirates", Detail: "Hunt them for their hoard, even while protected", Do: opens(v.pirates)}
			if v.empire.Today.Hunted || left == 0 {
				hunt.Off = "You can hunt again tomorrow."
			}
			m.Items = append(m.Items, hunt)
		}
		m.Items = keyed(m.Items)
		switch v.advice.Cure {
		case game.CureAttack:
			m.Start = 'P'
		case game.CureFleets:
			m.Start = 'G'
		}
	}}
}

func (v *visit) pickFoe(title string, kind game.AttackKind, then func(game.Standing, game.AttackKind) ansi.Screen) ansi.Screen {
	var spoils func(game.Standing) int64
	if v.rules.War != nil {
		spoils = func(target game.Standing) int64 { return v.state.Spoils(v.empire, target, kind) }
	}
	return v.pick(aim{
		title: title, hostile: true, spoils: spoils,
		check: func(target game.Ref) error {
			return v.check(func(s *game.State, e *game.Empire) error { return s.CanAttack(e, target, kind) })
		},
		then: func(target game.Standing) ansi.Screen { return then(target, kind) },
	})
}

// forceFields asks how many of each unit go on an attack, suggesting a percentage of those at home.
func (v *visit) forceFields(kind game.AttackKind, suggest int64) ([]*widget.Field, func() game.Forces) {
	able := (&game.Empire{Holdings: game.Holdings{Forces: game.Forces{Troops: 1, Generals: 1, Fighters: 1}}}).CanSendOn(kind)
	var fields []*widget.Field
	var items []game.Item
	for _, unit := range units(v.rules) {
		if *able.At(unit.Item) == 0 {
			continue
		}
		home := func() int64 { return *v.empire.At(unit.Item) }
		fields = append(fields, &widget.Field{Label: capital(unit.Many), Most: home, Suggest: func() int64 { return (home()*suggest + 99) / 100 }})
		items = append(items, unit.Item)
	}
	return fields, func() (sent game.Forces) {
		for i, item := range items {
			*sent.At(item) = fields[i].Amount()
		}
		return sent
	}
}

func (v *visit) assault(target game.Standing, kind game.AttackKind) ansi.Screen {
	title, intro, question, suggest := "Attack ", "The battle is fought at once.", "Attack?", int64(100)
	if !target.Local() {
		title, question, suggest = "Armada against ", "Launch the armada?", 50
		intro = "Away until " + v.galaxyName(target.Node) + " answers. " + v.travel(target.Node)
	}
	if tactic := v.rules.Tactic(kind); tactic != nil {
		title = capital(tactic.Name) + " against "
	}
	if v.state.Shielded(v.empire) {
		intro += " " + ansi.Warn("Attacking lowers your own shield.")
	}
	fields, sent := v.forceFields(kind, suggest)
	action := func() game.Attack { return game.Attack{Target: target.Ref, Kind: kind, Forces: sent()} }
	return &widget.Form{
		Panel: widget.Panel{Title: title + target.Name, Width: 68}, Intro: []string{intro}, Fields: fields, Confirm: question,
		Preview: func() []string {
			chance, intel, known := v.state.Odds(v.empire, action())
			return append(v.odds(sent(), chance, intel, known), v.stakes(target, kind)...)
		},
		Submit: func() (ansi.Step, error) {
			return v.venture(action(), "Your armada is on its way to "+ansi.Strong(target.Name)+".")
		},
	}
}

// venture takes an action whose outcome is reported at once if the target is on this board.
func (v *visit) venture(action game.Action, onItsWay string) (ansi.Step, error) {
	ours, err := v.do(action)
	if err != nil {
		return ansi.Stay(), err
	}
	for _, d := range ours {
		if d.Battle != nil || d.Intel != nil || d.Kind == game.Report && d.From.Local() {
			return ansi.Home().Then(v.read(d)), nil
		}
	}
	if v.tell(onItsWay); len(ours) > 0 {
		v.awaited = ours[0].From
	}
	return ansi.Home(), nil
}

func chanceLine(chance int64) string {
	colour := ansi.Good
	if chance < 50 {
		colour = ansi.Bad
	}
	return "Chance of success: " + colour(fmt.Sprint(chance, "%")+"  "+widget.Gauge(chance, 100, 25))
}

func (v *visit) odds(sent game.Forces, chance int64, intel game.Intel, known bool) []string {
	strength := "Your attack strength: " + figure(v.rules.AttackStrength(sent)) + "."
	if !known {
		return []string{strength, "Chance of success: " + ansi.Warn("unknown") + ", until a spy or a battle tells."}
	}
	seen := intel.Holdings.Forces
	seen.Spies = 0
	return []string{strength, chanceLine(chance), "By " + v.knowledge(intel) + ", they have " + v.rules.Describe(seen) + "."}
}

// stakes says what a victory would bring.
func (v *visit) stakes(target game.Standing, kind game.AttackKind) []string {
	tactic := v.rules.Tactic(kind)
	if tactic == nil {
		return []string{fmt.Sprintf("Victory takes %d%% of their credits, food and people.", v.rules.PlunderPercent)}
	}
	return append([]string{"Victory: " + tactic.Gain() + "."}, yield(v.state.Spoils(v.empire, target, kind))...)
}

// yield explains spoils that are not the usual.
func yield(spoils int64) []string {
	switch {
	case spoils < 100:
		return []string{ansi.Warn(fmt.Sprintf("You would get %d%% of that: weak foes and further blows pay less.", spoils))}
	case spoils > 100:
		return []string{ansi.Good(fmt.Sprintf("A rich prize today: you would get %d%% of that.", spoils))}
	}
	return nil
}

func (v *visit) pirates() ansi.Screen {
	const width = 9
	return &widget.Menu{
		Panel: widget.Panel{Title: "Pirates", Width: 68},
		Intro: []string{"They rob whoever they outgun. You can hunt one band a day."},
		Head:  heads(width, "troops", "fighters") + heads(width+2, "prize", "your odds"),
		Load: func(m *widget.Menu) {
			m.Items = nil
			for i, band := range v.state.Board.Pirates {
				prize, chance := v.state.Prize(band), v.state.HuntOdds(v.empire, game.Hunt{Band: i, Forces: v.empire.CanSend()})
				m.Items = keyed(append(m.Items, widget.Item{
					Label: band.Name,
					Detail: column(band.Forces.Troops, width) + column(band.Forces.Fighters, width) +
						column(v.rules.Value(prize, game.Forces{}), width+2) + ansi.Strong(ansi.Right(fmt.Sprint(chance, "%"), width+2)),
					Do: opens(func() ansi.Screen { return v.hunt(i, band) }),
				}))
				if v.advice.Cure == game.CureAttack && strings.Contains(v.advice.Text, band.Name) {
					m.Start = m.Items[i].Key
				}
			}
		},
	}
}

func (v *visit) hunt(at int, band game.Band) ansi.Screen {
	fields, sent := v.forceFields(game.Raid, 100)
	action := func() game.Hunt { return game.Hunt{Band: at, Forces: sent()} }
	return &widget.Form{
		Panel: widget.Panel{Title: "Hunt the " + band.Name, Width: 68}, Fields: fields, Confirm: "Attack?",
		Intro: []string{"They have " + v.rules.Describe(band.Forces) + "."},
		Preview: func() []string {
			return []string{chanceLine(v.state.HuntOdds(v.empire, action())), "Victory: " + v.state.Prize(band).String() + "."}
		},
		Submit: func() (ansi.Step, error) { return v.venture(action(), "") },
	}
}
