package guide

import "galacticdynasty/gd/game/house"

func (r ruleset) writePrestige(t *Topic) {
	t.say("Your house outlives every empire and every season. It keeps its name, its crest, its titles, its feuds and its " +
		"chronicle. You can change the name and the crest under House, and visit other houses from Scores.")
	t.say("Prestige gives your house a rank, and your ruler a style of address. It gives no power: every house starts a season "+
		"alike. It comes from titles, from awards, and from seasons: %d for playing at least %d turns of one, and from %d "+
		"for first place down to %d for tenth.",
		house.SeasonPrestige, house.SeasonTurns, house.PlacePrestige[0], house.PlacePrestige[len(house.PlacePrestige)-1])
	t.say("A title is earned once, by the deeds of all your seasons. A feud begins after %d battles with one foe, or one "+
		"broken treaty.", house.FeudHeat)
	t.say("When a season ends, each board gives awards among its own rulers, worth %d prestige each. A computer wins one only "+
		"if no person has earned it, and a tie goes to the lower place.", house.AwardPrestige)
	t.table("Rank", "Prestige", "Style")
	for _, rank := range house.Ranks {
		t.row(rank.Name, figure(rank.Prestige), rank.Style)
	}
	t.table("Award", "Given")
	for _, prize := range house.Prizes {
		t.row(prize.Name, prize.For)
	}
	t.table("Title", "Takes", "Prestige")
	for _, title := range house.Titles {
		t.row(title.Name, title.Deed.Count(title.Need), figure(title.Prestige))
	}
}
