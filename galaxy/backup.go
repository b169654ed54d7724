package galaxy

import (
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
)

// Backup writes a consistent copy of the game, also while people play, and
// returns its path. With no path it goes in the backup folder.
func (g *Galaxy) Backup(path string) (string, error) {
	if path == "" {
		return g.engine.Store.BackupInFolder(data.Requested, g.Now())
	}
	return path, g.engine.Store.Backup(path)
}

// Verify reads the whole database and fails if any of it is damaged.
func (g *Galaxy) Verify() error { return g.engine.Store.Verify() }

// Restore replaces the game, even a damaged one, with a backup. It returns
// where the replaced game was kept.
func Restore(cfg *config.Config, backup string, opts Options) (kept string, err error) {
	now := newGalaxy(cfg, nil, opts).Now()
	return data.Restore(cfg.BBS.DataDir, backup, now, func(store *data.Store) error {
		_, err := newGalaxy(cfg, store, opts).engine.Write(func(t *engine.Tx) error { return afterRestore(t, backup) })
		return err
	})
}

// afterRestore prepares a backup to be the game again.
func afterRestore(t *engine.Tx, backup string) error {
	t.Info("game restored", slog.String("backup", backup))
	// No edition from before the restore may be taken for this one.
	t.Game.Upkeep.Edition = t.Now.UnixMilli()
	// What was queued then has left since, and must not leave twice.
	if err := t.DB.ClearQueue(); err != nil {
		return err
	}
	if err := t.DB.SetNeedScores(true); err != nil {
		return err
	}
	if err := t.Format.AfterRestore(); err != nil {
		return err
	}
	return t.Announce(game.Newsf(game.NewsRestored, "The sysop has restored the galaxy from a backup."))
}
