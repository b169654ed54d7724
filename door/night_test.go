package door

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// rimSystem is a system that anyone can reach: the last of the map, or so many before it.
func (r ruler) rimSystem(back int) *frontier.Seen {
	r.t.Helper()
	front, err := r.Frontier()
	must(r.t, err)
	return &front.Map.Systems[len(front.Map.Systems)-1-back]
}

func (r ruler) sendTroops(to *frontier.Seen, troops int64) {
	r.t.Helper()
	must(r.t, r.Order(frontier.Send{System: to.ID, Forces: game.Forces{Troops: troops}}))
}

// passNight moves a lone board, or a league's two, into the next day.
func (b *board) passNight(others ...*board) {
	b.t.Helper()
	b.time = b.time.Add(24 * time.Hour)
	_, err := b.galaxy.Maintain(nil)
	must(b.t, err)
	for _, other := range others {
		for range 3 {
			b.roundTrip(other)
		}
	}
}

// loneSiege is a lone board on which Vega Union took a system on one night, and was besieged there on the next.
func loneSiege(t *testing.T) (b *board, contested *frontier.Seen) {
	t.Helper()
	b = newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	vega, iron := b.grow("Nova", "Vega Union", 20), b.grow("Flint", "Iron Reach", 20)
	contested = vega.rimSystem(0)
	vega.sendTroops(contested, 200)
	iron.sendTroops(iron.rimSystem(1), 200)
	b.passNight()
	iron.sendTroops(contested, 1500)
	vega.sendTroops(vega.rimSystem(2), 900)
	b.passNight()
	return b, contested
}

func TestLastNightScreens(t *testing.T) {
	tour(t, "night", func(t *testing.T, a *album, plain bool) {
		b, contested := loneSiege(t)
		a.call = b.call("Nova", plain)
		a.see(" ", "besieged", "In the 2 nights since")
		a.see("b", "in-full", "Night 2 in full")
		a.see("qp", "earlier", "You swept into "+contested.Name)
		a.press("mw")
		a.see("", "war-room", "Your forces")
		a.lacks("[V]ote", "[P]in")
	})
}

func TestLastNightOpensACallUntilItHasBeenClosed(t *testing.T) {
	b, contested := loneSiege(t)
	b.call("Nova", false).press(" ").shows("LAST NIGHT") // and hangs up
	c := b.call("Nova", false).press(" ").shows("LAST NIGHT", contested.Name+" may fall")
	c.press("m").shows("THE FRONTIER", contested.Name).press("l").shows("LAST NIGHT").lacks("nights since")
	b.call("Nova", false).press(" ").lacks("LAST NIGHT")
}

func TestANightThatEndsDuringACallWaitsForTheDashboard(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	vega := b.grow("Nova", "Vega Union", 20)
	vega.sendTroops(vega.rimSystem(0), 200)
	b.grow("Flint", "Iron Reach", 20)
	b.time = b.time.Add(6*time.Hour - time.Minute)
	idle, busy := b.call("Nova", false).press(" "), b.call("Flint", false).press(" b")
	b.time = b.time.Add(2 * time.Minute)
	_, err := b.galaxy.Maintain(nil)
	must(t, err)
	idle.poll().shows("LAST NIGHT").press("\r").shows("LAST NIGHT") // that key was meant for the dashboard
	busy.poll().shows("battles are over").lacks("LAST NIGHT").press(back).shows("LAST NIGHT").press(back).lacks("LAST NIGHT")
}

func TestANewRulerIsNotShownNightsFromBeforeTheirTime(t *testing.T) {
	b, _ := loneSiege(t)
	b.call("Wyrm", false).press(" Draco Hold\r\r").shows("End the turn").lacks("LAST NIGHT")
	b.call("Wyrm", false).press(" ").lacks("LAST NIGHT")
}

func TestTheAdvisorsKeyRelievesASiege(t *testing.T) {
	b, contested := loneSiege(t)
	b.edit("Vega Union", func(e *game.Empire) { e.Troops, e.Stations, e.Credits, e.Food = 6000, 5000, 0, 1e6 })
	c := b.call("Nova", false).press(" \r")
	for !c.onDashboard() {
		c.press(back)
	}
	c.shows("falls tonight unless relieved").press("k1").lacks("falls tonight")
	if frontier.Ordered(b.empire("Vega Union"), contested.ID).Troops == 0 {
		t.Error("nothing was sent")
	}
}

func TestACrowdedNightFitsItsBoxAndPutsTheRulerFirst(t *testing.T) {
	b, _ := loneSiege(t)
	c := b.call("Nova", false)
	must(t, c.loadMap())
	m, report := c.front.Map, &frontier.Report{}
	for i, seen := range m.Systems {
		battle := frontier.Battle{System: seen.ID, Outcome: frontier.Repelled,
			Parties: []frontier.Party{{Strength: 104}, {Side: 77, Strength: 100}}}
		if i >= len(m.Systems)-5 {
			battle.Parties[1].Side = m.Side
		}
		report.Battles = append(report.Battles, battle)
	}
	lines := c.story(report).fit(storyRows, false)
	first, last := ansi.Strip(lines[0]), ansi.Strip(lines[len(lines)-1])
	if len(lines) > storyRows || !strings.HasSuffix(first, "repelled you by 4%.") || !strings.HasSuffix(last, "more events.") {
		t.Errorf("%d lines, from %q to %q", len(lines), first, last)
	}
}
