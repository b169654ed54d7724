package frontier

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

func TestAHeldSystemFallsOnItsSecondDefeatToWhoeverWinsThen(t *testing.T) {
	tb := newTable(t, 3, 1)
	at := tb.rim(0)
	tb.send(1, at, 10_000)
	tb.nightAt(at, Claimed, 1)
	tb.send(2, at, 30_000)
	b := tb.nightAt(at, Besieged, 2)
	equal(t, "the holder's loss", b.Parties[1].Fleets[0].Lost.Troops, b.Parties[1].Fleets[0].Forces.Troops/4)
	equal(t, "the holder", tb.System(at).Holder, 1)
	equal(t, "crowns, besieged or not", tb.Side(1).Crowns, 2)
	tb.send(3, at, 90_000)
	tb.nightAt(at, Captured, 3)
	for _, beaten := range []SideID{1, 2} {
		equal(t, "what a beaten side has out", tb.empires[beaten][0].Front.Out(), game.Assets{})
	}
}

func TestASiegeIsRelievedOrLifted(t *testing.T) {
	tb := newTable(t, 2, 1)
	at := tb.rim(0)
	tb.send(1, at, 10_000)
	tb.night()
	tb.send(2, at, 20_000)
	tb.nightAt(at, Besieged, 2)
	tb.send(1, at, 40_000)
	tb.nightAt(at, Relieved, 1)
	tb.send(2, at, 60_000)
	tb.nightAt(at, Besieged, 2)
	tb.do(2, 0, Recall{System: at})
	tb.nightAt(at, Lifted, 1)
	equal(t, "the besiegers' forces out", tb.empires[2][0].Front.Out(), game.Assets{})
}

func TestFleetsOfOneSideCountWithFallingReturns(t *testing.T) {
	equal(t, "three fleets", Together([]int64{300, 1200, 600}), 1200+300+100)
}

func TestOnlyALeaderOverTenPercentAheadOverreaches(t *testing.T) {
	for crowns, want := range map[int64]Outcome{110: Held, 111: Besieged} {
		tb := newTable(t, 2, 1)
		at := tb.rim(0)
		tb.send(1, at, 50_000)
		tb.night()
		tb.Side(1).Crowns, tb.Side(2).Crowns = crowns, 100
		tb.send(2, at, 45_000)
		tb.night()
		equal(t, "the outcome", tb.report.Battles[0].Outcome, want)
	}
}

func TestAWorkRisesInThreeNightsAndTakesOnlyWhatItCosts(t *testing.T) {
	tb := newTable(t, 2, 2)
	at := tb.rim(0)
	tb.send(1, at, 10_000)
	tb.night()
	cost, purse := tb.WorkCost(tb.rules), tb.empires[1][0].Credits
	tb.do(1, 0, Build{&game.WorkPlan{System: at, Kind: game.Beacon}})
	tb.do(1, 0, Give{cost})
	tb.do(1, 1, Give{cost})
	for range 3 {
		equal(t, "the pay before it stands", Pay(tb.rules, tb.System(at)), 1)
		tb.night()
	}
	equal(t, "the pay", Pay(tb.rules, tb.System(at)), 3)
	equal(t, "what both gave", 2*purse-tb.empires[1][0].Credits-tb.empires[1][1].Credits, cost)
	tb.send(2, at, 50_000)
	tb.night()
	tb.nightAt(at, Captured, 2)
	equal(t, "the event", tb.report.Works[0], WorkEvent{at, 2, game.Beacon, WorkCaptured})
}

func TestBadOrdersAreRefusedWithAReasonAndMoveNothing(t *testing.T) {
	const throne = 1
	troops := game.Forces{Troops: 10}
	move := func(system int, f game.Forces) []Orders {
		return []Orders{{ID: 1, Score: 1000, Moves: []game.Deployment{{System: system, Forces: f}}}}
	}
	rim := newTable(t, 2, 1).rim(0)
	for reason, sheet := range map[string]Sheet{
		"out of reach":     {Night: 1, Rulers: move(throne, troops)},
		"no such system":   {Night: 1, Rulers: move(-3, troops)},
		"not real numbers": {Night: 1, Rulers: move(rim, game.Forces{Troops: math.MaxInt64})},
		"Only troops":      {Night: 1, Rulers: move(rim, game.Forces{Troops: 1, Stations: 1})},
		"cannot count":     {Night: 2, Rulers: move(rim, troops)},
		"beyond your":      {Night: 1, Rulers: []Orders{{ID: 1, Moves: move(rim, troops)[0].Moves}}},
		"does not hold":    {Night: 1, Rulers: []Orders{{ID: 1, Gift: 5, Build: &game.WorkPlan{System: rim}}}},
	} {
		tb := newTable(t, 2, 1)
		tb.resolve(Night{Number: 1, Sides: []Attendance{{ID: 1, Sheets: []Sheet{sheet}}}})
		if refused := tb.report.Refused; len(refused) != 1 || !strings.Contains(refused[0].Reason, reason) {
			t.Errorf("want %q, got %+v", reason, refused)
		}
		equal(t, reason, tb.empires[1][0].Front.Account, game.Account{})
	}
}

func TestARestoredEmpirePaysForOrdersThatItForgot(t *testing.T) {
	tb := newTable(t, 2, 1)
	backup := tb.empires[1][0].Clone()
	tb.send(1, tb.rim(0), 10_000)
	night := tb.close()
	backup.Troops, tb.empires[1][0] = 4000, backup
	tb.send(1, tb.rim(1), 1000)
	tb.close()
	tb.resolve(night)
	equal(t, "troops at home", backup.Troops, 0)
	equal(t, "troops owed", backup.Owed.Forces.Troops, 6000)
	equal(t, "troops out", backup.Front.Out().Forces, tb.System(tb.rim(0)).Fleets[0].Forces)
}

func TestAViewHidesRivalsOrders(t *testing.T) {
	tb := newTable(t, 2, 1)
	look := func(side SideID) string {
		text, err := json.Marshal(tb.Look(tb.rules, side, tb.empires[side]))
		equal(t, "the error", err, nil)
		return string(text)
	}
	own, rivals := look(1), look(2)
	tb.send(1, tb.rim(0), 10_000)
	equal(t, "the rival's view", look(2), rivals)
	equal(t, "whether its own view changed", look(1) != own, true)
}

// Sheets come late at random, and a side sometimes settles only after several nights.
func TestForcesAreConservedThroughRandomSeasons(t *testing.T) {
	for seed := range uint64(20) {
		tb, dice := newTable(t, 4, 3), game.NewDice(seed, 0)
		tb.rules.Frontier.LuckPercent = 20
		late := map[SideID][]Sheet{}
		for range 30 {
			for side := SideID(1); side <= 4; side++ {
				for range 12 {
					_ = tb.Do(tb.rules, side, tb.empires[side][dice.Roll(0, 2)], randomCommand(tb, dice)) // refusals are part of play
				}
			}
			night := tb.close()
			for i := range night.Sides {
				a := &night.Sides[i]
				if a.Sheets, late[a.ID] = append(late[a.ID], a.Sheets...), nil; dice.Chance(25) {
					a.Sheets, late[a.ID] = nil, a.Sheets
				}
			}
			tb.State, _ = Resolve(tb.rules, tb.State, night)
			for side := SideID(1); side <= 4; side++ {
				for range dice.Roll(0, 2) {
					tb.Settle(tb.rules, side, tb.empires[side])
				}
				tb.checkBooks(side)
			}
		}
		equal(t, "whether anyone fell", tb.empires[1][0].Front.Account.Fallen.Troops > 0, true)
	}
}

func randomCommand(tb *table, dice *game.Dice) Command {
	system := int(dice.Roll(1, int64(len(tb.Systems))))
	switch dice.Roll(0, 5) {
	case 0:
		return Recall{System: system}
	case 1:
		return Build{&game.WorkPlan{System: system, Kind: game.WorkKind(dice.Roll(0, 2))}}
	case 2:
		return Give{dice.Roll(0, tb.WorkCost(tb.rules)/10)}
	}
	return Send{system, game.Forces{Troops: dice.Roll(0, 9000)}}
}

func (tb *table) checkBooks(side SideID) {
	for _, e := range tb.empires[side] {
		out, account := e.Front.Out(), e.Front.Account
		equal(tb.t, "home, out and fallen", e.Troops+out.Forces.Troops+account.Fallen.Troops, 200_000)
		equal(tb.t, "credits kept and given", e.Credits+out.Goods.Credits+account.Given, 140_000_000)
		var standing game.Forces
		for i := range tb.Systems {
			if at := tb.Systems[i].fleetOf(side, e.ID); at >= 0 {
				standing = standing.Plus(tb.Systems[i].Fleets[at].Forces)
			}
		}
		if ruler := tb.Side(side).Ruler(e.ID); ruler != nil {
			equal(tb.t, "the forces in systems", standing, ruler.Account.OnMap())
		}
	}
}
