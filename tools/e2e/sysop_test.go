package e2e

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data/legacy/legacytest"
	"galacticdynasty/gd/tools/rig"
)

// sysopSays runs a command, and checks its exit status and that its output has each text.
// A failure's texts must be on standard error, unless it is gd check's report.
func sysopSays(t *testing.T, b *rig.Board, status int, args []string, texts ...string) {
	t.Helper()
	r := b.Try(args...)
	output := r.Stdout
	if status != 0 {
		output = r.Stderr
	}
	if args[0] == "check" {
		output = r.Stdout + r.Stderr
	}
	if r.Status != status {
		t.Errorf("gd %q: want status %d, got %v", args, status, r)
	}
	sysopSees(t, output, texts...)
}

func sysopSees(t *testing.T, output string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(output, text) {
			t.Errorf("no %q in:\n%s", text, output)
		}
	}
}

func sysopEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func sysopMust(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sysopWords splits a command line at spaces; + stands for a space within a word.
func sysopWords(line string) []string {
	words := strings.Fields(line)
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "+", " ")
	}
	return words
}

// sysopBoard is node 1 of three, imported in place, with Vega Union and Café Noir.
func sysopBoard(t *testing.T) *rig.Board {
	b := rig.NewBoard(t, "")
	b.Clock.Set(time.Unix(legacytest.LastPlayed+600, 0))
	sysopMust(t, legacytest.Write(b.Dir))
	b.Run("import", ".")
	return b
}

func TestWrongUsageIsStatusTwoAndTouchesNothing(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]")
	for line, cure := range map[string]string{
		"mantenance":                 "did you mean maint?",
		"maint --jsno":               "did you mean --json?",
		"maint now":                  `unexpected "now"`,
		"scores --format xml":        "csv or html",
		"empire":                     "list, show",
		"empire show Vega Union":     "in quotes",
		"empire set Vega trops=1":    "did you mean troops?",
		"empire set Vega troops=-1":  "from 0 to",
		"empire set Vega troops=1,5": "whole number",
		"empire set Vega score=1":    "the game works it out",
		"-ADD 4":                     "NAME is missing",
		"/del four":                  "from 1 to 255",
		"init --host telegard":       "synchronet",
	} {
		sysopSays(t, b, 2, sysopWords(line), cure, "--help")
	}
	if _, err := os.Stat(b.Path("save")); err == nil {
		t.Error("a wrong command line created the data folder")
	}
}

func TestFindingTheConfiguration(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	sysopSays(t, b, 1, sysopWords("maint"), b.Path("gd.toml"), ".local", "gd init")
	sysopSays(t, b, 1, sysopWords("maint --config none.toml"), "none.toml")

	b.Write("far/gd.toml", "[bbs]\nname = 'Far Away'")
	sysopSays(t, b, 0, sysopWords("--config far/gd.toml scores"), "Far Away")
	b.Read("far/save/gd.db")

	b.Found("Ada", "Vega")
	r := b.Try("empire", "list")
	sysopSees(t, r.Stdout, "Vega")
	sysopSees(t, r.Stderr, "using your own game")
	b.Set("Vega", "planets.research=4")
	sysopSays(t, b, 0, sysopWords("empire show Vega --json"), `"research": 4`)

	b.Write("gd.toml", "\ufeff[game]\r\nturns_a_day = 3\r\n")
	sysopSays(t, b, 1, sysopWords("scores"), "gd.toml, line 2", "turns_per_day")
	b.Env = []string{"GD_CONFIG=far/gd.toml", "GD_NOW=tomorrow"}
	sysopSays(t, b, 1, sysopWords("scores"), "GD_NOW")
	b.Env[1] = "GD_SEED=lucky"
	sysopSays(t, b, 1, sysopWords("scores"), "GD_SEED", "whole number")
}

func TestASeedSettlesANewGame(t *testing.T) {
	t.Parallel()
	gameOf := func(seed string) string {
		b := rig.NewBoard(t, "[bbs]")
		b.Env = []string{"GD_SEED=" + seed}
		return b.Run("scores", "--format", "csv") + b.Run("frontier")
	}
	sysopEqual(t, "a second game of the seed", gameOf("5"), gameOf("5"))
	if unseeded := gameOf(""); gameOf("5") == gameOf("6") || gameOf("") == unseeded {
		t.Error("two games are alike with different seeds, or with none")
	}
}

func TestInitWithoutATerminal(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	sysopSays(t, b, 0, sysopWords("init"), rig.Binary()+" --config "+b.Path("gd.toml")+" maint")
	shipped, err := os.ReadFile(rig.Root() + "/gd.toml")
	sysopMust(t, err)
	sysopEqual(t, "gd.toml", b.Read("gd.toml"), string(shipped))
	sysopSays(t, b, 0, sysopWords("check"), "no game yet", "Ready for callers.")

	sysopSays(t, b, 0, sysopWords(`init --name O'Neil's+"A\B" --rules classic --host mystic`), "%Pdoor32.sys")
	sysopSays(t, b, 0, sysopWords("scores"), `O'Neil's "A\B"`, "No empires yet")
	sysopSays(t, b, 1, sysopWords("init"), "already exists")
	sysopSays(t, b, 0, sysopWords("init --print --host enigma"), "abracadabra")
}

func TestInitInterview(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	c := b.Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "init")
	c.WaitFor("board's name")
	c.Type("Night Owl\rsync\ry\r\r21\r300\r")
	c.WaitFor("from 1 to 255")
	c.Type("2\r\r\r\r\r\r")
	sysopEqual(t, "status", c.Wait(), 0)
	c.WaitFor("[event:GDMAINT]")
	sysopSays(t, b, 0, sysopWords("league status"), "League 21, format 00009", "node 2", "classic rules")
	sysopSays(t, b, 0, sysopWords("check"), "no link to the coordinator")
}

func TestInspect(t *testing.T) {
	t.Parallel()
	b := sysopBoard(t)
	dropfile := b.Dropfile(rig.Caller{Alias: "Ada", Format: "DOOR.SYS"})
	out := b.Run("inspect", dropfile) + b.Run("inspect", dropfile, "--json")
	if strings.Contains(out, rig.Password) || !strings.Contains(out, `"alias": "Ada"`) {
		t.Errorf("got %s", out)
	}
	b.Run("-DEL", "3")
	packet := b.Files("out2")[0]
	sysopSays(t, b, 0, []string{"inspect", packet}, "remove node 3", "from node 1 to node 2")
	sysopSays(t, b, 0, []string{"inspect", "--json", packet}, `"victim_name": "REMOVE"`, `"payload_size": 342`)
	sysopSays(t, b, 1, []string{"inspect", b.Write("cut.gal", "00009\x00\x00")}, "still arriving")
	sysopSays(t, b, 1, []string{"inspect", "absent"}, "absent")
	sysopSays(t, b, 1, []string{"inspect", "absent.gal"}, "no such file", "or a packet")
}

func TestScoresAndBulletins(t *testing.T) {
	t.Parallel()
	b := sysopBoard(t)
	b.Write("score_header.asc", "Our league, version |V\r\n")
	b.Maint()
	sysopSees(t, b.Read("scores.asc"), "Our league, version 2.", "Caf\x82 Noir")
	sysopSees(t, b.Read("ibbs_scores.ans"), "Orion League", "DracoHold", "Blue Comet BBS")
	sysopSees(t, b.Read("scores.html"), "Café Noir", "<h2>Boards</h2>")
	sysopSays(t, b, 0, sysopWords("--format CSV scores"), "rank,empire,bbs,node,score\n1,Vega Union,Amber Lantern BBS,1,")
	sysopSays(t, b, 0, sysopWords("scores --league --format ansi"), "\x1b[", "Caf\x82")
	sysopEqual(t, "second", b.LeagueScores()[1],
		rig.Score{Rank: 2, Node: 2, Empire: "Orion League", BBS: "Blue Comet BBS", Score: 50})

	before, _ := os.Stat(b.Path("scores.ans"))
	sysopMust(t, os.Remove(b.Path("news.asc")))
	b.Maint()
	b.Read("news.asc")
	if after, _ := os.Stat(b.Path("scores.ans")); !os.SameFile(before, after) {
		t.Error("an unchanged bulletin was replaced")
	}

	b.Edit("gd.toml", `bulletin_dir = "."`, `bulletin_dir = "BBS.CFG/text"`)
	sysopSays(t, b, 1, sysopWords("maint"), "bbs.bulletin_dir")
}

func TestThePlayerEditor(t *testing.T) {
	t.Parallel()
	b := sysopBoard(t)
	b.Set("vega union", "troops=1,500", "planets.ore=9", "bank_balance=-7", "owner=Zed")
	sysopSays(t, b, 1, sysopWords("empire set Café+Noir troops=1 owner=zed"), "already rules Vega Union")
	sysopSays(t, b, 1, sysopWords("empire set Café+Noir troops=1 planets.research=1"), "classic rules have no research")
	sysopEqual(t, "troops after a refused edit", b.Empire("Café Noir").Troops, 100)
	sysopSays(t, b, 1, sysopWords("empire rename Vega+Union café+noir"), "taken")
	b.Run("empire", "rename", "Vega Union", "Nova")
	e := b.Empire("Nova")
	sysopEqual(t, "edited", []any{e.Troops, e.Planets.Ore, e.BankBalance, e.Owner},
		[]any{int64(1500), int64(9), int64(-7), "Zed"})
	sysopSees(t, b.Read("news.asc"), "troops, ore planets", "renamed Vega Union to Nova")
	sysopSays(t, b, 0, sysopWords("log"), "troops=1,500")

	b.Run("ban", "ZED")
	sysopSays(t, b, 0, sysopWords("ban"), "Zed")
	b.Call(rig.Caller{Alias: "Zed"}).WaitFor("barred")
	b.Run("unban", "Zed")
	call := b.Call(rig.Caller{Alias: "Zed"})
	call.WaitFor("Nova")
	call.Resume() // the call is recorded only once the title has gone out
	sysopSays(t, b, 0, sysopWords("who"), "Zed", "Nova")
	call.Leave()

	b.Run("empire", "delete", "Nova")
	sysopSays(t, b, 1, sysopWords("empire show Nova"), "gd empire list")
}

func TestBackupRestoreAndReset(t *testing.T) {
	t.Parallel()
	b := sysopBoard(t)
	b.Run("backup", "mine.db")
	sysopSays(t, b, 1, sysopWords("backup mine.db"), "already exists")
	sysopSays(t, b, 1, sysopWords("backup away/mine.db"), "no folder away; make it")

	asked := b.Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "reset")
	asked.WaitFor("EVERY board")
	asked.Type("\r")
	sysopEqual(t, "a declined reset", []int{asked.Wait(), len(b.Empires())}, []int{1, 2})
	b.Run("RESET")
	sysopEqual(t, "empires, packets and backups", []int{len(b.Empires()), len(b.Files("out2")), len(b.Files("save/backups"))},
		[]int{0, 1, 1})
	sysopSees(t, b.Read("scores.html"), "Season 2", "Vega Union")

	b.Write("save/gd.db", strings.Repeat("damaged ", 1000))
	sysopSays(t, b, 1, sysopWords("maint"), "gd restore "+b.Files("save/backups")[0])
	sysopSays(t, b, 1, sysopWords("restore users.db3"), "not a whole backup")
	sysopSays(t, b, 1, sysopWords("restore min.db"), "newest backup is "+b.Files("save/backups")[0])
	b.Run("restore", "mine.db")
	sysopEqual(t, "restored empires", len(b.Empires()), 2)

	sysopMust(t, os.Remove(b.Path("save/gd.db")))
	sysopSays(t, b, 1, sysopWords("check"), "there was a game here once", "gd restore")
}

func TestTheConsoleAtATerminal(t *testing.T) {
	t.Parallel()
	b := sysopBoard(t)
	sysopSays(t, b, 1, sysopWords("sysop"), "needs a terminal")
	c := b.Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "sysop")
	c.WaitFor("Copper Kettle BBS")
	c.Press("ss", "Saved as")
	c.Type("\rq")
	sysopEqual(t, "status and backups", []int{c.Wait(), len(b.Files("save/backups"))}, []int{0, 1})
}
