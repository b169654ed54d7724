package game

import (
	"slices"
	"testing"
)

// cross has an empire on each board propose to the other before any mail moves.
func cross(t *testing.T, ours, theirs TreatyKind) (l *league, us, them *Empire) {
	l, us, them, toUs, toThem := pair(t)
	l.do(0, us, Propose{To: toThem, Kind: ours})
	l.do(1, them, Propose{To: toUs, Kind: theirs})
	return l, us, them
}

func (l *league) settleShuffled(dice *Dice) {
	for len(l.mail) > 0 {
		l.deliver(int(dice.Roll(0, int64(len(l.mail)-1))))
	}
}

func TestCrossedProposalsOfOneTreatySignIt(t *testing.T) {
	for seed := range uint64(40) {
		dice := NewDice(seed, 0)
		l, us, them := cross(t, Alliance, Alliance)
		l.deliver(int(dice.Roll(0, 1)))
		l.wait(oneDay) // the boards hear on different days
		l.settleShuffled(dice)
		if !us.Bound(afar(1, them)) || !them.Bound(afar(0, us)) {
			t.Fatalf("seed %d: %+v and %+v", seed, us.Treaties, them.Treaties)
		}
		equal(t, "last day", us.Treaties[0].Until, them.Treaties[0].Until)

		if seed%2 == 0 {
			l.do(0, us, BreakTreaty{With: afar(1, them)})
		} else {
			l.do(0, us, Abdicate{})
		}
		l.settleShuffled(dice)
		equal(t, "treaties after it ended", len(us.Treaties)+len(them.Treaties), 0)
	}
}

func TestOfCrossedProposalsThatDifferTheLesserStands(t *testing.T) {
	for seed := range uint64(20) {
		l, us, them := cross(t, Alliance, Peace)
		l.settleShuffled(NewDice(seed, 0))
		if len(us.Treaties) == 0 {
			t.Fatalf("seed %d: neither proposal stands", seed)
		}
		equal(t, "bound without an answer", us.Bound(afar(1, them)), false)
		l.do(0, us, AnswerTreaty{From: afar(1, them), Accept: true})
		l.settle()
		equal(t, "bound", us.Bound(afar(1, them)) && them.Bound(afar(0, us)), true)
		equal(t, "kinds", [...]TreatyKind{us.Treaties[0].Kind, them.Treaties[0].Kind}, [...]TreatyKind{Peace, Peace})
	}
}

// A board on 1.0.0 declines a proposal that crosses its own, and keeps its own open.
func TestCrossedProposalsSignWithABoardThatDeclinesOurs(t *testing.T) {
	l, us, them := cross(t, Peace, Peace)
	refusal, _ := l.mail[0].Bounce()
	refusal.From.Node, refusal.To.Node = 2, 0
	l.mail = append(slices.Delete(l.mail, 0, 1), refusal)
	l.settle()
	equal(t, "bound", us.Bound(afar(1, them)) && them.Bound(afar(0, us)), true)
	l.do(1, them, BreakTreaty{With: afar(0, us)})
	l.settle()
	equal(t, "treaties after a break", len(us.Treaties), 0)
}
