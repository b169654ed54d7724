//go:build slow && unix

package e2e

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"testing"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/tools/rig"
)

// binkdConfig gives a board a mailer for the other one, and returns the folder where packets wait for it.
func binkdConfig(b *rig.Board, other int, hub string, flow bool) (config, outbox string) {
	b.Write("binkd/outbound/.keep", "")
	outbox = fmt.Sprint("out", other)
	boxes := "i " + b.Path(outbox) + " " + b.Path("in")
	if flow {
		b.Edit("gd.toml", fmt.Sprintf("outbox = %q", outbox), fmt.Sprintf("flow_file = 'binkd/outbound/0001%04x.flo'", other))
		outbox, boxes = fmt.Sprintf("binkd/outbound/packets-0001%04x", other), ""
	}
	return b.Write("binkd/binkd.cfg", fmt.Sprintf(`log %[1]s/binkd/log
domain test %[1]s/binkd/outbound 21
address 21:1/%[2]d@test
sysname "%[3]s"
location "Loopback"
sysop "Sysop"
nodeinfo TCP,BINKP
inbound %[1]s/in
inbound-nonsecure %[1]s/binkd
listen %[5]s
node 21:1/%[4]d@test %[5]s secret %[6]s
`, b.Dir, b.Node, b.Name, other, hub, boxes)), outbox
}

func TestArmadaOverTwoRealBinkdMailers(t *testing.T) {
	t.Parallel()
	t.Run("fileboxes", func(t *testing.T) { armadaOverBinkd(t, false) })
	t.Run("flow files", func(t *testing.T) { armadaOverBinkd(t, true) })
}

func armadaOverBinkd(t *testing.T, flow bool) {
	binkd, err := exec.LookPath("binkd")
	if err != nil {
		binkd = "/usr/sbin/binkd"
	}
	if _, err := os.Stat(binkd); err != nil && os.Getenv("CI") == "" {
		t.Skip("binkd is not installed")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()
	free.Close()

	league := rig.NewLeague(t, gal.V9, 2, rig.BacklogGame)
	hub, leaf := league.Node(1), league.Node(2)
	hubConfig, hubOutbox := binkdConfig(hub, 2, address, flow)
	leafConfig, leafOutbox := binkdConfig(leaf, 1, address, flow)
	server := exec.CommandContext(t.Context(), binkd, "-s", "-q", hubConfig)
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the context has killed it
	rig.Eventually(t, "binkd listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	poll := func() {
		ctx, cancel := context.WithTimeout(t.Context(), rig.Patience)
		defer cancel()
		out, err := exec.CommandContext(ctx, binkd, "-p", "-P", "21:1/1@test", leafConfig).CombinedOutput()
		if err != nil {
			t.Fatalf("binkd: %v\n%s\n%s", err, out, leaf.Read("binkd/log"))
		}
		rig.Eventually(t, "both outboxes are collected",
			func() bool { return len(hub.Files(hubOutbox))+len(leaf.Files(leafOutbox)) == 0 })
		rig.Eventually(t, "the hub's mailer lets go of its lock", func() bool {
			_, err := os.Stat(hub.Path("binkd/outbound/00010002.bsy"))
			return err != nil
		})
	}

	rig.Backlog{Empires: 1}.Settle(hub)
	hub.Set("Home 0", "troops=0", "credits=5000")
	g := leaf.Open()
	defer g.Close()
	visit, err := g.Enter(galaxy.Caller{Alias: "Raider"})
	if err == nil {
		err = visit.Found("Vega Union")
	}
	if err == nil {
		_, err = visit.Do(game.Attack{Target: game.Ref{Node: 1, Name: "Home 0"}, Forces: game.Forces{Troops: 60}})
	}
	if err != nil {
		t.Fatal(err)
	}

	poll()
	if counts := hub.Maint(); counts.Applied != 1 {
		t.Fatalf("the hub did %+v\n%s", counts, hub.Read("binkd/log"))
	}
	poll()
	leaf.Maint()
	raider, victim := leaf.Empire("Vega Union"), hub.Empire("Home 0")
	if raider.FleetsAway != 0 || raider.Troops != 100 || victim.UnreadMail != 1 || raider.Credits+victim.Credits != 6000 {
		t.Errorf("raider %+v\nvictim %+v", raider, victim)
	}
}
