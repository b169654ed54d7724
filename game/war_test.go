package game

import (
	"testing"
	"time"
)

var host = Forces{Troops: 200_000, Generals: 1000, Fighters: 20_000}

// overwhelm has an empire of the victim's own score win a battle, and returns its report.
func overwhelm(b *table, e, victim *Empire, kind AttackKind) *Battle {
	b.t.Helper()
	e.Forces = host
	victim.Renown += max(b.Rules.Score(e)-b.Rules.Score(victim), 0)
	return b.do(e, Attack{Target: victim.Ref(), Kind: kind, Forces: e.CanSendOn(kind)}).Notices[1].Battle
}

func TestEachKindOfAttackTakesItsOwnPrize(t *testing.T) {
	b := newTable(t, Dynasty())
	invasion := overwhelm(b, b.power("A"), b.power("B"), Invade)
	within(t, "planets", invasion.Planets.Total(), 1, 2)
	equal(t, "rounds, credits", [...]int64{int64(len(invasion.Rounds)), invasion.Plunder.Credits}, [...]int64{3, 0})

	raid := overwhelm(b, b.power("C"), b.power("D"), Raid)
	equal(t, "plunder", raid.Plunder,
		Goods{Credits: 150_000 + 200*b.Rules.Tactic(Raid).Ransom, Food: 750, Ore: 300, Sprockets: 150})
	equal(t, "planets", raid.Planets.Total(), 0)

	victim := b.power("F")
	bombardment := overwhelm(b, b.power("E"), victim, Bombard)
	within(t, "stations", victim.Stations, 380, 450)
	equal(t, "plunder", bombardment.Plunder, Goods{})
	equal(t, "shielded", b.Shielded(victim), false)
}

func TestEveryArmMatters(t *testing.T) {
	b := newTable(t, Dynasty())
	edge := func(change func(e, victim *Empire)) int64 {
		e := &Empire{Holdings: Holdings{Forces: Forces{Troops: 8000, Fighters: 500}}}
		victim := &Empire{Holdings: Holdings{Forces: Forces{Troops: 8000, Stations: 500}}}
		change(e, victim)
		return b.Rules.edge(b.Rules.Tactic(Invade), b.attacker(e, Attack{Forces: e.Forces}), b.Rules.defender(victim))
	}
	plain := edge(func(_, _ *Empire) {})
	within(t, "with generals", edge(func(e, _ *Empire) { e.Generals = 40 }), plain*120/100, 999)
	within(t, "with fighters", edge(func(e, _ *Empire) { e.Fighters *= 2 }), plain*120/100, 999)
	within(t, "with a ship", edge(func(e, _ *Empire) { e.Ship = 100 }), plain*120/100, 999)
	within(t, "against stations", edge(func(_, v *Empire) { v.Stations *= 2 }), 1, plain*80/100)
	within(t, "against a ship", edge(func(_, v *Empire) { v.Ship = 100 }), 1, plain*80/100)
}

func TestTheOddsShownAreTheOddsMet(t *testing.T) {
	b := newTable(t, Dynasty())
	e, victim := b.power("Vega"), b.power("Draco")
	a := Attack{Target: victim.Ref(), Forces: Forces{Troops: 5000, Generals: 25, Fighters: 400}}
	e.Ship = 60
	if _, _, known := b.Odds(e, a); known {
		t.Error("the odds are known without a spy")
	}
	b.do(e, Spy{Target: victim.Ref(), Agents: 40})
	shown, _, _ := b.Odds(e, a)
	within(t, "odds", shown, 15, 85)
	var wins int64
	for range 2000 {
		invasion := &Invasion{Forces: a.Forces, Bonus: 30}
		if b.begin(b.dice, noon).fightRounds(e.Ref(), invasion, b.Rules.Tactic(Invade), victim.Clone()).Outcome == Victory {
			wins++
		}
	}
	within(t, "wins in a hundred", wins/20, shown-8, shown+8)
}

func TestLimitsOnBullying(t *testing.T) {
	b := newTable(t, Dynasty())
	e, victim, third := b.power("Vega"), b.power("Draco"), b.power("Lyra")
	equal(t, "first spoils", overwhelm(b, e, victim, Raid).Spoils, 100)
	b.refused(third, Attack{Target: victim.Ref(), Forces: third.CanSend()})
	equal(t, "spoils of the day's second blow", overwhelm(b, e, third, Raid).Spoils, 25)
	b.pass(1)
	equal(t, "spoils from the same victim", overwhelm(b, e, victim, Raid).Spoils, 50)

	giant, small := b.power("Giant"), b.power("Small")
	giant.Forces = host
	equal(t, "plunder from the much weaker",
		b.do(giant, Attack{Target: small.Ref(), Kind: Raid, Forces: host}).Notices[1].Battle.Plunder, Goods{})

	unarmed := b.power("Unarmed")
	unarmed.Forces = Forces{}
	within(t, "spoils from the unarmed", overwhelm(b, b.power("Farmer"), unarmed, Raid).Spoils, 80, 85)
	within(t, "its approval", unarmed.Approval, 40, 45)

	for range 2 {
		b.do(e, Attack{Target: far, Forces: Forces{Troops: 1}})
	}
	b.refused(e, Attack{Target: far, Forces: Forces{Troops: 1}})
}

func TestEveryoneGainsAgainstANearWinner(t *testing.T) {
	b := newTable(t, Dynasty())
	leader, e := b.power("Vega"), b.power("Draco")
	leader.Renown = 50_000
	b.pass(1)
	equal(t, "near-winner on day 2", b.IsNearWinner(leader.Ref()), false)
	b.pass(10)
	equal(t, "spoils", b.Spoils(e, b.Rules.Standing(leader), Raid), 125)
	b.refused(leader, Propose{To: e.Ref(), Kind: Alliance})
	b.League = &League{Leaders: []Standing{{Ref: far, Score: 1e6}}}
	b.pass(1)
	equal(t, "near-winner", b.Board.NearWinner, far)
}

func TestPiratesRobTheWeakAndCanBeHunted(t *testing.T) {
	b := newTable(t, Dynasty())
	b.Rules.Pirates.RaidPercent = 100
	weak, strong := b.power("Weak"), b.power("Strong")
	weak.Forces, strong.Forces = Forces{}, host
	b.pass(1)
	equal(t, "the strong's credits", b.do(strong, EndTurn{}).Ledger.After.Credits, strong.Credits)
	within(t, "the weak's loss", b.do(weak, EndTurn{}).Ledger.After.Credits-weak.Credits, 300_000, 400_000)

	band, credits := b.Board.Pirates[2], strong.Credits
	hunt := Hunt{Band: 2, Forces: strong.CanSend()}
	equal(t, "odds", b.HuntOdds(strong, hunt), 100)
	b.do(strong, hunt)
	equal(t, "prize", strong.Credits-credits, band.Hoard.Credits/4)
	equal(t, "hoard", b.Board.Pirates[2].Hoard.Credits, band.Hoard.Credits-band.Hoard.Credits/4)
	b.refused(strong, Hunt{Forces: strong.CanSend()})
}

func TestCovertWorkAcrossBoards(t *testing.T) {
	for mission, effect := range map[Mission]func(thief, victim *Empire) (got, want int64){
		Sabotage:     func(_, v *Empire) (int64, int64) { return v.Stations, 540 },
		Theft:        func(e, v *Empire) (int64, int64) { return e.Credits + v.Credits, 2_000_000 - 2000*200 },
		Incite:       func(_, v *Empire) (int64, int64) { return v.Approval, 50 },
		StealScience: func(e, _ *Empire) (int64, int64) { return e.Science, 800 },
	} {
		l := newLeague(t, Dynasty)
		e, victim := l.boards[0].power("Vega"), l.boards[1].power("Draco")
		e.Spies, victim.Renown = 2000, 50_000
		l.do(0, e, Spy{Target: afar(1, victim), Mission: mission, Agents: 2000})
		equal(t, "spies at home", e.Spies, 0)
		l.settle()
		got, want := effect(e, victim)
		equal(t, l.boards[0].Rules.Operation(mission).Name, got, want)
		equal(t, "spies at home", e.Spies, 2000)
		equal(t, "whom the victim blames", l.notices[1][0].From, Ref{})
	}
}

func TestCounterIntelligence(t *testing.T) {
	b := newTable(t, Dynasty())
	e, victim := b.power("Vega"), b.power("Draco")
	guard, upkeep := b.Rules.Guard(victim), b.Forecast(victim).Upkeep
	b.do(victim, SetWatch{On: true})
	equal(t, "guard and upkeep", [...]int64{b.Rules.Guard(victim), b.Forecast(victim).Upkeep},
		[...]int64{2 * guard, upkeep + 3000})
	victim.Spies = 1e6
	equal(t, "whom the victim blames", b.do(e, Spy{Target: victim.Ref(), Mission: Theft, Agents: 40}).Notices[0].From, e.Ref())
	equal(t, "spies and reputation", [...]int64{e.Spies, e.Reputation}, [...]int64{34, 48})
}

func TestGroupArmadaLeavesOnTheHourAndSharesByContribution(t *testing.T) {
	l := newLeague(t, Dynasty)
	b := l.boards[0]
	big, small, victim := b.power("Big"), b.power("Small"), l.boards[1].power("Draco")
	big.Troops, small.Troops, victim.Renown = 90_000, 30_000, 50_000
	b.now = b.now.Add(10 * time.Minute)
	l.do(0, big, Muster{Attack: Attack{Target: afar(1, victim), Kind: Raid, Forces: Forces{Troops: 90_000}}, Hours: 2})
	l.do(0, small, Join{Armada: 1, Forces: Forces{Troops: 30_000}})
	due, _ := b.Board.NextTick()
	equal(t, "departure", due, noon.Add(3*time.Hour))
	l.wait(2 * time.Hour)
	equal(t, "messages before the hour", len(l.mail), 0)
	l.wait(time.Hour)
	l.wait(time.Hour)
	equal(t, "messages", len(l.mail), 1)
	b.refused(small, Leave{Armada: 1})
	l.deliver(0)
	result := l.mail[len(l.mail)-1]
	l.settle()
	taken := 1_000_000 - victim.Credits
	within(t, "plunder", taken, 100_000, 1_000_000)
	equal(t, "shares", [...]int64{big.Credits - 1e6, small.Credits - 1e6}, [...]int64{taken * 3 / 4, taken - taken*3/4})
	noFleet(b, result)
}

func TestAnArmadaOutlivesItsLeader(t *testing.T) {
	l := newLeague(t, Dynasty)
	b := l.boards[0]
	leader, member := b.power("Leader"), b.power("Member")
	l.do(0, leader, Muster{Attack: Attack{Target: far, Forces: leader.CanSend()}, Hours: 1})
	l.do(0, member, Join{Armada: 1, Forces: member.CanSend()})
	l.wait(time.Hour)
	b.Dissolve(leader, b.now)
	l.settle()
	equal(t, "troops and armadas", [...]int64{member.Troops, int64(len(b.Board.Armadas))}, [...]int64{5000, 0})
}

func TestAReportOfVastForcesNamesTheRightWinner(t *testing.T) {
	b := newTable(t, Dynasty())
	e, victim := b.power("Vega"), b.power("Draco")
	e.Troops, victim.Troops = MaxAmount, MaxAmount/4
	report := b.do(e, Attack{Target: victim.Ref(), Kind: Raid, Forces: Forces{Troops: MaxAmount}}).Notices[1].Battle
	equal(t, "victory, last round won", [...]bool{report.Outcome == Victory, report.Rounds[1].Won()}, [...]bool{true, true})
}
