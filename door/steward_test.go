package door

import (
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func stewardsMorning(t *testing.T, plain bool) (*board, *call) {
	t.Helper()
	b := storyBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.edit("Vega Union", func(e *game.Empire) { e.TurnsLeft, e.Credits, e.Ruler.Age = 15, 300_000, 30 })
	return b, b.call("Nova", plain).toDashboard()
}

func TestTheStewardPlaysTheDayOnTheBudgetChosen(t *testing.T) {
	for key, grew := range map[string]func(was, is game.Planets) bool{
		"2": func(was, is game.Planets) bool { return is.Industrial > was.Industrial && is.Research == was.Research },
		"3": func(was, is game.Planets) bool { return is.Research > was.Research && is.Urban == was.Urban },
		"4": func(was, is game.Planets) bool { return is == was },
	} {
		b, c := stewardsMorning(t, key == "3")
		was := c.empire.Planets
		c.shows("Plan the day").press("k").shows("The day's budget").press(key).shows("The steward's report", "15 turns")
		if e := b.empire("Vega Union"); e.TurnsLeft != 0 || !grew(was, e.Planets) {
			t.Errorf("budget %s left %d turns, and took %v to %v", key, e.TurnsLeft, was, e.Planets)
		}
	}
}

func TestTheStewardStopsForAnHeirAndThenGoesOnUnasked(t *testing.T) {
	b, _ := stewardsMorning(t, false)
	b.edit("Vega Union", func(e *game.Empire) { e.Ruler.Age, e.Ruler.Turns = 57, 0 })
	c := b.call("Nova", false).toDashboard().press("k1").shows("you are needed").press("\x1b").shows("has named no heir")
	_, err := c.do(game.NameHeir{})
	must(t, err)
	c.shows("[K] Let the steward go on").press("k").shows("The steward's report", " 0 left")
}

func TestOneWhoRunsTurnsByHandStillGetsEachSuggestion(t *testing.T) {
	b, c := stewardsMorning(t, false)
	c.press("r").lacks("Plan the day").press("k").lacks("budget")
	if b.empire("Vega Union").TurnsLeft == 0 {
		t.Error("the turns were all played")
	}
	b = classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.call("Nova", false).toDashboard().lacks("Plan the day")
}

func TestTheAdvisedForcesCanGoToTheOtherPlace(t *testing.T) {
	s := newSiege(t)
	s.edit("Vega Union", func(e *game.Empire) { e.Credits = 900_000 })
	c := s.dashboard(false)
	places := c.destinations()
	c.press("k").shows("Tonight's orders").press("2").shows("to " + places[1].Name)
	e := s.empire("Vega Union")
	if frontier.Ordered(e, places[1].ID) == (game.Forces{}) || len(e.Front.Tonight.Moves) != 1 {
		t.Errorf("the orders are %+v", e.Front.Tonight)
	}
}

func TestASuccessionHasItsScreenOnce(t *testing.T) {
	for _, plain := range []bool{false, true} {
		b, _ := stewardsMorning(t, plain)
		b.edit("Vega Union", func(e *game.Empire) { e.Ruler.Age, e.Ruler.Turns, e.Heirs[0].Named = 200, 0, true })
		c := b.call("Nova", plain).toDashboard()
		old := c.empire.Ruler.Name
		c.press("k1\x1b").shows("The crown passes", old+" is dead", "Founded Vega Union").press(" ").lacks("The crown passes")
		b.call("Nova", plain).press(" ").lacks("The crown passes")
	}
}

func TestTheLabsComeBeforeTheBudgetButOnlyOnce(t *testing.T) {
	b, _ := stewardsMorning(t, false)
	b.edit("Vega Union", func(e *game.Empire) { e.Science = 2000 })
	b.call("Nova", false).toDashboard().shows("[K] Choose an advance").press("k").shows("Civil Service").
		press("\x1b").shows("[K] Plan the day")
}

func TestTheStewardSaysWhyItBorrowed(t *testing.T) {
	b := storyBoard(t)
	c := b.call("Nova", false).press(" Vega Union\ri")
	b.edit("Vega Union", func(e *game.Empire) { e.Planets.Urban, e.TotalTurns = 25, 15 })
	c.poll().press("k1").shows("Borrowed while planets are cheap", "4% a day")
}
