package sim

import (
	"sync"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

var someRealms = sync.OnceValue(func() []*bot.Player { return Realms(1, ReportedSeed) })

func choiceOf(name string, answers ...Answer) Decision {
	return Decision{Name: name, Answers: func(*bot.Player) []Answer { return answers }}
}

// gift gives so many credits for each planet.
func gift(credits int64) func(*bot.Player) {
	return func(p *bot.Player) { p.Empire.Credits += credits * p.Empire.Planets.Total() }
}

// otherLuck changes nothing but the dice of the first turn.
func otherLuck(stream uint64) Answer {
	return Answer{{100, func(p *bot.Player) {
		p.Dice = game.NewDice(p.Dice.Uint64(), stream)
		p.Do(game.EndTurn{})
	}}}
}

func TestOnlyAChoiceThatDependsOnTheRealmIsReal(t *testing.T) {
	giftIf := func(warlike bool) Answer {
		return Answer{{100, func(p *bot.Player) {
			if p.Warlike == warlike {
				gift(6000)(p)
			}
		}}}
	}
	for _, c := range []struct {
		Decision
		real bool
	}{
		{choiceOf("each suits some realms", giftIf(true), giftIf(false)), true},
		{choiceOf("one is better", Answer{{100, gift(6000)}}, Answer{{100, gift(1000)}}), false},
		{choiceOf("they are the same", Answer{{100, gift(1000)}}, Answer{{100, gift(1000)}}), false},
		{choiceOf("only the dice differ", otherLuck(1), otherLuck(2)), false},
		{choiceOf("a gamble at poor odds", Answer{{30, gift(9000)}, {70, gift(0)}}, Answer{{100, gift(6000)}}), false},
		{choiceOf("it never arises"), false},
	} {
		if v := c.Weigh(someRealms(), 40); v.Real() != c.real {
			t.Errorf("real should be %v: %v", c.real, v)
		}
	}
}

func TestWeighingLeavesTheRealmsAsTheyWere(t *testing.T) {
	d := choiceOf("gifts", Answer{{100, gift(6000)}}, otherLuck(1))
	if first, again := d.Weigh(someRealms(), 6).String(), d.Weigh(someRealms(), 6).String(); first != again {
		t.Errorf("first %s\nthen %s", first, again)
	}
}
