package e2e

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/tools/rig"
)

func TestTheTitleComesWhileTheDaysWorkWaitsForAnotherWriter(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Found(vega.Alias, "Vega Union")
	b.Clock.Advance(24 * time.Hour)
	store, err := data.Open(b.Path("save"))
	sysopMust(t, err)
	defer store.Close()
	var c *rig.Call
	var picture int
	sysopMust(t, store.Update(func(*data.Tx) error {
		c = b.Call(vega)
		c.WaitFor("Press Enter to play")
		if picture = len(c.Raw()); strings.Contains(c.Screen(), "Welcome") {
			t.Errorf("the greeting came before the day's work:\n%s", c.Screen())
		}
		return nil
	}))
	c.WaitFor("Welcome back")
	if more := len(c.Raw()) - picture; more > 200 {
		t.Errorf("the greeting took %d bytes", more)
	}
	c.Resume()
	c.Quit()
}

func TestACallerWhoChosePlainIsNeverSentThePicture(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	call := func() *rig.Call { return b.Start(rig.Pipe, &rig.Terminal{Lenient: true}, b.Dropfile(vega)) }
	choose := func(key string) {
		c := call()
		c.WaitFor("Welcome back")
		c.Press("o", "Automatic")
		c.Press(key, "Press Enter to play")
		c.Leave()
		b.Resume(rig.Caller{Alias: "Draco"}).Quit()
	}
	staysPlain := func(when string) {
		c := call()
		c.WaitFor("Press Enter to play")
		if raw := string(c.Raw()); strings.Contains(raw, "\x1b") {
			t.Errorf("%s, the caller was sent %q", when, raw)
		}
		c.Leave()
	}
	b.Found(vega.Alias, "Vega Union")
	b.Found("Draco", "Draco Hold")
	choose("p")
	staysPlain("after another's call")
	backup := strings.TrimSpace(b.Run("backup"))
	choose("a")
	if !data.NoDisplayChosen(b.Path("save")) {
		t.Error("the title still waits for the database, though nobody has a display of their own")
	}
	b.Run("restore", "--yes", backup)
	staysPlain("after a restore")
}
