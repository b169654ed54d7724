package e2e

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

type auditedBoard struct {
	Version     *string
	TurnsPlayed *int64 `json:"turns_played"`
	Edits       *struct{ Count int }
	Script      *struct {
		Hash    string
		Running bool
	}
	Findings []struct{ Kind, Empire string }
}

func auditOf(b *rig.Board, node int) auditedBoard {
	return rig.JSON[struct{ Boards []auditedBoard }](b, "league", "audit", "--json").Boards[node-1]
}

// unwrapped joins the lines of a command's output, wherever they were broken.
func unwrapped(output string) string { return strings.Join(strings.Fields(output), " ") }

func TestACoordinatorCatchesACheatAndForbidsScripts(t *testing.T) {
	t.Parallel()
	const script = "gd_set_credits(gd_get_credits() + 5)\n"
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(script)))
	l := rig.NewSealedLeague(t, 2, sealedGame)
	one, cheat := l.Node(1), l.Node(2)
	one.Found("Vega", "Vega Union")
	cheat.Found("Lyra", "Lyra Compact")
	l.Settle()
	sysopSees(t, one.Run("league", "audit"), "No turns, clock, score or force is beyond the rules.")

	cheat.Write("events.lua", script)
	cheat.Set("Lyra Compact", "troops=999999999")
	l.Settle()
	sysopSees(t, unwrapped(one.Run("league", "audit")), "The sysop changed Lyra Compact", "events.lua, with the hash "+hash[:12],
		"! Lyra Compact had a score of 80,000,", "Beyond the rules: "+cheat.Name+" (node 2).")
	b := auditOf(one, 2)
	sysopEqual(t, "the JSON", fmt.Sprint(b.Edits.Count, *b.Script, b.Findings), "1 {"+hash+" true} [{score Lyra Compact}]")
	sysopSees(t, one.Run("check"), "node 2 has shown a score or force beyond the rules; see gd league audit")
	sysopSees(t, one.Read("save/news.asc"), "The sysop of "+cheat.Name+" changed Lyra Compact")
	sysopSees(t, one.Run("scores", "--league"), "(edited) "+cheat.Name)
	sysopSees(t, cheat.Run("scores"), "(edited)")
	sysopEqual(t, "the marks in JSON", strings.Count(one.Run("scores", "--league", "--json"), `"edited":true`), 1)
	c := one.Resume(rig.Caller{Alias: "Vega"})
	c.Press("sl", "(edited)")
	c.Leave()

	sysopSees(t, cheat.Try("league", "scripts", "forbid").String(), "only the coordinator")
	sysopSees(t, one.Try("league", "scripts", "off").String(), "write forbid or allow")
	one.Run("league", "scripts", "forbid")
	l.Settle()
	sysopSees(t, unwrapped(cheat.Run("check")), "events.lua does not run, because the league's coordinator has forbidden scripts")
	sysopEqual(t, "whether the script runs", auditOf(one, 2).Script.Running, false)
}

func TestALoneBoardHasNoAudit(t *testing.T) {
	t.Parallel()
	sysopSees(t, rig.NewBoard(t, "[bbs]\nname = 'Lone'\n").Try("league", "audit").String(), "no league to audit")
}
