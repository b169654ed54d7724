package door

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

const up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"

func (r ruler) sees() *frontier.View {
	r.t.Helper()
	front, err := r.Frontier()
	must(r.t, err)
	return front.Map
}

func (r ruler) sendTo(system int, forces game.Forces) {
	r.t.Helper()
	must(r.t, r.Order(frontier.Send{System: system, Forces: forces}))
}

// siege is a lone board on which Vega Union holds two systems, and Iron Reach has beaten it in one of them.
type siege struct {
	*board
	vega, iron     ruler
	besieged, calm string
}

func (s *siege) passNight() {
	s.t.Helper()
	s.time = s.time.Add(24 * time.Hour)
	_, err := s.galaxy.Maintain(nil)
	must(s.t, err)
	must(s.t, s.vega.MarkNightsSeen(s.vega.sees().Night))
}

func newSiege(t *testing.T) *siege {
	t.Helper()
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	s := &siege{board: b, vega: b.grow("Nova", "Vega Union", 20), iron: b.grow("Flint", "Iron Reach", 24)}
	rim := slices.DeleteFunc(s.vega.sees().Systems, func(seen frontier.Seen) bool { return seen.Ring != frontier.Rim })
	s.besieged, s.calm = rim[0].Name, rim[1].Name
	s.vega.sendTo(rim[0].ID, game.Forces{Troops: 200})
	s.vega.sendTo(rim[1].ID, game.Forces{Troops: 200})
	s.iron.sendTo(rim[2].ID, game.Forces{Troops: 200})
	s.passNight()
	s.iron.sendTo(rim[0].ID, game.Forces{Troops: 900, Fighters: 40})
	s.passNight()
	return s
}

func (s *siege) system(name string) frontier.Seen {
	systems := s.vega.sees().Systems
	return systems[slices.IndexFunc(systems, func(seen frontier.Seen) bool { return seen.Name == name })]
}

func (s *siege) dashboard(plain bool) *call {
	return s.call("Nova", plain).press(" " + back).pastLetters().press(back).shows("[Q]uit")
}

func TestMapScreens(t *testing.T) {
	tour(t, "map", func(t *testing.T, a *album, plain bool) {
		s := newSiege(t)
		a.call = s.dashboard(plain)
		a.see("", "dashboard", s.besieged+" is BESIEGED")
		a.see("v", "siege", "It falls if beaten")
		a.see("s", "send", "break the siege")
		a.see("n"+down, "send-bought", "Buying costs")
		a.see("9m", "send-too-much", "up to")
		a.see(back+"s\r", "sent", "Ordered to "+s.besieged)
		a.see("f"+s.calm[:4], "find", "Find the system")
		a.see("\rr", "recalled", "They miss tonight")
		a.see("rb", "build", "Citadel")
		a.see("b", "gift", "Give tonight")
		a.see("\r", "planned", "beacon planned")
		far := slices.IndexFunc(a.front.Map.Systems, func(seen frontier.Seen) bool { return !seen.InReach })
		a.see("f"+a.front.Map.Systems[far].Name+"\rs", "out-of-reach", "Out of reach")
		a.see("a", "atlas", "next to")
		a.see("qt", "race", "Iron Reach")
		a.see("q?", "help", "luck either way")
		a.see("qqf", "fleets", "Ordered to "+s.besieged)
	})
}

func TestThreeKeysRelieveASiege(t *testing.T) {
	for _, plain := range []bool{false, true} {
		s := newSiege(t)
		s.dashboard(plain).press("vs\r")
		s.passNight()
		if after := s.system(s.besieged); after.Besieged() || after.Holder != s.vega.sees().Side {
			t.Errorf("the suggested amount left %+v", after.System)
		}
	}
}

func TestSendingBuysWhatHomeLacks(t *testing.T) {
	s := newSiege(t)
	s.edit("Vega Union", func(e *game.Empire) { e.Forces, e.Credits = game.Forces{Troops: 10}, 50_000 })
	s.dashboard(false).press("vs13.5k").shows("Buying costs 12,500", "buy and send").press("\r")
	e := s.empire("Vega Union")
	if got := frontier.Ordered(e, s.system(s.besieged).ID); got != (game.Forces{Troops: 15, Fighters: 12}) || e.Credits != 37_500 {
		t.Errorf("ordered %+v, and has %d credits", got, e.Credits)
	}
}

func TestTheMostThatIsOfferedCanBeSent(t *testing.T) {
	for _, keys := range []string{"vsmax\r", "vsnmax\r", "vs5k\rsmax\r", "vs5k\rsnmax\r"} {
		s := newSiege(t)
		s.edit("Vega Union", func(e *game.Empire) { e.Forces, e.Credits = game.Forces{Troops: 333, Generals: 3}, 90_000_123 })
		c := s.dashboard(false).press(keys).shows("Ordered to")
		if c.front.Room > c.front.Limit/100 {
			t.Errorf("%q left room for %d of %d", keys, c.front.Room, c.front.Limit)
		}
	}
}

func TestOrdersCanBeChangedAndCancelled(t *testing.T) {
	s := newSiege(t)
	before, id := s.empire("Vega Union"), s.system(s.besieged).ID
	c := s.dashboard(false).press("vs\r")
	first := frontier.Ordered(s.empire("Vega Union"), id)
	if c.press("s\r"); frontier.Ordered(s.empire("Vega Union"), id) != first {
		t.Error("Enter alone changed the order")
	}
	if c.press("s2k\r"); frontier.Cost(c.rules, frontier.Ordered(s.empire("Vega Union"), id)) != 2000 {
		t.Errorf("the order is %+v", s.empire("Vega Union").Front.Tonight)
	}
	c.press("rcf" + s.calm + "\rbc\rc")
	after := s.empire("Vega Union")
	worth := func(e *game.Empire) int64 { return e.Credits + frontier.Cost(c.rules, e.Forces) }
	if !after.Front.Tonight.Empty() || worth(after) != worth(before) {
		t.Errorf("%+v is still ordered, and home has %d of %d", after.Front.Tonight, worth(after), worth(before))
	}
}

func TestClassicHasNoMap(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.call("Nova", false).press(" "+back+"v").shows("[Q]uit").lacks("Frontier", "FRONTIER")
}

// crowdedMap is a week of the largest map, fought over by computers.
func crowdedMap(t *testing.T) *call {
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 13\nturns_in_protection = 0\n")
	s := &siege{board: b, vega: b.grow("Nova", "Vega Union", 20)}
	for range 7 {
		s.dashboard(false).press("vs\r")
		s.passNight()
	}
	return s.dashboard(false)
}

func TestMapByteBudgets(t *testing.T) {
	t.Parallel()
	c := crowdedMap(t)
	var out bytes.Buffer
	silent, keyboard := io.Pipe()
	defer keyboard.Close()
	term := ansi.NewRemote(duplex{silent, &out}, ansi.Mode{Charset: ansi.CP437})
	term.Listen()
	defer term.Close()
	cost := func(keys string) int {
		out.Reset()
		must(t, term.Show(t.Context(), c.press(keys).frame()))
		return out.Len()
	}
	if dashboard := cost(""); dashboard > 3000 {
		t.Errorf("the dashboard costs %d bytes", dashboard)
	}
	if opening, whole := cost("v"), len(rendered(t, c.shows("FRONTIER").frame(), ansi.CP437)); max(opening, whole) > 4000 {
		t.Errorf("the map costs %d bytes after the dashboard, and %d alone", opening, whole)
	}
	for _, seen := range c.front.Map.Systems {
		for _, arrow := range []string{up, down, left, right} {
			cost("f" + seen.Name + "\r")
			if move := cost(arrow); move > 400 {
				t.Errorf("a move from %s costs %d bytes: %s", seen.Name, move, strings.ReplaceAll(out.String(), "\x1b", "^"))
			}
		}
	}
}

func TestThreeKeysReinforceTheCommandersTarget(t *testing.T) {
	home, _ := sealedLeague(t)
	home.grow("Nova", "Vega Union", 20)
	iron := home.grow("Flint", "Iron Reach", 24)
	systems := iron.sees().Systems
	target := systems[len(systems)-1]
	must(t, iron.Pin(target.ID, "All to the edge."))
	home.call("Nova", false).press(" " + back).shows("The target is " + target.Name).press("v").shows("All to the edge.").press("s\r")
	if frontier.Ordered(home.empire("Vega Union"), target.ID) == (game.Forces{}) {
		t.Errorf("the orders are %+v", home.empire("Vega Union").Front.Tonight)
	}
}

func TestOtherSectorsCanOnlyBeWatched(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	s := &siege{board: b, vega: b.grow("Nova", "Vega Union", 20)}
	for i := range 21 {
		r := b.grow(fmt.Sprint("Ruler ", i), fmt.Sprint("Realm ", i), 10)
		systems := r.sees().Systems
		r.sendTo(systems[len(systems)-1].ID, game.Forces{Troops: 200})
	}
	s.passNight()
	c := s.dashboard(false).press("vo").shows("can only watch").press("s").shows("You fight in")
	c.press("\t").lacks("can only watch")
}

func TestARefusedOrderBuysNothing(t *testing.T) {
	s := newSiege(t)
	before, bought := s.empire("Vega Union"), game.Forces{Troops: 5, Fighters: 2}
	far := slices.DeleteFunc(s.vega.sees().Systems, func(seen frontier.Seen) bool { return seen.InReach })[0]
	if err := s.vega.BuyAndSend(bought, frontier.Send{System: far.ID, Forces: bought}); err == nil || !strings.Contains(err.Error(), "reach") {
		t.Fatalf("the order met with %v", err)
	}
	if after := s.empire("Vega Union"); after.Credits != before.Credits || after.Forces != before.Forces {
		t.Errorf("%d credits and %+v became %d and %+v", before.Credits, before.Forces, after.Credits, after.Forces)
	}
}

func TestAProtectedNewcomerMayAttackOnceTheRimIsTaken(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\nturns_in_protection = 500\n")
	s := &siege{board: b, vega: b.grow("Nova", "Vega Union", 10), iron: b.grow("Flint", "Iron Reach", 24)}
	for _, name := range []string{"Vega Union", "Iron Reach"} {
		s.edit(name, func(e *game.Empire) { e.TotalTurns, e.Forces = 0, game.Forces{Troops: 5000} })
	}
	rim := slices.DeleteFunc(s.iron.sees().Systems, func(seen frontier.Seen) bool { return seen.Ring != frontier.Rim })
	for _, seen := range rim[1:] {
		s.iron.sendTo(seen.ID, game.Forces{Troops: 60})
	}
	s.passNight()
	s.dashboard(false).press("vf" + rim[1].Name + "\rs").shows("nowhere else to land")
	s.iron.sendTo(rim[0].ID, game.Forces{Troops: 1500})
	s.passNight()
	s.dashboard(false).press("vf" + rim[1].Name + "\rs").shows("lay siege").press("max\r").shows("Ordered to")
}

func TestTheRaceCutsOnlyNamesThatDoNotFit(t *testing.T) {
	c := crowdedMap(t).press("v")
	m := c.newMap(0)
	for i, side := range m.leaders(mostLeaders) {
		name := []string{"The Far Meridian Concord", "Ash", "Elm", "Oak"}[i%4]
		m.shown.Sides[slices.IndexFunc(m.shown.Sides, func(s frontier.Standing) bool { return s.ID == side.ID })].Name = name
	}
	canvas := c.frame()
	m.Draw(canvas)
	if screen := string(rendered(t, canvas, ansi.CP437)); !strings.Contains(screen, "Concord") || !strings.Contains(screen, "Oak") {
		t.Errorf("a name is cut:\n%s", screen)
	}
}

func TestTheAdvisorOffersToBuyWhatARescueLacks(t *testing.T) {
	s := newSiege(t)
	s.edit("Vega Union", func(e *game.Empire) { e.Forces, e.Credits = game.Forces{Troops: 50, Stations: 2000}, 900_000 })
	s.dashboard(false).press("k").shows("after you spend", "[1] "+s.besieged).press("1").shows("fighters to " + s.besieged)
}

func TestTheFrontierFitsASmallTerminal(t *testing.T) {
	for _, size := range []ansi.Size{{Columns: 40, Rows: 25}, {Columns: 64, Rows: 16}, {Columns: 20, Rows: 5}} {
		s := newSiege(t)
		keys := "x\x1bvs2k\rf" + s.calm + "\rbb1k\raqtq?qlbqqwqqq"
		sent, err := s.play(s.options("Nova"), ansi.Mode{Size: size}, keys)
		must(t, err)
		for _, line := range strings.FieldsFunc(sent.String(), func(r rune) bool { return r == '\r' || r == '\n' }) {
			if len(line) >= size.Columns || strings.Contains(line, "\x1b") {
				t.Errorf("%q does not suit %v", line, size)
			}
		}
		if size.Rows < 16 {
			continue // there Enter turns pages
		}
		words := strings.Join(strings.Fields(sent.String()), " ")
		for _, want := range []string{"Ordered to " + s.besieged, "Give tonight", "The systems of", "luck either way", "LAST NIGHT", "in full"} {
			if !strings.Contains(words, want) {
				t.Errorf("at %v, %q was not shown:\n%s", size, want, sent)
			}
		}
	}
}
