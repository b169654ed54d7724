package frontier

import (
	"testing"

	"galacticdynasty/gd/game"
)

func narrator(side SideID, nodes ...int) Narrator {
	r := game.NewDynasty()
	r.Frontier.Chart.Nodes = nodes
	return Narrator{Rules: r, View: &View{Side: side, Systems: []Seen{{System: System{ID: 1, Name: "Halcyon"}}},
		Sides: []Standing{{ID: 1, Name: "Amber"}, {ID: 2, Name: "Blue"}, {ID: 3, Name: "Copper"}}}}
}

func TestBattlesAreToldFromEachPointOfView(t *testing.T) {
	fought := func(outcome Outcome, holder SideID, sidesAndStrengths ...int64) *Battle {
		b := &Battle{System: 1, Outcome: outcome, Holder: holder}
		for i := 0; i < len(sidesAndStrengths); i += 2 {
			b.Parties = append(b.Parties, Party{Side: SideID(sidesAndStrengths[i]), Strength: sidesAndStrengths[i+1]})
		}
		return b
	}
	onlooker, board, empire := narrator(Nobody), narrator(1, 1, 2, 3), narrator(1)
	for _, c := range []struct {
		by     Narrator
		battle *Battle
		want   string
	}{
		{onlooker, fought(Held, 1, 1, 104, 2, 100), "Amber held Halcyon by 4% against Blue."},
		{onlooker, fought(Held, 1, 1, 0, 2, 0), "Amber held Halcyon against Blue."},
		{board, fought(Held, 1, 1, 400, 2, 100, 3, 5), "We routed Blue and Copper at the gates of Halcyon."},
		{board, fought(Captured, 1, 2, 150, 1, 100), "Blue took Halcyon from us."},
		{empire, fought(Besieged, 1, 2, 110, 3, 100, 1, 9), "Blue beat you and laid siege to Halcyon, and drove off Copper by 10%."},
		{empire, fought(Relieved, 1, 1, 100, 9, 100), "You broke the siege of Halcyon, beating a vanished power by 1%."},
		{empire, fought(Claimed, Nobody, 1, 150, 0, 100), "You claimed Halcyon."},
		{board, fought(Repelled, Nobody, 0, 150, 1, 100), "The natives of Halcyon repelled us."},
		{board, fought(Lifted, 1, 1, 150), "The besiegers left Halcyon, and we kept it without a shot."},
	} {
		if got := c.by.Battle(c.battle).Text; got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestOwnEventsComeFirstAndOtherSectorsAreLeftOut(t *testing.T) {
	lines := narrator(1).Lines(&Report{
		Battles: []Battle{{System: 1, Outcome: Captured, Holder: 3, Parties: []Party{{Side: 2}, {Side: 3}}}},
		Strikes: []Strike{{From: 1, By: 2, System: 1, Victim: 1}},
		Works:   []WorkEvent{{System: 50, Side: 3, Change: WorkBegun}},
	})
	if len(lines) != 2 || lines[0].Tone != game.Bad || lines[0].Text != "Blue fired the star lance of Halcyon on you at Halcyon." {
		t.Errorf("%+v", lines)
	}
}

func TestAFleetIsDecisiveOnlyIfTheBattleNeededIt(t *testing.T) {
	b := Battle{Holder: 2, Parties: []Party{{Side: 1, Strength: 123, Fleets: []Engaged{
		{Name: "large", Strength: 100}, {Name: "small", Strength: 40}, {Name: "token", Strength: 9}}}, {Side: 2, Strength: 110, Luck: -15}}}
	if got := b.Decisive(500); len(got) != 2 || got[0].Name != "small" || got[1].Name != "large" {
		t.Errorf("%+v", got)
	}
	if !b.WonByLuck() {
		t.Error("the loser was the stronger before its luck")
	}
	if b.Holder = 1; len(b.Decisive(5000)) != 0 {
		t.Error("the system's own defence would have been enough")
	}
}

func TestABriefNarratorListsTheDrivenOffOnlyInItsOwnSidesBattles(t *testing.T) {
	n := narrator(1)
	n.Brief = true
	for loser, want := range map[SideID]string{1: "Blue claimed Halcyon by 10%, and drove you off.", 3: "Blue claimed Halcyon."} {
		b := &Battle{System: 1, Outcome: Claimed, Parties: []Party{{Side: 2, Strength: 110}, {Side: loser, Strength: 100}}}
		if got := n.Battle(b).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
