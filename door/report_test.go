package door

import (
	"testing"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
)

func TestARoundsWholeNameTakesItsColour(t *testing.T) {
	b := classicBoard(t)
	vega := b.grow("Nova", "Vega", 10)
	battle := &game.Battle{Attacker: vega.ref, Defender: game.Ref{Node: 2, Name: "Draco"},
		Rounds: []game.Round{{Name: "Orbit: high", Attack: 900, Defence: 100}}}
	got := b.call("Nova", false).rounds(battle)
	if want := ansi.Good("Orbit: high:") + " Vega routs Draco, 900 to 100."; len(got) != 1 || got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
