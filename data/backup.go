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

// BackupInFolder takes a backup into the backup folder and returns its path.
func (s *Store) BackupInFolder(why Occasion, now time.Time) (string, error) {
	if err := os.MkdirAll(BackupDir(s.dir), 0o777); err != nil {
		return "", fmt.Errorf("backup: %w", err)
	}
	path := freePath(filepath.Join(BackupDir(s.dir), "gd-"), now, "-"+string(why)+".db")
	return path, s.Backup(path)
}

func stamp(at time.Time) string { return at.UTC().Format("20060102-150405") }

// freePath dates a name with the first second that no file has taken.
func freePath(prefix string, now time.Time, suffix string) string {
	for ; ; now = now.Add(time.Second) {
		path := prefix + stamp(now) + suffix
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// PruneBackups deletes all but the newest backups of one occasion. Those dated by
// a clock that was ahead do not count, or they would crowd out today's.
func (s *Store) PruneBackups(why Occasion, keep int, now time.Time) error {
	future := "gd-" + stamp(now.AddDate(0, 0, 1))
	paths := slices.DeleteFunc(Backups(s.dir), func(path string) bool {
		return !strings.HasSuffix(path, "-"+string(why)+".db") || filepath.Base(path) > future
	})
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
