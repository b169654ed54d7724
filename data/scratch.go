package data

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// holdScratch keeps ClearLeftovers away from a data folder while unfinished files are in it.
func holdScratch(dir string) (release func(), err error) {
	file := (&Store{dir: dir}).lockFile(scratchLock)
	if err := file.RLock(); err != nil {
		return nil, fmt.Errorf("%w; this user must be able to write %s", err, dir)
	}
	return func() { _ = file.Unlock() }, nil // closing the file frees it in any case
}

// Scratch makes a folder inside a data folder, in which to build a game. If the process
// is killed before it calls remove, the next maintenance does so.
func Scratch(dir string) (path string, remove func(), err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", nil, err
	}
	release, err := holdScratch(dir)
	if err != nil {
		return "", nil, err
	}
	if path, err = os.MkdirTemp(dir, "scratch-"); err != nil {
		release()
		return "", nil, err
	}
	return path, func() {
		_ = os.RemoveAll(path) // ClearLeftovers tries again
		release()
	}, nil
}

// Install closes a game that was built in a scratch folder, and makes it the game
// of dir, which must have none. It is whole and on disk when Install returns nil.
func (s *Store) Install(dir string) error {
	// Closing moves the log into the database too, but does not tell when that fails.
	busy, _, err := first(&Tx{store: s}, func(r *sql.Rows, busy *bool) error { return r.Scan(busy, new(int), new(int)) },
		"PRAGMA wal_checkpoint(TRUNCATE)")
	if err := errors.Join(explain(err, dir), s.Close()); err != nil {
		return err
	}
	if busy || exists(Path(dir)) {
		return fmt.Errorf("another gd process started a game in %s meanwhile; stop it, and try again", dir)
	}
	if _, err := setAside(dir, time.Now(), logSuffixes...); err != nil {
		return err
	}
	if err := renameDurably(Path(s.dir), Path(dir)); err != nil {
		_ = os.Remove(Path(dir)) // so that the command can be run again
		return err
	}
	return nil
}

// ClearLeftovers removes what killed backups, restores and imports left in the data folder.
// It does nothing while one of those is running.
func (s *Store) ClearLeftovers() error {
	unlock, err := s.Lock(scratchLock, 0)
	if errors.As(err, new(BusyError)) {
		return nil
	} else if err != nil {
		return err
	}
	defer unlock()
	return errors.Join(RemoveStale(s.dir, `^(scratch|restore|import)-\d{5,}$`, 0),
		RemoveStale(BackupDir(s.dir), `^gd-.*\.partial(-journal)?$`, 0))
}

// RemoveStale removes the entries of a folder that match a pattern and have not changed for some time.
func RemoveStale(dir, pattern string, idle time.Duration) (err error) {
	entries, _ := os.ReadDir(dir) // no folder, no leftovers
	leftover := regexp.MustCompile(pattern)
	for _, entry := range entries {
		if !leftover.MatchString(entry.Name()) {
			continue
		}
		if info, statErr := entry.Info(); statErr == nil && time.Since(info.ModTime()).Abs() >= idle {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}
