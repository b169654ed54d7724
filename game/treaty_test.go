package game

import (
	"strings"
	"testing"
)

// pair returns an empire on each board, each with the ref that the other uses.
func pair(t *testing.T) (l *league, us, them *Empire, toUs, toThem Ref) {
	l = newLeague(t, Dynasty)
	us, them = l.boards[0].power("Vega"), l.boards[1].power("Draco")
	return l, us, them, afar(0, us), afar(1, them)
}

func TestTreatiesBindAcrossBoardsAndRunTheirTerm(t *testing.T) {
	l, us, them, toUs, toThem := pair(t)
	l.do(0, us, Propose{To: toThem, Kind: Alliance})
	l.settle()
	l.do(1, them, AnswerTreaty{From: toUs, Accept: true})
	l.do(0, us, Attack{Target: toThem, Forces: us.CanSend()}) // before the answer has come
	l.settle()
	equal(t, "troops", us.Troops, 5000)
	l.boards[0].refused(us, Attack{Target: toThem, Forces: us.CanSend()})
	l.boards[1].refused(them, Spy{Target: toUs})
	equal(t, "defence", l.boards[0].Rules.Perks(us)[OnDefence], 15)

	near := l.boards[0].power("Lyra")
	l.do(0, us, Spy{Target: near.Ref(), Agents: 40})
	l.settle()
	intel, _ := them.IntelOn(afar(0, near))
	equal(t, "the ally's report", intel.Holdings, near.Holdings)

	l.wait(8 * oneDay)
	equal(t, "treaties, reputation", [...]int64{int64(len(us.Treaties) + len(them.Treaties)), us.Reputation}, [...]int64{0, 52})
}

func TestABreakThatOvertakesItsAcceptanceBindsNobody(t *testing.T) {
	l, us, them, toUs, toThem := pair(t)
	l.do(0, us, Propose{To: toThem})
	l.settle()
	l.do(1, them, AnswerTreaty{From: toUs, Accept: true})
	l.do(1, them, BreakTreaty{With: toUs})
	l.deliver(len(l.mail) - 1)
	l.settle()
	equal(t, "treaties, reputation", [...]int64{int64(len(us.Treaties) + len(them.Treaties)), them.Reputation}, [...]int64{0, 25})
	l.boards[1].refused(them, Propose{To: toUs})
}

func TestOffersWaitInEscrow(t *testing.T) {
	l, us, them, toUs, toThem := pair(t)
	score := l.boards[0].Rules.Score(us)
	l.boards[0].refused(us, Offer{To: toThem, Item: Ore, Count: 1000, Each: 1})
	for range 2 {
		l.do(0, us, Offer{To: toThem, Item: Ore, Count: 1000, Each: 100})
	}
	equal(t, "ore and score", [...]int64{us.Ore, l.boards[0].Rules.Score(us)}, [...]int64{0, score})
	l.settle()
	l.do(1, them, AnswerOffer{From: toUs, ID: 1, Accept: true})
	receipt := l.mail[0]
	l.wait(3 * oneDay)
	l.settle()
	noFleet(l.boards[0], receipt)
	equal(t, "the seller", [...]int64{us.Ore, us.Credits}, [...]int64{1000, 1_090_000})
	equal(t, "the buyer", [...]int64{them.Ore, them.Credits}, [...]int64{3000, 900_000})
}

func TestAidGoesOnlyToTheMuchWeakerAndIsCapped(t *testing.T) {
	b := newTable(t, Dynasty())
	rich, peer, poor, young := b.power("Rich"), b.power("Peer"), b.veteran("Poor"), b.found("Young")
	gift := Goods{Credits: 15_000}
	b.refused(rich, Aid{To: peer.Ref(), Goods: gift})
	b.refused(rich, Aid{To: young.Ref(), Goods: gift})
	b.refused(young, Aid{To: far, Goods: gift})
	b.do(rich, Aid{To: poor.Ref(), Goods: gift})
	b.refused(peer, Aid{To: poor.Ref(), Goods: gift})
	equal(t, "credits", [...]int64{rich.Credits, poor.Credits}, [...]int64{985_000, 35_000})
	b.pass(1)
	peer.Bank = -1
	b.refused(peer, Aid{To: poor.Ref(), Goods: gift})
}

func TestACallerAidsAnotherOfTheBoardOnlyWhileThatOneIsFarBehindItsMiddle(t *testing.T) {
	b := newTable(t, NewDynasty())
	rich, poor := b.power("Rich"), b.veteran("Poor")
	gift := Aid{To: poor.Ref(), Goods: Goods{Credits: 1000}}
	b.Board.MiddleScore = 2 * b.Rules.Score(poor)
	b.refused(rich, gift)
	poor.Computer = "builder"
	b.do(rich, gift)
	poor.Computer, b.Board.MiddleScore = "", 3*b.Rules.Score(poor)
	b.do(rich, gift)
}

func TestARefusalOfAidNamesTheLowerOfTheTwoLimits(t *testing.T) {
	b := newTable(t, NewDynasty())
	rich, peer, poor := b.power("Rich"), b.power("Peer"), b.veteran("Poor")
	refusal := func(to *Empire, names string) {
		t.Helper()
		_, err := b.Apply(rich, Aid{To: to.Ref(), Goods: Goods{Credits: 1000}}, b.dice, b.now)
		if err == nil || !strings.Contains(err.Error(), names) {
			t.Errorf("aid to %s: got %v, want %q", to.Name, err, names)
		}
		equal(t, "the answer beforehand", b.CanAid(rich, to.Ref()), err)
	}
	b.Board.MiddleScore = 0
	refusal(poor, "Try tomorrow")
	b.Board.MiddleScore = 200
	refusal(poor, "another caller here only below 100, which is 50% of the board's middle score")
	refusal(peer, "only below 100,")
	b.Board.MiddleScore = 2 * b.Rules.Score(peer)
	refusal(peer, "60% of your score")
	equal(t, "aid to the poor", b.CanAid(rich, poor.Ref()), nil)
}

func TestAllThatIsSentComesBackWhenBouncedOrRecalled(t *testing.T) {
	for _, bounce := range []bool{true, false} {
		l, us, _, _, toThem := pair(t)
		b := l.boards[0]
		want := us.Holdings
		want.Credits -= b.Rules.MissionCost(5)
		for _, a := range []Action{Attack{Target: toThem, Forces: Forces{Troops: 9}}, Spy{Target: toThem, Agents: 5},
			Muster{Attack: Attack{Target: toThem, Forces: Forces{Troops: 9}}, Hours: 1},
			Aid{To: toThem, Goods: Goods{Food: 9}, Forces: Forces{Stations: 9}},
			Offer{To: toThem, Item: Ore, Count: 9, Each: 100}} {
			l.do(0, us, a)
		}
		l.post(0, b.Tick(b.dice, noon.Add(oneDay/2)))
		for _, m := range l.mail {
			if reply, _ := m.Bounce(); bounce {
				reply.From.Node, reply.To.Node = 2, 0
				b.receive(reply)
			}
		}
		if !bounce {
			b.Recall(us, func(Fleet) bool { return true }, "That galaxy has left.")
		}
		equal(t, "holdings", us.Holdings, want)
		equal(t, "still out", len(us.Fleets)+len(b.Board.Armadas), 0)
	}
}

func TestMailToAWholeBoard(t *testing.T) {
	l, us, _, toUs, _ := pair(t)
	b := l.boards[1]
	b.found("Lyra")
	b.found("Bot").Computer = "builder"
	b.do(b.found("Deaf"), Mute{Sender: toUs})
	l.do(0, us, Broadcast{Node: 2, Text: "Hail"})
	l.settle()
	equal(t, "readers", len(l.notices[1]), 2)
}

func TestAProposalPromisesNoDayOfTheFinale(t *testing.T) {
	b := newTable(t, Dynasty())
	us, them := b.veteran("Vega"), b.veteran("Lyra")
	b.pass(int(b.Rules.Season.Days-b.Rules.Season.FinaleDays) - 1)
	told := b.do(us, Propose{To: them.Ref(), Kind: Peace}).Notices[0].Detail
	equal(t, "the proposal", told, "Until the finale: peace. Answer by "+b.Board.Day.Spoken()+".")
	b.pass(1)
	equal(t, "proposals on the next day", len(them.Treaties), 0)
}
