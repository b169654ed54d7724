package e2e

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

const sealedGame = "turns_in_protection = 0\ncomputer_empires = 0"

// Node 2 reaches node 3 only through node 1.
func TestFromCreateToAGroupAttack(t *testing.T) {
	t.Parallel()
	l := rig.NewSealedLeague(t, 3, sealedGame)
	hub, home, far := l.Node(1), l.Node(2), l.Node(3)
	home.Found("Vega", "Vega Union")
	home.Found("Lyra", "Lyra Compact")
	far.Found("Draco", "Draco Hold")
	home.Set("Vega Union", "troops=3000", "generals=0", "fighters=0")
	home.Set("Lyra Compact", "troops=1000", "generals=0", "fighters=0")
	far.Set("Draco Hold", "troops=0", "generals=0", "fighters=0", "defence_stations=0", "credits=9000000")
	l.Settle()

	c := home.Resume(rig.Caller{Alias: "Vega"})
	c.Press("ag", "Muster a new one")
	c.Press("mr", "Muster against whom?")
	c.Press("Draco\r", "Muster against Draco Hold")
	c.Press("max\r\r\r2\r", "Choose a plan")
	c.Press("s", "Your armada musters")
	c.Leave()
	c = home.Resume(rig.Caller{Alias: "Lyra"})
	c.Press("ag", "Join against Draco Hold")
	c.Press("1", "from Vega Union")
	c.Press("max\r\r\r", "Join?")
	c.Press("y", "Your forces join the armada")
	c.Leave()
	vega, lyra, draco := home.Empire("Vega Union"), home.Empire("Lyra Compact"), far.Empire("Draco Hold")
	l.Settle()
	if now := far.Empire("Draco Hold"); now.Credits != draco.Credits || vega.FleetsAway+lyra.FleetsAway != 2 {
		t.Fatalf("before its hour: %+v, %+v and %+v", vega, lyra, now)
	}

	// The packet is lost as the armada sails, and nobody has to notice.
	l.Clock.Advance(3 * time.Hour)
	home.Maint()
	for _, file := range home.Files("out1") {
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
	}
	l.Clock.Advance(time.Hour)
	l.Settle()
	vegaAfter, lyraAfter := home.Empire("Vega Union"), home.Empire("Lyra Compact")
	lost := draco.Credits - far.Empire("Draco Hold").Credits
	vegaWon, lyraWon := vegaAfter.Credits-vega.Credits, lyraAfter.Credits-lyra.Credits
	if lost <= 0 || vegaWon+lyraWon != lost || !threeToOne(vegaWon, lyraWon) {
		t.Errorf("%d credits were lost, and shared as %d and %d; want three parts to one", lost, vegaWon, lyraWon)
	}
	if lyraAfter.Troops < 900 || !threeToOne(vegaAfter.Troops, lyraAfter.Troops) ||
		vegaAfter.FleetsAway+lyraAfter.FleetsAway != 0 {
		t.Errorf("the fleets are not home: %+v and %+v", vegaAfter, lyraAfter)
	}
	c = home.Resume(rig.Caller{Alias: "Lyra"})
	c.Press("d", "Victory over Draco Hold")
	c.Leave()

	table, boards := hub.LeagueScores(), hub.Run("league", "table")
	for _, b := range l.Boards {
		if got := b.LeagueScores(); len(got) != 3 || !reflect.DeepEqual(got, table) || b.Run("league", "table") != boards {
			t.Errorf("node %d's table is %+v, and node 1's %+v", b.Node, got, table)
		}
		if counts := b.Maint(); counts != (rig.Counts{}) {
			t.Errorf("node %d is not quiet: %+v", b.Node, counts)
		}
	}
}

// threeToOne allows for rounding.
func threeToOne(more, less int64) bool { return more-3*less >= -4 && more-3*less <= 4 }

func TestSealedCommandsNameTheCure(t *testing.T) {
	t.Parallel()
	l := rig.NewSealedLeague(t, 2, sealedGame)
	hub, member := l.Node(1), l.Node(2)
	alone := rig.NewBoard(t, "[league]\ninbox = '.'\n")
	alone.Clock = l.Clock
	line := strings.TrimSpace(hub.Run("league", "invite", "--node", "7", "--days", "1", "Seven"))
	for _, c := range []struct {
		board  *rig.Board
		args   string
		status int
		want   string
	}{
		{hub, "league create", 1, "in a sealed league already"},
		{hub, "league invite --days 0 X", 2, "--days is from 1"},
		{hub, "league invite --hub nowhere X", 2, "bbs.example.org:4021"},
		{hub, "league invite --node 2 X", 1, "add --replace"},
		{hub, "league admit Seven", 1, "no request from Seven"},
		{hub, "league admit", 0, "Blue Comet BBS  admitted"},
		{hub, "league add 9 Nine", 1, "gd league invite"},
		{member, "league invite X", 1, "only the coordinator"},
		{member, "reset", 1, "only its coordinator"},
		{member, "league join " + line, 1, "gd league leave"},
		{member, "league status", 0, "A member of the Rim League"},
		{alone, "league invite X", 1, "gd league create"},
		{alone, "league join " + line[:len(line)-3], 1, "copy all of the line"},
		{alone, "league join " + line[:40] + " " + line[40:], 0, "set inbox and default_outbox"},
		{alone, "league status", 0, "Waiting for the coordinator"},
		{alone, "league leave", 0, "has left league"},
	} {
		got := c.board.Try(strings.Fields(c.args)...)
		if got.Status != c.status || !strings.Contains(got.Stdout+got.Stderr, c.want) {
			t.Errorf("gd %s: want status %d and %q, got %v", c.args, c.status, c.want, got)
		}
	}
}
