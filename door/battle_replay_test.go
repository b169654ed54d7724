package door

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
)

// watch lets a replay run to its end.
func (c *call) watch() *call {
	if r, is := c.stack.Top().(*battleReplay); is {
		r.began = r.began.Add(-3 * time.Second)
	}
	return c.poll()
}

func warBoard(t *testing.T) (b *board, vega, draco ruler) {
	b = newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	vega, draco = b.grow("Nova", "Vega Union", 20), b.grow("Wyrm", "Draco Hold", 18)
	b.time = b.time.Add(24 * time.Hour)
	return b, vega, draco
}

// atDashboard is a call that is past its opening.
func (b *board) atDashboard(alias string, plain bool) *call {
	c := b.call(alias, plain).press(" ")
	for range 10 {
		if !c.onDashboard() {
			c.press(back)
		}
	}
	return c
}

// The bytes are counted from the dashboard, as a terminal is sent them.
func TestEveryReplayFitsThreeSecondsOfASlowLine(t *testing.T) {
	const budget = 6 << 10
	b, vega, draco := warBoard(t)
	c, most := b.atDashboard("Nova", false), 0
	for _, plan := range game.AllPlans {
		for _, posture := range game.AllPostures {
			for story, attack := range [][3]int64{{9000, 12_000, 32_189}, {5000, 8000, 7000}, {2000, 2500, 1500}} {
				battle := &game.Battle{Attacker: vega.ref, Defender: draco.ref, Plan: plan, Posture: posture, Pirates: story == 1,
					Sent: game.Forces{Troops: 1780, Generals: 24, Fighters: 180}, AttackerLosses: game.Forces{Troops: 80, Fighters: 9},
					Defence: &game.Defence{Forces: game.Forces{Troops: 900, Fighters: 20, Stations: 54}, Losses: game.Forces{Troops: 260}}}
				for i, name := range []string{"Orbit", "Landing", "Surface"} {
					battle.Rounds = append(battle.Rounds, game.Round{Name: name, Attack: attack[i], Defence: 6879})
				}
				sent := c.playOut(b, game.Notice{Text: "A battle", Battle: battle}, fmt.Sprint(plan, posture, story))
				most = max(most, sent)
			}
		}
	}
	if t.Logf("the largest replay is %d bytes", most); most > budget {
		t.Errorf("that is over %d", budget)
	}
}

// playOut shows every frame of a replay, closes it, and returns the bytes that it took.
func (c *call) playOut(b *board, n game.Notice, name string) int {
	var out bytes.Buffer
	silent, keyboard := io.Pipe()
	defer keyboard.Close()
	term := ansi.NewRemote(duplex{silent, &out}, ansi.Mode{Charset: ansi.CP437})
	term.Listen()
	defer term.Close()
	must(c.t, term.Show(c.t.Context(), c.frame()))
	out.Reset()
	c.stack.Go(ansi.Open(c.battleReport(n)))
	for frame, began := 0, b.time; ; frame++ {
		must(c.t, term.Show(c.t.Context(), c.frame()))
		if *pictures != "" {
			file := filepath.Join(*pictures, fmt.Sprintf("replay-%s-%02d.ans", name, frame))
			must(c.t, os.WriteFile(file, rendered(c.t, c.frame(), ansi.CP437), 0o644))
		}
		if !c.replaying() {
			break
		}
		b.time = b.time.Add(c.Pace())
		if c.poll(); b.time.Sub(began) > 2600*time.Millisecond {
			c.t.Fatalf("%s is still playing", name)
		}
	}
	c.shows("You lost", "Surface").press(back)
	return out.Len()
}

func TestAKeySkipsTheReplayAndTheDefenderCanWatchIt(t *testing.T) {
	b, _, draco := warBoard(t)
	b.atDashboard("Wyrm", false).press("adb").shows("Your posture is Burrow").press("adf").shows("Burrow, feigning Wall")
	attacker := b.atDashboard("Nova", false).press("aidraco\r\r\r\r").shows("unknown", "better")
	attacker.press("f").shows("Any key skips", "all day to dig").lacks("Surface")
	attacker.press("x").shows("Surface", "You lost").press("r").lacks("Surface").press(" \r").lacks("Surface")

	defender := b.call("Wyrm", false).press(" ")
	for step := 0; step < 10 && !strings.Contains(defender.frame().String(), "While you were away"); step++ {
		defender.press(back)
	}
	defender.press("w").shows("Any key skips").press(" \rd")
	defender.press("invaded\r").shows("Any key skips").watch().shows("Vega Union invaded you", "change posture").press("pa")
	if got := b.empire(draco.ref.Name).Posture; got != game.Ambush {
		t.Errorf("the posture is %s", got)
	}
}

func TestPlainModeTellsAHuntInWords(t *testing.T) {
	b, _, _ := warBoard(t)
	c := b.atDashboard("Nova", true).press("apd\r\r\r").shows("Their posture today is", "Prowl").press("p")
	c.shows("Plan: Prowl", "Landing: ", "Escape: ").press("\r").lacks("Escape: ")
}

func TestASysopsPicturesReplaceTheShipsAndCloseTheReplay(t *testing.T) {
	b, _, _ := warBoard(t)
	b.config.BBS.ArtDir = t.TempDir()
	for file, content := range map[string]string{"battle-flagship.ans": "OUR SHIP", "victory.ans": "HUZZAH"} {
		must(t, os.WriteFile(filepath.Join(b.config.BBS.ArtDir, file), []byte(content), 0o644))
	}
	b.atDashboard("Nova", false).press("apd\r\r\r\r").shows("OUR SHIP").watch().shows("HUZZAH")
}
