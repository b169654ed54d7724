package door

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/council"
)

func TestARefusedTributeIsAcknowledgedAndChronicled(t *testing.T) {
	for _, next := range []string{"*door.letterScreen", "*door.councilScreen"} {
		b, rival := underThreat(t)
		b.edit("Vega Union", func(e *game.Empire) { e.Rivalry.Letters[0].Terms.Until++ })
		b.time = b.time.Add(24 * time.Hour) // the council opens a call from the second day on
		c := b.call("Nova", true).toLetter().shows("menacing to you")
		if next == "*door.councilScreen" {
			b.edit("Vega Union", func(e *game.Empire) { e.Rivalry.Letters = e.Rivalry.Letters[:1] })
		}
		if top := fmt.Sprintf("%T", c.press("r").stack.Top()); top != next {
			t.Fatalf("a %s followed the letter, want a %s", top, next)
		}
		c.shows("You refused. " + rival + " will attack.")
		b.atDashboard("Nova", true).press("hc").shows("Refused " + rival + " a tribute of 20,000 credits.")
	}
}

func TestARulingIsChronicled(t *testing.T) {
	b := councilMorning(t)
	c := b.call("Nova", false).toCouncil()
	label := c.empire.Council.Matter.Options[1].Label
	c.press("2")
	b.atDashboard("Nova", true).press("h").shows("The toll at Brack. The ruling: " + label + ".")

	b = councilMorning(t)
	b.call("Nova", false).toCouncil().press("1") // this answer makes news, which is entry enough
	b.atDashboard("Nova", true).press("h").shows("Vega Union buys a ferry.").lacks("The ruling")
}

func TestOneInvasionShowsAsAFeudBrewing(t *testing.T) {
	b, vega, draco := warBoard(t)
	vega.do(game.Attack{Target: draco.ref, Forces: game.Forces{Troops: 500}})
	for _, plain := range []bool{false, true} {
		b.atDashboard("Wyrm", plain).press("h").shows("a feud brewing").lacks("None. Give").press("f").shows("One is brewing with Vega Union")
	}
}

func TestARivalWhoHasJustAttackedIsNotCalledCivil(t *testing.T) {
	b := storyBoard(t)
	vega, draco := b.grow("Nova", "Vega Union", 20), b.grow("Wyrm", "Draco Hold", 18)
	b.time = b.time.Add(24 * time.Hour)
	vega.do(game.Attack{Target: draco.ref, Forces: game.Forces{Troops: 500}})
	c := b.atDashboard("Wyrm", true)
	if word := c.regardWord(vega.ref, c.aggressors()); !strings.Contains(word, "menacing") {
		t.Errorf("on the day of its attack it is %q", word)
	}
	b.time = b.time.Add(3 * 24 * time.Hour)
	if word := c.regardWord(vega.ref, c.aggressors()); word != "civil" {
		t.Errorf("three days later it is %q", word)
	}
}

func TestThePlansLineAgreesWithTheOutcome(t *testing.T) {
	for _, plan := range game.AllPlans {
		for _, posture := range game.AllPostures {
			won := game.Battle{Plan: plan, Posture: posture, Outcome: game.Victory}
			lost := game.Battle{Plan: plan, Posture: posture, Outcome: game.Defeat}
			even := plan.Outwits() != posture && posture.Foils() != plan
			if (won.DescribeMeeting() == lost.DescribeMeeting()) != even {
				t.Errorf("%v against %v: won %q, lost %q", plan, posture, won.DescribeMeeting(), lost.DescribeMeeting())
			}
		}
	}
}

func TestTheAdmiralSaysWhenHisTargetIsATreatyPartners(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	s := &siege{board: b, vega: b.grow("Nova", "Vega Union", 100), iron: b.grow("Flint", "Iron Reach", 24)}
	for _, seen := range s.vega.sees().Systems { // Vega takes the whole rim, so that there is nothing else to advise
		if freeOnRim(seen) {
			s.vega.sendTo(seen.ID, game.Forces{Troops: 200})
		}
	}
	s.passNight()
	const warning = ", though a treaty partner holds it."
	s.atDashboard("Flint", false).press("v").shows("Your admiral").lacks(warning)
	s.vega.do(game.Propose{To: s.iron.ref})
	s.iron.do(game.AnswerTreaty{From: s.vega.ref, Accept: true})
	s.atDashboard("Flint", false).press("v").shows("Your admiral: Try ", warning)
}

func TestTheSendScreenSaysWhatItsOddsAssume(t *testing.T) {
	s := newSiege(t)
	s.dashboard(false).press("vs").shows("The odds assume that no rival sends more.")
	systems := s.vega.sees().Systems
	free := systems[slices.IndexFunc(systems, freeOnRim)]
	c := s.dashboard(false)
	c.stack.Go(c.newMap(free.ID).send())
	c.poll().shows("Any rival may land here and outdo you.")
}

func TestSpyingIsTaughtOnlyWhenSomebodyCanBeSpiedOn(t *testing.T) {
	b := storyBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.atDashboard("Nova", false)
	if words := offerSpy(c.visit).words; words != "" {
		t.Errorf("with every rival protected, the chancellor says %q", words)
	}
	b.grow("Wyrm", "Draco Hold", 10)
	if offerSpy(c.visit).words == "" {
		t.Error("the chancellor passes over a rival who is open to spies")
	}
}

func TestTheSuccessionPanelSaysWhomTheRulerFollowed(t *testing.T) {
	b := storyBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.atDashboard("Nova", false)
	old := c.empire.Ruler.Name
	b.edit("Vega Union", func(e *game.Empire) { e.Ruler.Age, e.Ruler.Turns = 200, c.rules.Court.TurnsPerYear-1 })
	c.endTurn()
	c.resetScreens(c.title(), c.succession())
	c.poll().shows("Succeeded "+old+" the ", "who died at 201")
}

func TestTheGazetteTurnsToBackIssuesAndNoFurther(t *testing.T) {
	for _, plain := range []bool{false, true} {
		b := storyBoard(t)
		b.grow("Nova", "Vega Union", 10)
		for range 2 {
			b.time = b.time.Add(24 * time.Hour)
			_, err := b.galaxy.Maintain(nil)
			must(t, err)
		}
		c := b.atDashboard("Nova", plain).press("ng").shows("Previous day").lacks("Next day")
		for _, turn := range []struct {
			key   string
			issue int64
		}{{"n", 3}, {"p", 2}, {left, 1}, {"p", 1}, {right, 2}, {"n", 3}} {
			want, err := c.session.Gazette(3 - turn.issue)
			must(t, err)
			shown := strings.ToUpper(strings.Join(strings.Fields(c.press(turn.key).frame().String()), " "))
			if got := c.stack.Top().(*gazetteScreen).page.Number; got != turn.issue || !strings.Contains(shown, strings.ToUpper(want.Headline)) {
				t.Fatalf("%q turned to issue %d, want %d with %q:\n%s", turn.key, got, turn.issue, want.Headline, c.frame())
			}
		}
	}
}

// The same folder and marks make councilMorning's lone board draw the sysop's dilemma.
func TestALeagueIgnoresTheSysopsDilemmas(t *testing.T) {
	b, _ := sealedLeague(t)
	dir := b.galaxy.Config().DilemmasDir()
	must(t, os.Mkdir(dir, 0o755))
	must(t, os.WriteFile(filepath.Join(dir, "ours.toml"), []byte(tollBridge), 0o644))
	vega := b.grow("Nova", "Vega Union", 10)
	b.edit("Vega Union", func(e *game.Empire) {
		for _, d := range council.BuiltIn() {
			e.Council.Met = append(e.Council.Met, game.Mark{ID: d.ID, Day: e.Day})
		}
	})
	b.time = b.time.Add(24 * time.Hour)
	must(t, vega.Convene())
	if e := b.empire("Vega Union"); e.Council.Day != e.Day || e.Council.Matter != nil {
		t.Errorf("on day %d the council sat on day %d, with %+v", e.Day, e.Council.Day, e.Council.Matter)
	}
}

func TestTheSeasonsLastDaysPromiseNothingThatWillNotCome(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "[game]\nseason_days = 6\ncomputer_empires = 0\n")
	vega, draco := b.grow("Nova", "Vega Union", 10), b.grow("Wyrm", "Draco", 10)
	day := func(n int) { b.time = b.time.AddDate(0, 0, n) }
	day(3)
	draco.do(game.Propose{To: vega.ref, Kind: game.Peace})
	b.atDashboard("Nova", false).press("p1").shows("It lasts until the finale.").press("a")
	b.atDashboard("Nova", false).press("p").shows("until " + dayName(game.DayOf(b.time)))
	day(1)
	b.atDashboard("Nova", false).shows("Finale: 2 days, 6h 00m left today ─").press("u").shows("(default)", "the council takes answer")
	day(1)
	b.atDashboard("Nova", false).press("u").shows("it ends with the season").lacks("(default)")
}
