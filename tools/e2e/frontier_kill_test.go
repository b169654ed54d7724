//go:build unix

package e2e

import (
	"testing"
	"time"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/tools/rig"
)

// killUntilDone gives each run of maintenance a little longer than the last, so that the kills fall all through its work.
func killUntilDone(t *testing.T, b *rig.Board) (kills int) {
	for life := time.Millisecond; ; life += life / 3 {
		maint := b.Command("maint")
		sysopMust(t, maint.Start())
		killer := time.AfterFunc(life, func() { _ = maint.Process.Kill() }) // fails once it has finished
		err := maint.Wait()
		killer.Stop()
		if err == nil {
			return kills
		}
		if kills++; maint.ProcessState.Exited() {
			t.Fatalf("maintenance after %d kills: %v", kills-1, err)
		}
	}
}

func TestKillsDuringACloseLoseNoNightAndNoForces(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nname = 'Lone'\n[game]\ncomputer_empires = 12\n")
	b.Found("Ada", "Orion")
	const nights = 3
	for range nights {
		b.Clock.Advance(24 * time.Hour)
		if killUntilDone(t, b) == 0 {
			t.Error("no run was killed")
		}
	}
	sysopSays(t, b, 0, sysopWords("repair"), "Nothing is damaged")
	g := b.Open()
	defer g.Close()
	history, err := g.Frontier()
	sysopMust(t, err)
	sysopEqual(t, "the nights", len(history.Nights), nights)
	fleets, err := engine.Query(g.Engine(), func(tx *engine.Tx) (fleets int, err error) {
		m, err := warmap.Current(tx)
		if err != nil {
			return 0, err
		}
		onMap := map[int64]game.Forces{}
		for _, sys := range m.Systems {
			for _, f := range sys.Fleets {
				onMap[f.Ruler] = onMap[f.Ruler].Plus(f.Forces)
				fleets++
			}
		}
		for _, e := range tx.Empires.All() {
			sysopEqual(t, "the forces that "+e.Name+" has out", e.Front.Out().Forces, onMap[e.ID])
			if ruler := m.Side(frontier.SideID(e.ID)).Ruler(e.ID); ruler != nil {
				sysopEqual(t, "its account", e.Front.Account, ruler.Account)
			}
		}
		return fleets, nil
	})
	sysopMust(t, err)
	sysopEqual(t, "whether any fleet is on the map", fleets > 0, true)
}
