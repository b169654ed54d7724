package galaxy

import (
	"errors"
	"log/slog"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/intake"
	"galacticdynasty/gd/game"
)

// backupAndPrune takes a backup and prunes, once a day.
func (g *Galaxy) backupAndPrune(start *engine.Tx) error {
	g.clearLeftovers()
	if err := g.backUpDaily(start); err != nil {
		return err
	}
	today := game.DayOf(start.Now)
	if start.Game.Upkeep.Pruned == today {
		return nil
	}
	_, err := g.engine.UpdateUnpublished(func(t *engine.Tx) error {
		t.Game.Upkeep.Pruned = today
		if t.ClockInDoubt() {
			return nil
		}
		if justImported(t) || justResumed(t) {
			return deleteIdle(t)
		}
		return errors.Join(t.DB.Prune(t.SureTime()), deleteIdle(t), intake.PruneAside(t))
	})
	return err
}

func deleteIdle(t *engine.Tx) error {
	days := t.Engine.Config.Game.DeleteIdleDays
	// Nobody could call while the board was off.
	if days == 0 || t.Game.Upkeep.Clock.Resumed.AddDate(0, 0, days).After(t.Now) {
		return nil
	}
	// Nor had they cause to while play was held.
	pause, found := t.Calendar().PauseOn(game.DayOf(t.Now) - game.Day(days))
	if found && pause.From <= game.DayOf(t.Now) || t.Hold().Holds() {
		return nil
	}
	players, err := t.DB.Players()
	if err != nil {
		return err
	}
	for _, p := range players {
		if p.LastCall.IsZero() || p.LastCall.AddDate(0, 0, days).After(t.SureTime()) {
			continue
		}
		if e := t.Empires.OfPlayer(p.ID); e != nil && len(e.Fleets) == 0 {
			t.Info("idle empire deleted", slog.String("empire", e.Name), slog.Time("last_call", p.LastCall))
			fx := t.State().Dissolve(e.Empire, t.Now)
			faded := game.Newsf(game.NewsIdleRemoved, "%s, long without a ruler, has faded away.", e.Ref())
			if err := errors.Join(t.Record(fx), t.Announce(faded)); err != nil {
				return err
			}
		}
	}
	return nil
}

func justImported(t *engine.Tx) bool {
	return t.Game.League.ImportedAt.AddDate(0, 0, importGraceDays).After(t.Now)
}

// resumedGraceDays gives callers time to read their mail after the board was off, and
// the sysop time to notice a wrong date that was believed.
const resumedGraceDays = 30

func justResumed(t *engine.Tx) bool {
	return t.Game.Upkeep.Clock.Resumed.AddDate(0, 0, resumedGraceDays).After(t.Now)
}
