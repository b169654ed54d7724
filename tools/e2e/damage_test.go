package e2e

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data/datatest"
	"galacticdynasty/gd/tools/rig"
)

// These tests follow the cures of docs/troubleshooting.md.

// backedUpLeague is a sealed league whose second board has Orion and Lyra, and a daily backup of them.
func backedUpLeague(t *testing.T) (*rig.League, *rig.Board) {
	l := rig.NewSealedLeague(t, 2, "computer_empires = 4")
	b := l.Node(2)
	b.Found("Ada", "Orion")
	b.Found("Bo", "Lyra")
	b.Set("Orion", "generals=77")
	b.Clock.Advance(24 * time.Hour)
	l.Settle()
	return l, b
}

func stillInLeague(t *testing.T, l *rig.League) {
	t.Helper()
	l.Node(2).Run("empire", "rename", "Lyra", "New Lyra")
	l.Node(2).Clock.Advance(24 * time.Hour)
	l.Settle()
	sysopSees(t, l.Node(1).Run("scores", "--league"), "Orion", "New Lyra")
	sysopSays(t, l.Node(2), 0, sysopWords("check"), "the database is sound")
}

func TestMissingDatabaseIsRestoredOrKnowinglyReplaced(t *testing.T) {
	t.Parallel()
	l, b := backedUpLeague(t)
	sysopMust(t, os.Remove(b.Path("save/gd.db")))
	sysopSays(t, b, 1, sysopWords("check"), "is missing")
	_, backup, _ := strings.Cut(b.Try("maint").Stderr, "run: gd restore ")
	b.Run("restore", strings.TrimSpace(backup))
	stillInLeague(t, l)

	sysopMust(t, os.Remove(b.Path("save/gd.db")))
	sysopSays(t, b, 0, sysopWords("reset --yes"), "A new game has begun")
	sysopSees(t, strings.Join(b.Files("save/backups"), " "), "-lost.db")
}

func TestMissingDataFolderIsNoNewGame(t *testing.T) {
	t.Parallel()
	l, b := backedUpLeague(t)
	b.Run("backup", b.Path("own.db"))
	sysopMust(t, os.Rename(b.Path("save"), b.Path("elsewhere")))
	for _, command := range []string{"check", "maint", "scores", "backup", "maint"} {
		sysopSays(t, b, 1, sysopWords(command), "is missing, though this board had a game in")
	}
	b.Run("restore", "--yes", b.Path("own.db"))
	sysopMust(t, os.Rename(b.Path("elsewhere/keys"), b.Path("save/keys")))
	stillInLeague(t, l)

	sysopMust(t, os.RemoveAll(b.Path("save")))
	sysopSays(t, b, 0, sysopWords("reset --yes"), "A new game has begun")
	b.Run("maint")
}

func TestALoneBoardStartsAgainOnlyIfItsOwnFolderIsDeleted(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nname = 'Lone'\ndata_dir = 'save'\n")
	b.Run("maint")
	b.Edit("gd.toml", "'save'", "'svae'")
	sysopSays(t, b, 1, sysopWords("maint"), "correct bbs.data_dir")
	b.Edit("gd.toml", "'svae'", "'save'")

	sysopMust(t, os.RemoveAll(b.Path("save")))
	sysopSees(t, b.Try("maint").Stderr, "was deleted, so a new game has begun")
	sysopSees(t, b.Run("log"), "a new game has begun")

	b.Edit("gd.toml", "'save'", "'disk/save'")
	b.Run("reset", "--yes")
	sysopMust(t, os.RemoveAll(b.Path("disk")))
	sysopSays(t, b, 1, sysopWords("maint"), "Mount its disk")
}

func TestALoneBoardWithAccountsDoesNotStartAgainUnasked(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nname = 'Lone'\ndata_dir = 'save'\n[serve]\nweb = '127.0.0.1:8080'\n")
	b.Run("maint")
	sysopMust(t, os.RemoveAll(b.Path("save")))
	sysopSays(t, b, 1, sysopWords("maint"), "put the folder back")
}

func TestDamagedEmpireStopsNobodyElseAndIsRepaired(t *testing.T) {
	t.Parallel()
	l, b := backedUpLeague(t)
	b.Found("Cy", "Newcomer")
	sysopMust(t, datatest.Exec(b.Path("save"), `UPDATE empires SET state = substr(state, 9) WHERE name != 'Lyra';
		UPDATE notices SET notice = '{' WHERE empire_id = (SELECT id FROM empires WHERE name = 'Orion')`))
	sysopSays(t, b, 1, sysopWords("check"), "empire Orion is damaged", "gd repair")
	good := b.Files("save/backups")
	for range 7 {
		b.Clock.Advance(24 * time.Hour)
		sysopSays(t, b, 1, sysopWords("maint"), "empire Orion is damaged")
	}
	b.Maint()
	sysopSees(t, strings.Join(b.Files("save/backups"), " "), good...)
	b.Resume(rig.Caller{Alias: "Bo"}).Quit()
	ruler := b.Call(rig.Caller{Alias: "Ada"})
	ruler.WaitFor("The records of Orion are damaged")
	ruler.HangUp()

	sysopSays(t, b, 0, sysopWords("repair"), "Orion is back as it was", "Removed Newcomer")
	sysopEqual(t, "generals", b.Empire("Orion").Generals, 77)
	sysopSays(t, b, 0, sysopWords("repair"), "Nothing is damaged")
	stillInLeague(t, l)
}

func TestDamagedIndexIsFoundAndRebuilt(t *testing.T) {
	t.Parallel()
	l, b := backedUpLeague(t)
	b.Found("zygote", "Draco")
	content := []byte(b.Read("save/gd.db"))
	// The table's row has the name in its record too; the index's entry does not.
	const pageSize, indexLeaf = 4096, 10
	for page := range slices.Chunk(content, pageSize) {
		if at := bytes.Index(page, []byte("zygote")); at >= 0 && page[0] == indexLeaf {
			page[at+1] = 'z'
		}
	}
	b.Write("save/gd.db", string(content))
	sysopSays(t, b, 1, sysopWords("check"), "damaged index", "gd repair")
	sysopSays(t, b, 0, sysopWords("repair"), "Rebuilt the indexes")
	b.Resume(rig.Caller{Alias: "zygote"}).Quit()
	stillInLeague(t, l)
}

func TestDamagedDatabaseIsRestoredPastARottenBackup(t *testing.T) {
	t.Parallel()
	l, b := backedUpLeague(t)
	b.Clock.Advance(time.Minute)
	rotten := strings.TrimSpace(b.Run("backup"))
	sysopMust(t, os.Truncate(rotten, 20_000))
	sysopSays(t, b, 0, sysopWords("check"), rotten+" cannot be used")
	sysopMust(t, os.Truncate(b.Path("save/gd.db"), 20_000))
	sysopSays(t, b, 1, []string{"restore", rotten}, "not a whole backup")
	_, backup, _ := strings.Cut(b.Try("repair").Stderr, "run: gd restore ")
	sysopSays(t, b, 0, []string{"restore", strings.TrimSpace(backup)}, "gd.db.damaged-")
	stillInLeague(t, l)
}
