package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data/legacy/legacytest"
	"galacticdynasty/gd/tools/rig"
)

func oldBoard(t *testing.T) *rig.Board {
	b := rig.NewBoard(t, "")
	sysopMust(t, legacytest.Write(b.Dir))
	return b
}

// writeDorInfo names a caller in the game's own folder, with no ANSI.
func writeDorInfo(b *rig.Board, first, last string) {
	b.Write("DORINFO1.DEF", "Rig\r\nSam\r\nOak\r\nCOM0\r\n38400\r\n0\r\n"+first+"\r\n"+last+"\r\nTown\r\n0\r\n50\r\n60\r\n")
}

func TestTheOriginalsCommandLinesWorkInAnImportedGame(t *testing.T) {
	t.Parallel()
	b := oldBoard(t)
	b.Run("import", ".")
	writeDorInfo(b, "Ada", "Quill")
	sysopSees(t, b.Run(), "Vega Union")
	for _, line := range []string{
		"-FULL", "-N 1", "2", "-DROPFILE DORINFO1.DEF -NODE 2", "-L -USERNAME Ada Quill -G", "-SILENT DORINFO1.DEF",
		"-D DORINFO1.DEF -B 38400 -BBSNAME League Central /P 0 2", "--config gd.toml -C BBS.CFG",
	} {
		sysopSays(t, b, 0, strings.Fields(line), "Vega Union")
	}
	timed := b.Resume(rig.Caller{Alias: "Nightowl", RealName: "Ada Quill", Minutes: "600"}, "-MAXTIME", "17")
	timed.WaitUntil("17 minutes on the clock", regexp.MustCompile(`\b1[67] min`).MatchString)
	timed.Leave()

	sysopSays(t, b, 0, sysopWords("maintenance -FULL -N 1 now"), "Packets:")
	sysopSays(t, b, 0, sysopWords("-ADD 5 Franks BBS"), "Added node 5", "BBS.CFG")
	sysopSays(t, b, 0, sysopWords("-DEL 5 Franks"), "Removed node 5")
	for _, line := range []string{"maitn", "maint -FULL", "reset --dry-run", "reset help", "-X reset", "league remove 3 Name"} {
		sysopSays(t, b, 2, sysopWords(line))
	}

	stale := time.Now().Add(-time.Hour)
	sysopMust(t, os.Chtimes(b.Path("DORINFO1.DEF"), stale, stale))
	sysopSays(t, b, 2, sysopWords("-N 1"), "name the dropfile")
	b.Write("DORINFO1.DEF", "cut short")
	sysopSays(t, b, 1, sysopWords("-FULL"), "DORINFO1.DEF")
	sysopSays(t, b, 0, sysopWords("--user Nightowl"), "Vega Union")

	sysopSays(t, b, 0, sysopWords("reset -FULL"), "new season")
	sysopSays(t, b, 0, sysopWords("maintenance -FULL"), "Packets:")
	b.Edit("gd.toml", "[bbs]", "[bbs")
	sysopSays(t, b, 1, sysopWords("maintenance -FULL"), "gd.toml")
}

func TestShopSaysAtOnceThatItIsShutWithNoTurnsLeft(t *testing.T) {
	t.Parallel()
	b := oldBoard(t)
	b.Run("import", ".")
	b.Set("Café Noir", "turns_left=0")
	call := b.Resume(rig.Caller{Alias: "René", RealName: "René Roux"})
	call.Press("b", "you need a turn left")
	call.Leave()
}

func TestOtherGamesKeepTheirStrictCommandLine(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nname = 'New'\n")
	b.Maint()
	writeDorInfo(b, "Ada", "Quill")
	for _, line := range []string{"-N 1", "-D DORINFO1.DEF -SILENT", "maintenance -FULL"} {
		sysopSays(t, b, 2, sysopWords(line))
	}
}

func TestNoGameIsStartedOverAnOldOne(t *testing.T) {
	t.Parallel()
	b := oldBoard(t)
	writeDorInfo(b, "Ada", "Quill")
	lines := []string{"check", "maintenance", "-D DORINFO1.DEF", "-FULL", "reset", "init --name Test"}
	for _, line := range lines {
		sysopSays(t, b, 1, strings.Fields(line), "gd import .")
	}
	b.Write("gd.toml", "[bbs]\nname = 'New'\n")
	for _, line := range lines[:5] {
		sysopSays(t, b, 1, strings.Fields(line), "gd import .")
	}
	sysopMust(t, os.Remove(b.Path("gd.toml")))
	sysopSays(t, b, 0, sysopWords("import ."), "2 empires")
}

func TestImportSaysWhatItLeavesAndWaitsForTheLastCaller(t *testing.T) {
	t.Parallel()
	b := oldBoard(t)
	own := []string{"LOGO.ANS", "instruction.ans", "reset.sh", "events.lua"}
	for _, name := range append(own, "inuse.flg") {
		b.Write(name, "-- ours")
	}
	b.Write("score_header.asc", "THE BEST\r\n Nation        Score\r\n------\r\n")
	sysopSays(t, b, 1, sysopWords("import ."), "inuse.flg")
	sysopMust(t, os.Remove(b.Path("inuse.flg")))
	sysopSees(t, b.Try("import", ".").Stderr, append(own, "title.ans", "pirates")...)
	b.Maint()
	sysopEqual(t, "rows of headings",
		[]int{strings.Count(b.Read("scores.asc"), "Score"), strings.Count(b.Read("ibbs_scores.asc"), "Rank")},
		[]int{1, 1})

}
