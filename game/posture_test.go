package game

import (
	"fmt"
	"testing"
)

func postureRules() *Rules {
	r := Dynasty()
	r.Postures = DynastyPostures()
	return r
}

// evenMatchup scales the defence until the armies are level with no plan.
func evenMatchup(r *Rules, kind AttackKind, attack, defence Forces) Matchup {
	m := Matchup{rules: r, tactic: r.Tactic(kind), attacker: side{forces: attack}}
	for scale := int64(1); scale == 1 || r.edge(m.tactic, m.attacker, m.defender) > 100; scale++ {
		m.defender.forces = Forces{Troops: defence.Troops * scale, Fighters: defence.Fighters * scale, Stations: defence.Stations * scale}
	}
	return m
}

var (
	swarm, legion, mixedArmy   = Forces{Troops: 1600, Fighters: 800}, Forces{Troops: 8000, Fighters: 200}, Forces{Troops: 5000, Fighters: 500}
	fortress, carriers, levies = Forces{Troops: 20, Stations: 8}, Forces{Troops: 20, Fighters: 8}, Forces{Troops: 70, Fighters: 1, Stations: 2}
)

func TestNoPlanOrPostureIsBestAgainstAll(t *testing.T) {
	r := postureRules()
	for _, kind := range []AttackKind{Invade, Raid, Bombard} {
		for _, attack := range []Forces{swarm, legion, mixedArmy} {
			for _, defence := range []Forces{fortress, carriers, levies} {
				m, name := evenMatchup(r, kind, attack, defence), fmt.Sprint(kind, attack, defence)
				bestPlans, bestPostures := map[Plan]bool{}, map[Posture]bool{}
				for _, posture := range AllPostures {
					best := m.Against(posture).BestPlan()
					bestPlans[best] = true
					if worth := m.Against(posture).Edge(best) - m.Against(posture).Edge(posture.Foils()); worth < 15 {
						t.Errorf("%s: knowing of %s is worth only %d points", name, posture, worth)
					}
				}
				for _, plan := range AllPlans {
					best := Wall
					for _, posture := range AllPostures {
						if m.Against(posture).Edge(plan) < m.Against(best).Edge(plan) {
							best = posture
						}
					}
					bestPostures[best] = true
				}
				if len(bestPlans) < 3 || len(bestPostures) < 2 {
					t.Errorf("%s: the best plans are %v, and the best postures %v", name, bestPlans, bestPostures)
				}
			}
		}
	}
}

func TestTheArmyDecidesABlindChoice(t *testing.T) {
	r := postureRules()
	equal(t, "a swarm's plan", evenMatchup(r, Raid, swarm, levies).BestPlan(), Flank)
	equal(t, "a legion's plan", evenMatchup(r, Invade, legion, levies).BestPlan(), Storm)
	for want, defence := range map[Posture]Forces{Wall: fortress, Ambush: carriers, Burrow: levies} {
		m, faced := evenMatchup(r, Invade, mixedArmy, defence), map[Posture]int64{}
		for _, posture := range AllPostures {
			for _, plan := range AllPlans {
				faced[posture] += m.Against(posture).Edge(plan)
			}
		}
		equal(t, fmt.Sprint("the least edge against ", defence), min(faced[Wall], faced[Ambush], faced[Burrow]), faced[want])
	}
}

// duel has one empire invade another of the same score, unless the attacker is given renown.
func duel(t *testing.T, rules *Rules, i Invasion, home Forces, posture Posture) *Battle {
	t.Helper()
	b := newTable(t, rules)
	e := b.veteran("Draco")
	e.Forces, e.Posture, e.Credits = home, posture, 1_000_000
	if i.Score == 0 {
		i.Score = rules.Score(e)
	}
	return b.receive(Message{From: Ref{Node: 2, ID: 1, Name: "Vega"}, To: e.Ref(), Body: &i}).Notices[0].Battle
}

func TestPlansDifferInCostAndGain(t *testing.T) {
	fight := func(plan Plan, posture Posture) *Battle {
		return duel(t, postureRules(), Invasion{Kind: Raid, Plan: plan, Forces: mixedArmy}, Forces{Troops: 3000, Stations: 200}, posture)
	}
	storm, prowl := fight(Storm, Burrow), fight(Prowl, Burrow)
	within(t, "a prowler's losses", prowl.AttackerLosses.Troops, 1, storm.AttackerLosses.Troops/2)
	within(t, "a prowler's plunder", prowl.Plunder.Credits, 1, storm.Plunder.Credits*9/10)
	within(t, "plunder from a burrow", storm.Plunder.Credits, 1, fight(Storm, Wall).Plunder.Credits*9/10)
}

func TestLossesFitTheResult(t *testing.T) {
	home, host := Forces{Troops: 60, Stations: 40}, Forces{Troops: 1500, Fighters: 100}
	lost := func(i Invasion) int64 { return duel(t, postureRules(), i, home, Wall).Defence.Losses.Troops }
	within(t, "troops lost in a rout", lost(Invasion{Plan: Storm, Forces: host}), 18, 30)
	within(t, "troops lost to a bully", lost(Invasion{Plan: Storm, Forces: host, Score: 1_000_000}), 1, 7)
	level := duel(t, postureRules(), Invasion{Plan: Storm, Forces: Forces{Troops: 200, Fighters: 45}}, home, Wall)
	within(t, "troops lost in a close fight", level.Defence.Losses.Troops, 1, 8)
	rash := duel(t, postureRules(), Invasion{Plan: Storm, Forces: Forces{Troops: 100}}, Forces{Troops: 2000}, Wall)
	within(t, "a routed attacker's losses", rash.AttackerLosses.Troops, 35, 55)
}

func TestDailyRoutsByOneRivalDoNotWipeOutAnArmy(t *testing.T) {
	b := newTable(t, postureRules())
	e := b.veteran("Draco")
	e.Forces = Forces{Troops: 1000}
	var lost int64
	for range 4 {
		had := e.Troops
		b.receive(Message{From: Ref{Node: 2, ID: 1, Name: "Vega"}, To: e.Ref(),
			Body: &Invasion{Kind: Raid, Plan: Storm, Forces: mixedArmy, Score: b.Rules.Score(e)}})
		lost = 100 * (had - e.Troops) / had
		b.pass(1)
	}
	within(t, "percent lost to the fourth rout", lost, 1, 12)
}

func TestAnAttackWithNoPlanIsFoughtAsInReleaseOne(t *testing.T) {
	for _, plan := range []Plan{NoPlan, -1, 99} {
		i := Invasion{Plan: plan, Forces: mixedArmy}
		got, want := duel(t, postureRules(), i, swarm, Ambush), duel(t, Dynasty(), i, swarm, Ambush)
		equal(t, "the rounds", fmt.Sprint(got.Rounds, got.Plunder, got.Posture), fmt.Sprint(want.Rounds, want.Plunder, NoPosture))
	}
	old := newTable(t, Dynasty())
	old.refused(old.veteran("Vega"), SetPosture{Posture: Wall})
}

func TestAFeintFoolsSpiesAndABattleTellsTheTruth(t *testing.T) {
	b := newTable(t, postureRules())
	vega, draco := b.veteran("Vega"), b.veteran("Draco")
	vega.Spies, vega.Credits = 500, 1_000_000
	spied := func() Posture {
		b.do(vega, Spy{Target: draco.Ref(), Agents: 400})
		intel, _ := vega.IntelOn(draco.Ref())
		return intel.Posture
	}
	b.refused(draco, SetPosture{Posture: 4})
	b.do(draco, SetPosture{Posture: Ambush})
	equal(t, "the posture spied", spied(), Ambush)
	b.do(draco, SetPosture{Posture: Ambush, Feint: true})
	equal(t, "the decoy", spied(), Burrow)

	battle := b.do(vega, Attack{Target: draco.Ref(), Forces: vega.CanSend()}).Notices[0].Battle
	equal(t, "the marshal's plan", battle.Plan, Ambush.Foils())
	intel, _ := vega.IntelOn(draco.Ref())
	equal(t, "the posture met", intel.Posture, Ambush)
}

func TestAnArmadaKeepsThePlanOfALeaderWhoLeaves(t *testing.T) {
	b := newTable(t, postureRules())
	vega, iron, draco := b.veteran("Vega"), b.veteran("Iron"), b.veteran("Draco")
	b.do(vega, Muster{Attack: Attack{Target: draco.Ref(), Plan: Prowl, Forces: vega.CanSend()}, Hours: 1})
	b.do(iron, Join{Armada: 1, Forces: iron.CanSend()})
	b.do(vega, Leave{Armada: 1})
	notices := b.Tick(b.dice, b.now.AddDate(0, 0, 1)).Notices
	equal(t, "the plan", notices[len(notices)-1].Battle.Plan, Prowl)
}
