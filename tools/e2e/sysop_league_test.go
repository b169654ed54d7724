package e2e

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

type sysopStatus struct {
	GameID      int `json:"game_id"`
	TurnsPerDay int `json:"turns_per_day"`
	SetAside    int `json:"set_aside"`
	Boards      []struct {
		Node, Waiting, Uncollected int
		LastHeard                  *string `json:"last_heard"`
	}
}

func sysopStatusOf(b *rig.Board) sysopStatus {
	return rig.JSON[sysopStatus](b, "league", "status", "--json")
}

func TestTheCoordinatorsOrders(t *testing.T) {
	t.Parallel()
	l := rig.NewLeague(t, "00010", 3, "turns_per_day = 15")
	hub, leaf := l.Node(1), l.Node(2)
	sysopSays(t, leaf, 1, sysopWords("-GID 5"), "only the coordinator")
	hub.Run("-add", "4", "Delta BBS")
	hub.Run("/DEL", "3")
	hub.Run("-GID", "77")
	hub.Run("league", "turns", "20", "5")
	rig.Carry(hub, "out2", leaf)
	leaf.Maint()
	for _, b := range []*rig.Board{hub, leaf} {
		s := sysopStatusOf(b)
		sysopEqual(t, b.Name, []int{s.GameID, s.TurnsPerDay, len(s.Boards), s.Boards[1].Node}, []int{77, 20, 2, 4})
	}
	sysopSays(t, leaf, 0, sysopWords("check"), "turns_per_day = 15, but the league's 20", "game_id = 4242, but the league's 77",
		"lists node 3", "added node 4")
}

func TestTroubleShowsAndCanBeRetried(t *testing.T) {
	t.Parallel()
	l := rig.NewLeague(t, "00010", 2, "")
	hub, leaf := l.Node(1), l.Node(2)
	leaf.Edit("gd.toml", "game_id = 4242", "game_id = 4243")
	leaf.Found("Ada", "Vega")

	sysopMust(t, os.Remove(leaf.Path("out1")))
	sysopSays(t, leaf, 1, sysopWords("maint --json"), "node 1 cannot leave")
	sysopSays(t, leaf, 1, sysopWords("check"), "the outbox of node 1", "make that folder")
	sysopEqual(t, "waiting", sysopStatusOf(leaf).Boards[0].Waiting, 1)
	sysopMust(t, os.Mkdir(leaf.Path("out1"), 0o755))
	leaf.Maint()
	sysopMust(t, os.Chtimes(leaf.Files("out1")[0], time.Time{}, time.Now().Add(-73*time.Hour)))
	sysopSays(t, leaf, 0, sysopWords("league status"), "for 3 days", "mailer")

	rig.Carry(leaf, "out1", hub)
	sysopSays(t, hub, 0, sysopWords("check"), "1 packet with game id 4243, not 4242")
	sysopSays(t, hub, 0, sysopWords("maint"), "1 set aside", "gd league aside")
	sysopSays(t, hub, 0, sysopWords("league aside"), "game id 4243")
	sysopSays(t, hub, 1, sysopWords("league retry 9"), "number 9")
	sysopSees(t, hub.Try("league", "retry").Stderr, "1 packet is still set aside")
	hub.Edit("gd.toml", "game_id = 4242", "game_id = 4243")
	sysopSays(t, hub, 0, sysopWords("league retry 1"), "1 applied")
	s := sysopStatusOf(hub)
	sysopEqual(t, "all clear", s.SetAside == 0 && s.Boards[0].LastHeard != nil, true)
}

func TestCheckNamesEachProblem(t *testing.T) {
	t.Parallel()
	b := rig.NewLeague(t, "00009", 2, "").Node(2)
	b.Edit("gd.toml", `outbox = "out1"`, `outbox = "in"`)
	b.Edit("gd.toml", `data_dir = "save"`, "bulletin_dir = 'gd.toml'")
	b.Write("events.lua", "if math.random(20) == 1 then\n gd_set_gold(1) end")
	sysopSays(t, b, 1, sysopWords("check"), "both the inbox and an outbox", "bbs.bulletin_dir", "events.lua:2", "3 problems")
}

func TestCheckingANewBoardCreatesNothing(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[league]\ninbox = 'nowhere'")
	sysopSays(t, b, 1, sysopWords("check"), "make that folder", "found 1 problem")
	if _, err := os.Stat(b.Path("save")); err == nil {
		t.Error("the check made the data folder")
	}
}

func TestCheckWarnsOfSettingsThatDoNothing(t *testing.T) {
	t.Parallel()
	b := rig.NewLeague(t, "00009", 2, "").Node(2)
	b.Edit("gd.toml", "[league]", "[league]\nlisten = '127.0.0.1:4021'")
	sysopSays(t, b, 0, sysopWords("check"), "the live link is for sealed leagues")
	b.Write("gd.toml", "[league]\nnumber = 21\nnode = 2")
	sysopSays(t, b, 0, sysopWords("check"), "the league is off")
}

func TestAnOutboxThatTakesNoPacketsIsReported(t *testing.T) {
	t.Parallel()
	hub := rig.NewLeague(t, "00009", 2, "").Node(1)
	hub.Write("out2/.staging", "in the way, even for root")
	sysopSees(t, hub.Try("league", "turns", "20", "5").Stderr, "for node 2 must wait")
	sysopSays(t, hub, 0, sysopWords("league status"), "for node 2 cannot be put in "+hub.Path("out2"))
}

func TestCheckFindsFilesThatTwoUsersCannotShare(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" || os.Geteuid() != 0 {
		t.Skip("only root can give a file to another user")
	}
	b := rig.NewBoard(t, "[bbs]")
	b.Maint()
	sysopMust(t, os.Chown(b.Path("save"), 4321, 4321))
	sysopMust(t, os.Chmod(b.Path("save/gd.db"), 0o644))
	sysopSays(t, b, 1, sysopWords("check"), "user 4321 runs the game but cannot write "+b.Path("save/gd.db"))
	files, _ := filepath.Glob(b.Path("save/*"))
	for _, file := range files {
		sysopMust(t, os.Chown(file, 4321, 4321))
	}
	sysopSays(t, b, 0, sysopWords("check"), "Ready for callers.")
}

func TestALongRunShowsProgressAtATerminal(t *testing.T) {
	t.Parallel()
	l := rig.NewLeague(t, "00009", 2, "")
	l.Node(1).Run("league", "add", "3", "Third")
	packet, err := os.ReadFile(l.Node(1).Files("out2")[0])
	sysopMust(t, err)
	for i := range 500 {
		l.Node(2).Write("in/"+string(rune('A'+i/26))+string(rune('A'+i%26))+".GAL", string(packet))
	}
	c := l.Node(2).Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "maint")
	c.WaitFor("499 duplicates")
	if !strings.Contains(string(c.Raw()), "of 500") || strings.Contains(c.Screen(), "of 500") {
		t.Errorf("progress was not shown and then erased: %q", c.Raw())
	}
}

func TestSetAsidePacketsCanBeDiscarded(t *testing.T) {
	t.Parallel()
	b := rig.NewSealedLeague(t, 1, "").Node(1)
	number := rig.JSON[struct{ League uint32 }](b, "league", "status", "--json").League
	for i := range 3 {
		header := binary.BigEndian.AppendUint32([]byte("S0001"), number)
		b.Write(fmt.Sprintf("in/0000000%d.GAL", i), string(header)+"\x00\x00\x00\x01\x00\x00\x00\x01"+strconv.Itoa(i))
	}
	sysopSees(t, b.Run("maint"), "3 set aside")
	sysopSays(t, b, 1, sysopWords("league discard 1 9"), "has the number 9")
	sysopSees(t, b.Run("league", "discard", "2", "2"), "Discarded 1 packet.")
	sysopSees(t, b.Run("league", "discard"), "Discarded 2 packets.")
	sysopEqual(t, "files left", len(b.Files("save/set-aside")), 0)
}

func TestABoardWithAMailerNeedsNoLinkInALeagueWithAHub(t *testing.T) {
	t.Parallel()
	l := rig.NewSealedLeague(t, 2, "")
	l.Node(1).Edit("gd.toml", "[league]\n", "[league]\nhub = \"127.0.0.1:4021\"\n")
	l.Node(1).Run("league", "rename", "2", "Far", "Shore")
	l.Settle()
	sysopSees(t, l.Node(1).Run("check"), "gd link is not running")
	if said := l.Node(2).Run("check") + l.Node(2).Run("league", "status"); strings.Contains(said, "gd link") {
		t.Errorf("the member was told:\n%s", said)
	}
}
