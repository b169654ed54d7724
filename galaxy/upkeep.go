package galaxy

import (
	"errors"
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// How many backups of each kind are kept. Those the sysop asked for stay.
const (
	dailyBackups = 5
	otherBackups = 10
)

// keepHouse takes a backup and prunes, once a day.
func (g *Galaxy) keepHouse(start *tx) error {
	today := game.DayOf(start.now)
	if start.game.Upkeep.Pruned == today {
		return nil
	}
	if _, err := g.store.Snapshot(data.Daily, start.now); err != nil {
		return err
	}
	_, err := g.commit(func(t *tx) error {
		t.game.Upkeep.Pruned = today
		if ahead := t.aheadOfClock(); ahead != nil {
			t.warn(ahead.Error())
		}
		if t.justImported() {
			return t.deleteIdle()
		}
		return errors.Join(t.Prune(t.now), t.deleteIdle(), t.pruneAside())
	})
	for _, why := range []data.Occasion{data.BeforeReset, data.BeforeRestore, data.BeforeUpgrade} {
		err = errors.Join(err, g.store.KeepNewest(why, otherBackups, start.now))
	}
	return errors.Join(err, g.store.KeepNewest(data.Daily, dailyBackups, start.now))
}

func (t *tx) deleteIdle() error {
	days := t.g.config.Game.DeleteIdleDays
	if days == 0 {
		return nil
	}
	players, err := t.Players()
	if err != nil {
		return err
	}
	for _, p := range players {
		if p.LastCall.IsZero() || p.LastCall.AddDate(0, 0, days).After(t.now) {
			continue
		}
		if e := t.empires.of(p.ID); e != nil && len(e.Fleets) == 0 {
			t.info("idle empire deleted", slog.String("empire", e.Name), slog.Time("last_call", p.LastCall))
			fx := t.state().Dissolve(e.Empire, t.now)
			if err := errors.Join(t.record(fx), t.announce(e.Name+", long without a ruler, has faded away.")); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *tx) justImported() bool {
	return t.game.League.ImportedAt.AddDate(0, 0, importGraceDays).After(t.now)
}
