package e2e

import (
	"os"
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestPacketsReachAFlowFileOnceTheMailersCallEnds(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[league]\nenabled = true\nnumber = 21\nnode = 1\ngame_id = 7\n"+
		"[[league.link]]\nnode = 2\nflow_file = 'outbound/00010002.flo'\n[[league.link]]\nnode = 3\nvia = 2\n")
	b.Write("in/.keep", "")
	sysopSays(t, b, 1, []string{"check"}, "the folder of node 2's flow_file", "does not exist")
	lock := b.Write("outbound/00010002.bsy", "4021\n")
	sysopSays(t, b, 0, []string{"check"}, "packets are listed in")
	rig.Backlog{Empires: 1}.Settle(b)
	b.Maint()
	if _, err := os.Stat(b.Path("outbound/00010002.flo")); err == nil {
		t.Fatal("the flow file was written during a call")
	}
	if err := os.Remove(lock); err != nil {
		t.Fatal(err)
	}
	b.Maint()
	b.Maint()
	packets := b.Files("outbound/packets-00010002")
	got, want := strings.Fields(b.Read("outbound/00010002.flo")), "^"+strings.Join(packets, " ^")
	if len(packets) != 2 || strings.Join(got, " ") != want {
		t.Errorf("the flow file lists %q, and the packets are %q", got, packets)
	}
}

func TestCheckNamesAnArchiveForWhatItIs(t *testing.T) {
	t.Parallel()
	b := rig.NewLeague(t, "00010", 2, "").Node(1)
	b.Write("in/00010201.GAL", "PK\x03\x04 and no more")
	if said := b.Try("check").String(); !strings.Contains(said, "a zip archive that") || strings.Contains(said, "league.number") {
		t.Error(said)
	}
}
