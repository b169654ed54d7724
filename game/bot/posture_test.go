package bot

import (
	"testing"
	"time"

	"galacticdynasty/gd/game"
)

func posturedPlayer(c Character) *Player {
	s := &game.State{Rules: game.NewDynasty(), Board: &game.BoardState{Day: 100}, Empires: &game.Roster{}}
	e := &game.Empire{Name: "Vega", Holdings: s.Rules.Start}
	s.Empires.Add(e)
	return &Player{Character: &c, State: s, Empire: e, Dice: game.NewDice(1, 1), Now: time.Unix(1e9, 0)}
}

func TestEachCharacterVariesItsPostureAndChangesItWhenBeaten(t *testing.T) {
	for _, c := range Characters() {
		p, held, feints := posturedPlayer(c), map[game.Posture]int{}, 0
		for range 1000 {
			p.setPosture()
			held[p.Empire.Posture]++
			if p.Empire.Feint {
				feints++
			}
		}
		if len(held) < 3 || held[c.Favours] < 350 || (feints > 0) != (c.Feints > 0) {
			t.Errorf("the %s held %v, with %d feints", c.Name, held, feints)
		}
		p.Empire.Grudges = game.Feuds{{Wins: 1, Day: p.State.Board.Day}}
		for range 50 {
			seen := p.Empire.Posture
			if p.setPosture(); p.Empire.Posture == seen {
				t.Fatalf("the beaten %s kept to %s", c.Name, seen)
			}
		}
	}
}

func TestAPlanFollowsFreshIntelAndNotTheTruth(t *testing.T) {
	p := posturedPlayer(Characters()[1])
	foe := &game.Empire{Name: "Draco", Holdings: p.State.Rules.Start, Posture: game.Wall}
	p.State.Empires.Add(foe)
	p.Empire.Intel = []game.Intel{{Of: foe.Ref(), When: p.Now, Holdings: foe.Holdings, Posture: game.Ambush}}
	raid := game.Attack{Target: foe.Ref(), Kind: game.Raid, Forces: game.Forces{Troops: 200}}
	if got := p.planned(raid).Plan; got != game.Prowl {
		t.Errorf("against a reported ambush it chose %s", got)
	}
	p.Now = p.Now.Add(24 * time.Hour)
	if got := p.planned(raid).Plan; got != game.Storm {
		t.Errorf("with old intel, an army of troops chose %s", got)
	}
}
