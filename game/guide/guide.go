// Package guide writes the player's guide from a ruleset's own numbers. It is the program's own.
package guide

import (
	"fmt"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Topic is a page of the player's guide, in plain text, with the ruleset's own numbers.
type Topic struct {
	Title  string
	Text   []string // paragraphs, not wrapped
	Tables []Table
}

// Table is rows of cells under a head. With two spaces between columns it fits in 74.
type Table struct {
	Head []string
	Rows [][]string
}

func (t *Topic) say(format string, args ...any) {
	t.Text = append(t.Text, fmt.Sprintf(format, args...))
}

func (t *Topic) table(head ...string) { t.Tables = append(t.Tables, Table{Head: head}) }

func (t *Topic) row(cells ...string) {
	last := &t.Tables[len(t.Tables)-1]
	last.Rows = append(last.Rows, cells)
}

func figure(n int64) string {
	if n == 0 {
		return "-"
	}
	return text.Commas(n)
}

// ruleset writes the topics, one to a method.
type ruleset struct{ *game.Rules }

// Topics returns the guide to the ruleset: a topic for each part that is switched on.
func Topics(rules *game.Rules) (topics []Topic) {
	r := ruleset{rules}
	for _, page := range [...]struct {
		title string
		on    bool
		write func(*Topic)
	}{
		{"Turns and score", true, r.writeTurns},
		{"Planets", true, r.writePlanets},
		{"People and tax", true, r.writePeople},
		{"The bank", true, r.writeBank},
		{"The market", r.Market != nil, r.writeMarket},
		{"Research", r.Research != nil, r.writeResearch},
		{"Your house", r.Court != nil, r.writeCourt},
		{"Prestige and awards", r.Houses != nil, r.writePrestige},
		{"The council", r.Council != nil, r.writeCouncil},
		{"Forces", true, r.writeForces},
		{"Attacks and spies", r.War == nil, r.writeClassicWar},
		{"War", r.War != nil, r.writeWar},
		{"Plans and postures", r.Postures != nil, r.writePostures},
		{"Group armadas", r.War != nil, r.writeArmadas},
		{"The Frontier", r.Frontier != nil, r.writeFrontier},
		{"Nights and sieges", r.Frontier != nil, r.writeNights},
		{"Great works", r.Frontier != nil, r.writeWorks},
		{"Pirates", r.Pirates != nil, r.writePirates},
		{"Covert work", r.Covert != nil, r.writeCovert},
		{"Treaties", r.Diplomacy != nil, r.writeTreaties},
		{"Offers and aid", r.Diplomacy != nil, r.writeCargo},
		{"Rivals", r.Rivals != nil, r.writeRivals},
		{"Fair play", r.Fairness != game.Fairness{}, r.writeFairness},
		{"Seasons", r.Economy != nil, r.writeSeason},
		{"The Gazette", r.Gazette != nil, r.writeGazette},
		{"Mail", true, r.writeMail},
	} {
		if page.on {
			topic := Topic{Title: page.title}
			page.write(&topic)
			topics = append(topics, topic)
		}
	}
	return topics
}

func (r ruleset) writeTurns(t *Topic) {
	kept := "Unplayed turns are lost."
	if r.TurnDaysKept > 0 {
		kept = "Unplayed turns keep for " + text.Count(r.TurnDaysKept, "day.", "days.")
	}
	t.say("You get %s each day. %s You can take any number of actions in a turn. Ending the turn brings your "+
		"income, pays wages and feeds your people, just as the forecast shows. %d%% of turns also bring a small "+
		"stroke of luck, good or bad.", text.Count(r.TurnsPerDay, "turn", "turns"), kept, r.EventPercent)
	if r.Economy == nil {
		t.say("In a league that the original game can join, you cannot buy, colonise, build or bank once the day's turns " +
			"are gone, so do that before you end the last one. There, an armada also draws its wages in the turn of its " +
			"launch, and any of its troops that go unpaid desert when it lands.")
	}
	var truce string
	if r.TurnsInProtection > 0 {
		truce = " For your first " + text.Count(r.TurnsInProtection, "turn", "turns") +
			" you are under protection: nobody can attack you or spy on you, and you cannot attack or spy on them."
	}
	t.say("You start with %v, on %s. Your forces are %s.%s",
		r.Start.Goods, text.Count(r.Start.Planets.Total(), "planet", "planets"), r.Describe(r.Start.Forces), truce)
	if r.Economy == nil {
		t.say("Your score is your points divided by %d. A million people are worth %d points, and each percent of the "+
			"command ship %d. You get 1 point for %s credits, and 1 for %d food, ore or sprockets. The tables in other "+
			"topics give the points for planets and forces.",
			r.PointsPerScore, r.PersonPoints, r.ShipPoints, text.Commas(r.CreditsPerPoint), r.GoodsPerPoint)
		return
	}
	t.say("Your score is your renown, which you win in battle and by covert missions, plus 1 for every %s points that "+
		"you own. A credit is worth 1 point, and debt is subtracted. Planets are worth %d%% of their price before "+
		"discounts, and goods %d%% of their usual price. A million people are worth %d points. The command ship is "+
		"worth %d for each sprocket of its cost before discounts. Other topics give the points for forces and "+
		"science.",
		text.Commas(r.PointsPerScore), r.Economy.LandWorthPercent, r.Economy.GoodsWorthPercent,
		r.PersonPoints, r.Economy.ShipWorth)
}

func (r ruleset) writePlanets(t *Topic) {
	if r.Economy == nil {
		t.say("Planets cost %s credits each. Every purchase also has a fee of %d for each planet of that kind that you own "+
			"after it.", text.Commas(r.PlanetPrice), r.PlanetPremium)
	} else {
		t.say("A planet costs %s credits, and %d more for each that you already own. Upkeep climbs too: %s credits a turn "+
			"for 100 planets, and %s for 300. Early on, buy all the planets you can. Later, science, the command ship or "+
			"war may pay better.",
			text.Commas(r.PlanetPrice), r.RealmPremium, text.Commas(r.Economy.Upkeep(100)), text.Commas(r.Economy.Upkeep(300)))
	}
	t.say("Industrial planets turn ore into sprockets, one for one, and sprockets build the command ship. Both need "+
		"workers: for each million people, you can make at most %d ore and %s a turn.",
		r.OutputPerPerson, text.Count(r.OutputPerPerson, "sprocket", "sprockets"))
	head := []string{"Planet", "Gives", "Points"}
	if r.Economy != nil {
		head = head[:2]
	}
	t.table(head...)
	for _, p := range r.Planets {
		gives := text.Commas(p.Yield) + " " + p.Gives + " a turn"
		if p.Kind == game.UrbanPlanet {
			gives = "room for " + text.Commas(p.Yield) + " million people"
		}
		t.row([]string{p.Name, gives, figure(p.Points)}[:len(head)]...)
	}
}

func (r ruleset) writePeople(t *Topic) {
	c := r.Economy
	if c == nil {
		t.say("Each million people pay %d credits a turn. They eat 1 food a turn for each %d million, plus 1. If all are "+
			"fed, they grow %d%% a turn while they have room. Those who are not fed die.",
			r.TaxPerPerson, r.PeoplePerFood, r.GrowthPercent)
		return
	}
	t.say("Each million people earn %d credits a turn, and you set the tax on that. They eat 1 food a turn for each %d "+
		"million, plus 1. If all are fed, they grow about %d%% a turn until your urban planets are full. Of those who "+
		"are not fed, %d%% die each turn.", r.TaxPerPerson, r.PeoplePerFood, r.GrowthPercent, c.StarvePercent)
	t.say("Approval is how much your people like you. Each turn it moves towards the level in the table, by up to %d if "+
		"rising or %d if falling. Famine, debt, defeat and a bad reputation lower it. Approval sets how fast people "+
		"grow, how much they earn and how much your planets yield. So a higher tax suits an empire of urban planets, "+
		"and a low tax suits one of mines and laboratories.", c.Rise, c.Fall)
	t.say("A change in the tax is felt at once, before the new rate is collected: each point costs %d approval, and a cut "+
		"gives it back. A steady rate therefore earns more than one that you keep changing.", c.ApprovalPerTax)
	t.say("Below %d approval there is unrest: some tax goes unpaid, and people leave. Below %d there is revolt, and "+
		"%d%% of your planets break away each turn.", c.Unrest, c.Revolt, c.RevoltPercent)
	t.table("Tax", "Approval", "Mood", "Output")
	for rate := int64(10); rate <= c.MaxTax; rate += 15 {
		approval := min(max(c.UsualApproval-(rate-c.UsualTax)*c.ApprovalPerTax, 0), 100)
		t.row(fmt.Sprintf("%d%%", rate), text.Commas(approval), c.ApprovalName(approval), fmt.Sprintf("%d%%", c.Output(approval)))
	}
}

func (r ruleset) writeBank(t *Topic) {
	t.say("Savings earn %s a day. The bank lends up to %d credits for each point of your score, at %s a day.",
		text.PerMille(r.SavingsPerMille), r.OverdraftPerPoint, text.PerMille(r.DebtPerMille))
	if r.War == nil {
		t.say("Attackers cannot plunder your savings.")
	}
	if c := r.Economy; c != nil {
		t.say("Savings are safer than credits in hand, but they can be taken. Raiders and pirates demand a ransom, and " +
			"enemy spies can steal from you. If your credits in hand do not cover a ransom, a theft or your upkeep, the " +
			"rest comes out of your savings, and after that is borrowed. A theft also takes a share of your savings.")
		if c.RansomInFull {
			t.say("Debt is no defence: the bank pays a ransom even when that takes you over your limit.")
		}
		t.say("A loan is worth taking while planets are cheap. But borrowing to your limit costs %d approval, and while in "+
			"debt you can neither give aid nor trade with another empire. If you owe over %d%% of your limit as a day ends, "+
			"the bank takes your credits. If that is not enough, it takes up to %d%% of your planets, at half their "+
			"price.", c.DebtAnger, c.ForeclosePercent, c.SeizePercent)
	}
}

func (r ruleset) writeMarket(t *Topic) {
	t.say("The whole board shares one market. Buying raises a price for everyone, and selling lowers it. The market "+
		"takes a %d%% fee on both. Each night, prices move halfway back to their usual level, then swing by up to "+
		"%d%%. Make what others do not, and sell a large stock over several days.",
		r.Market.FeePercent, r.Market.SwingPercent)
	t.table("Good", "Usual price")
	for _, good := range r.Market.Goods {
		t.row(good.Name, text.Commas(good.Price))
	}
}

func (r ruleset) writeResearch(t *Topic) {
	t.say("Research planets make science, which buys lasting advances. Each branch has numbered steps, which you take "+
		"in order. Where a step has two advances, you can only ever have one of them. Each unit of science is worth "+
		"%d points once spent, and %d until then.", r.Research.SpentWorth, r.Research.UnspentWorth)
	t.table("Step", "Advance", "Science", "Gives")
	for _, a := range r.Research.Advances {
		t.row(fmt.Sprint(a.Branch, " ", a.Tier), a.Name, text.Commas(a.Cost), game.DescribeBoons(a.Boons))
	}
}

func (r ruleset) writeCourt(t *Topic) {
	c := r.Court
	t.say("Your ruler has a virtue and a flaw, and ages a year every %d turns. From the age of %d, the ruler may die in "+
		"any year. You have %d heirs: name the one who suits your plans. A death costs %d approval. If you have named "+
		"no heir, it costs %d, and an heir is picked at random.",
		c.TurnsPerYear, c.OldAge, c.Heirs, c.Mourning, c.Crisis)
	t.say("From the age of %d, a ruler with a named heir can retire, which costs no approval. So you can hand over "+
		"safely, or keep a good ruler and risk a death. Your chronicle records each reign and its deeds.", c.OldAge)
	t.table("Virtue", "Gives", "Flaw", "Gives")
	cells := func(traits []game.Trait, i int) []string {
		if i >= len(traits) {
			return []string{"", ""}
		}
		return []string{traits[i].Name, traits[i].Boon.String()}
	}
	for i := range max(len(c.Virtues), len(c.Flaws)) {
		t.row(append(cells(c.Virtues, i), cells(c.Flaws, i)...)...)
	}
}

func (r ruleset) writeForces(t *Topic) {
	if r.Economy == nil {
		t.say("Wages are paid automatically each turn, by a standing order that you can change. If you pay only part of " +
			"them, the unpaid share of your troops deserts. You can disband forces, but get nothing back.")
	} else {
		t.say("Wages are paid automatically each turn, by a standing order that you can change. If you pay only part of "+
			"them, %d%% of the unpaid forces of every kind desert. Forces that are away are always paid in full. You can "+
			"disband forces, but get nothing back.", r.Economy.DesertPercent)
	}
	ship := "It adds only to your score."
	if r.War != nil {
		ship = fmt.Sprintf("As it grows it adds up to %d%% to your attack and defence, and it is never lost.", r.War.ShipPercent)
	}
	t.say("The command ship is built of sprockets: %s for the first percent, twice that for the second, three times for "+
		"the third, and so on. %s", text.Commas(r.ShipStep), ship)
	t.table("Ware", "Price", "Wage", "Attack", "Defence", "Points")
	for _, w := range r.Wares {
		t.row(w.One, text.Commas(w.Price), figure(w.Wage), figure(w.Attack), figure(w.Defence), figure(w.Points))
	}
}

func (r ruleset) writeMail(t *Topic) {
	t.say("You can write to any ruler, on this board or another. A letter holds %s characters, or fewer if it goes to "+
		"another board of a classic league. If you mute a sender, their mail is discarded and they are not told.",
		text.Commas(game.MaxLetter))
	announcements := "You can make"
	if r.Diplomacy == nil {
		announcements = "If your board is in a sealed league, you can make"
	}
	t.say("%s %d announcements a day. An announcement is a letter to every ruler on one board.",
		announcements, game.BroadcastsPerDay)
}
