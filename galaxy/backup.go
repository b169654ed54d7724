package galaxy

import (
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
)

// Backup writes a consistent copy of the game, also while people play, and
// returns its path. With no path it goes in the backup folder.
func (g *Galaxy) Backup(path string) (string, error) {
	if path == "" {
		return g.store.Snapshot(data.Requested, g.Now())
	}
	return path, g.store.Backup(path)
}

// Verify reads the whole database and fails if any of it is damaged.
func (g *Galaxy) Verify() error { return g.store.Verify() }

// Restore replaces the game, even a damaged one, with a backup. It returns
// where the replaced game was kept.
func Restore(cfg *config.Config, backup string, opts Options) (kept string, err error) {
	now := newGalaxy(cfg, nil, opts).Now()
	return data.Restore(cfg.BBS.DataDir, backup, now, func(store *data.Store) error {
		_, err := newGalaxy(cfg, store, opts).transact(func(t *tx) error { return t.restored(backup) })
		return err
	})
}

// restored prepares a backup to be the game again.
func (t *tx) restored(backup string) error {
	t.info("game restored", slog.String("backup", backup))
	// No edition from before the restore may be taken for this one.
	t.game.Upkeep.Edition = t.now.UnixMilli()
	// What was queued then has left since, and must not leave twice.
	if err := t.ClearQueue(); err != nil {
		return err
	}
	if err := t.SetNeedScores(true); err != nil {
		return err
	}
	if err := t.format.AfterRestore(); err != nil {
		return err
	}
	return t.announce("The sysop has restored the galaxy from a backup.")
}
