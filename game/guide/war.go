package guide

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (r ruleset) writeClassicWar(t *Topic) {
	t.say("Each turn you can make one attack on this board, and send one armada to attack on another board. Each needs "+
		"at least one troop. Every full %d generals add your basic attack strength again, so the first %[1]d double "+
		"it. Your chance of winning is your share of all the strength in the battle.", r.GeneralsPerBonus)
	t.say("Win or lose, troops fight troops, generals fight generals and fighters fight stations. Each unit kills about "+
		"one enemy. A victory takes %d%% of the defender's people, credits in hand and food. On this board it takes a "+
		"few planets too.", r.PlunderPercent)
	t.say("Once a turn, you can send a spy to look at a rival on this board, for %s credits. %d%% of spies are caught.",
		text.Commas(r.SpyFee), r.SpyCaughtPercent)
}

func (r ruleset) writeWar(t *Topic) {
	w := r.War
	t.say("You have %d attacks a day, on this board or another. Spy first to see your odds. A battle is fought in "+
		"rounds, and whoever wins the last round wins the battle. In each round, luck changes each side's strength by "+
		"up to %d%%. Winning a round makes you %d%% stronger in the later ones. An even round costs each side %d%% of "+
		"the forces that fight in it.", w.AttacksPerDay, w.LuckPercent, w.Momentum, w.LossPercent)
	t.say("Fighters and stations fight in space, and troops on the ground. A general makes %d troops %d%% stronger. "+
		"Each planet adds %d to its owner's defence. Only fighters can bombard. A bombardment does not shield its "+
		"victim (see Fair play), so you can invade straight after it.", w.TroopsPerGeneral, w.LeadPercent, w.Militia)
	t.say("A successful invasion or raid wins renown, which adds to your score, and the spoils in the first table. You "+
		"get full renown for beating a defence of %s strength for each planet, and less for a weaker one. Against a "+
		"defence under half that strong, spoils fall too, but not below %d%%. A beaten defender loses more approval "+
		"the more one-sided the battle was, so keep a defence even if it may lose.",
		text.Commas(w.WorthyDefence), w.WalkoverSpoils)
	t.say("The first table also shows how much of the defence each attack has to face. The second shows how much space " +
		"and ground forces count in each round.")
	t.table("Attack", "Defence faced", "Victory takes")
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
	t.say("Several rulers can attack together, to beat a foe too strong for any one of them. The leader musters an "+
		"armada, and chooses a wait of 1 to %d hours. It leaves on the first full hour after that wait. Until then, "+
		"up to %d other rulers of your board can join it. Leading or joining uses one of your attacks for the day. "+
		"The target cannot see the armada.", r.War.MaxMusterHours, game.MaxArmadaRulers-1)
	t.say("At most %d armadas can be mustering on a board at once.", game.MaxMusteringArmadas)
	t.say("Forces that are waiting in an armada do not defend you, but you can take them back until it leaves. Each " +
		"ruler's share of the losses depends on how many units they sent, and their share of the spoils on what those " +
		"units cost.")
}

func (r ruleset) writePirates(t *Topic) {
	p := r.Pirates
	t.say("There are %d bands of pirates, which grow as the board's empires do. Once your protection ends, a band "+
		"attacks you in %d%% of turns. If it is stronger than your defence, it takes %d%% of your goods and credits "+
		"in hand, and a ransom of %s credits for each of your planets.",
		len(p.Dens), p.RaidPercent, p.TheftPercent, text.Commas(p.Ransom))
	t.say("Once a day, even under protection, you can use one of your attacks to hunt a band. The battle is fought as a "+
		"raid, and you see the odds first. A victory takes %d%% of the band's hoard. Hoards grow each night, and "+
		"whenever the band robs someone.", p.PrizePercent)
}

func (r ruleset) writeCovert(t *Topic) {
	c := r.Covert
	t.say("Each day you can spy %d times and run %d harmful missions, on any board. You pay %d credits for each spy "+
		"that you send. Your chance depends on the size of your team against the target's security. The table shows "+
		"how much of that security each mission has to face.", c.LooksPerDay, c.MissionsPerDay, r.SpyFee)
	t.say("If a mission fails, you lose %d%% of the team and the target learns who sent it. A failed harmful mission "+
		"also costs you %d reputation. If a harmful mission works, you win renown and the target does not learn who "+
		"did it.", c.CaughtPercent, c.Disgrace)
	t.say("Your own security is the number of your spies at home, plus 1 for every %d planets. Counter-intelligence "+
		"doubles it, and costs %d credits a planet each turn. A theft takes the amount in the table, plus %d%% of the "+
		"target's savings.", c.PlanetsPerGuard, c.WatchPerPlanet, c.SavingsPercent)
	if c.WatchFeeDays > 0 {
		t.say("Starting counter-intelligence costs as much as %s of it, so leave it on for as long as you need it.",
			text.Count(c.WatchFeeDays, "day", "days"))
	}
	t.table("Mission", "Security faced", "Success")
	for i := range c.Operations {
		t.row(c.Operations[i].Name, fmt.Sprintf("%d%%", c.Operations[i].Difficulty), c.Operations[i].Gain())
	}
}

func (r ruleset) writeTreaties(t *Topic) {
	d := r.Diplomacy
	t.say("You can sign a treaty with a ruler on any board. It lasts for the day of signing and %d more days. The game "+
		"enforces it: neither side can attack or spy on the other. You can have %d treaties, counting those that you "+
		"have proposed, and the table gives the limit for each kind. A proposal can be answered on the day it arrives "+
		"and for %d more days.", d.TreatyDays, d.MostTreaties, d.AnswerDays)
	t.say("If two rulers propose the same treaty to each other at once, it is signed. If the treaties differ, the " +
		"lesser one stands to be answered.")
	t.say("Your reputation starts at %d. Keeping a treaty to its end adds %d, and breaking one costs %d. A reputation "+
		"below %[1]d recovers by 1 a day. Every %[4]d points above or below %[1]d raise or lower your approval by 1. "+
		"Below %[5]d, you cannot sign a treaty.",
		d.UsualReputation, d.Honour, d.Dishonour, d.ReputationPerApproval, d.Outcast)
	t.table("Treaty", "Limit", "Gives")
	for i := range d.Pacts {
		t.row(d.Pacts[i].Name, fmt.Sprint(d.Pacts[i].Most), d.Pacts[i].Gain())
	}
}

func (r ruleset) writeCargo(t *Topic) {
	d := r.Diplomacy
	t.say("You can offer goods to a ruler on any board, at a price within %d%% of your market's. A large offer does not "+
		"move the market price, and the buyer pays no fee, but you pay %d%% duty. The goods are held until the buyer "+
		"answers. They come back if the offer is declined, or is still unanswered %d full days after the day it "+
		"arrives. Each day you can trade %s credits' worth for each of your planets.",
		d.HagglePercent, d.DutyPercent, d.AnswerDays, text.Commas(d.TradePerPlanet))
	t.say("Aid is a gift of credits, goods or forces. You can send it only to an empire with under %d%% of your score. "+
		"Each day, an empire can receive %s credits' worth for each of its planets.",
		d.AidPercent, text.Commas(d.AidPerPlanet))
	if most := r.Fairness.PeopleAidPercent; most > 0 {
		t.say("Another caller of your own board must also have under %d%% of the board's middle score.", most)
	}
	t.say("You can have %d offers and shipments of aid out at once. An empire under protection cannot trade, or give or "+
		"receive aid.", game.MaxCargoes)
}

func (r ruleset) writeFairness(t *Topic) {
	f := r.Fairness
	var runnerUp string
	if f.RunnerUpSpoils > 0 {
		runnerUp = fmt.Sprintf(" The empire in second place always yields at least %d%%.", f.RunnerUpSpoils)
	}
	forgotten := fmt.Sprintf("every %d days", f.GrudgeDays)
	if f.PeopleGrudgeDays > 0 {
		forgotten += fmt.Sprintf(", or every %d between two callers of one board", f.PeopleGrudgeDays)
	}
	later := "After your first invasion or raid of the day, later ones bring only %d%% of the spoils. The same goes for " +
		"harmful missions after your first."
	if f.OneBlow {
		later = "Only your first invasion, raid or harmful mission of the day pays in full. Later ones bring %d%% of the spoils."
	}
	t.say("Attacking the weak pays little. You get full spoils from a victim with at least %d%% of your score. They "+
		"shrink for a smaller victim, down to nothing at %d%%.%s Each recent win over the same victim halves them, and "+
		"one such win is forgotten %s. "+later, f.FullSpoils, f.NoSpoils, runnerUp, forgotten, f.LaterSpoils)
	t.say("An empire that loses to an invasion or raid is shielded from attack until the day ends, or until it attacks "+
		"someone. An empire harmed by spies is on alert, and safe from harmful missions, until the day ends. Both apply "+
		"only if the attacker had at least %d%% of the victim's score. Once you have plundered, bombarded or harmed "+
		"an empire with spies, you cannot do the same to it again that day.", f.ShieldPercent)
	t.say("After day %d, a leader who is more than %d%% ahead of second place is the near-winner. Everyone gets %d%% "+
		"more attack, spycraft and spoils against it, and it cannot make a new alliance.",
		r.Season.NearWinnerDay(), f.NearWinnerLead, f.NearWinnerBonus)
	t.say("If you join late, you are given enough credits to reach %d%% of the planets of the board's middle-ranked "+
		"empire. You can also start again, with what is left of that help, if you are ruined: "+
		"if you fall to %d%% of the middle "+
		"score after protection, or lose most of the people or planets that you began with.",
		f.NewcomerPercent, f.RuinPercent)
	t.say("If your empire ends and you found another in the same season, you keep your ruler, your mutes, a bad " +
		"reputation and what you have used of the day. Those who muted you still do not hear you. You can begin " +
		"again once a day.")
}

func (r ruleset) writeSeason(t *Topic) {
	if n := r.Season; n.Days == 0 {
		t.say("This season has no end.")
	} else {
		t.say("A season lasts %s. In the finale, which is its last %s, no treaty holds and spoils are %d%% richer. When it "+
			"ends, the best scores enter the hall of fame and everyone starts again. You are told how you did at your next "+
			"call, and Scores has the final tables of every past season.",
			text.Count(n.Days, "day", "days"), text.Count(n.FinaleLength(), "day", "days"), n.FinaleBonus)
	}
	t.say("On a board with few players, computer empires make up the numbers, and leave as people join. They are marked " +
		"as computers. They play by these rules, know only what their spies tell them, and answer treaties and offers " +
		"at once. Each plays its turns at an hour of its own, which changes from day to day.")
	if r.Difficulty != game.Normal {
		t.say("This season, their difficulty is set to %v.", r.Difficulty)
	}
}
