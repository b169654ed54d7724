package data

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"galacticdynasty/gd/game"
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
	BeforeRepair  Occasion = "repair"
	// Flawed stands in for Daily while the game is damaged, so that the good ones stay.
	Flawed         Occasion = "flawed"
	lastOfLostGame Occasion = "lost"
)

// BackupDir is where a data folder's backups are kept.
func BackupDir(dir string) string { return filepath.Join(dir, "backups") }

// DescribeBackup reads from a backup's name when it was taken, and why.
func DescribeBackup(path string) (taken time.Time, why Occasion, ok bool) {
	name, ok := parseBackupName(path)
	return name.taken, name.why, ok
}

// BackupInFolder takes a backup into the backup folder and returns its path. A step that fails
// again and again leaves one copy of the unchanged game, and not one for each try.
func (s *Store) BackupInFolder(why Occasion, now time.Time) (string, error) {
	if err := os.MkdirAll(BackupDir(s.dir), 0o777); err != nil {
		return "", fmt.Errorf("backup: %w", err)
	}
	earlier := backupsFor(s.dir, why)
	path := freePath(filepath.Join(BackupDir(s.dir), "gd-"), now, "-"+string(why)+".db")
	if err := s.Backup(path); err != nil {
		return "", err
	}
	if why != Daily && why != Flawed && why != Requested && len(earlier) > 0 && sameContent(path, earlier[0].path) {
		return earlier[0].path, os.Remove(path)
	}
	noteNewest(s.dir, path)
	return path, nil
}

func sameContent(one, other string) bool {
	digest := func(path string) []byte {
		file, err := os.Open(path)
		if err != nil {
			return nil
		}
		defer file.Close()
		hash := sha256.New()
		if _, err := io.Copy(hash, file); err != nil {
			return nil
		}
		return hash.Sum(nil)
	}
	sum := digest(one)
	return sum != nil && bytes.Equal(sum, digest(other))
}

// HasDailyBackup reports whether the day of now has had its backup.
func (s *Store) HasDailyBackup(now time.Time) bool {
	return slices.ContainsFunc(append(backupsFor(s.dir, Daily), backupsFor(s.dir, Flawed)...), func(b backupName) bool {
		return game.DayOf(b.taken.In(now.Location())) == game.DayOf(now)
	})
}

const stampLayout = "20060102-150405"

func stamp(at time.Time) string { return at.UTC().Format(stampLayout) }

// freePath dates a name with the first second that no file has taken.
func freePath(prefix string, now time.Time, suffix string) string {
	for ; ; now = now.Add(time.Second) {
		path := prefix + stamp(now) + suffix
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// Backup writes the last committed state to a new file, and verifies it. It has a connection
// of its own, so it holds nobody up and may be called inside a transaction.
func (s *Store) Backup(path string) error {
	if exists(path) {
		return fmt.Errorf("%s already exists; name a new file", path)
	}
	release, err := holdScratch(s.dir)
	if err != nil {
		return err
	}
	defer release()
	source, err := connect(Path(s.dir), "rw")
	if err != nil {
		return explain(err, s.dir)
	}
	defer source.Close()
	// An absolute path, which SQLite cannot take for a URI.
	partial, err := filepath.Abs(path + ".partial")
	if err != nil {
		return err
	}
	file, err := os.Create(partial)
	if err != nil {
		return fmt.Errorf("backup: %w", err)
	}
	defer os.Remove(partial)
	if err = errors.Join((&Tx{store: source}).exec("VACUUM INTO ?", partial), file.Sync(), file.Close()); err == nil {
		err = verifyCopy(partial)
	}
	if err != nil {
		return fmt.Errorf("backup to %s: %w", path, explain(err, s.dir))
	}
	return renameDurably(partial, path)
}

// verifyCopy checks a file that is ours to change. A damaged index is no reason to go without it.
func verifyCopy(path string) error {
	s, err := connect(path, "rw")
	if err != nil {
		return err
	}
	defer s.Close()
	tx := &Tx{store: s}
	// The game has no views, and a query that met one could run for ever.
	views, err := tx.number("SELECT count(*) FROM sqlite_master WHERE type = 'view'")
	if err != nil || views > 0 {
		return cmp.Or[error](err, errCorrupt)
	}
	_, err = tx.MendIndexes()
	return err
}
