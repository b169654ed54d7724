package galaxy

import (
	"cmp"
	"errors"
	"log/slog"
	"path/filepath"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/feed"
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

// How many of the newest backups of each kind are kept, beside those kept for their age.
// Those the sysop asked for stay.
const (
	dailyBackups = 5
	otherBackups = 10
)

// backUpDaily takes the day's backup, if there is none yet, and then deletes those that it makes needless.
// A game with damaged records is backed up under another name, and pushes out no sound backup.
func (g *Galaxy) backUpDaily(start *engine.Tx) error {
	store := g.engine.Store
	if g.noDailyBackups || store.HasDailyBackup(start.Now) {
		return nil
	}
	findings, err := g.DamagedRecords()
	damage := cmp.Or(g.Verify(), err, errors.Join(findings...))
	g.noteDamage(damage)
	why := data.Daily
	if damage != nil {
		why = data.Flawed
	}
	if _, err := store.BackupInFolder(why, start.Now); err != nil {
		return cmp.Or(damage, err)
	}
	if start.ClockInDoubt() {
		return damage
	}
	err = errors.Join(damage, store.PruneBackups(why, dailyBackups, start.Now))
	if damage != nil {
		return err
	}
	for _, why := range []data.Occasion{data.BeforeReset, data.BeforeRestore, data.BeforeUpgrade, data.BeforeRepair} {
		err = errors.Join(err, store.PruneBackups(why, otherBackups, start.Now))
	}
	return err
}

// noteDamage makes an event of damage, or notes that there is none.
func (g *Galaxy) noteDamage(damage error) {
	var found []feed.Trouble
	if damage != nil {
		found = append(found, feed.Trouble{Cause: feed.CauseDamage, Key: damage.Error(), Text: damage.Error()})
	}
	if err := g.NoteTroubles([]string{feed.CauseDamage}, found); err != nil {
		g.engine.Log.Warn("damage could not be made an event", "error", err)
	}
}

// clearLeftovers removes the unfinished files of commands that were killed.
func (g *Galaxy) clearLeftovers() {
	// Nothing locks these two, but each is finished within a moment.
	const idle = time.Minute
	bbs := g.engine.Config.BBS
	err := errors.Join(g.engine.Store.ClearLeftovers(),
		data.RemoveStale(bbs.BulletinDir, `^\.\w+\.(ans|asc|html)\.\d+\.[0-9a-z]{12,13}$`, idle),
		data.RemoveStale(filepath.Join(bbs.DataDir, "keys"), `^\.key-\d+$`, idle))
	if err != nil {
		g.engine.Log.Warn("what a killed command left behind cannot be removed", "error", err)
	}
}

// StartAfresh allows a new game where the database is missing.
func StartAfresh(cfg *config.Config) error { return data.StartAfresh(cfg.BBS.DataDir) }

// Restore replaces the game, even a damaged one, with a backup. It returns
// where the replaced game was kept, if there was one.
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
	if err := t.Recover(data.Restored); err != nil {
		return err
	}
	return t.Announce(game.Newsf(game.NewsRestored, "The sysop has restored the galaxy from a backup."))
}
