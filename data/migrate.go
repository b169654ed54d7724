package data

import (
	"embed"
	"fmt"
	"io/fs"
	"time"
)

// Each file is one migration, applied in order of name. The database's
// user_version counts those it has had. A released file is never edited.
//
//go:embed schema/*.sql
var schema embed.FS

// NewerError is a database written by a later version of the program.
type NewerError struct {
	Path       string
	Has, Known int64
}

func (e NewerError) Error() string {
	return fmt.Sprintf("%s was written by a newer gd (schema %d; this one knows up to %d) and has not been touched; upgrade gd",
		e.Path, e.Has, e.Known)
}

func (s *Store) migrate() error { return s.migrateWith(schema) }

func (s *Store) migrateWith(files fs.FS) error {
	steps, err := fs.Glob(files, "schema/*.sql")
	if err != nil {
		return err
	}
	tx := &Tx{store: s}
	pending := func() ([]string, error) {
		has, err := tx.number("PRAGMA user_version")
		if has > int64(len(steps)) || has < 0 {
			return nil, NewerError{Path(s.dir), has, int64(len(steps))}
		}
		return steps[has:], err
	}
	todo, err := pending()
	if err != nil {
		return err
	}
	// A backup that was copied into place has no write-ahead log, and without one a reader stops every writer.
	if mode, err := tx.word("PRAGMA journal_mode"); err != nil || len(todo) == 0 && mode == "wal" {
		return err
	}

	unlock, err := s.lockWriter()
	if err != nil {
		return err
	}
	defer unlock()
	if todo, err = pending(); err != nil {
		return err
	}
	if len(todo) == len(steps) && hadGame(s.dir) {
		return errCorrupt // it has lost all that it held
	}
	if len(todo) > 0 && len(todo) < len(steps) {
		if _, err := s.BackupInFolder(BeforeUpgrade, time.Now()); err != nil {
			return err
		}
	}
	if err := tx.script("PRAGMA journal_mode = WAL"); err != nil || len(todo) == 0 {
		return err
	}
	return s.commitOrRollBack("BEGIN IMMEDIATE", func(tx *Tx) error {
		for _, step := range todo {
			statements, err := fs.ReadFile(files, step)
			if err == nil {
				err = tx.script(string(statements))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", step, err)
			}
		}
		return tx.script(fmt.Sprintf("PRAGMA user_version = %d", len(steps)))
	})
}
