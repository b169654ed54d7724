package data

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	content, err := os.ReadFile(from)
	must(t, err)
	must(t, os.WriteFile(to, content, 0o600))
}

var noon = time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)

// backedUp returns an open game with the news "AB", and a backup of it with "A".
func backedUp(t *testing.T) (s *Store, backup string) {
	s = open(t, t.TempDir())
	t.Cleanup(func() { s.Close() })
	must(t, addNews(s, "A"))
	backup, err := s.BackupInFolder(Daily, noon)
	must(t, errors.Join(err, addNews(s, "B")))
	return s, backup
}

func TestGameThatLostItsDatabaseIsRefusedWithoutABackupToo(t *testing.T) {
	s := open(t, t.TempDir())
	defer s.Close()
	must(t, os.Remove(Path(s.dir)))
	if err := addNews(s, "lost"); !IsStorageError(err) {
		t.Errorf("a write to the removed file: %v", err)
	}
	if _, err := Open(s.dir); !errors.Is(err, ErrMissing) {
		t.Errorf("opening: %v", err)
	}
}

func TestBackupCopiedIntoPlaceGetsALogAndIgnoresTheOldOne(t *testing.T) {
	old, backup := backedUp(t)
	dir := t.TempDir()
	copyFile(t, backup, Path(dir))
	copyFile(t, Path(old.dir)+"-wal", Path(dir)+"-wal")
	s := open(t, dir)
	defer s.Close()
	must(t, s.Verify())
	if mode, _ := (&Tx{store: s}).word("PRAGMA journal_mode"); mode != "wal" || newsIn(t, s) != "A" {
		t.Errorf("journal mode %s, news %q", mode, newsIn(t, s))
	}
}

func TestRestoreTakesACopiedFolderWithItsLog(t *testing.T) {
	old, _ := backedUp(t)
	from, dir := filepath.Join(t.TempDir(), "file: 100% #1?.db"), t.TempDir()
	copyFile(t, Path(old.dir), from)
	copyFile(t, Path(old.dir)+"-wal", from+"-wal")
	_, err := Restore(dir, from, noon, func(*Store) error { return nil })
	must(t, err)
	s := open(t, dir)
	defer s.Close()
	if news := newsIn(t, s); len(news) != 2 {
		t.Errorf("news %q", news)
	}
}

func TestBackupsAreKeptByAgeAndOnlyAGoodOneRotatesThem(t *testing.T) {
	s, first := backedUp(t)
	now := noon
	for range 100 {
		now = now.AddDate(0, 0, 1)
		copyFile(t, first, filepath.Join(BackupDir(s.dir), "gd-"+stamp(now)+"-daily.db"))
	}
	newest := Backups(s.dir)[0]
	must(t, os.Truncate(newest, 9000))
	must(t, s.PruneBackups(Daily, 5, now))
	if good, _ := NewestGoodBackup(s.dir); len(Backups(s.dir)) != 101 || good != Backups(s.dir)[1] {
		t.Fatalf("with the newest damaged, %d are left and %s is advised", len(Backups(s.dir)), good)
	}
	copyFile(t, first, newest)
	must(t, s.PruneBackups(Daily, 5, now))
	var days []string
	for _, b := range backupsFor(s.dir, Daily) {
		days = append(days, b.taken.Format("0102"))
	}
	if want := strings.Fields("0609 0608 0607 0606 0605 0601 0530 0523 0516 0501 0401 0301"); !slices.Equal(days, want) {
		t.Errorf("kept %v, want %v", days, want)
	}
}

func TestStepThatKeepsFailingLeavesOneBackup(t *testing.T) {
	s, _ := backedUp(t)
	for i := range 3 {
		_, err := s.BackupInFolder(BeforeReset, noon.AddDate(0, 0, i))
		must(t, err)
	}
	if kept := backupsFor(s.dir, BeforeReset); len(kept) != 1 {
		t.Errorf("kept %v", kept)
	}
}

func TestLeftoversGoButNotWorkInProgress(t *testing.T) {
	s, backup := backedUp(t)
	killed, partial := filepath.Join(s.dir, "restore-1234567"), backup+".partial"
	must(t, errors.Join(os.Mkdir(killed, 0o700), os.WriteFile(partial, nil, 0o600)))
	running, finish, err := Scratch(s.dir)
	must(t, errors.Join(err, s.ClearLeftovers()))
	if !exists(running) {
		t.Error("a running command lost its folder")
	}
	finish()
	must(t, s.ClearLeftovers())
	if exists(killed) || exists(partial) || !exists(backup) {
		t.Errorf("folder %v, partial file %v, backup %v", exists(killed), exists(partial), exists(backup))
	}
}

func TestGameWhoseLogCannotBeMovedInIsNotInstalled(t *testing.T) {
	s, _ := backedUp(t)
	reader := open(t, s.dir)
	defer reader.Close()
	must(t, (&Tx{store: reader}).script("BEGIN; SELECT count(*) FROM news"))
	must(t, errors.Join((&Tx{store: s}).script("PRAGMA busy_timeout = 0"), addNews(s, "C")))
	dir := t.TempDir()
	if err := s.Install(dir); err == nil || exists(Path(dir)) {
		t.Errorf("installed without its last commit: %v", err)
	}
}

func TestNewestBackupIsTheLastTakenWhateverTheClockSaid(t *testing.T) {
	s, _ := backedUp(t)
	for i, days := range []int{365, 1, -1200, 2, 6, 3} {
		why := []Occasion{Daily, Requested, BeforeUpgrade}[i%3]
		must(t, addNews(s, "more"))
		taken, err := s.BackupInFolder(why, noon.AddDate(0, 0, days))
		must(t, errors.Join(err, s.PruneBackups(Daily, 5, noon.AddDate(0, 0, days))))
		if advised, _ := NewestGoodBackup(s.dir); advised != taken || len(Backups(s.dir)) != i+2 {
			t.Errorf("after %s, %s is advised of %d", taken, advised, len(Backups(s.dir)))
		}
	}
}
