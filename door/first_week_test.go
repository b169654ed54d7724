package door

import (
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

func TestTheFirstDaysLabelKWithWhatItDoes(t *testing.T) {
	c := storyBoard(t).call("Nova", false).press(" Vega Union\r")
	for _, l := range c.thread.steps {
		if l.key == 'R' {
			c.thread.next, c.thread.offer = l, l.offer(c.visit)
		}
	}
	c.advice.Action, c.advice.Urgent = game.Colonise{Kind: game.FoodPlanet, Count: 1}, false
	c.shows("[K] Plan the day").lacks("[K] Colonise")
}

func TestADeathOnTheDaysLastTurnIsTold(t *testing.T) {
	b := storyBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).toDashboard()
	old := c.empire.Ruler.Name
	b.edit("Vega Union", func(e *game.Empire) {
		e.TurnsLeft, e.Ruler.Age, e.Ruler.Turns = 1, 200, c.rules.Court.TurnsPerYear-1
	})
	c.press("r").shows(old + " is dead. Long live " + b.empire("Vega Union").Ruler.Name + "!")
}

func TestAComputersAnswerToAnEnvoyIsToldAtOnce(t *testing.T) {
	b := storyBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).toDashboard().press("ppn\ry").lacks("Your envoy has gone")
	want := "declines your"
	if len(b.empire("Vega Union").Treaties) > 0 {
		want = "signs your"
	}
	if !strings.Contains(c.status, want) {
		t.Errorf("the status is %q, without %q", c.status, want)
	}
}

func TestTheCouncilExplainsOnlyTheStakesItNames(t *testing.T) {
	for _, plain := range []bool{false, true} {
		councilMorning(t).call("Nova", plain).toCouncil().shows("Reputation (50) sways approval").lacks("Renown counts")
	}
}
