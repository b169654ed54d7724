package guide

import (
	"fmt"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (r ruleset) writeRivals(t *Topic) {
	v := r.Rivals
	t.say("The computer rulers of your board write when something has happened between you, and you get at most %s a day. "+
		"Mail keeps their letters, and has a page for each ruler. A demand or an offer states its last day, and silence "+
		"counts as a refusal.", text.Count(int64(v.LettersPerDay), "letter", "letters"))
	t.say("A rival who could beat you may first demand tribute, of up to %s credits for each of your planets. Pay, and it leaves "+
		"you alone that day and for %s. Refuse, and it attacks the next day, however well you have prepared. The demand "+
		"lapses if either of you starts again, or if the rival leaves the board.",
		text.Commas(v.TributePerPlanet), text.Count(int64(v.TruceDays), "day more", "days more"))
	t.say("A rival may offer you credits to make peace, to lift a siege, or to beat its enemy within %d days. You get one such "+
		"offer in %d days at most.", v.BountyDays, v.PurseDays)
	t.say("Each rival has a regard for you, from -100 to 100, which fades by %d a day. The lower it is, the sooner they pick you to "+
		"attack. At %d they sign nothing, and at %d they leave you alone. The proud take offence half as much again, the "+
		"honourable are as much more grateful, and the cold feel half of everything.", v.Forgetting, v.Foe, v.Friend)
	t.say("A rival who lives by war or spying signs only with a ruler whom it likes or fears, and who has no treaty or talks " +
		"with another of its kind. Some break a treaty when it pays, and a spy's visit tells you which. Break one yourself, and " +
		"that rival signs nothing more with you this season.")
	t.table("What happened", "Regard")
	for _, f := range game.Feelings {
		t.row(f.Reason, fmt.Sprintf("%+d", f.Points))
	}
}
