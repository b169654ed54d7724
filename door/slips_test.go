package door

import (
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func TestPlainModeTakesLettersSentAsLines(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", true).press(" ")
	c.burst("b\r").shows("can buy").burst("t\r").shows("How many").burst("10\r").shows("Bought 10 troops")
	c.burst("m\rq\rk\rz\r").press("\x1b").shows("15 left today")
	c.burst("b")
	b.time = b.time.Add(time.Second)
	c.shows("[T]: ").burst("\r").shows("Buy troops")
}

func TestPlainModeTakesLinesOnScreensThatALetterDoesNotLeave(t *testing.T) {
	c := newSiege(t).dashboard(true)
	c.burst("v\rn\r").shows("Frontier, at").burst("c\r").shows("Frontier, at")
	c.burst("s\rn\r").shows("Send (up to").burst("0\r").shows("Frontier, at")
	c.burst("l\rp\r").shows("Night 1").burst("n\r").shows("Night 2", "[P]revious")
	c.burst("q\rq\rn\rg\rp\r").shows("THE GALACTIC GAZETTE", "Next day")
}

func TestPlainModeRepeatsAnErrorAndPricesNoHalfTypedAmount(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	sent, err := b.play(b.options("Nova"), ansi.Mode{Plain: true}, " btx\rx\r12\r")
	must(t, err)
	if said := sent.String(); strings.Count(said, "Type a number") != 2 || strings.Contains(said, "Price of 1 troop") ||
		!strings.Contains(said, "Bought 12 troops") {
		t.Errorf("said:\n%s", said)
	}
}

func TestPlainModeTellsOfTheSameEventInEachTurn(t *testing.T) {
	b := classicBoard(t)
	must(t, os.WriteFile(b.config.EventsFile(), []byte(`gd_print_red("A comet passes")`), 0o644))
	b.grow("Nova", "Vega Union", 10)
	for keys, want := range map[string]int{" \r\r": 2, " r\r": 1} {
		b.edit("Vega Union", func(e *game.Empire) { e.TurnsLeft = int64(want) })
		sent, err := b.play(b.options("Nova"), ansi.Mode{Plain: true}, keys)
		must(t, err)
		if said := sent.String(); strings.Count(said, "A comet passes") != want {
			t.Errorf("keys %q: want the event %d times in:\n%s", keys, want, said)
		}
	}
}

func TestOneWhoIsTypingSeesTheTimeRunOut(t *testing.T) {
	b := classicBoard(t)
	b.grow("Flint", "Iron Reach", 10)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).press(" mwiron\rDear")
	c.clock.idleLimit = 0
	b.time = b.time.Add(53 * time.Minute)
	c.poll().press(" Flint").shows("1 minute left. An unsent letter is lost.")
	b.time = b.time.Add(warningTime)
	c.press(",").lacks("nearly up")
}

func TestNoTurnIsPromisedOnceAllAreSpent(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.edit("Vega Union", func(e *game.Empire) { e.TurnsLeft = 0 })
	b.call("Nova", false).press(" ?\r\r").shows("no turns left").lacks("again to end")
}

func TestTheAdvisorsKeyOpensAScreenThatNeedsAChoice(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.edit("Vega Union", func(e *game.Empire) { e.Orders.Wages = 10 })
	b.call("Nova", false).press(" ").shows("press T").press("k").shows("Treasury", "Pay 10% of wages")
}

func TestARefusalGivesTheTrueReason(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "[game]\nturns_in_protection = 0\n")
	b.grow("Flint", "Iron Reach", 10)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).press(" ?").lacks("For your first").press("ga").lacks("For your first").press("qqq")
	b.edit("Vega Union", func(e *game.Empire) {
		e.Credits, e.Bank, e.Troops, e.Ore = game.MaxAmount, game.MaxAmount, game.MaxAmount, game.MaxAmount
	})
	c.poll().press("bt").shows("can hold no more").press("qx2").shows("can hold no more")
	c.press("qtd").shows("1.0q banked", "The bank can hold no more").press("w").shows("You can hold no more")
	b.edit("Vega Union", func(e *game.Empire) { e.Credits, e.Spies = c.rules.MissionCost(3), 50 })
	c.poll().press("qesiron\r").shows("up to 3")
	b.edit("Vega Union", func(e *game.Empire) { e.Credits = 0 })
	c.poll().press("q\x1bs").shows("credits for each spy")
}

func TestEveryItemOfALongMenuHasItsOwnKey(t *testing.T) {
	items := []widget.Item{{Key: 'P', Label: "Propose"}}
	for n := range 14 {
		items = append(items, widget.Item{Key: nthDigit(n), Label: "Quiet Pilgrims"})
	}
	taken := map[rune]bool{0: true, 'Q': true}
	for _, item := range assignKeys(items) {
		if taken[item.Key] {
			t.Errorf("the key %q is not free", item.Key)
		}
		taken[item.Key] = true
	}
	if nthLetter(15) != 'P' || nthLetter(16) != 'R' {
		t.Error("lettering does not pass over Q")
	}
}

func TestClassicShowsNothingOfDynasty(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	for _, keys := range []string{"", "?", "bt", "bg", "bf", "bd", "bs", "bo", "bc", "cu", "ci", "t", "td", "tw", "to0", "e", "m",
		"sh"} {
		b.call("Nova", false).press(" "+keys).lacks("Approval", "approval", "cience", "Security", "Market", "your heir", "irates",
			"Upkeep", "treaty", "enown")
	}
}

func TestTheAdvisorsPriceIsNeverCut(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "")
	b.grow("Nova", "Vega Union", 10)
	d := &dashboard{visit: b.call("Nova", false).visit}
	d.empire.Credits, d.steward.byHand = game.MaxAmount, true
	for _, turnsLeft := range []int64{1, 0} {
		for _, count := range []int64{9, 216, 123_456_789} {
			d.empire.TurnsLeft, d.advice.Action = turnsLeft, game.Buy{Item: game.Stations, Count: count}
			s, _ := d.suggestion()
			frame := ansi.NewCanvas(false)
			if d.drawLastRow(frame); !strings.Contains(frame.String(), s.what) {
				t.Errorf("no %q in %s", s.what, strings.TrimSpace(frame.String()))
			}
		}
	}
}

func TestAnAlertCoversTheKeysOfAScreenOnlyForAMoment(t *testing.T) {
	s := newSiege(t)
	c := s.dashboard(false).press("v")
	s.iron.do(game.Write{To: s.vega.ref, Text: "Yield."})
	c.poll().shows("Mail from Iron Reach").lacks("[W]ar room")
	s.time = s.time.Add(readingTime)
	if c.Update(ansi.Event{Refresh: true}) == ansi.Idle() {
		t.Error("the keys were not drawn again")
	}
	c.shows("[W]ar room").press(back).shows("Mail from Iron Reach")
}

func TestAidThatWouldBeRefusedIsRefusedBeforeItsForm(t *testing.T) {
	b := storyBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.grow("Flint", "Iron Reach", 10)
	b.call("Nova", false).toDashboard().press("psiron\r").shows("Not possible", "another caller here").lacks("Aid for")
	b.edit("Vega Union", func(e *game.Empire) { e.Bank = -5000 })
	c := b.call("Nova", false).toDashboard().press("ps").shows("lets no debtor").lacks("to whom?")
	c.press("qt").shows("5,000 owed")
}
