package game

import (
	"encoding/json"
	"errors"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// fuzzer plays arbitrary actions, sensible or not, on two boards.
type fuzzer struct {
	*league
	t *rapid.T
}

func newFuzzer(t *testing.T, rt *rapid.T, rules func() *Rules, huge bool) fuzzer {
	f := fuzzer{newLeague(t, rules), rt}
	for _, b := range f.boards {
		b.Rules.EventPercent, b.dice = 24, NewDice(rapid.Uint64().Draw(rt, "seed"), 0)
		for _, name := range []string{"Vega", "Draco", "Lyra"} {
			e := b.power(name)
			e.Renown = rapid.Int64Range(0, 1).Draw(rt, "famous") * 50_000
			if huge && rapid.Bool().Draw(rt, "huge") {
				for item := Troops; item <= Sprockets; item++ {
					*e.At(item) = Clamp(f.amount())
				}
				*e.Planets.At(PlanetKind(f.pick(int(planetKinds)))) = Clamp(f.amount())
				e.Bank, e.Science = max(min(f.amount(), MaxAmount), -MaxAmount), Clamp(f.amount())
			}
		}
	}
	return f
}

func (f fuzzer) pick(n int) int { return rapid.IntRange(0, n-1).Draw(f.t, "pick") }

func (f fuzzer) amount() int64 {
	amounts := [...]int64{1, 2, 30, 400, 5000, 100_000, 0, -1, 42_949_673, MaxAmount, MaxAmount / 3, math.MaxInt64, math.MinInt64}
	return amounts[f.pick(len(amounts))]
}

func (f fuzzer) target(board int) Ref {
	on := f.pick(2)
	all := f.boards[on].Empires.All()
	if len(all) == 0 {
		return Ref{Name: "Nobody"}
	}
	if e := all[f.pick(len(all))]; on != board {
		return afar(on, e)
	} else {
		return e.Ref()
	}
}

func (f fuzzer) attack(board int, e *Empire) Attack {
	a := Attack{Target: f.target(board), Kind: AttackKind(f.pick(4))}
	a.Forces = e.CanSendOn(a.Kind)
	if f.pick(3) == 2 {
		a.Forces = Forces{Troops: f.amount(), Fighters: f.amount()}
	}
	return a
}

// dealing is an action that only moves things between empires.
func (f fuzzer) dealing(board int, e *Empire) Action {
	b := f.boards[board]
	switch kind := f.pick(11); {
	case kind == 0:
		return f.attack(board, e)
	case kind == 1:
		return Muster{Attack: f.attack(board, e), Hours: int64(f.pick(30))}
	case kind == 2:
		return Join{Armada: b.Board.LastArmada, Forces: f.attack(board, e).Forces}
	case kind == 3:
		return Leave{Armada: b.Board.LastArmada}
	case kind == 4:
		return Aid{To: f.target(board), Goods: Goods{Ore: f.amount()}, Forces: Forces{Troops: f.amount()}}
	case kind == 5:
		return Offer{To: f.target(board), Item: Ore, Count: f.amount(), Each: b.Price(Ore)}
	case kind == 6 && len(e.Tenders) > 0:
		return AnswerOffer{From: e.Tenders[0].From, ID: e.Tenders[0].ID, Accept: f.pick(3) < 2}
	case kind == 7 && len(e.Treaties) > 0:
		return BreakTreaty{With: e.Treaties[0].With}
	case kind >= 8 && len(e.Treaties) > 0:
		return AnswerTreaty{From: e.Treaties[len(e.Treaties)-1].With, Accept: kind > 8}
	}
	return Propose{To: f.target(board), Kind: TreatyKind(f.pick(4))}
}

func (f fuzzer) action(board int, e *Empire) Action {
	item, n := Item(f.pick(12)-1), f.amount()
	actions := [...]Action{
		EndTurn{}, EndTurn{}, Buy{Item: item, Count: n}, Sell{Item: item, Count: n}, Disband{Item: item, Count: n},
		Colonise{Kind: PlanetKind(item), Count: n}, BuildShip{Percent: n}, Deposit{Amount: n}, Withdraw{Amount: n},
		SetOrders{Orders: Orders{Wages: n, Food: f.amount()}}, SetTax{Rate: 30 * n}, SetWatch{On: n > 1},
		Discover{Advance: int(item)},
		NameHeir{Heir: int(item)}, Retire{}, Restart{}, Hunt{Band: int(item), Forces: e.CanSend()},
		Spy{Target: f.target(board), Mission: Mission(f.pick(6)), Agents: n}, Write{To: f.target(board), Text: "Hail"},
		Broadcast{Node: f.target(board).Node, Text: "Hail"}, Abdicate{},
	}
	if at := f.pick(len(actions) + 12); at < len(actions) {
		return actions[at]
	}
	return f.dealing(board, e)
}

func snapshot(b *table) string {
	state, _ := json.Marshal(struct {
		Board   *BoardState
		Empires []*Empire
	}{b.Board, b.Empires.All()})
	return string(state)
}

// step takes one action, delivers one message or lets time pass.
func (f fuzzer) step(choose func(int, *Empire) Action) {
	board := f.pick(2)
	b := f.boards[board]
	switch all, what := b.Empires.All(), f.pick(12); {
	case what >= 9 && len(f.mail) > 0:
		f.deliver(f.pick(len(f.mail)))
	case what == 8 || len(all) == 0:
		f.wait(time.Duration(f.pick(30)) * time.Hour)
	default:
		e := all[f.pick(len(all))]
		a, before := choose(board, e), snapshot(b)
		_, _ = b.Preview(e, a)
		if snapshot(b) != before {
			f.t.Fatalf("a preview of %#v changed the game", a)
		}
		fx, err := b.Apply(e, a, b.dice, b.now)
		if err != nil && (!errors.As(err, new(Refusal)) || snapshot(b) != before) {
			f.t.Fatalf("%#v failed with %v, but is no refusal or changed the game", a, err)
		}
		f.post(board, fx)
	}
}

func (f fuzzer) checkRanges() {
	for _, b := range f.boards {
		for _, e := range b.Empires.All() {
			if e.Holdings != e.clamped() || e.Renown != Clamp(e.Renown) || e.Reputation < 0 || e.Reputation > 100 ||
				e.TurnsLeft < 0 {
				f.t.Fatalf("out of range: %+v", e)
			}
			if l := b.Forecast(e); l.After != l.After.clamped() {
				f.t.Fatalf("forecast %+v", l)
			}
		}
	}
}

// drain lets all that is under way come to an end, and checks that it does.
func (f fuzzer) drain() {
	f.settle()
	for board, b := range f.boards {
		for _, e := range b.Empires.All() {
			for _, t := range e.Treaties {
				on, us := board, e.Ref()
				if !t.With.Local() {
					on, us = 1-board, afar(board, e)
				}
				if other := f.boards[on].Empires.Find(Ref{ID: t.With.ID}); t.Stage == InForce &&
					(other == nil || !other.Bound(us)) {
					f.t.Fatalf("only %s is bound by %+v", e.Name, t)
				}
			}
		}
	}
	for range 5 {
		f.wait(oneDay)
		f.settle()
	}
	for _, b := range f.boards {
		for _, e := range b.Empires.All() {
			if len(e.Fleets)+len(e.Tenders)+len(b.Board.Armadas) > 0 {
				f.t.Fatalf("stranded: %s", snapshot(b))
			}
		}
	}
}

func TestNoOrderOfActionsBreaksAnAmount(t *testing.T) {
	for _, rules := range []func() *Rules{Classic, Dynasty} {
		t.Run(rules().Name, func(t *testing.T) {
			rapid.Check(t, func(rt *rapid.T) {
				f := newFuzzer(t, rt, rules, true)
				for range 40 {
					f.step(f.action)
					f.checkRanges()
				}
				f.drain()
				f.checkRanges()
			})
		})
	}
}

// total sums what both boards' empires hold, credits aside, with all that they were told they lost.
func (f fuzzer) total() (sum Holdings) {
	for board, b := range f.boards {
		for _, e := range b.Empires.All() {
			sum.Goods, sum.Forces, sum.Planets = sum.Goods.Plus(e.Goods), sum.Forces.Plus(e.Forces), sum.Planets.Plus(e.Planets)
		}
		for _, n := range f.notices[board] {
			if battle := n.Battle; battle != nil && battle.Attacker.Is(Ref{ID: n.To}) {
				sum.Forces = sum.Forces.Plus(battle.AttackerLosses)
			} else if battle != nil {
				sum.Forces = sum.Forces.Plus(battle.Defence.Losses)
			}
		}
	}
	sum.Credits = 0 // duty and interest change them
	return sum
}

func TestNothingInFlightIsLostOrDoubled(t *testing.T) {
	for _, rules := range []func() *Rules{Classic, Dynasty} {
		t.Run(rules().Name, func(t *testing.T) {
			rapid.Check(t, func(rt *rapid.T) {
				f := newFuzzer(t, rt, rules, false)
				before := f.total()
				for range 40 {
					f.step(f.dealing)
				}
				f.drain()
				if after := f.total(); after != before {
					rt.Fatalf("there was %+v\nand there is %+v", before, after)
				}
			})
		})
	}
}

func TestABattleAddsUpOnBothSides(t *testing.T) {
	for _, rules := range []func() *Rules{Classic, Dynasty} {
		rapid.Check(t, func(rt *rapid.T) {
			b, count := newTable(t, rules()), rapid.Int64Range(1, 1e9)
			b.dice = NewDice(rapid.Uint64().Draw(rt, "seed"), 0)
			e, victim := b.power("Vega"), b.power("Draco")
			for item := Troops; item <= Sprockets; item++ {
				*e.At(item), *victim.At(item) = count.Draw(rt, "ours"), count.Draw(rt, "theirs")
			}
			a := Attack{Target: victim.Ref()}
			if b.Rules.War != nil {
				a.Kind = AttackKind(rapid.IntRange(0, 2).Draw(rt, "kind"))
			}
			a.Forces = e.CanSendOn(a.Kind)
			ours, theirs := e.Holdings, victim.Holdings
			notices := b.do(e, a).Notices
			lost, won := notices[0].Battle, notices[1].Battle
			victim.Credits += victim.Bank // a ransom may be borrowed
			theirs.Credits -= won.Plunder.Credits
			goods := theirs.Goods.Minus(Goods{Food: won.Plunder.Food, People: won.Plunder.People, Ore: won.Plunder.Ore,
				Sprockets: won.Plunder.Sprockets})
			goods.Credits = theirs.Credits
			if *lost.Defence != *won.Defence || lost.AttackerLosses != won.AttackerLosses ||
				e.Forces.Plus(won.AttackerLosses) != ours.Forces || victim.Forces.Plus(lost.Defence.Losses) != theirs.Forces ||
				e.Goods != ours.Goods.Plus(lost.Plunder) || victim.Goods != goods ||
				e.Planets != ours.Planets.Plus(lost.Planets) || victim.Planets.Plus(won.Planets) != theirs.Planets {
				rt.Fatalf("attacker %+v\ndefender %+v\nreport %+v", e.Holdings, victim.Holdings, won)
			}
		})
	}
}

func TestAnotherBoardIsNotTrusted(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		f := newFuzzer(t, rt, Dynasty, false)
		b := f.boards[0]
		e, from := b.Empires.All()[0], Ref{Node: 2, ID: 9, Name: "Far"}
		b.do(e, Attack{Target: from, Forces: Forces{Troops: 9}})
		b.do(e, Spy{Target: from, Mission: Theft})
		n := f.amount
		forces, goods := Forces{n(), n(), n(), n(), n()}, Goods{n(), n(), n(), n(), n()}
		holdings := Holdings{Goods: goods, Forces: forces, Planets: Planets{Urban: n()}, Ship: n(), Bank: n()}
		for _, m := range []Message{
			{Body: &Invasion{Forces: forces, Kind: AttackKind(f.pick(5) - 1), Bonus: n(), SpoilsBonus: n(), Score: n(),
				Allies: n()}},
			{Body: &Result{Fleet: 1, Outcome: BattleOutcome(f.pick(5) - 1), Plunder: goods, Planets: holdings.Planets, Renown: n(),
				Defence: &Defence{Forces: forces, Losses: forces, Bonus: n(), Militia: n()},
				Rounds:  []Round{{Name: "\x1b[2J", Attack: n()}}}},
			{Body: &Probe{Mission: Mission(f.pick(7) - 1), Agents: n(), Bonus: n(), SpoilsBonus: n(), Score: n()}},
			{Body: &Findings{Fleet: 2, Holdings: holdings, Bonus: n(), Guard: n(), Wrecked: forces, Credits: n(), Science: n(),
				Renown: n()}},
			{Body: &Cargo{Goods: goods, Forces: forces, Price: n(), Score: n()}},
			{Body: &Envoy{Treaty: n(), Word: Word(f.pick(6) - 1), Kind: TreatyKind(f.pick(5) - 1), Until: Day(n())}},
			{Body: &Receipt{Fleet: n()}},
			{Body: &SharedIntel{Intel: Intel{Holdings: holdings}}},
		} {
			m.From, m.To = from, e.Ref()
			_, _ = b.Receive(m, b.dice, b.now)
			f.checkRanges()
			if chance, _, _ := b.Odds(e, Attack{Target: from, Forces: e.CanSend()}); chance < 0 || chance > 100 {
				rt.Fatalf("odds of %d%%", chance)
			}
		}
	})
}
