package game

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestEndingATurnDoesWhatWasForecast(t *testing.T) {
	b := newTable(t, Dynasty())
	b.Rules.Pirates = nil
	e := b.power("Vega")
	l := b.Forecast(e)
	equal(t, "tax, upkeep, science", [...]int64{l.Tax, l.Upkeep, l.Science}, [...]int64{150_000, 24_000, 180})
	b.do(e, EndTurn{})
	equal(t, "holdings", e.Holdings, l.After)
}

func TestHighTaxLeadsThroughUnrestToRevolt(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.power("Vega")
	usual := b.Forecast(e)
	b.refused(e, SetTax{Rate: 61})
	b.do(e, SetTax{Rate: 60})
	for e.Approval >= b.Rules.Economy.Revolt {
		equal(t, "planets before the revolt", e.Planets.Total(), 200)
		b.do(e, EndTurn{})
	}
	l := b.do(e, EndTurn{}).Ledger
	equal(t, "planets", e.Planets.Total(), 196)
	within(t, "tax", l.Tax, 0, usual.Tax/2)
	within(t, "emigrants", l.Emigrated, 1, 100)
}

func TestUnpaidForcesOfEveryKindDesert(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.power("Vega")
	e.Planets.Soldier, e.Orders.Wages = 0, 0
	l := b.Forecast(e)
	equal(t, "deserters", l.Deserted, Forces{Troops: 1000, Generals: 5, Fighters: 80, Stations: 120, Spies: 8})
	b.do(e, Attack{Target: far, Forces: Forces{Troops: 5000}})
	equal(t, "upkeep with troops away", b.Forecast(e).Upkeep, l.Upkeep+5000)
}

func TestLandCostsTheSameInAnyLots(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.power("Vega")
	equal(t, "one more", b.ColonyCost(e, OrePlanet, 1), 4000+600*200)
	left := e.Credits - b.ColonyCost(e, OrePlanet, 3)
	for kind := range PlanetKind(3) {
		b.do(e, Colonise{Kind: kind, Count: 1})
	}
	equal(t, "credits", e.Credits, left)
}

func TestPricesMoveWithTradeAndNoCircleGains(t *testing.T) {
	b := newTable(t, Dynasty())
	e, other := b.power("Vega"), b.power("Draco")
	for _, lot := range []int64{1, 7, 5000} {
		before := e.Credits
		for range 5000 / lot {
			b.do(e, Buy{Item: Ore, Count: lot})
		}
		within(t, "the price", b.Price(Ore), 130, 135)
		b.do(e, Sell{Item: Ore, Count: 5000 / lot * lot})
		within(t, "the loss", before-e.Credits, 50_000, 70_000)
	}
	quote := b.Proceeds(other, Ore, 100)
	b.do(e, Sell{Item: Ore, Count: 2000})
	within(t, "what the next seller gets", b.Proceeds(other, Ore, 100), 1, quote*90/100)
}

func TestTheBankForecloses(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.power("Vega")
	b.do(e, Withdraw{Amount: b.CanWithdraw(e)})
	equal(t, "mood in debt", b.Forecast(e).ApprovalTarget, 65)
	b.refused(e, Offer{To: far, Item: Ore, Count: 1, Each: 100})
	b.do(e, Colonise{Kind: OrePlanet, Count: b.CanColonise(e, OrePlanet)})
	planets := e.Planets.Total()
	b.pass(1)
	equal(t, "planets", e.Planets.Total(), planets)
	for range 6 {
		b.pass(1)
	}
	within(t, "planets after a week", e.Planets.Total(), planets*90/100, planets-1)
}

func TestAdvancesNeedTheirStepAndExcludeTheirRival(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.power("Vega")
	const civilService, arcologies, academies, goldenAge = 0, 1, 2, 3
	b.refused(e, Discover{Advance: civilService})
	e.Science = 1e6
	b.refused(e, Discover{Advance: arcologies})
	for _, advance := range []int{civilService, arcologies, goldenAge} {
		b.do(e, Discover{Advance: advance})
		b.refused(e, Discover{Advance: advance})
	}
	b.refused(e, Discover{Advance: academies})
	l := b.Forecast(e)
	equal(t, "upkeep, room, mood", [...]int64{l.Upkeep, l.Room, l.ApprovalTarget}, [...]int64{21_600, 6660, 78})
}

func TestSuccession(t *testing.T) {
	for _, c := range []struct {
		name     bool
		act      Action
		approval int64
	}{{false, EndTurn{}, 45}, {true, EndTurn{}, 60}, {true, Retire{}, 70}} {
		b := newTable(t, Dynasty())
		e := b.found("Vega")
		b.refused(e, Retire{})
		e.Ruler = Ruler{Age: 120, Turns: 2}
		heir := e.Heirs[2]
		if c.name {
			b.do(e, NameHeir{Heir: 2})
		}
		b.do(e, c.act)
		equal(t, "approval and reigns", [...]int64{e.Approval, int64(len(e.Chronicle))}, [...]int64{c.approval, 1})
		if c.name {
			equal(t, "ruler", e.Ruler.Name, heir.Name+" I")
		}
	}
}

func TestUnplayedTurnsKeepForADay(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.found("Vega")
	b.do(e, EndTurn{})
	b.pass(1)
	equal(t, "turns", e.TurnsLeft, 29)
	b.pass(5)
	equal(t, "turns", e.TurnsLeft, 30)
}

func TestLatecomersAndTheRuinedStartWithAGrant(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.power("Vega")
	b.power("Draco")
	b.pass(1)
	within(t, "planets that a latecomer can buy", b.CanColonise(b.found("Late"), UrbanPlanet), 140, 160)
	b.refused(e, Restart{})
	e.Holdings, e.TurnsLeft = Holdings{Bank: -5000}, 3
	b.do(e, Restart{})
	equal(t, "bank, turns, credits", [...]int64{e.Bank, e.TurnsLeft, e.Credits}, [...]int64{0, 3, 20_000 + b.Grant()})
	equal(t, "protected", b.Rules.Protected(e), true)
	equal(t, "the last reign", e.Chronicle[0].Fate, "fell")
}

func TestSeasonCountsDownToAFinale(t *testing.T) {
	b := newTable(t, Dynasty())
	e, other := b.power("Vega"), b.power("Draco")
	b.pass(26)
	b.do(e, Propose{To: other.Ref()})
	b.do(other, AnswerTreaty{From: e.Ref(), Accept: true})
	b.pass(1)
	left, _ := b.DaysLeft()
	equal(t, "days left", left, 3)
	equal(t, "spoils", b.Spoils(e, b.Rules.Standing(other), Raid), 150)
	b.refused(e, Propose{To: other.Ref()})
	b.do(e, Attack{Target: other.Ref(), Forces: e.CanSend()})
	first := b.Board.FirstDay
	equal(t, "over", [...]bool{b.Calendar(nil).Over(first + 29), b.Calendar(nil).Over(first + 30),
		Calendar{FirstDay: first}.Over(first + 999)}, [...]bool{false, true, false})
}

func TestClassicRefusesWhatDynastyAdds(t *testing.T) {
	b := newTable(t, Classic())
	e, other := b.power("Vega"), b.power("Draco").Ref()
	attack := Attack{Target: other, Forces: e.CanSend()}
	for _, a := range []Action{SetTax{Rate: 1}, SetWatch{On: true}, Sell{Item: Ore, Count: 1},
		Colonise{Kind: ResearchPlanet, Count: 1},
		Discover{}, NameHeir{}, Retire{}, Restart{}, Hunt{Forces: e.CanSend()}, Muster{Attack: attack, Hours: 1},
		Attack{Target: other, Forces: e.CanSend(), Kind: Raid}, Spy{Target: other, Mission: Theft}, Propose{To: other},
		Aid{To: other, Goods: Goods{Food: 1}}, Offer{To: other, Item: Food, Count: 1, Each: 100}} {
		b.refused(e, a)
	}
}

func TestRulesSurviveStorage(t *testing.T) {
	for _, name := range []string{ClassicName, DynastyName} {
		want, _ := Preset(name)
		want.TurnsPerDay = 7
		stored, _ := json.Marshal(want)
		got, _ := Preset(name)
		if err := json.Unmarshal(stored, got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s came back as %+v (%v)", name, got, err)
		}
	}
}
