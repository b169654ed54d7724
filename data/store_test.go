package data

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"galacticdynasty/gd/game"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// nextSchema is the schema of a later version of the program.
func nextSchema(t *testing.T, statements string) fs.FS {
	files := fstest.MapFS{"schema/999_next.sql": {Data: []byte(statements)}}
	names, _ := fs.Glob(schema, "schema/*.sql")
	for _, name := range names {
		text, err := schema.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: text}
	}
	return files
}

func addNews(s *Store, text string) error {
	return s.Update(func(t *Tx) error { return t.AddNews(game.News{Text: text}, time.Unix(1, 0)) })
}

func newsIn(t *testing.T, s *Store) (all string) {
	news, err := Read(s, func(t *Tx) ([]StoredNews, error) { return t.News(100) })
	if err != nil {
		t.Fatal(err)
	}
	for _, h := range news {
		all += h.Text
	}
	return all
}

func TestUpgradeKeepsTheGameAndABackupAndShutsOutOlderPrograms(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd ?#% name")
	s := open(t, dir)
	if err := errors.Join(addNews(s, "old"), s.migrateWith(nextSchema(t, "UPDATE news SET text = upper(text)"))); err != nil {
		t.Fatal(err)
	}
	if news, backups := newsIn(t, s), Backups(dir); news != "OLD" || len(backups) != 1 {
		t.Fatalf("after the upgrade: news %q, backups %v", news, backups)
	}
	s.Close()

	before, _ := os.ReadFile(Path(dir))
	_, err := Open(dir)
	if !errors.As(err, &NewerError{}) || !strings.Contains(err.Error(), "upgrade gd") {
		t.Errorf("opening a newer database: %v", err)
	}
	if after, _ := os.ReadFile(Path(dir)); !bytes.Equal(before, after) {
		t.Error("the newer database was changed")
	}
}

func TestFailedUpgradeChangesNothing(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	if err := addNews(s, "old"); err != nil {
		t.Fatal(err)
	}
	if err := s.migrateWith(nextSchema(t, "DELETE FROM news; SELECT nonsense")); err == nil {
		t.Fatal("a broken migration passed")
	}
	s.Close()
	s = open(t, dir)
	defer s.Close()
	if news := newsIn(t, s); news != "old" {
		t.Errorf("news %q", news)
	}
}

func TestSimultaneousFirstOpens(t *testing.T) {
	dir := t.TempDir()
	var wg sync.WaitGroup
	for range 16 {
		wg.Go(func() {
			s, err := Open(dir)
			if err == nil {
				err = errors.Join(addNews(s, "x"), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	s := open(t, dir)
	defer s.Close()
	if news := newsIn(t, s); len(news) != 16 {
		t.Errorf("news %q", news)
	}
}

func TestPanicUndoesItsTransactionAndFreesTheStore(t *testing.T) {
	s := open(t, t.TempDir())
	defer s.Close()
	func() {
		defer func() { _ = recover() }()
		_ = s.Update(func(t *Tx) error {
			panic(t.AddNews(game.News{Text: "undone"}, time.Now()) == nil)
		})
	}()
	if err := addNews(s, "kept"); err != nil || newsIn(t, s) != "kept" {
		t.Errorf("after a panic: %v, news %q", err, newsIn(t, s))
	}
}

func TestLockThatIsKeptTooLongIsReportedAndThenFree(t *testing.T) {
	s := open(t, t.TempDir())
	defer s.Close()
	unlock, err := s.Lock(MaintenanceLock, 0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.Lock(MaintenanceLock, time.Millisecond); !errors.As(err, &BusyError{}) {
		t.Errorf("taking a held lock: %v", err)
	}
	unlock()
	if unlock, err = s.Lock(MaintenanceLock, time.Minute); err != nil {
		t.Fatalf("after an abandoned wait: %v", err)
	}
	unlock()
}

func TestAWriterKnowsWhenOthersWait(t *testing.T) {
	s := open(t, t.TempDir())
	defer s.Close()
	other := open(t, s.dir)
	defer other.Close()
	for who, wait := range map[string]func() error{
		"another process's writer": func() error { return addNews(other, "A") },
		"this one's reader":        func() error { return s.View(func(*Tx) error { return nil }) },
	} {
		waited := make(chan error, 1)
		must(t, s.Update(func(tx *Tx) error {
			if tx.OthersWait() {
				t.Errorf("somebody waits before %s does", who)
			}
			go func() { waited <- wait() }()
			for start := time.Now(); !tx.OthersWait(); time.Sleep(time.Millisecond) {
				if time.Since(start) > writerPatience {
					t.Errorf("%s is not seen to wait", who)
					break
				}
			}
			return nil
		}))
		must(t, <-waited)
	}
}
