package game

import "testing"

// taxOver ends so many turns, each at the next of the rates, and returns the tax collected.
func taxOver(t *testing.T, rules *Rules, turns int, rates ...int64) (collected int64) {
	b := newTable(t, rules)
	b.Rules.Pirates, b.Rules.Court = nil, nil
	e := b.power("Vega")
	e.Planets.Food, e.TurnsLeft = 200, int64(turns)
	for turn := range turns {
		b.do(e, SetTax{Rate: rates[turn%len(rates)]})
		collected += b.do(e, EndTurn{}).Ledger.Tax
	}
	return collected
}

// Under version 1.0.0 the first of these cycles collected far more than any steady rate.
func TestNoCycleOfTheTaxBeatsTheBestSteadyRate(t *testing.T) {
	const turns = 90
	for name, rules := range map[string]func() *Rules{"a season that 1.0.0 began": Dynasty, "a new season": NewDynasty} {
		var steady int64
		for rate := range int64(61) {
			steady = max(steady, taxOver(t, rules(), turns, rate))
		}
		cycles := [][]int64{{60, 16, 16}, {60, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30}}
		for dice := NewDice(1, 1); len(cycles) < 200; {
			cycle := make([]int64, dice.Roll(2, 6))
			for i := range cycle {
				cycle[i] = dice.Roll(0, 60)
			}
			cycles = append(cycles, cycle)
		}
		for _, cycle := range cycles {
			if got := taxOver(t, rules(), turns, cycle...); got > boosted(steady, 2) {
				t.Errorf("%s: rates of %v collect %d, and the best steady rate %d", name, cycle, got, steady)
			}
		}
	}
}

func TestATaxRateThatIsPutBackBeforeTheTurnCostsNothing(t *testing.T) {
	b := newTable(t, NewDynasty())
	e := b.power("Vega")
	usual, rate := b.Forecast(e), e.TaxRate
	b.do(e, SetTax{Rate: rate + 10})
	within(t, "approval after a rise", b.Forecast(e).After.Approval, 0, usual.After.Approval-10)
	b.do(e, SetTax{Rate: rate})
	equal(t, "the turn", b.Forecast(e).After, usual.After)
}

func TestStartingCounterIntelligenceCostsADaysPay(t *testing.T) {
	b := newTable(t, NewDynasty())
	e := b.power("Vega")
	had, upkeep := e.Credits, b.Forecast(e).Upkeep
	b.do(e, SetWatch{On: true})
	b.do(e, SetWatch{On: true})
	equal(t, "the fee", had-e.Credits, (b.Forecast(e).Upkeep-upkeep)*b.Rules.TurnsPerDay)
	b.do(e, SetWatch{})
	e.Credits = 0
	b.refused(e, SetWatch{On: true})
}

func TestOnlyTheDaysFirstBlowOfAnyKindPaysInFull(t *testing.T) {
	for want, rules := range map[int64]*Rules{100: Dynasty(), 25: NewDynasty()} {
		b := newTable(t, rules)
		e, victim, third := b.power("Vega"), b.power("Draco"), b.power("Lyra")
		third.Renown = 1e6
		overwhelm(b, e, victim, Raid)
		equal(t, "a mission after a raid", b.MissionSpoils(e, b.Rules.Standing(third)), want)
	}
}

func TestALeaderCanAlwaysPlunderTheRunnerUp(t *testing.T) {
	b := newTable(t, NewDynasty())
	leader, second, third := b.power("Vega"), b.power("Draco"), b.power("Lyra")
	leader.Renown, second.Renown = 1e6, 1000
	b.pass(1)
	equal(t, "from the second", b.Spoils(leader, b.Rules.Standing(second), Raid), 50)
	equal(t, "from the third", b.Spoils(leader, b.Rules.Standing(third), Raid), 0)
}

func TestDebtIsNoDefenceAgainstARaid(t *testing.T) {
	b := newTable(t, NewDynasty())
	saver, debtor := b.power("Draco"), b.power("Lyra")
	saver.Credits, debtor.Credits, debtor.Bank = 0, 0, -b.Overdraft(debtor)
	usual := overwhelm(b, b.power("Vega"), saver, Raid).Plunder.Credits
	within(t, "plunder", usual, 100_000, 1e6)
	equal(t, "the debtor's ransom", overwhelm(b, b.power("Orion"), debtor, Raid).Plunder.Credits, usual)
}

func TestAWinOverANeighbourWhoIsAPersonIsRememberedLonger(t *testing.T) {
	for computer, want := range map[string]int64{"": 50, "builder": 100} {
		b := newTable(t, NewDynasty())
		e, victim := b.power("Vega"), b.power("Draco")
		victim.Computer = computer
		guard := victim.Forces
		first := overwhelm(b, e, victim, Raid).Spoils
		b.pass(int(b.Rules.Fairness.GrudgeDays))
		victim.Forces = guard
		victim.Renown += max(b.Rules.Score(e)-b.Rules.Score(victim), 0)
		equal(t, "the spoils quoted", b.Spoils(e, b.Rules.Standing(victim), Raid), want)
		equal(t, "the spoils paid", overwhelm(b, e, victim, Raid).Spoils, percent(first, want))
	}
}
