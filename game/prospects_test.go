package game

import "testing"

func TestWhichUnitsGoOnAnAttack(t *testing.T) {
	if !Invade.Takes(Generals) || !Bombard.Takes(Fighters) || Bombard.Takes(Troops) || Raid.Takes(Stations) || Raid.Takes(Spies) {
		t.Error("Takes disagrees with what can be sent")
	}
}
