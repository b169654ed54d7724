package guide

import (
	"galacticdynasty/gd/game"
)

func (r ruleset) writePostures(t *Topic) {
	p := r.Postures
	t.say("Every attack has a plan, which you choose as it leaves. Every realm has a secret posture, which you set under "+
		"Attack, then Defence, and can change freely. A plan that outwits the posture is %d%% stronger, and one that the "+
		"posture foils is %d%% weaker. Each also has effects of its own, so choose what suits your forces. Losses in the "+
		"tables are the attacker's.", p.Outwits, p.Foiled)
	t.say("A spy reports a posture, and a battle shows it, but its ruler may have changed it since. A feint shows spies "+
		"the posture that tempts the plan which you foil. It costs %d%% of your defence, and a battle sees through it. "+
		"Pirates' postures are no secret, and are drawn anew each day. A group armada follows the plan that it was "+
		"mustered with.", p.Feint)
	t.say("The loser of a battle loses more as it flees: little after a close fight, %d%% of what is left if it was half "+
		"as strong in the last round, and never over %d%%. A defender is spared this as far as Fair play shrinks the "+
		"winner's spoils, and in a bombardment.", p.RoutPercent/4, p.RoutPercent)
	t.say("In a battle with a board that runs version 1.0.0, plans and postures do not count, and nobody flees.")
	t.table("Plan", "Outwits", "Effects")
	for _, plan := range game.AllPlans {
		t.row(plan.String(), plan.Outwits().String(), p.OfPlan(plan).Effects("losses"))
	}
	t.table("Posture", "Foils", "Effects")
	for _, posture := range game.AllPostures {
		t.row(posture.String(), posture.Foils().String(), p.OfPosture(posture).Effects("losses"))
	}
}
