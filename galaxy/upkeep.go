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
		if ahead := t.AheadOfClock(); ahead != nil {
			t.Warn(ahead.Error())
		}
		if justImported(t) {
			return deleteIdle(t)
		}
		return errors.Join(t.DB.Prune(t.Now), deleteIdle(t), intake.PruneAside(t))
	})
	return err
}

func deleteIdle(t *engine.Tx) error {
	days := t.Engine.Config.Game.DeleteIdleDays
	if days == 0 {
		return nil
	}
	players, err := t.DB.Players()
	if err != nil {
		return err
	}
	for _, p := range players {
		if p.LastCall.IsZero() || p.LastCall.AddDate(0, 0, days).After(t.Now) {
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
