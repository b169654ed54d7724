package door

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
)

func storyBoard(t *testing.T) *board {
	t.Helper()
	return newBoard(t, "Amber Lantern BBS", "[game]\nseason_days = 6\ncomputer_empires = 3\n")
}

// toDashboard leaves the title, and whatever the call opens with.
func (c *call) toDashboard() *call {
	for c.press(" "); !c.onDashboard(); {
		c.press("\x1b")
	}
	return c
}

// follow does as the chancellor says until there is no more, and returns the lessons in the order they came.
func (c *call) follow() (titles []string) {
	c.t.Helper()
	for range 60 {
		if c.thread == nil || c.thread.next == nil {
			return titles
		}
		l := c.thread.next
		if len(titles) == 0 || titles[len(titles)-1] != l.title {
			titles = append(titles, l.title)
		}
		if c.lessonInHand() == nil && c.advice.Action == nil { // a warning that K only opens a screen for
			c.press("r")
			continue
		}
		if c.press("k"); l.key == councilKey && !c.onDashboard() {
			c.press("1")
		}
		if !c.onDashboard() && l.done != nil {
			c.press("\r")
		}
		for !c.onDashboard() {
			c.press("\x1b")
		}
	}
	c.t.Fatalf("the lessons never ended: %v\n%s", titles, c.frame())
	return nil
}

func TestTheFirstDaysReachAFightAndAClaimAndThenEnd(t *testing.T) {
	for _, plain := range []bool{false, true} {
		b := storyBoard(t)
		c := b.call("Nova", plain).press(" Vega Union\r").shows("hancellor", "[B]uy").lacks("[X] Market", "spionage", "Science")
		if day := c.follow(); len(day) != 6 {
			t.Errorf("day one taught %v", day)
		}
		e := b.empire("Vega Union")
		if !e.Today.Hunted || len(e.Front.Tonight.Moves) != 1 || e.TurnsLeft != 0 {
			t.Fatalf("after day one: %+v", e)
		}
		c.press("d").shows("Victory over the Dust Rats") // a key that is not shown yet

		b.time = b.time.Add(48 * time.Hour) // a day without a call does not count
		c = b.call("Nova", plain).toDashboard().shows("day 2 of 3", "[X] Market").lacks("spionage")
		c.press("v\x1b")
		b.edit("Vega Union", func(e *game.Empire) { e.Bank = 0 })   // or the advisor would speak first, of the debt
		c = b.call("Nova", plain).toDashboard().shows("rulers die") // as after hanging up
		c.follow()

		b.time = b.time.Add(24 * time.Hour)
		c = b.call("Nova", plain).toDashboard().shows("day 3 of 3", "spionage")
		if day := c.follow(); day[len(day)-1] != "Weigh an attack" {
			t.Errorf("day three taught %v", day)
		}
		c.lacks("hancellor").shows("Science", "[G]alaxies")
		b.call("Nova", plain).toDashboard().lacks("hancellor")
	}
}

func TestALatecomerAlsoReachesAFight(t *testing.T) {
	b := storyBoard(t)
	b.grow("Orion", "Orion League", 1)
	for range 4 {
		b.time = b.time.Add(24 * time.Hour)
		_, err := b.galaxy.Maintain(nil)
		must(t, err)
	}
	day := b.call("Nova", false).press(" Vega Union\r").follow()
	if e := b.empire("Vega Union"); !e.Today.Hunted || e.Front.Out().Forces == (game.Forces{}) {
		t.Errorf("the day taught %v, and left %+v", day, e)
	}
}

func TestTheFirstDaysCanBeSkippedAndBroughtBack(t *testing.T) {
	b := storyBoard(t)
	b.call("Nova", false).press(" Vega Union\rk").press("i").lacks("Your chancellor").shows("[G]alaxies")
	c := b.call("Nova", false).toDashboard().lacks("Your chancellor")
	c.press("of").shows("Your chancellor", "√ C Settle a world").lacks("[G]alaxies")
	c.press("of").lacks("Your chancellor")
}

func TestAnOldHandNeverMeetsTheFirstDays(t *testing.T) {
	classicBoard(t).call("Nova", false).press(" Vega Union\r").shows("How to rule").press("\ro").lacks("First days")

	b := storyBoard(t)
	b.call("Nova", false).press(" Vega Union\r").shows("Your chancellor")
	b.time = b.time.Add(7 * 24 * time.Hour)
	_, err := b.galaxy.Maintain(nil)
	must(t, err)
	c := b.call("Nova", false)
	must(t, c.session.Found("Vega Reborn"))
	b.call("Nova", false).toDashboard().shows("Vega Reborn").lacks("Your chancellor")

	b.grow("Orion", "Orion League", 1).do(game.Abdicate{})
	b.call("Orion", false).press(" Orion Again\r").shows("How to rule")
}

func TestATurnKeepsTheMapButNotItsLimit(t *testing.T) {
	b := storyBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false)
	if c.front != nil {
		t.Error("the title loaded the map")
	}
	before := *c.toDashboard().front
	c.endTurn()
	fresh, err := c.session.Frontier()
	must(t, err)
	if c.front.Map != before.Map || c.front.Limit == before.Limit || c.front.Limit != fresh.Limit || c.front.Room != fresh.Room {
		t.Errorf("before the turn %+v, after it %+v, and afresh %+v", before, c.front, fresh)
	}
}

func TestALoanForPlanetsWaitsForTheLesson(t *testing.T) {
	b := storyBoard(t)
	b.call("Nova", false).press(" Vega Union\r").follow()
	b.edit("Vega Union", func(e *game.Empire) { e.Bank, e.Planets.Urban = 0, 25 })
	b.time = b.time.Add(24 * time.Hour)
	c := b.call("Nova", false).toDashboard()
	if advice := advisor.Advise(c.state, c.empire); !advice.Urgent || !strings.Contains(advice.Text, "loan") {
		t.Fatalf("no loan is advised: %+v", advice)
	}
	c.shows("[K] Study the map")
}
