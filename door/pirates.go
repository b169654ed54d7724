package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
)

func (v *visit) pirates() ansi.Screen {
	const width = 9
	intro := []string{"They rob whoever they outgun. You can hunt one band a day."}
	if v.rules.Postures != nil {
		intro = append(intro, "The odds are for your best plan, which you choose last.")
	}
	return &widget.Menu{
		Panel: widget.Panel{Title: "Pirates", Width: 68},
		Intro: intro,
		Head:  heads(width, "troops", "fighters") + heads(width+2, "prize", "your odds"),
		Load: func(m *widget.Menu) {
			m.Items = nil
			for i, band := range v.state.Board.Pirates {
				prize, chance := v.state.Prize(band), v.state.HuntOdds(v.empire, game.Hunt{Band: i, Forces: v.empire.CanSend()})
				m.Items = assignKeys(append(m.Items, widget.Item{
					Label: band.Name,
					Detail: column(band.Forces.Troops, width) + column(band.Forces.Fighters, width) +
						column(v.rules.Value(prize, game.Forces{}), width+2) +
						ansi.Strong(ansi.Right(fmt.Sprint(chance, "%"), width+2)),
					Do: opens(func() ansi.Screen { return v.hunt(i, band) }),
				}))
				if v.advice.Cure == advisor.CureAttack && v.advice.Band == i {
					m.Start = m.Items[i].Key
				}
			}
		},
	}
}

func (v *visit) hunt(at int, band game.Band) ansi.Screen {
	fields, sent := v.forceFields(game.Raid, 100)
	action := func() game.Hunt { return game.Hunt{Band: at, Forces: sent()} }
	form := &widget.Form{
		Panel: widget.Panel{Title: "Hunt the " + band.Name, Width: 68}, Fields: fields, Confirm: "Attack?",
		Intro: []string{"They have " + v.rules.Describe(band.Forces) + "."},
		Preview: func() []string {
			return []string{chanceLine(v.state.HuntOdds(v.empire, action())), "Victory: " + v.state.Prize(band).String() + "."}
		},
	}
	return v.withPlan(form, 0, func() planRequest { return v.huntRequest(action()) })
}

// huntWithEverything goes straight to the choice of plan.
func (v *visit) huntWithEverything(band int) ansi.Screen {
	return v.planMenu("Hunt the "+v.state.Board.Pirates[band].Name, v.huntRequest(game.Hunt{Band: band, Forces: v.empire.CanSend()}))
}

func (v *visit) huntRequest(hunt game.Hunt) planRequest {
	matchup, known := v.state.HuntMatchup(v.empire, hunt)
	posture := matchup.Posture()
	return planRequest{matchup: matchup, known: known,
		intro: "Pirates keep no secrets. Their posture today is " + ansi.Strong(posture.String()) + v.postureEffects(posture),
		launch: func(plan game.Plan) (ansi.Step, error) {
			hunt.Plan = plan
			return v.doAndReport(hunt, "")
		}}
}
