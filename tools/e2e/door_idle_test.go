//go:build slow

package e2e

import (
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

// This takes a minute, the shortest limit that a sysop can set, and next to no CPU.
func TestAnIdleCallerIsWarnedAndSentBack(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, strings.Replace(lonelyBoard, "[bbs]", "[bbs]\nidle_minutes = 1", 1))
	c := b.Join(rig.Caller{Alias: "Vega", Via: rig.Socket}, "Vega Union")
	c.WaitFor("Are you still there?")
	c.WaitFor("idle for too long")
	if status := c.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestAnIdleServedCallerIsSentBackToo(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nidle_minutes = 1\n"+rig.ServeTOML)
	c := rig.RLogin(t, b.Serve().RLogin, "Vega", b.GuestSecret("comet"))
	c.Found("Vega Union")
	c.WaitFor("Are you still there?")
	c.WaitFor("idle for too long")
	c.Wait()
}
