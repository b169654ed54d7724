package data

import (
	"bufio"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"
)

// Restore replaces the game in dir with a backup, also while people play. The
// backup is copied to a scratch folder, upgraded and given to prepare first, so
// the change is all or nothing. It returns where the replaced game was kept, if there was one.
func Restore(dir, backup string, now time.Time, prepare func(*Store) error) (kept string, err error) {
	err = withCopy(backup, dir, func(source *Store) error {
		if err := prepare(source); err != nil {
			return err
		}
		kept, err = replaceGame(dir, source, now)
		dropDisplayMark(dir)
		return err
	})
	return kept, err
}

func replaceGame(dir string, source *Store, now time.Time) (kept string, err error) {
	if !exists(Path(dir)) {
		return "", source.Install(dir)
	}
	live, err := Open(dir)
	if err == nil {
		if err = live.Verify(); err == nil || errors.Is(err, ErrIndexDamaged) {
			kept, err = live.overwrite(source, now)
		}
		live.Close()
	}
	if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrMissing) {
		return kept, err
	}
	if kept, err = setAside(dir, now, append([]string{""}, logSuffixes...)...); err != nil {
		return "", err
	}
	return kept, source.Install(dir)
}

// overwrite replaces the game in one transaction, which open doors then see.
func (s *Store) overwrite(source *Store, now time.Time) (kept string, err error) {
	unlock, err := s.lockWriter()
	if err != nil {
		return "", err
	}
	defer unlock()
	if kept, err = s.BackupInFolder(BeforeRestore, now); err != nil {
		return "", err
	}
	if err := continueIDs(source, s); err != nil {
		return "", err
	}
	return kept, explain(copyPages(s, source), s.dir)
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

// withCopy gives use a verified and upgraded copy of a backup, in a scratch folder of dir.
// The backup is only read, so it may be anywhere: on a read-only disk, or in a pipe.
func withCopy(backup, dir string, use func(*Store) error) error {
	scratch, remove, err := Scratch(dir)
	if err != nil {
		return err
	}
	defer remove()
	if err = copyDatabase(backup, Path(scratch)); err == nil {
		err = verifyCopy(Path(scratch))
	}
	if e := (sqlite3.Error{}); errors.As(err, &e) && e.Code != sqlite3.ErrFull && e.Code != sqlite3.ErrIoErr {
		return fmt.Errorf("%s is not a whole backup of this game (%w); choose another", backup, err)
	} else if err != nil {
		return fmt.Errorf("cannot copy %s into %s: %w", backup, dir, err)
	}
	markStarted(scratch) // so that another program's database is not made a new game
	source, err := Open(scratch)
	if newer := (NewerError{}); errors.As(err, &newer) {
		newer.Path = backup
		return newer
	} else if errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%s is not a whole backup of this game; choose another", backup)
	} else if err != nil {
		return err
	}
	defer source.Close()
	return use(source)
}

// copyDatabase copies a database, with the write-ahead log that a copy of a whole data folder has.
func copyDatabase(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	const magic = "SQLite format 3\x00"
	content := bufio.NewReader(file)
	if start, err := content.Peek(len(magic)); err != nil && !errors.Is(err, io.EOF) {
		return err
	} else if string(start) != magic {
		return sqlite3.Error{Code: sqlite3.ErrNotADB}
	}
	if err := WriteDurably(to, content); err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(from); err == nil {
		from = target
	}
	if !hasContent(from + "-wal") {
		return nil
	}
	log, err := os.Open(from + "-wal")
	if err != nil {
		return err
	}
	defer log.Close()
	if err := WriteDurably(to+"-wal", log); err != nil || !hasForeignLog(filepath.Dir(to)) {
		return err
	}
	return os.Remove(to + "-wal")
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
