package engine

import (
	"errors"
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// Recover starts a league's board on its way back from an earlier state.
func (t *Tx) Recover(cause data.SetbackCause) error {
	if err := t.DB.CatchUpWith(data.ReadMark(t.Engine.Config.BBS.DataDir)); err != nil || !t.InLeague() {
		return err
	}
	doubts, err := t.doubts()
	if err != nil {
		return err
	}
	if cause != data.Restored {
		t.Warn("the game has gone back in time, and is recovering; see gd check", slog.String("cause", string(cause)))
	}
	if err := errors.Join(t.DB.SaveSetback(data.Setback{At: t.Now, Cause: cause, Doubts: doubts}),
		t.DB.NoteRestore(t.Now), t.DB.SetNeedScores(true)); err != nil {
		return err
	}
	return t.Format.AfterRestore()
}

// doubts lists every other board. A format strikes off those that can replay.
func (t *Tx) doubts() (doubts []data.Doubt, err error) {
	fleets := map[int][]data.DoubtedFleet{}
	for _, e := range t.Empires.WithFleets() {
		for _, f := range e.Fleets {
			fleets[f.Target.Node] = append(fleets[f.Target.Node], data.DoubtedFleet{Empire: e.Name, Purpose: f.Purpose(),
				Target: f.Target.Name, Load: t.Game.Rules.DescribeAssets(f.Load())})
		}
	}
	boards, err := t.OtherBoards()
	for _, b := range boards {
		doubts = append(doubts, data.Doubt{Node: b.Node, Name: b.Name, Heard: b.LastHeard, Fleets: fleets[b.Node]})
	}
	return doubts, err
}

// NoticeSetback recovers if the database is behind the mark beside it, as it is when files
// have been copied back or its log has been lost. Usually it only reads.
func (g *Engine) NoticeSetback() error {
	mark := data.ReadMark(g.Config.BBS.DataDir) // first, since others may be writing
	isBehind := func(t *Tx) (bool, error) {
		own, err := t.DB.Mark(t.Game)
		return own.Game == mark.Game && own.Packets < mark.Packets, err
	}
	if mark == (data.Mark{}) {
		return nil
	}
	if behind, err := Query(g, isBehind); err != nil || !behind {
		return err
	}
	_, err := g.Write(func(t *Tx) error {
		if behind, err := isBehind(t); err != nil || !behind {
			return err
		}
		// No edition may be used twice, and what was queued then has left since.
		t.Game.Upkeep.Edition = t.Now.UnixMilli()
		return errors.Join(t.DB.ClearQueue(), t.Recover(data.BehindMark),
			t.Announce(game.Newsf(game.NewsRestored, "A fault has set the galaxy back to an earlier hour.")))
	})
	return err
}

// noteMark follows a commit that queued packets.
func (g *Engine) noteMark(t *Tx) {
	if !t.PacketsQueued {
		return
	}
	mark, err := data.Read(g.Store, func(db *data.Tx) (data.Mark, error) { return db.Mark(t.Game) })
	if err == nil {
		err = g.Store.WriteMark(mark)
	}
	if err != nil {
		g.Log.Warn("the mark beside the database was not written", "error", err)
	}
}
