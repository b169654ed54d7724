package data

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mattn/go-sqlite3"
)

// Occasion is why a backup was taken. It ends the file's name.
type Occasion string

// The occasions.
const (
	Daily         Occasion = "daily"
	Requested     Occasion = "manual"
	BeforeReset   Occasion = "reset"
	BeforeRestore Occasion = "restore"
	BeforeUpgrade Occasion = "upgrade"
)

// BackupDir is where a data folder's backups are kept.
func BackupDir(dir string) string { return filepath.Join(dir, "backups") }

// Backups lists a data folder's backups, newest first.
func Backups(dir string) []string {
	entries, _ := os.ReadDir(BackupDir(dir)) // no folder, no backups
	var paths []string
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); strings.HasPrefix(name, "gd-") && strings.HasSuffix(name, ".db") {
			paths = append(paths, filepath.Join(BackupDir(dir), name))
		}
	}
	return paths
}

// Snapshot takes a backup into the backup folder and returns its path.
func (s *Store) Snapshot(why Occasion, now time.Time) (string, error) {
	if err := os.MkdirAll(BackupDir(s.dir), 0o777); err != nil {
		return "", fmt.Errorf("backup: %w", err)
	}
	for ; ; now = now.Add(time.Second) {
		path := filepath.Join(BackupDir(s.dir), fmt.Sprintf("gd-%s-%s.db", now.UTC().Format("20060102-150405"), why))
		if _, err := os.Lstat(path); err != nil {
			return path, s.Backup(path)
		}
	}
}

// KeepNewest deletes all but the newest backups of one occasion.
func (s *Store) KeepNewest(why Occasion, keep int) error {
	paths := slices.DeleteFunc(Backups(s.dir), func(path string) bool { return !strings.HasSuffix(path, "-"+string(why)+".db") })
	var errs []error
	for _, path := range paths[min(keep, len(paths)):] {
		errs = append(errs, os.Remove(path))
	}
	return errors.Join(errs...)
}

// Backup writes the last committed state to a new file. It has a connection of
// its own, so it holds nobody up and may be called inside a transaction.
func (s *Store) Backup(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists; name a new file", path)
	}
	source, err := connect(Path(s.dir), "rw")
	if err != nil {
		return explain(err, s.dir)
	}
	defer source.Close()
	partial := path + ".partial"
	file, err := os.Create(partial)
	if err != nil {
		return fmt.Errorf("backup: %w", err)
	}
	defer os.Remove(partial)
	err = errors.Join((&Tx{source}).exec("VACUUM INTO ?", partial), file.Sync(), file.Close())
	if err != nil {
		return fmt.Errorf("backup to %s: %w", path, explain(err, s.dir))
	}
	return os.Rename(partial, path)
}

// Verify reads the whole database and fails if any of it is damaged.
func (s *Store) Verify() error {
	return s.View(func(t *Tx) error {
		verdict, _, err := first(t, func(r *sql.Rows, v *string) error { return r.Scan(v) }, "PRAGMA quick_check(1)")
		if err == nil && verdict != "ok" {
			return sqlite3.Error{Code: sqlite3.ErrCorrupt}
		}
		return err
	})
}

// Restore replaces the game in dir with a backup, also while people play. The
// backup is copied to a scratch folder, upgraded and given to prepare first, so
// the change is all or nothing. It returns where the replaced game was kept.
func Restore(dir, backup string, now time.Time, prepare func(*Store) error) (kept string, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp(dir, "restore-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	source, err := openCopy(backup, scratch)
	if err != nil {
		return "", err
	}
	defer source.Close()
	if err := prepare(source); err != nil {
		return "", err
	}

	live, kept, err := openToReplace(dir, now)
	if err != nil {
		return "", err
	}
	defer live.Close()
	unlock, err := live.lockWriter()
	if err != nil {
		return "", err
	}
	defer unlock()
	if kept == "" {
		if kept, err = live.Snapshot(BeforeRestore, now); err != nil {
			return "", err
		}
	}
	return kept, explain(copyPages(live, source), dir)
}

func openCopy(backup, scratch string) (*Store, error) {
	if _, err := os.Stat(backup); err != nil {
		return nil, err
	}
	notOurs := func(err error) error {
		return fmt.Errorf("%s is not a whole backup of this game (%w); choose another", backup, err)
	}
	original, err := connect(backup, "ro")
	if err != nil {
		return nil, notOurs(err)
	}
	defer original.Close()
	tx := &Tx{original}
	if _, err := tx.number("SELECT count(*) FROM settings, empires"); err != nil {
		return nil, notOurs(err)
	}
	if err := tx.exec("VACUUM INTO ?", Path(scratch)); err != nil {
		return nil, notOurs(err)
	}
	source, err := Open(scratch)
	if newer := (NewerError{}); errors.As(err, &newer) {
		newer.Path = backup
		return nil, newer
	}
	return source, err
}

// openToReplace opens the live game. A damaged one is moved away first, and
// its new path returned.
func openToReplace(dir string, now time.Time) (live *Store, moved string, err error) {
	if live, err = Open(dir); err == nil {
		if err = live.Verify(); err != nil {
			live.Close()
		}
	}
	if !errors.Is(err, ErrDamaged) {
		return live, "", err
	}
	moved = Path(dir) + ".damaged-" + now.UTC().Format("20060102-150405")
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(Path(dir)+suffix, moved+suffix); err != nil && !errors.Is(err, os.ErrNotExist) {
			return nil, "", err
		}
	}
	live, err = Open(dir)
	return live, moved, err
}

func copyPages(to, from *Store) error {
	return to.conn.Raw(func(dest any) error {
		return from.conn.Raw(func(source any) error {
			job, err := dest.(*sqlite3.SQLiteConn).Backup("main", source.(*sqlite3.SQLiteConn), "main")
			if err != nil {
				return err
			}
			done, err := job.Step(-1)
			if err == nil && !done {
				err = BusyError{Path(to.dir)}
			}
			return errors.Join(err, job.Finish())
		})
	})
}
