package logfile

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestWritersDoNotMixLines(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	at := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			f := New(dir)
			log := f.Logger(func() time.Time { return at })
			for range 2000 {
				log.Info("mail", "from", "Evil\x1b[2J\n")
			}
			if err := f.Flush(); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	const line = `time=2030-01-02T03:04:05.000Z level=INFO msg=mail from="Evil\x1b[2J\n"`
	if got, _ := os.ReadFile(filepath.Join(dir, Name)); string(got) != strings.Repeat(line+"\n", 8000) {
		t.Errorf("the log has %d bytes and starts %.200q", len(got), got)
	}
	if tail, err := New(dir).Tail(); err != nil || len(tail) < 100 || tail[0] != line {
		t.Errorf("the tail has %d lines: %v", len(tail), err)
	}
}

func TestRotationKeepsFiveRecentLogs(t *testing.T) {
	dir := t.TempDir()
	write := func(name string, size int64) {
		path := filepath.Join(dir, name)
		if os.WriteFile(path, nil, 0o600) != nil || os.Truncate(path, size) != nil {
			t.Fatal("cannot make", path)
		}
	}
	f := New(dir)
	write("gd-notes.log", 1)
	write("gd-20010101-000000.000000.log", 1)
	f.Prune()
	if left, _ := os.ReadDir(dir); len(left) != 1 || left[0].Name() != "gd-notes.log" {
		t.Errorf("pruning left %v", left)
	}
	for range 7 {
		write(Name, rotateAt)
		f.Logger(time.Now).Info("fresh")
		if err := f.Flush(); err != nil {
			t.Fatal(err)
		}
	}
	old, _ := filepath.Glob(filepath.Join(dir, "gd-2*.log"))
	if tail, _ := f.Tail(); len(old) != keepFiles || len(tail) != 1 {
		t.Errorf("%d old logs, and %d lines in the new one", len(old), len(tail))
	}
}
