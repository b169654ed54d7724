package guide

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (r ruleset) writeClassicWar(t *Topic) {
	t.say("Each turn you can make one attack on this board and send one armada to another, each with at least one "+
		"troop. Every %d generals add your whole attack again. Your chance of winning is your share of all the "+
		"strength in the battle.",
		r.GeneralsPerBonus)
	t.say("Win or lose, troops fight troops, generals fight generals and fighters fight stations, and each kills "+
		"about one of the other. A victory takes %d%% of their people, credits and food, and on this board a few "+
		"planets too.",
		r.PlunderPercent)
	t.say("Once a turn a spy can look at a rival on this board, for %s credits. %d%% are caught.",
		text.Commas(r.SpyFee), r.SpyCaughtPercent)
}

func (r ruleset) writeWar(t *Topic) {
	w := r.War
	t.say("You have %d attacks a day, on this board or another. Spy first to see your odds. A battle is fought in "+
		"rounds, with up to %d%% luck either way. Each round won adds %d%% in those that follow, and the last "+
		"round decides. An even round costs each side %d%% of the forces in it.",
		w.AttacksPerDay, w.LuckPercent, w.Momentum, w.LossPercent)
	t.say("Fighters and stations fight in space, troops on the ground. A general makes %d troops %d%% stronger. "+
		"Each planet adds %d to its own defence. Only fighters bombard, and it leaves the way open for an "+
		"invasion.",
		w.TroopsPerGeneral, w.LeadPercent, w.Militia)
	t.say("Renown is full for beating a defence of %s a planet, and below half of that spoils fall too, to %d%%. "+
		"The more one-sided a defeat, the more approval it costs, so keep a defence even if it may lose.",
		text.Commas(w.WorthyDefence), w.WalkoverSpoils)
	t.table("Attack", "Defence met", "Victory takes")
	for i := range w.Tactics {
		t.row(w.Tactics[i].Name, fmt.Sprintf("%d%%", w.Tactics[i].Readiness), w.Tactics[i].Gain())
	}
	t.table("Attack", "Rounds (space/ground, in percent)")
	for _, tactic := range w.Tactics {
		var rounds []string
		for _, p := range tactic.Phases {
			rounds = append(rounds, fmt.Sprintf("%s %d/%d", p.Name, p.Space, p.Ground))
		}
		t.row(tactic.Name, strings.Join(rounds, ", "))
	}
}

func (r ruleset) writeArmadas(t *Topic) {
	t.say("A foe too strong for one can fall to several. Muster an armada to leave in 1 to %d hours, and up to %d "+
		"rulers of your board can join, each for one of the day's attacks. The target is not told.",
		r.War.MaxMusterHours, game.MaxArmadaRulers)
	t.say("Forces that wait for it do not defend you; you can take them back until it leaves. Losses are shared by " +
		"what each sent, and spoils by what it cost.")
}

func (r ruleset) writePirates(t *Topic) {
	p := r.Pirates
	t.say("%d bands grow with the board. In %d%% of turns one tries you, and if it outguns your defence it takes "+
		"%d%% of your credits and goods, and a ransom of %s a planet.",
		len(p.Dens), p.RaidPercent, p.TheftPercent, text.Commas(p.Ransom))
	t.say("Once a day, even under protection, you can spend an attack on hunting one. It is fought as a raid, at "+
		"known odds, and victory takes %d%% of the hoard. Hoards grow each night, and with each theft.",
		p.PrizePercent)
}

func (r ruleset) writeCovert(t *Topic) {
	c := r.Covert
	t.say("Each day you can spy %d times and run %d other missions, on any board, for %d credits a spy. Your chance "+
		"is your team against the part of their security that counts. If it fails you lose %d%% of the team, they "+
		"learn who sent it, and a harmful mission costs %d reputation. If it works they do not, and you win "+
		"renown.",
		c.LooksPerDay, c.MissionsPerDay, r.SpyFee, c.CaughtPercent, c.Disgrace)
	t.say("Your own security is your spies at home, plus 1 for every %d planets. Counter-intelligence doubles it, "+
		"for %d credits a planet each turn. A theft also takes %d%% of savings.",
		c.PlanetsPerGuard, c.WatchPerPlanet, c.SavingsPercent)
	t.table("Mission", "Security met", "Success")
	for i := range c.Operations {
		t.row(c.Operations[i].Name, fmt.Sprintf("%d%%", c.Operations[i].Difficulty), c.Operations[i].Gain())
	}
}

func (r ruleset) writeTreaties(t *Topic) {
	d := r.Diplomacy
	t.say("A treaty lasts %d days, on any board, and the game enforces it: neither side can attack or spy on the "+
		"other. You can keep %d. A proposal waits %d days for its answer.",
		d.TreatyDays, d.MostTreaties, d.AnswerDays)
	t.say("Reputation starts at %d. Keeping a treaty to its end adds %d; breaking one costs %d, and it mends by 1 a "+
		"day. Each %d points move your approval by 1, and below %d you can sign nothing.",
		d.UsualReputation, d.Honour, d.Dishonour, d.ReputationPerApproval, d.Outcast)
	t.table("Treaty", "Most", "Gives")
	for i := range d.Pacts {
		t.row(d.Pacts[i].Name, fmt.Sprint(d.Pacts[i].Most), d.Pacts[i].Gain())
	}
}

func (r ruleset) writeCargo(t *Topic) {
	d := r.Diplomacy
	t.say("Offer goods straight to another ruler, on any board, within %d%% of your market's price. Unlike the "+
		"market, a large lot does not move the price, and the buyer pays no fee; you pay %d%% duty. The goods are "+
		"held in escrow, and come back if the offer is declined or waits %d days. You can trade %s credits' worth "+
		"a day for each planet.",
		d.HagglePercent, d.DutyPercent, d.AnswerDays, text.Commas(d.TradePerPlanet))
	t.say("Aid is a gift of credits, goods or forces. It goes only to an empire with under %d%% of your score, "+
		"which can take %s credits' worth a day for each of its planets. The protected can neither give, take nor "+
		"trade.",
		d.AidPercent, text.Commas(d.AidPerPlanet))
}

func (r ruleset) writeFairness(t *Topic) {
	f := r.Fairness
	t.say("Spoils are full from a victim with %d%% of your score, and fall to nothing at %d%%. Each recent win over "+
		"the same victim halves them; one is forgotten every %d days. After the day's first invasion or raid they "+
		"are cut to %d%%, and so for missions.",
		f.FullSpoils, f.NoSpoils, f.GrudgeDays, f.LaterSpoils)
	t.say("An empire invaded or raided by one with %d%% of its score is shielded until midnight, unless it attacks. "+
		"One harmed by spies is on alert in the same way.",
		f.ShieldPercent)
	t.say("After day %d, a leader more than %d%% ahead is the near-winner: everyone has %d%% more attack, spycraft "+
		"and spoils against it, and it can make no new alliance.",
		r.Season.NearWinnerDay(), f.NearWinnerLead, f.NearWinnerBonus)
	t.say("A latecomer is given credits for %d%% of the middle empire's planets. An empire that falls to %d%% of "+
		"the middle score, or loses most of what it began with, can start again in the same way.",
		f.NewcomerPercent, f.RuinPercent)
}

func (r ruleset) writeSeason(t *Topic) {
	if n := r.Season; n.Days == 0 {
		t.say("This season has no end.")
	} else {
		t.say("A season lasts %s. In the finale, its last %s, every treaty ends and spoils are %d%% richer. Then the "+
			"best scores enter the hall of fame, and everyone starts again.",
			text.Count(n.Days, "day", "days"), text.Count(n.FinaleLength(), "day", "days"), n.FinaleBonus)
	}
	t.say("Computer empires, marked as such, fill a thin board and give way as people join. They play by these " +
		"rules, know only what their spies tell them, and answer treaties and offers at once.")
}
