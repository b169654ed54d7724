package guide

import (
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

func (r ruleset) writeFrontier(t *Topic) {
	f := r.Frontier
	t.say("The Frontier is a star map that sides fight over each night. In a league your board is your side, and on a lone " +
		"board your empire is. Each system pays its holder crowns every night, and the side with most crowns wins.")
	t.say("You can send troops, generals and fighters to any system on the rim, or one lane from a system that your side holds. "+
		"They still draw wages, and do not guard your home. Together they may cost %s credits for each point of your "+
		"realm's score, crowns apart. Other sides cannot see your orders, and you can change them until the night closes.",
		text.Commas(f.LimitPerPoint))
	t.say("Under protection you may guard your side's systems, and claim free ones on the rim. If none is free and your side " +
		"holds nothing, you may attack any system on the rim. Protection does not cover your systems or your forces on the map.")
	t.say("Crowns add to your score: an average side's are worth about %d%% of a middling realm, or %d%% in a league, "+
		"once it has %d. In a league you "+
		"earn all your board's crowns on a night when you have %d%% of your limit on the map, and fewer with less. "+
		"Each kind of system helps every ruler of its side, and a second of the same kind adds nothing.",
		f.CrownPercent, f.LeagueCrownPercent, f.CrownFloor, f.FullShare)
	t.table("Ring", "Crowns a night", "Natives, of a middling ruler's limit")
	for _, ring := range f.Rings {
		t.row(ring.Name, figure(ring.Crowns), figure(ring.Natives)+"%")
	}
	t.table("System", "Gives")
	for _, feature := range f.Features {
		t.row(feature.Name, frontier.DescribeFeature(r.Rules, feature.Kind))
	}
}

func (r ruleset) writeNights(t *Topic) {
	f := r.Frontier
	t.say("At the close, all orders are carried out together. In each system every side fights alone, with up to %d%% of luck "+
		"either way, and the strongest wins. A side's largest fleet counts in full, its second a half, its third a third, and "+
		"so on. Natives defend a free system, and lend %d%% of that strength to a holder.", f.LuckPercent, f.HeldNatives)
	t.say("Each loser loses %d%% of its forces, and beaten attackers go home. The winner loses %d%% of the runner-up's strength.",
		f.LossPercent, f.LossPercent)
	t.say("A free system falls in one night. A holder that is beaten is besieged, and still earns the system's crowns. If it wins " +
		"the next night, the siege is broken. If it loses again, that night's winner takes the system.")
	t.say("A leader that is more than %d%% ahead in crowns has overreached: every side is %d%% stronger in a battle with it.",
		f.OverreachLead, f.OverreachBonus)
	t.say("Forces stay in a system until they are beaten or recalled. Recalled forces miss the night, and are home with its result.")
}

func (r ruleset) writeWorks(t *Topic) {
	f := r.Frontier
	t.say("A side builds one great work at a time, in a system that it holds, from its rulers' gifts of credits. A work costs %d%% "+
		"of a middling ruler's limit on a lone board, and %d%% in a league. It takes %s, and rises only on a night "+
		"when that stage is paid for and the system is not besieged. Gifts that are not needed come back.",
		f.LoneWorkCost, f.LeagueWorkCost, text.Count(f.WorkNights, "night", "nights"))
	t.say("Every side can see it. Whoever takes the system wrecks an unfinished work, and keeps a finished one. You cannot begin " +
		"a kind that your side already has.")
	t.table("Work", "What it does")
	for _, work := range f.Works {
		t.row(work.Name, frontier.DescribeWork(r.Rules, work.Kind))
	}
}
