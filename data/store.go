// Package data keeps a board's game in SQLite. All of the program's SQL is
// here. Any number of processes may use one database at once.
//
// The package is the program's own and may change.
package data

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"
)

// FileName is the database within the data folder.
const FileName = "gd.db"

// Store is one connection to a game. It is safe for concurrent use:
// transactions take turns, and must not be nested.
type Store struct {
	dir  string
	db   *sql.DB
	path string
	file os.FileInfo // what was at path when it was opened

	mu         countedMutex
	conn       *sql.Conn
	statements map[string]*sql.Stmt

	onFeed func() // see OnFeed

	// See AddReaders.
	readers []*Store
	pool    chan *Store // those not in use
	number  int
}

// Path returns the database file of a data folder.
func Path(dir string) string { return filepath.Join(dir, FileName) }

// Open opens the game in dir, upgrading it if need be. It creates one only where there has never been one.
func Open(dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w; correct bbs.data_dir or its permissions", err)
	}
	if !hasContent(Path(dir)) || hasForeignLog(dir) {
		unlock, err := (&Store{dir: dir}).Lock(createLock, writerPatience)
		if err != nil {
			return nil, err
		}
		defer unlock()
		if err := prepareFile(dir); err != nil {
			return nil, explain(err, dir)
		}
	}
	s, err := connect(Path(dir), "rw")
	if err == nil {
		if err = s.migrate(); err != nil {
			s.Close()
		}
	}
	if err != nil {
		return nil, explain(err, dir)
	}
	markStarted(dir)
	return s, nil
}

// prepareFile makes the empty file of a new game, or readies a backup that was copied into place.
func prepareFile(dir string) error {
	switch {
	case Missing(dir):
		return missingError(dir)
	case hadGame(dir) && exists(Path(dir)) && !hasContent(Path(dir)):
		return sqlite3.Error{Code: sqlite3.ErrNotADB} // a crash or a full disk has emptied it
	case hasForeignLog(dir):
		_, err := setAside(dir, time.Now(), logSuffixes...)
		return err
	}
	// SQLite would make the file 0644 whatever the umask, shutting out a cron
	// job that shares a group with the BBS. Its other files copy this one's mode.
	if file, err := os.OpenFile(Path(dir), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666); err == nil {
		file.Close()
	}
	return nil
}

func connect(path, mode string) (*Store, error) {
	dsn := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() +
		"?mode=" + mode + "&_busy_timeout=30000&_synchronous=FULL&_foreign_keys=1"
	db, err := sql.Open("sqlite3", dsn)
	if err != nil {
		return nil, err
	}
	countConnection(path, 1)
	conn, err := db.Conn(context.Background())
	if err != nil {
		countConnection(path, -1)
		db.Close()
		return nil, err
	}
	file, _ := os.Stat(path) // if it has gone already, Update says so
	return &Store{dir: filepath.Dir(path), path: path, file: file, db: db, conn: conn, statements: map[string]*sql.Stmt{}}, nil
}

// Close waits for a transaction in progress and closes the connection.
func (s *Store) Close() error {
	for _, reader := range s.readers {
		reader.Close()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, statement := range s.statements {
		statement.Close()
	}
	clear(s.statements)
	err := s.conn.Close()
	if !errors.Is(err, sql.ErrConnDone) {
		defer countConnection(s.path, -1)
	}
	return errors.Join(err, s.db.Close())
}

// View runs read on one consistent state of the game. It waits for no writer.
func (s *Store) View(read func(*Tx) error) error {
	if s.pool != nil {
		return s.viewPooled(read)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return explain(s.commitOrRollBack("BEGIN", read), s.dir)
}

// Read is View for a query with a result.
func Read[T any](s *Store, query func(*Tx) (T, error)) (T, error) {
	var value T
	err := s.View(func(t *Tx) (err error) {
		value, err = query(t)
		return err
	})
	return value, err
}

// Update runs change as one transaction, which is on disk when it returns nil
// and undone when it does not.
func (s *Store) Update(change func(*Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	unlock, err := s.lockWriter()
	if err != nil {
		return err
	}
	defer unlock()
	// SQLite would go on writing to a file that nobody will open again.
	if file, err := os.Stat(s.path); err != nil || !os.SameFile(file, s.file) {
		return fmt.Errorf("%s %w", s.path, errReplaced)
	}
	return explain(s.commitOrRollBack("BEGIN IMMEDIATE", change), s.dir)
}

// commitOrRollBack runs body after the given BEGIN statement. It takes no lock: View and Update do.
func (s *Store) commitOrRollBack(begin string, body func(*Tx) error) error {
	tx := &Tx{store: s}
	if err := tx.exec(begin); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = tx.exec("ROLLBACK") // fails only when SQLite has already rolled back
		}
	}()
	if err := body(tx); err != nil {
		return err
	}
	err := tx.exec("COMMIT")
	committed = err == nil
	if committed && tx.fed && s.onFeed != nil {
		s.onFeed()
	}
	return err
}

// Version returns a number that changes when another connection commits.
func (s *Store) Version() (int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return (&Tx{store: s}).number("PRAGMA data_version")
}

// IsStorageError reports whether err is a fault of the database or its disk,
// rather than of what was being stored.
func IsStorageError(err error) bool {
	var e sqlite3.Error
	return errors.Is(err, errReplaced) || errors.As(err, &e) && e.Code != sqlite3.ErrConstraint && e.Code != sqlite3.ErrTooBig
}

var errReplaced = errors.New("was removed or replaced while this gd had it open; start gd again")

// ErrDamaged marks a database that SQLite cannot read.
var ErrDamaged = errors.New("is damaged")

// explain adds the cure to the faults that a sysop can mend.
func explain(err error, dir string) error {
	var e sqlite3.Error
	if !errors.As(err, &e) {
		return err
	}
	switch e.Code {
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		return fmt.Errorf("%s %w (%w): %s", Path(dir), ErrDamaged, err, restoreAdvice(dir))
	case sqlite3.ErrFull, sqlite3.ErrIoErr:
		return fmt.Errorf("%s: %w; see that the disk works and has free space, then try again: nothing is lost", Path(dir), err)
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return fmt.Errorf("%s: %w; this user must be able to write that file and its folder", Path(dir), err)
	}
	return fmt.Errorf("%s: %w", Path(dir), err)
}
