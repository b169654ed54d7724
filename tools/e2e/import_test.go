package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data/legacy/legacytest"
	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/tools/rig"
)

func importSnapshot(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	entries, err := os.ReadDir(dir)
	sysopMust(t, err)
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()] = string(content)
	}
	return files
}

func TestImportFromAnotherFolder(t *testing.T) {
	t.Parallel()
	b, old := rig.NewBoard(t, ""), rig.NewBoard(t, "")
	sysopMust(t, legacytest.Write(old.Dir))
	old.Write("events.lua", "gd_print_green('An old event')")
	before := importSnapshot(t, old.Dir)
	sysopSays(t, b, 1, sysopWords("import ."), "no galactic.ini")
	sysopSays(t, b, 0, []string{"import", old.Dir}, "2 empires, 3 messages and 2 scores")
	sysopEqual(t, "the old files", importSnapshot(t, old.Dir), before)
	sysopSays(t, b, 0, sysopWords("check"), old.Path("mail/in"), "silent for", "Ready for callers")

	// Years have passed: the debt is as it was left, the day's turns are there, and old mail outlives maintenance.
	sysopEqual(t, "first maintenance", rig.JSON[rig.Counts](b, "maintenance", "--json"), rig.Counts{})
	e := b.Empire("Vega Union")
	sysopEqual(t, "Vega Union", []int64{e.Credits, e.BankBalance, e.TurnsLeft, e.UnreadMail},
		[]int64{3_000_000_000, -4008, 12, 2})
	sysopSees(t, old.Read("scores.asc"), "Vega Union")

	call := b.Resume(rig.Caller{Alias: "rené roux", Format: dropfile.DorInfo}, "-N", "1", "/FULL")
	call.WaitFor("Café Noir")
	call.Press("\r", "An old event")
	call.Leave()
	sysopEqual(t, "scores sent after the call", len(old.Files("out2")), 1)

	sysopSays(t, b, 1, []string{"import", old.Dir}, "already exists")
	sysopMust(t, os.Remove(b.Path("gd.toml")))
	sysopSays(t, b, 1, []string{"import", old.Dir}, "already a game")
}

func TestImportCopiedFromWindows(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	sysopMust(t, legacytest.Write(b.Dir))
	sysopMust(t, os.Rename(b.Path("users.db3"), b.Path("USERS.DB3")))
	b.Edit("galactic.ini", `mail\in`, `Q:\bbs\new`)
	b.Write("EVENTS.LUA", "gd_set_food(1)")
	b.Write("SCORE_HEADER.ASC", "Our own header")
	sysopSees(t, b.Try("import", ".").Stderr, `Q:\bbs\new`)
	sysopSees(t, b.Try("check").Stdout, "events.lua played")
	b.Run("ban", "Mallory") // any change writes the bulletins
	sysopSees(t, b.Read("scores.asc"), "Our own header")
	sysopSees(t, b.Read("gd.toml"), `inbox = 'Q:\bbs\new'`)
	sysopEqual(t, "empires", len(b.Empires()), 2)
}

// importSample is the expected.json of a played install of the original.
type importSample struct {
	Settings struct {
		GameID      int `json:"game_id"`
		TurnsPerDay int `json:"turns_per_day"`
	}
	Snapshot string `json:"snapshot_utc"`
	Empires  []struct {
		Empire, Dropfile string
		Name             string `json:"dropfile_name"`
		Handle           string `json:"dropfile_handle"`
		Shown            map[string]int64
		Row              struct {
			Bank  int64 `json:"bank_balance"`
			Turns int64 `json:"total_turns"`
		}
	}
	LocalMail  []importSampleMail `json:"local_mail"`
	RemoteMail []importSampleMail `json:"remote_mail"`
	Scores     []struct {
		Address  int
		Gamename string
		Score    int64
	} `json:"remote_scores"`
}

type importSampleMail struct {
	Recipient string
	Seen      int
}

func TestImportOfPlayedInstalls(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob(filepath.Join(rig.Root(), "../shared/samples/installs/v*/expected.json"))
	if len(files) == 0 {
		t.Skip("no sample installs beside the source tree")
	}
	for _, file := range files {
		var want importSample
		content, err := os.ReadFile(file)
		sysopMust(t, err)
		sysopMust(t, json.Unmarshal(content, &want))
		at, err := time.Parse(time.DateTime, want.Snapshot)
		sysopMust(t, err)
		b := rig.NewBoard(t, "")
		b.Clock.Set(at)
		sysopMust(t, os.CopyFS(b.Dir, os.DirFS(filepath.Dir(file))))
		b.Run("import", ".")
		sysopSees(t, b.Read("gd.toml"), `format = "`+strings.TrimPrefix(filepath.Base(filepath.Dir(file)), "v"))
		importMatches(t, b, want)
	}
}

func importMatches(t *testing.T, b *rig.Board, want importSample) {
	status, empires, table := sysopStatusOf(b), b.Empires(), b.LeagueScores()
	sysopEqual(t, "league", []int{status.GameID, status.TurnsPerDay, len(table)},
		[]int{want.Settings.GameID, want.Settings.TurnsPerDay, len(want.Empires) + len(want.Scores)})
	for _, s := range want.Scores {
		same := func(r rig.Score) bool { return r.Empire == s.Gamename && r.Node == s.Address && r.Score == s.Score }
		if !slices.ContainsFunc(table, same) {
			t.Errorf("no %+v in %+v", s, table)
		}
	}
	for i, w := range want.Empires {
		e, p := empires[i], empires[i].Planets
		unread := slices.DeleteFunc(slices.Concat(want.LocalMail, want.RemoteMail),
			func(m importSampleMail) bool { return m.Recipient != w.Empire || m.Seen != 0 })
		sysopEqual(t, w.Empire, []any{e.Name, e.BankBalance, e.TotalTurns, e.UnreadMail},
			[]any{w.Empire, w.Row.Bank, w.Row.Turns, int64(len(unread))})
		for field, got := range map[string]int64{
			"score": e.Score, "population": e.Population, "food": e.Food, "credits": e.Credits,
			"ore": e.Ore, "sprockets": e.Sprockets,
			"troops": e.Troops, "generals": e.Generals, "fighters": e.Fighters, "spies": e.Spies,
			"def_stations": e.DefenceStations,
			"command_ship": e.CommandShip, "planets_ore": p.Ore, "planets_food": p.Food, "planets_soldier": p.Soldier,
			"planets_industrial": p.Industrial, "planets_urban": p.Urban, "turns_left": e.TurnsLeft,
		} {
			sysopEqual(t, w.Empire+" "+field, got, w.Shown[field])
		}
		caller := rig.Caller{Alias: w.Handle, RealName: w.Name, Format: dropfile.Format(w.Dropfile)}
		if w.Handle == "" {
			caller = rig.Caller{Alias: w.Name, Format: dropfile.DorInfo}
		}
		call := b.Call(caller)
		call.WaitFor(w.Empire)
		call.Leave()
	}
}
