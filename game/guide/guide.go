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
		{"Forces", true, r.writeForces},
		{"Attacks and spies", r.War == nil, r.writeClassicWar},
		{"War", r.War != nil, r.writeWar},
		{"Group armadas", r.War != nil, r.writeArmadas},
		{"Pirates", r.Pirates != nil, r.writePirates},
		{"Covert work", r.Covert != nil, r.writeCovert},
		{"Treaties", r.Diplomacy != nil, r.writeTreaties},
		{"Offers and aid", r.Diplomacy != nil, r.writeCargo},
		{"Fair play", r.Fairness != game.Fairness{}, r.writeFairness},
		{"Seasons", r.Economy != nil, r.writeSeason},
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
	t.say("You get %s each midnight. %s Actions cost no turn. Ending one brings your income, pays wages and feeds "+
		"your people, just as the forecast shows; %d%% of turns also bring a small stroke of luck, good or bad.",
		text.Count(r.TurnsPerDay, "turn", "turns"), kept, r.EventPercent)
	var truce string
	if r.TurnsInProtection > 0 {
		truce = " For your first " + text.Count(r.TurnsInProtection, "turn", "turns") + " nobody can attack you or spy on you, nor you on them."
	}
	t.say("You start with %v, on %s. Your forces are %s.%s",
		r.Start.Goods, text.Count(r.Start.Planets.Total(), "planet", "planets"), r.Describe(r.Start.Forces), truce)
	if r.Economy == nil {
		t.say("Your score is your points divided by %d. A million people are %d points and each percent of the command "+
			"ship %d; %s credits, or %d of food, ore or sprockets, are 1. The tables give the points for planets and "+
			"forces.",
			r.PointsPerScore, r.PersonPoints, r.ShipPoints, text.Commas(r.CreditsPerPoint), r.GoodsPerPoint)
		return
	}
	t.say("Your score is your renown, won by victories and by your spies, plus 1 for each %s points. A credit is a "+
		"point and a debt counts against you. Planets are %d%% of their list price, a million people %d points, "+
		"goods %d%% of their usual price, and the command ship %d for each sprocket of its list cost. The other "+
		"topics give the points for forces and science.",
		text.Commas(r.PointsPerScore), r.Economy.LandWorthPercent, r.PersonPoints, r.Economy.GoodsWorthPercent, r.Economy.ShipWorth)
}

func (r ruleset) writePlanets(t *Topic) {
	if r.Economy == nil {
		t.say("Planets cost %s credits each, and every purchase adds %d for each planet of that kind that you then own.",
			text.Commas(r.PlanetPrice), r.PlanetPremium)
	} else {
		t.say("A planet costs %s credits, and %d more for each that you already own. Upkeep climbs too: %s a turn for "+
			"100 planets, %s for 300. Early on, buy all the land you can. Later, weigh it against science, the ship "+
			"and war.",
			text.Commas(r.PlanetPrice), r.RealmPremium, text.Commas(r.Economy.Upkeep(100)), text.Commas(r.Economy.Upkeep(300)))
	}
	t.say("A sprocket takes one ore. Mines need workers, and so do factories: each turns out at most %d a turn for "+
		"each million people.",
		r.OutputPerPerson)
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
		t.say("Each million people pay %d credits a turn, and each %d million eat 1 food. Fully fed, they grow %d%% a "+
			"turn while they have room. The unfed die.",
			r.TaxPerPerson, r.PeoplePerFood, r.GrowthPercent)
		return
	}
	t.say("Each million people earn %d credits a turn, and you set the tax on that. Each %d million eat 1 food. "+
		"Fed, they grow about %d%% a turn until the cities are full; %d%% of the unfed die each turn.",
		r.TaxPerPerson, r.PeoplePerFood, r.GrowthPercent, c.StarvePercent)
	t.say("Approval drifts towards the level that your tax earns, up by %d a turn or down by %d. It sets how fast "+
		"people grow and how hard they work: what they earn, and what your planets yield. So a higher tax suits a "+
		"realm of cities, and a low one mines and laboratories. Famine, debt, defeat and a bad reputation lower "+
		"it.",
		c.Rise, c.Fall)
	t.say("Below %d there is unrest: tax goes unpaid and people leave. Below %d there is revolt, and %d%% of your "+
		"planets break away each turn.",
		c.Unrest, c.Revolt, c.RevoltPercent)
	t.table("Tax", "Approval", "Mood", "Output")
	for rate := int64(10); rate <= c.MaxTax; rate += 15 {
		approval := min(max(c.UsualApproval-(rate-c.UsualTax)*c.ApprovalPerTax, 0), 100)
		t.row(fmt.Sprintf("%d%%", rate), text.Commas(approval), c.Temper(approval), fmt.Sprintf("%d%%", c.Output(approval)))
	}
}

func (r ruleset) writeBank(t *Topic) {
	t.say("Savings earn %s a day and cannot be plundered. The bank lends up to %d credits for each point of your "+
		"score, at %s a day.",
		text.PerMille(r.SavingsPerMille), r.OverdraftPerPoint, text.PerMille(r.DebtPerMille))
	if c := r.Economy; c != nil {
		t.say("A loan pays while land is cheap, but a full one costs %d approval, and a debtor can neither give aid nor "+
			"trade with another empire. Ransoms, thefts and unpaid upkeep are drawn on the bank. If you owe over %d%% "+
			"of your limit at midnight, it takes your credits, then up to %d%% of your planets at half their price.",
			c.DebtAnger, c.ForeclosePercent, c.SeizePercent)
	}
}

func (r ruleset) writeMarket(t *Topic) {
	t.say("The whole board shares one market. Buying raises a price and selling lowers it, for everyone, and the "+
		"market keeps %d%% either way. Each midnight prices move halfway back to the usual, then swing by up to "+
		"%d%%. Make what others do not, and sell a large stock over several days.",
		r.Market.FeePercent, r.Market.SwingPercent)
	t.table("Good", "Usual price")
	for _, good := range r.Market.Goods {
		t.row(good.Name, text.Commas(good.Price))
	}
}

func (r ruleset) writeResearch(t *Topic) {
	t.say("Research planets make science, which buys lasting advances. Each needs one from the step before it in "+
		"its branch. Where a step has two, choosing one shuts out the other for good. Science scores %d points "+
		"once spent and %d until then.",
		r.Research.SpentWorth, r.Research.UnspentWorth)
	t.table("Step", "Advance", "Science", "Gives")
	for _, a := range r.Research.Advances {
		t.row(fmt.Sprint(a.Branch, " ", a.Tier), a.Name, text.Commas(a.Cost), game.DescribeBoons(a.Boons))
	}
}

func (r ruleset) writeCourt(t *Topic) {
	c := r.Court
	t.say("Your ruler has a virtue and a flaw, and ages a year every %d turns. From %d each year may be the last. "+
		"Name the one of %d heirs who suits your plans: a death costs %d approval, or %d and a chance successor "+
		"if you named none.",
		c.TurnsPerYear, c.OldAge, c.Heirs, c.Mourning, c.Crisis)
	t.say("From %d a ruler can retire at no cost, so keep a good one and risk the mourning, or hand over early. The "+
		"chronicle keeps each reign and its deeds.",
		c.OldAge)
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
		t.say("Wages are paid each turn by standing order. The unpaid share of your troops deserts. Disbanding pays " +
			"nothing back.")
	} else {
		t.say("Wages are paid each turn by standing order, and %d%% of the unpaid of every kind desert. Forces away are "+
			"always paid. Disbanding pays nothing back.",
			r.Economy.DesertPercent)
	}
	ship := "It adds only to your score."
	if r.War != nil {
		ship = fmt.Sprintf("As it grows it adds up to %d%% to your attack and defence, and it is never lost.", r.War.ShipPercent)
	}
	t.say("The command ship is built of sprockets: %s for the first percent, twice that for the second, and so on. "+
		"%s",
		text.Commas(r.ShipStep), ship)
	t.table("Ware", "Price", "Wage", "Attack", "Defence", "Points")
	for _, w := range r.Wares {
		t.row(w.One, text.Commas(w.Price), figure(w.Wage), figure(w.Attack), figure(w.Defence), figure(w.Points))
	}
}
