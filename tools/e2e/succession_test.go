//go:build unix

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/sysop/demo"
	"galacticdynasty/gd/tools/rig"
)

func saysAll(t *testing.T, r rig.Result, status int, wants ...string) {
	t.Helper()
	lacks := func(want string) bool {
		return !strings.Contains(strings.Join(strings.Fields(r.Stdout+r.Stderr), " "), want)
	}
	if r.Status != status || slices.ContainsFunc(wants, lacks) {
		t.Fatalf("want status %d and %q, have %v", status, wants, r)
	}
}

func TestAHandoverWaitsForEveryBoardToUpgrade(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 3, "computer_empires = 0", 3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	saysAll(t, one.Try("league", "handover", "2"), 1, "1.0.0", three.Name+" (node 3)")
	saysAll(t, one.Try("league", "deputy", "3"), 1, "must upgrade first")
	saysAll(t, one.Try("league", "deputy", "two"), 2, "not a node number")
	three.Upgrade()
	l.Settle()
	saysAll(t, one.Try("league", "handover", "2"), 0, "becomes the coordinator")
	saysAll(t, one.Try("league", "status"), 0, "is handing the league to "+two.Name)
	l.Settle()
	saysAll(t, one.Try("league", "turns", "7", "0"), 1, "only the coordinator, node 2")
	two.Run("league", "turns", "7", "0")
	l.Settle()
	for _, b := range l.Boards {
		saysAll(t, b.Try("league", "status", "--json"), 0, `"coordinator": 2`, `"turns_per_day": 7`, `"set_aside": 0`)
	}
}

func TestADeputyTakesOverFromALostHubBesideTheRelease(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 4, "computer_empires = 0", 4)
	two, three, four := l.Node(2), l.Node(3), l.Node(4)
	l.Node(1).Run("league", "deputy", "2")
	l.Settle()
	saysAll(t, two.Try("league", "takeover"), 1, "has been heard", "--force")

	l.Boards = l.Boards[1:]
	for range 4 {
		l.Clock.Advance(24 * time.Hour)
		l.Settle()
	}
	saysAll(t, two.Try("league", "status"), 0, "this board is the deputy, so run gd league takeover")
	saysAll(t, three.Try("check"), 0, "ask the sysop of the deputy, "+two.Name)
	reroute := func(from, to *rig.Board) {
		if err := os.Mkdir(from.Path(demo.Outbox(to.Node)), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	for _, b := range []*rig.Board{three, four} {
		reroute(b, two)
		reroute(two, b)
		b.Edit("gd.toml", demo.Outbox(1), demo.Outbox(2))
	}
	two.Write("gd.toml", two.Read("gd.toml")+
		"[[league.link]]\nnode = 3\noutbox = 'out3'\n[[league.link]]\nnode = 4\noutbox = 'out4'\n")
	saysAll(t, two.Try("league", "takeover"), 0, "must upgrade to follow this one: "+four.Name+" (node 4)")
	l.Settle()
	saysAll(t, three.Try("league", "status"), 0, "The coordinator is "+two.Name)

	l.Clock.Advance(26 * time.Hour)
	four.Found("Ann", "Vega")
	l.Settle()
	saysAll(t, three.Try("scores", "--league"), 0, "Vega")
	two.Run("league", "turns", "7", "0")
	l.Settle()
	four.Upgrade()
	l.Settle()
	saysAll(t, four.Try("league", "status", "--json"), 0, `"coordinator": 2`, `"turns_per_day": 7`)
}

func TestTheLiveLinkOutlivesItsCoordinator(t *testing.T) {
	t.Parallel()
	l := rig.NewLiveLeague(t, "computer_empires = 0")
	l.Grow(3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	await := func(b *rig.Board, text string) {
		t.Helper()
		rig.Eventually(t, b.Name+" to say "+text, func() bool { return strings.Contains(b.Run("league", "status"), text) })
	}
	one.Run("league", "handover", "3")
	await(one, "The coordinator is "+three.Name)
	three.Run("league", "handover", "1")
	await(one, "This is node 1, the coordinator")
	one.Run("league", "deputy", "2")
	await(two, "the deputy is "+two.Name)

	for _, link := range l.Links {
		link.Stop()
	}
	two.Write("gd.toml", two.Read("gd.toml")+"listen = \"127.0.0.1:0\"\n")
	_, rest, _ := strings.Cut(l.Start(2).Output(), " on ")
	hub, _, _ := strings.Cut(rest, ": ")
	two.Run("league", "takeover", "--force")
	one.Edit("gd.toml", "listen = \""+l.Hub, "hub = \""+hub)
	three.Write("gd.toml", three.Read("gd.toml")+"hub = \""+hub+"\"\n")
	for _, b := range []*rig.Board{three, one} {
		l.Start(b.Node)
		await(b, "The coordinator is "+two.Name)
	}
}
