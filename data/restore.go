package data

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/mattn/go-sqlite3"
)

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
		if kept, err = live.BackupInFolder(BeforeRestore, now); err != nil {
			return "", err
		}
	}
	if err := continueIDs(source, live); err != nil {
		return "", err
	}
	return kept, explain(copyPages(live, source), dir)
}

// continueIDs keeps the restored game from giving out an id that the replaced
// one did: an open door still holds its player's, and would rule the empire of
// the next to get it.
func continueIDs(restored, replaced *Store) error {
	type sequence struct {
		table string
		last  int64
	}
	used, err := Read(replaced, func(t *Tx) ([]sequence, error) {
		return list(t, func(r *sql.Rows, s *sequence) error { return r.Scan(&s.table, &s.last) },
			"SELECT name, seq FROM sqlite_sequence")
	})
	if err != nil {
		return err
	}
	return restored.Update(func(t *Tx) (err error) {
		for _, s := range used {
			err = errors.Join(err, t.skipIDs(s.table, s.last))
		}
		return err
	})
}

// SkipEmpireIDs makes every new empire's id greater than floor.
func (t *Tx) SkipEmpireIDs(floor int64) error { return t.skipIDs("empires", floor) }

func (t *Tx) skipIDs(table string, floor int64) error {
	n, err := t.changed("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", floor, table)
	if err != nil || n > 0 {
		return err
	}
	return t.exec("INSERT INTO sqlite_sequence VALUES (?, ?)", table, floor)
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
	moved = freePath(Path(dir)+".damaged-", now, "")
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
