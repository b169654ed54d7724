package game

import "testing"

func TestClassicFirstTwoTurns(t *testing.T) {
	b := newTable(t, Classic())
	e := b.found("Vega")
	equal(t, "start", e.Holdings, Holdings{Goods: Goods{Credits: 1000, Food: 50, People: 250},
		Forces: Forces{Troops: 100}, Planets: Planets{Food: 3, Urban: 6}})
	b.do(e, EndTurn{})
	b.do(e, EndTurn{})
	equal(t, "goods", e.Goods, Goods{People: 275, Food: 57, Credits: 10_776})
}

func TestClassicTurnsAreNotCarriedOver(t *testing.T) {
	b := newTable(t, Classic())
	e := b.found("Vega")
	for range 15 {
		b.do(e, EndTurn{})
	}
	b.refused(e, EndTurn{})
	b.pass(-1)
	b.pass(1)
	equal(t, "turns after the clock went back", e.TurnsLeft, 0)
	b.pass(1)
	b.pass(3)
	equal(t, "turns", e.TurnsLeft, 15)
}

func TestClassicProtectionLastsNinetyTurns(t *testing.T) {
	b := newTable(t, Classic())
	young, old := b.found("Young"), b.veteran("Old")
	young.TotalTurns, young.Spies, old.Spies = 89, 1, 1
	one := Forces{Troops: 1}
	b.refused(young, Attack{Target: old.Ref(), Forces: one})
	b.refused(young, Spy{Target: old.Ref()})
	b.refused(old, Attack{Target: young.Ref(), Forces: one})
	b.refused(old, Spy{Target: young.Ref()})
	b.do(young, EndTurn{})
	b.do(old, Attack{Target: young.Ref(), Forces: one})
	b.do(young, Spy{Target: old.Ref()})
}

func TestClassicPrices(t *testing.T) {
	b := newTable(t, Classic())
	e := b.found("Vega")
	for item, price := range map[Item]int64{Troops: 100, Generals: 500, Fighters: 1000, Stations: 1000, Food: 100, Spies: 5000} {
		e.Credits = 3*price + 7
		held := *e.At(item)
		b.refused(e, Buy{Item: item, Count: 4})
		b.do(e, Buy{Item: item, Count: 3})
		equal(t, "change", e.Credits, 7)
		equal(t, "bought", *e.At(item), held+3)
	}
	b.do(e, Disband{Item: Fighters, Count: 3})
	equal(t, "credits after disbanding", e.Credits, 7)
	b.refused(e, Buy{Item: Ore, Count: 1})

	e.Credits = 10_000
	b.do(e, Colonise{Kind: UrbanPlanet, Count: 4})
	equal(t, "change from planets", e.Credits, 10_000-2000*4-100*(6+4))

	e.Ship, e.Sprockets = 4, 50_000+60_000+1
	b.refused(e, BuildShip{Percent: 3})
	b.do(e, BuildShip{Percent: 2})
	equal(t, "ship and sprockets", [2]int64{e.Ship, e.Sprockets}, [2]int64{6, 1})
}

func TestClassicProduction(t *testing.T) {
	b := newTable(t, Classic())
	e := b.found("Vega")
	e.Planets = Planets{Food: 4, Soldier: 2, Ore: 3, Industrial: 2, Urban: 6}
	l := b.Forecast(e)
	equal(t, "output", [...]int64{l.Harvest, l.Recruits, l.Mined, l.Made, l.After.Ore}, [...]int64{40, 20, 300, 200, 100})
	e.Planets.Ore, e.Planets.Industrial, e.Ore = 50, 50, 5000
	l = b.Forecast(e)
	equal(t, "output limited by people", [...]int64{l.Mined, l.Made}, [...]int64{1000, 1000})
	e.Planets.Ore, e.Ore = 0, 30
	equal(t, "sprockets limited by ore", b.Forecast(e).Made, 30)
}

func TestClassicWagesAndFood(t *testing.T) {
	b := newTable(t, Classic())
	e := b.found("Vega")
	e.Forces = Forces{Troops: 100, Generals: 10, Fighters: 5, Stations: 5, Spies: 9}
	b.do(e, SetOrders{Orders: Orders{Wages: 60, Food: 50}})
	l := b.do(e, EndTurn{}).Ledger
	equal(t, "wages", [...]int64{l.WagesDue, l.WagesPaid}, [...]int64{1350, 810})
	equal(t, "forces", e.Forces, Forces{Troops: 60, Generals: 10, Fighters: 5, Stations: 5, Spies: 9})
	equal(t, "people on half rations", e.People, 125)

	e.Orders.Food, e.Food = 100, 1000
	e.People = 300
	equal(t, "born at the limit", b.Forecast(e).Born, 15)
	e.People = 301
	equal(t, "born over the limit", b.Forecast(e).Born, 0)
}

func TestClassicBank(t *testing.T) {
	b := newTable(t, Classic())
	saver, debtor := b.found("Saver"), b.found("Debtor")
	saver.Credits = 1_000_000
	b.do(saver, Deposit{Amount: 1_000_000})
	limit := 50 * b.Rules.Score(debtor)
	b.refused(debtor, Withdraw{Amount: limit + 1})
	equal(t, "overdraft", b.CanWithdraw(debtor), limit)
	b.do(debtor, Withdraw{Amount: 1000})
	b.pass(4)
	for range 6 {
		b.pass(1)
	}
	equal(t, "savings", saver.Bank, 1_010_000)
	equal(t, "debt", debtor.Bank, -1500)
}

func TestClassicSpying(t *testing.T) {
	b := newTable(t, Classic())
	e, target := b.veteran("Vega"), b.veteran("Draco")
	b.refused(e, Spy{Target: target.Ref()})
	const missions = 10_000
	e.Spies, e.Credits = missions, missions*1000
	var told int64
	for range missions {
		e.Used = Used{}
		if b.do(e, Spy{Target: target.Ref()}).Notices[0].To == target.ID {
			told++
		}
	}
	b.refused(e, Spy{Target: target.Ref()})
	equal(t, "credits", e.Credits, 0)
	equal(t, "spies", e.Spies, missions-told)
	within(t, "caught", told, 4800, 5000)
	intel, _ := e.IntelOn(target.Ref())
	equal(t, "report", intel.Holdings, target.Holdings)
}

func TestClassicOneAttackAndOneArmadaATurn(t *testing.T) {
	b := newTable(t, Classic())
	e, near := b.veteran("Vega"), b.veteran("Draco")
	e.Fighters = 5
	for _, target := range []Ref{near.Ref(), {Node: 2, Name: "Far"}} {
		b.refused(e, Attack{Target: target, Forces: Forces{Fighters: 1}})
		b.do(e, Attack{Target: target, Forces: Forces{Troops: 1}})
		b.refused(e, Attack{Target: target, Forces: Forces{Troops: 1}})
	}
	b.do(e, EndTurn{})
	b.do(e, Attack{Target: near.Ref(), Forces: Forces{Troops: 1}})
}

func TestClassicOdds(t *testing.T) {
	r := Classic()
	equal(t, "attack", r.AttackStrength(Forces{Troops: 100, Fighters: 20, Generals: 299}), 500*3)
	equal(t, "defence", r.DefenceStrength(Forces{Troops: 100, Stations: 20, Fighters: 7, Generals: 500}), 1500)
	equal(t, "even forces", r.winChance(Forces{Troops: 250}, Forces{Troops: 100}), 49)
	equal(t, "a third", r.winChance(Forces{Troops: 125}, Forces{Troops: 100}), 33)
	equal(t, "no defence", r.winChance(Forces{Troops: 1}, Forces{}), 99)
}

func TestClassicLossesAndPlunder(t *testing.T) {
	b := newTable(t, Classic())
	sent := Forces{Troops: 100_000, Generals: 100, Fighters: 200}
	misses := map[int64]bool{}
	for round := range 200 {
		defender := &Empire{Holdings: Holdings{
			Goods:   Goods{Credits: 5000, Food: 700, People: 90, Ore: 50, Sprockets: 50},
			Forces:  Forces{Troops: 100, Generals: 1000, Fighters: 9, Stations: 100},
			Planets: Planets{Food: 20, Ore: 40, Soldier: 60, Industrial: 19, Urban: 100}}}
		attacker := Ref{Node: round % 2}
		battle := b.begin(b.dice, noon).fightClassic(attacker, sent, defender)
		d := 100 - battle.AttackerLosses.Troops
		misses[d] = true
		within(t, "the roll", d, 1, 5)
		equal(t, "attacker", battle.AttackerLosses, Forces{Troops: 100 - d, Generals: 100, Fighters: 100 - d})
		equal(t, "defender", battle.Defence.Losses, Forces{Troops: 100, Generals: 100 - d, Stations: 100})
		var plunder Goods
		var planets Planets
		if battle.Outcome == Victory {
			plunder = Goods{Credits: 500, Food: 70, People: 9}
			if attacker.Local() {
				planets = Planets{Food: 1, Ore: 2, Soldier: 3}
			}
		}
		equal(t, "plunder", battle.Plunder, plunder)
		equal(t, "planets", battle.Planets, planets)
	}
	equal(t, "different rolls", len(misses), 5)
}

func TestClassicEvents(t *testing.T) {
	b := newTable(t, Classic())
	b.Rules = Classic()
	kinds := map[[2]int]bool{}
	var count int64
	for range 10_000 {
		e := &Empire{Holdings: Holdings{Goods: Goods{Credits: 100, Food: 100, People: 100}, Forces: Forces{Troops: 100}}}
		b.begin(b.dice, noon).randomEvent(e)
		for _, item := range []Item{People, Credits, Troops, Food} {
			if change := *e.At(item) - 100; change != 0 {
				count++
				within(t, "change", change, -5, 5)
				kinds[[2]int{int(item), int(change)}] = true
			}
		}
	}
	within(t, "events", count, 2300, 2500)
	equal(t, "kinds and sizes", len(kinds), 8*5)
}

func TestClassicScore(t *testing.T) {
	r := Classic()
	r.PointsPerScore = 1
	e := &Empire{Holdings: Holdings{
		Goods:   Goods{Credits: 1999, Food: 299, People: 3, Ore: 499, Sprockets: 599},
		Forces:  Forces{Troops: 7, Generals: 11, Fighters: 13, Stations: 17, Spies: 19},
		Planets: Planets{Food: 1, Ore: 2, Soldier: 3, Industrial: 4, Urban: 50}, Ship: 23, Bank: -2999}}
	const points = 1 + 7 + 5*11 + 10*13 + 10*17 + 60*23 + 20*10 + 2 + 10*3 - 2 + 5 + 4
	equal(t, "points", r.Score(e), points)
	equal(t, "score", Classic().Score(e), points/100)
	e.Bank = -1e9
	equal(t, "score in deep debt", Classic().Score(e), 0)
}

func TestLargeAmountsDoNotWrap(t *testing.T) {
	b := newTable(t, Classic())
	e, victim := b.veteran("Vega"), b.veteran("Draco")
	for _, count := range []int64{42_949_673, 184_467_440_737_095_517} {
		b.refused(e, Buy{Item: Troops, Count: count})
	}
	e.Credits = 2_500_000_000
	b.do(e, Deposit{Amount: e.Credits})
	b.pass(1)
	equal(t, "bank", e.Bank, 2_502_500_000)

	b.refused(e, Attack{Target: Ref{Node: 2, Name: "Far"}, Forces: Forces{Troops: 1, Fighters: 1}})
	equal(t, "troops after a failed launch", e.Troops, 100)

	e.Troops, victim.Planets = 1e9, Planets{Food: 1}
	b.do(e, Attack{Target: victim.Ref(), Forces: Forces{Troops: 1e9}})
	equal(t, "the victim's planets", victim.Planets, Planets{Food: 1})
}

func TestGarbagePlunderIsNotBelieved(t *testing.T) {
	got := Classic().DropImpossiblePlunder(Goods{Credits: 3_000_000_000, Food: 70, People: 32_000}, 30)
	equal(t, "plunder", got, Goods{Food: 70})
}
