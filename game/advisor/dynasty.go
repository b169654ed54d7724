package advisor

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// dynastyAdvice is for rules with an Economy. It returns the first urgent advice, or else the first of any kind.
func (s advisor) dynastyAdvice(e *game.Empire, l *game.Ledger) (first Advice) {
	if s.Ruined(e) {
		return Advice{Text: "Your realm lies in ruins. You can start again, protected",
			Cure: CureRestart, Urgent: remindNow(e), dire: true, Action: game.Restart{}}
	}
	for _, advise := range [...]check{s.adviseFood, s.adviseWages, s.adviseApproval, s.adviseDebt, s.adviseCourt,
		s.adviseDefence, s.adviseTax, s.adviseShip, s.adviseMarket, s.adviseLoan, s.adviseSpending,
		s.adviseAnswers, s.adviseVentures, s.adviseResearch, s.adviseFinale} {
		advice := advise(e, l)
		if advice.Urgent {
			return advice
		}
		if first.Text == "" {
			first = advice
		}
	}
	return first
}

// remindNow is true every few turns. Advice that a ruler may rightly ignore stops
// running turns only then, and not after each one.
func remindNow(e *game.Empire) bool { return e.TurnsLeft%5 == 0 }

func (s advisor) adviseApproval(e *game.Empire, l *game.Ledger) Advice {
	c := s.Rules.Economy
	if l.ApprovalTarget >= c.Unrest {
		return Advice{}
	}
	rate := max(e.TaxRate-(c.Unrest+10-l.ApprovalTarget)/c.ApprovalPerTax, 0)
	advice := Advice{Cure: CureTreasury, Urgent: l.After.Approval < c.Unrest, Action: game.SetTax{Rate: rate}}
	switch {
	case l.Seceded.Total() > 0:
		advice.Text = fmt.Sprintf("Revolt! Planets are breaking away. Cut the tax to %d%%", rate)
	case e.Approval < c.Unrest:
		advice.Text = fmt.Sprintf("Unrest is costing you tax and people. Cut the tax to %d%%", rate)
	default:
		advice.Text = fmt.Sprintf("Approval is sliding towards unrest. Cut the tax to %d%%", rate)
	}
	return advice
}

// adviseTax tells a realm of cities when its people are content enough to pay more.
func (s advisor) adviseTax(e *game.Empire, l *game.Ledger) Advice {
	const spare, leastRise = 9, 3 // approval below the usual; points of tax
	c := s.Rules.Economy
	rise := min((min(e.Approval, l.ApprovalTarget)-c.UsualApproval+spare)/c.ApprovalPerTax, c.MaxTax-e.TaxRate)
	if rise < leastRise || e.TaxRaised != 0 || e.TotalTurns < s.Rules.TurnsPerDay || 2*e.Planets.Urban < e.Planets.Total() {
		return Advice{}
	}
	return Advice{Text: fmt.Sprintf("Your cities would bear a tax of %d%%, and pay more", e.TaxRate+rise),
		Cure: CureTreasury, Action: game.SetTax{Rate: e.TaxRate + rise}}
}

// landRepaysIn reports whether a planet earns its price in so many days.
func (s advisor) landRepaysIn(e *game.Empire, days int64) bool {
	const clears = 1000 // credits a turn
	return s.ColonyCost(e, game.UrbanPlanet, 1) < days*clears*s.Rules.TurnsPerDay
}

// landIsCheap reports whether a planet earns far more than a loan costs, with time left to repay it.
func (s advisor) landIsCheap(e *game.Empire) bool {
	const days = 2
	left, counted := s.DaysLeft()
	return s.landRepaysIn(e, days) && (!counted || left > 2*days)
}

// adviseLoan suggests borrowing for planets while they are cheap.
func (s advisor) adviseLoan(e *game.Empire, _ *game.Ledger) Advice {
	loan := s.CanWithdraw(e)
	if e.Bank > 0 || e.TurnsLeft == 0 || e.TotalTurns < s.Rules.TurnsPerDay/3 || !s.landIsCheap(e) || loan < 2*s.ColonyCost(e, game.UrbanPlanet, 1) {
		return Advice{}
	}
	return Advice{Text: "Planets are cheap, and would soon repay a loan", Cure: CureTreasury,
		Urgent: remindNow(e), Action: game.Withdraw{Amount: loan}}
}

func (s advisor) adviseDebt(e *game.Empire, l *game.Ledger) Advice {
	repay := Advice{Cure: CureTreasury}
	if amount := min(e.Credits, -e.Bank); amount > 0 {
		repay.Action = game.Deposit{Amount: amount}
	}
	switch interest := s.Rules.Interest(min(e.Bank, 0), 1); {
	case e.Bank < 0 && -(e.Bank+interest) > s.ForeclosureAt(e):
		repay.Text = "The bank will foreclose tonight. Repay what you can"
	case l.Borrowed > 0 && l.After.Bank < 0:
		return Advice{Text: "Upkeep outruns your tax, and the bank lends the rest", Cure: CureTreasury, Urgent: remindNow(e)}
	case e.Bank < 0 && e.Credits >= -e.Bank && !s.landIsCheap(e):
		repay.Text = "Your debt costs " + text.Commas(-interest) + " a day, and you can repay it"
		repay.Urgent = e.TurnsLeft > 0 && remindNow(e) // or planets would take the credits
	default:
		return Advice{}
	}
	return repay
}

func (s advisor) adviseCourt(e *game.Empire, _ *game.Ledger) Advice {
	c := s.Rules.Court
	if c == nil || e.Ruler.Age < c.OldAge-2 || e.NamedHeir() >= 0 {
		return Advice{}
	}
	return Advice{Text: fmt.Sprintf("%s is %d and has named no heir", e.Ruler.Name, e.Ruler.Age),
		Cure: CureCourt, Urgent: remindNow(e)}
}

func (s advisor) adviseAnswers(e *game.Empire, _ *game.Ledger) Advice {
	for _, t := range e.Treaties {
		if t.Stage == game.Received && s.CanSign(e, t.Kind) == nil {
			return Advice{Text: t.With.Name + " awaits your answer on " + text.WithArticle(s.Rules.Pact(t.Kind).Name),
				Cure: CureDiplomacy}
		}
	}
	for _, t := range e.Tenders {
		if t.Price <= min(e.Credits, s.TradeRoom(e)) && s.CanDeal(e) == nil {
			return Advice{Text: t.From.Name + " awaits your answer on a trade", Cure: CureDiplomacy}
		}
	}
	return Advice{}
}

func (s advisor) adviseResearch(e *game.Empire, _ *game.Ledger) Advice {
	if tree := s.Rules.Research; tree != nil {
		for n, advance := range tree.Advances {
			if e.Science >= advance.Cost && tree.Progress(e, n) == game.Open {
				return Advice{Text: "Your scholars have enough science for an advance", Cure: CureResearch}
			}
		}
	}
	return Advice{}
}

// adviseDefence asks for enough to turn away the pirates. It lets the defence
// fall well short before it speaks, so as not to nag after every planet.
func (s advisor) adviseDefence(e *game.Empire, _ *game.Ledger) Advice {
	const perPlanet = 900
	r := s.Rules
	if r.War == nil {
		return Advice{}
	}
	left, goal := r.ProtectionLeft(e), game.Times(e.Planets.Total(), perPlanet)
	for _, band := range s.Board.Pirates {
		goal = max(goal, min(game.Percent(r.DefenceStrength(band.Forces), 140), 2*goal))
	}
	onMap := e.Front.Out().Forces // unlike an armada, these are not on their way back
	defence := r.DefenceStrength(e.Forces.Plus(e.Away()).Minus(onMap)) + r.War.MilitiaOf(e)
	ware, _ := r.Ware(game.Stations)
	if left > r.TurnsPerDay/3 || defence >= game.Percent(goal, 70) || e.Credits < 5*ware.Price {
		return Advice{}
	}
	advice := Advice{Text: "Your defences are thin, and pirates prey on the weak", Cure: CureBuy, Urgent: remindNow(e)}
	if r.DefenceStrength(onMap) > defence/4 { // a token force is not the cause
		advice.Text = "Your defences are thin: forces on the map do not guard home"
	}
	if left > 0 {
		advice.Text = "Protection ends in " + text.Count(left, "turn", "turns") + " and your defences are thin"
	}
	if space, ground := r.Arms(e.Forces, false); ground < space {
		ware, _ = r.Ware(game.Troops)
	}
	advice.Action = game.Buy{Item: ware.Item, Count: min((goal-defence)/ware.Defence+1, s.CanBuy(e, ware.Item)/2)}
	return advice
}

// adviseMarket points out a stock that would buy a planet at a fair price.
func (s advisor) adviseMarket(e *game.Empire, l *game.Ledger) Advice {
	if s.Rules.Market == nil {
		return Advice{}
	}
	for _, good := range s.Rules.Market.Goods {
		spare := s.CanSell(e, good.Item)
		if good.Item == game.Food {
			spare = min(spare, e.Food-game.Times(l.FoodDue, s.Rules.TurnsPerDay))
		}
		proceeds := s.Proceeds(e, good.Item, spare)
		if spare > 0 && proceeds >= s.ColonyCost(e, game.UrbanPlanet, 1) && proceeds/spare >= game.Percent(good.Price, 80) {
			return Advice{Text: "Your spare " + good.Name + " would fetch " + text.Commas(proceeds) + " credits",
				Cure: CureMarket, Action: game.Sell{Item: good.Item, Count: spare}}
		}
	}
	return Advice{}
}

// adviseShip uses up sprockets. Once planets are dear it suggests buying more, while they cost about what they score.
func (s advisor) adviseShip(e *game.Empire, _ *game.Ledger) Advice {
	const dearDays, step, fairPrice = 17, 10, 115 // percent of the ship, and of a sprocket's worth
	if pct := s.CanBuildShip(e); pct > 0 {
		return Advice{Text: "You have sprockets for " + text.Commas(pct) + "% more command ship",
			Cure: CureBuy, Urgent: remindNow(e), Action: game.BuildShip{Percent: pct}}
	}
	if s.Rules.Market == nil || s.Rules.War == nil || s.landRepaysIn(e, dearDays) {
		return Advice{}
	}
	for pct := min(step, 100-e.Ship); pct > 2; pct /= 2 {
		count := s.ShipCost(e, pct) - e.Sprockets
		if count <= s.CanBuy(e, game.Sprockets) && s.Cost(e, game.Sprockets, count) <= game.Percent(count*s.Rules.Economy.ShipWorth, fairPrice) {
			return Advice{Text: "Planets are dear, and a command ship adds to every battle", Cure: CureMarket,
				Urgent: remindNow(e), Action: game.Buy{Item: game.Sprockets, Count: count}}
		}
	}
	return Advice{}
}

// adviseSpending finds a use for idle credits.
func (s advisor) adviseSpending(e *game.Empire, l *game.Ledger) Advice {
	can := s.CanColonise(e, game.UrbanPlanet)
	if left, counted := s.DaysLeft(); can == 0 || counted && left <= 2 { // A planet no longer has time to earn its price.
		return Advice{}
	}
	buy := func(kind game.PlanetKind, count int64, why string) Advice {
		return Advice{Text: why + ". You can afford " + text.Count(can, "planet", "planets"), Cure: CureColonise,
			Urgent: can > 1 && remindNow(e), Action: game.Colonise{Kind: kind, Count: min(count, can)}}
	}
	farm, _ := s.Rules.Planet(game.FoodPlanet)
	switch hunger := l.Room/s.Rules.PeoplePerFood + 1 - l.Harvest; {
	case hunger > 0:
		return buy(game.FoodPlanet, hunger/farm.Yield+1, "Cities need more farms")
	case s.Rules.Research != nil && e.Planets.Research*7 < e.Planets.Total()-30:
		return buy(game.ResearchPlanet, e.Planets.Total()/5-e.Planets.Research, "Your research lags")
	case l.After.People >= game.Percent(l.Room, 60):
		// People take about a day to double, and empty cities only cost upkeep.
		city, _ := s.Rules.Planet(game.UrbanPlanet)
		return buy(game.UrbanPlanet, (2*l.After.People-l.Room)/city.Yield+1, "Your cities are filling")
	}
	if staffed := s.minesStaffed(e, l); staffed > 0 {
		return buy(game.OrePlanet, staffed, "Mines pay at once")
	}
	return Advice{}
}

// minesStaffed is how many more ore planets the people could work.
func (s advisor) minesStaffed(e *game.Empire, l *game.Ledger) int64 {
	mine, _ := s.Rules.Planet(game.OrePlanet)
	return (game.Times(e.People, s.Rules.OutputPerPerson) - l.Mined) / mine.Yield
}

// adviseVentures names what is left to do once the day's turns are played.
func (s advisor) adviseVentures(e *game.Empire, _ *game.Ledger) Advice {
	const goodOdds = 80
	if e.TurnsLeft > 0 {
		return Advice{}
	}
	for at := len(s.Board.Pirates) - 1; at >= 0 && !e.Today.Hunted && s.AttacksLeft(e) > 0 && e.Troops > 0; at-- {
		band, hunt := s.Board.Pirates[at], game.Hunt{Band: at, Forces: e.CanSend()}
		if odds := s.HuntOdds(e, hunt); odds >= goodOdds {
			return Advice{Text: fmt.Sprintf("Hunt the %s: %d%% odds for %s credits",
				band.Name, odds, text.Commas(s.Prize(band).Credits)),
				Cure: CureAttack, Band: at}
		}
	}
	if s.Rules.Protected(e) {
		return Advice{}
	}
	for _, a := range s.Armadas(e) {
		if !a.Sailed && !a.Has(e) && s.AttacksLeft(e) > 0 && !e.Bound(a.Target) {
			return Advice{Text: "An armada musters against " + a.Target.Name + ". You can join", Cure: CureFleets}
		}
	}
	switch {
	case s.CanSign(e, game.TradePact) == nil && !slices.ContainsFunc(e.Treaties, func(t game.Treaty) bool { return t.Stage != game.InForce }):
		return Advice{Text: "You could sign a trade pact, for peace and profit", Cure: CureDiplomacy}
	case e.Today.Attacks == 0 && e.Today.Looks == 0 && e.Spies > 0 && s.MissionsLeft(e, game.Look) > 0:
		return Advice{Text: "You can still attack today. Spy first, to see your odds", Cure: CureSpy}
	}
	return Advice{}
}

func (s advisor) adviseFinale(*game.Empire, *game.Ledger) Advice {
	switch left, counted := s.DaysLeft(); {
	case counted && left == 0:
		return Advice{Text: "The last day has passed. Play on until the season's end is called"}
	case s.Finale():
		return Advice{Text: "The finale: " + text.Count(left, "day", "days") + " left, no treaties, and richer spoils"}
	}
	return Advice{}
}
