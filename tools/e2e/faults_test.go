//go:build unix

package e2e

import (
	"math/rand/v2"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/tools/rig"
)

func boardWithBacklog(t *testing.T, work rig.Backlog) *rig.Board {
	b := rig.NewLeague(t, gal.V9, 3, rig.BacklogGame).Node(1)
	work.Settle(b)
	work.Write(b, "in")
	return b
}

// wantBacklogDone checks that every packet was applied exactly once: each
// invasion has one result, and each invasion or letter left one notice.
func wantBacklogDone(t *testing.T, b *rig.Board, work rig.Backlog, sent []gal.Packet) {
	t.Helper()
	results := map[string]int{}
	for _, p := range append(sent, b.Collect("out2", "out3")...) {
		if p.Type == gal.Result {
			if results[p.Player]++; results[p.Player] > 1 {
				t.Errorf("%s was answered twice", p.Player)
			}
		}
	}
	var notices int64
	for _, e := range b.Empires() {
		notices += e.UnreadMail
	}
	left := len(b.Files("in"))
	if left > 0 || len(results) != work.Invasions() || notices != int64(work.Invasions()+work.Letters()) {
		t.Errorf("%d files left, %d results of %d, %d dispatches of %d",
			left, len(results), work.Invasions(), notices, work.Invasions()+work.Letters())
	}
}

func TestMaintenanceKilledAgainAndAgainLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	work := rig.Backlog{Packets: 2000, Empires: 10}
	b := boardWithBacklog(t, work)
	dice := rand.New(rand.NewPCG(4, 0))
	// Each run is killed just after it is seen to get somewhere, so the kills
	// land in the inbox, the staging and the publishing on a machine of any speed.
	progress := func() [3]int { return [3]int{len(b.Files("in")), len(b.Files("out2/.staging")), len(b.Files("out2"))} }
	var sent []gal.Packet
	kills := 0
	for finished := false; !finished; {
		before := progress()
		maint := b.Command("maint")
		if err := maint.Start(); err != nil {
			t.Fatal(err)
		}
		ended := make(chan error, 1)
		go func() { ended <- maint.Wait() }()
		for len(ended) == 0 && (kills >= 40 || progress() == before) {
			time.Sleep(200 * time.Microsecond)
		}
		time.Sleep(time.Duration(dice.IntN(2000)) * time.Microsecond)
		_ = maint.Process.Kill() // fails once it has finished
		if err := <-ended; err == nil {
			finished = true
		} else if kills++; maint.ProcessState.Exited() {
			t.Fatalf("maintenance after %d kills: %v", kills-1, err)
		}
		sent = append(sent, b.Collect("out2", "out3")...)
	}
	if kills < 2 {
		t.Errorf("only %d runs were killed", kills)
	}
	t.Logf("%d runs were killed", kills)
	wantBacklogDone(t, b, work, sent)
}

func TestTwoMaintenanceRunsAtOnce(t *testing.T) {
	t.Parallel()
	work := rig.Backlog{Packets: 500, Empires: 5}
	b := boardWithBacklog(t, work)
	var counts [2]rig.Counts
	var wg sync.WaitGroup
	for i := range counts {
		wg.Go(func() { counts[i] = b.Maint() })
	}
	wg.Wait()
	if counts[0].Applied+counts[1].Applied != work.Packets {
		t.Errorf("the runs did %+v", counts)
	}
	wantBacklogDone(t, b, work, nil)
}

// A limit on file size fails the database's writes part of the way through, as
// a full disk does, and needs no privilege.
func TestFullDiskFailsMaintenanceAndLosesNothing(t *testing.T) {
	t.Parallel()
	work := rig.Backlog{Packets: 1000, Empires: 5}
	b := boardWithBacklog(t, work)
	shell, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("no shell to set the limit")
	}
	program := b.Program
	b.Program = append([]string{shell, "-c", `ulimit -f 200 && exec "$@"`, "sh"}, program...)
	if result := b.Try("maint"); result.Status != 1 || !strings.Contains(result.Stderr, "free") || len(b.Files("in")) == 0 {
		t.Fatalf("on a full disk, leaving %d files: %v", len(b.Files("in")), result)
	}
	b.Program = program
	b.Maint()
	wantBacklogDone(t, b, work, nil)
}
