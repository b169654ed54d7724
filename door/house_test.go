package door

import (
	"testing"
	"time"

	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
)

const (
	leftArrow  = "\x1b[D"
	rightArrow = "\x1b[C"
)

// warringSeason plays all but the last of ten days, in which Vega Union and Iron Reach trade blows.
func warringSeason(t *testing.T) *board {
	t.Helper()
	b := newBoard(t, "Amber Lantern BBS", "[game]\nseason_days = 10\ncomputer_empires = 5\n")
	vega, iron := b.grow("Nova", "Vega Union", 20), b.grow("Flint", "Iron Reach", 20)
	must(t, vega.SetArms("Corvane", 4))
	for day := range 9 {
		b.edit("Vega Union", func(e *game.Empire) { e.Troops, e.Fighters, e.Spies = 6000, 900, 60 })
		b.edit("Iron Reach", func(e *game.Empire) { e.Troops, e.Fighters = 1500, 100 })
		switch day % 3 {
		case 0:
			vega.do(game.Hunt{Forces: game.Forces{Troops: 5000, Fighters: 800}})
			vega.do(game.Spy{Target: iron.ref, Agents: 30})
		case 1:
			vega.do(game.Attack{Target: iron.ref, Forces: game.Forces{Troops: 6000, Fighters: 900}})
		default:
			b.edit("Iron Reach", func(e *game.Empire) { e.Troops, e.Fighters = 30_000, 4000 })
			iron.do(game.Attack{Target: vega.ref, Forces: game.Forces{Troops: 30_000, Fighters: 4000}})
			b.edit("Iron Reach", func(e *game.Empire) { e.Troops, e.Fighters = 1500, 100 })
		}
		for range 10 {
			vega.do(game.EndTurn{})
		}
		b.time = b.time.Add(24 * time.Hour)
	}
	return b
}

func TestHouseScreens(t *testing.T) {
	tour(t, "house", func(t *testing.T, a *album, plain bool) {
		b := warringSeason(t)
		a.call = b.atDashboard("Nova", plain)
		a.see("h", "own", "under the Phoenix")
		a.see("c", "chronicle", "founded Vega Union")
		a.see("qt", "titles", "Bane of Pirates")
		a.see("qf", "feuds", "Iron Reach, since season 1")
		a.see("qa", "arms", "the Phoenix")
		a.call = b.atDashboard("Flint", plain)
		a.see("so", "roll", "Corvane")
		a.see("corvane\r", "other", "of Vega Union")
		a.lacks("eir")

		b.time = b.time.Add(90 * 24 * time.Hour)
		a.call = b.call("Nova", plain)
		a.see(" ", "coronation", "is crowned")
		a.see("\r", "review", "Nemesis")
		a.see("\r", "awards", "The Corsair's Hat")
		a.see("\r", "founding", "the Phoenix")
		a.press("Vega Reborn\r")
		a.call = b.atDashboard("Nova", plain)
		a.see("h", "next-season", "Season 1")
	})
}

func TestTheEndingIsShownOnceAndKept(t *testing.T) {
	b := warringSeason(t)
	b.time = b.time.Add(24 * time.Hour)
	b.call("Flint", false).press(" ").shows("THE CORONATION", "A new season has begun").press(back).shows("Found your empire")
	b.call("Flint", false).press(" ").lacks("THE CORONATION").press("Iron Again\r")
	b.atDashboard("Flint", false).press("sp\r").shows("THE CORONATION").lacks("A new season has begun").
		press("\r").shows("YOUR SEASON", "Iron Reach", "Vega Union: won").press("e").shows("The empires of season 1")
}

func TestACrestIsChosenAtFoundingAndChangedLater(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "")
	arms := func(wantName string, wantCrest int) {
		t.Helper()
		h, err := b.call("Nova", false).session.House()
		must(t, err)
		if h.Name != wantName || h.Crest != wantCrest {
			t.Errorf("the house is %s under crest %d, want %s under %d", h.Name, h.Crest, wantName, wantCrest)
		}
	}
	usual := house.New("Nova", 1)
	chosen := usual.Crest%art.Crests + 1
	b.call("Nova", false).press(" " + rightArrow + rightArrow + leftArrow).shows(art.CrestName(chosen)).press("Vega Union\r")
	arms(usual.Name, chosen)
	b.atDashboard("Nova", false).press("ha***\r").shows("at least one letter").press(leftArrow + "Lark\r").shows("HOUSE LARK")
	arms("Lark", usual.Crest)
	b.atDashboard("Nova", true).press("hag\r").shows("House Lark", "under the Wolf")
	arms("Lark", 7)
}

func TestEveryCrestHasAPicture(t *testing.T) {
	if house.Crests != art.Crests {
		t.Errorf("houses choose among %d crests, and there are %d", house.Crests, art.Crests)
	}
}
