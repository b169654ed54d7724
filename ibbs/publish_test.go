package ibbs_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"galacticdynasty/gd/ibbs"
)

var (
	noon     = time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC)
	errCrash = errors.New("crash")
)

// crashingStore fails at one point of a flush, as a killed process would.
type crashingStore struct {
	memoryStore
	at string
}

func (s *crashingStore) Stage(packets []ibbs.Outgoing, c ibbs.Counter) error {
	if s.at == "before staged" {
		return errCrash
	}
	err := s.memoryStore.Stage(packets, c)
	if s.at == "after staged" {
		return errCrash
	}
	return err
}

func (s *crashingStore) Sent(ids []int64) error {
	if s.at == "before sent" {
		return errCrash
	}
	return s.memoryStore.Sent(ids)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPublisher(t *testing.T, contents ...string) (*ibbs.Publisher, *crashingStore) {
	store := &crashingStore{}
	for _, content := range contents {
		store.queue(2, []byte(content))
	}
	outbox := filepath.Join(t.TempDir(), "out")
	must(t, os.Mkdir(outbox, 0o755))
	return &ibbs.Publisher{Store: store, Routes: ibbs.Routes{Default: outbox}, Node: 1, Ext: "GAL"}, store
}

func flush(t *testing.T, p *ibbs.Publisher) ibbs.Report {
	t.Helper()
	report, err := p.Flush(noon)
	must(t, err)
	return report
}

func crash(t *testing.T, p *ibbs.Publisher, store *crashingStore, at string) {
	t.Helper()
	store.at = at
	if _, err := p.Flush(noon); !errors.Is(err, errCrash) {
		t.Fatalf("flush = %v, want the crash", err)
	}
	store.at = ""
}

// collect takes the files out of an outbox as a mailer does.
func collect(t *testing.T, outbox string) []string {
	t.Helper()
	entries, err := os.ReadDir(outbox)
	must(t, err)
	var contents []string
	for _, e := range entries {
		if !e.IsDir() {
			content, err := os.ReadFile(filepath.Join(outbox, e.Name()))
			must(t, err)
			must(t, os.Remove(filepath.Join(outbox, e.Name())))
			contents = append(contents, string(content))
		}
	}
	return contents
}

func wantContents(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("the mailer carried %q, want %q", got, want)
	}
}

func TestACrashAnywherePublishesExactlyOnce(t *testing.T) {
	for _, at := range []string{"before staged", "after staged", "before sent"} {
		t.Run(at, func(t *testing.T) {
			p, store := newPublisher(t, "a", "b")
			crash(t, p, store, at)
			carried := collect(t, p.Routes.Default)
			if report := flush(t, p); report.Sent != 2 || len(store.packets) != 0 {
				t.Errorf("report %+v, with %d left", report, len(store.packets))
			}
			wantContents(t, append(carried, collect(t, p.Routes.Default)...), "a", "b")
			wantContents(t, collect(t, filepath.Join(p.Routes.Default, ".staging")))
		})
	}
}

func TestAStagedPacketSurvivesItsOutboxVanishing(t *testing.T) {
	returns := map[string]func(p *ibbs.Publisher, away string) error{
		"mounted again": func(p *ibbs.Publisher, away string) error { return os.Rename(away, p.Routes.Default) },
		"made anew":     func(p *ibbs.Publisher, _ string) error { return os.Mkdir(p.Routes.Default, 0o755) },
		"moved":         func(p *ibbs.Publisher, away string) error { p.Routes.Default = away; return nil },
		"replaced by one in use": func(p *ibbs.Publisher, away string) error {
			p.Routes.Default = away + "2"
			return os.MkdirAll(filepath.Join(p.Routes.Default, ".staging"), 0o755)
		},
	}
	for name, comeBack := range returns {
		t.Run(name, func(t *testing.T) {
			p, store := newPublisher(t, "a")
			crash(t, p, store, "after staged")
			away := p.Routes.Default + ".away"
			must(t, os.Rename(p.Routes.Default, away))
			if report := flush(t, p); report.Sent != 0 || len(report.Waiting) != 1 || report.Waiting[0].Packets != 1 {
				t.Fatalf("while the outbox is gone: %+v", report)
			}
			must(t, comeBack(p, away))
			store.queue(2, []byte("b"))
			flush(t, p)
			wantContents(t, collect(t, p.Routes.Default), "a", "b")
		})
	}
}

func TestAPublishedPacketIsRecognisedWithoutTheStagingFolder(t *testing.T) {
	p, store := newPublisher(t, "a")
	crash(t, p, store, "before sent")
	must(t, os.Remove(filepath.Join(p.Routes.Default, ".staging")))
	flush(t, p)
	wantContents(t, collect(t, p.Routes.Default), "a")
}

func TestAnExistingFileIsNeverOverwritten(t *testing.T) {
	p, _ := newPublisher(t, "a")
	for _, name := range []string{"02D00100.GAL", "02D00101.GAL"} {
		must(t, os.WriteFile(filepath.Join(p.Routes.Default, name), []byte("theirs"), 0o644))
	}
	flush(t, p)
	wantContents(t, collect(t, p.Routes.Default), "theirs", "theirs", "a")
}

func TestABadOutboxHoldsUpOnlyItsOwnPackets(t *testing.T) {
	p, store := newPublisher(t)
	good, missing, blocked := p.Routes.Default, filepath.Join(t.TempDir(), "missing"), t.TempDir()
	// A file in the staging folder's place stops root too.
	must(t, os.WriteFile(filepath.Join(blocked, ".staging"), nil, 0o644))
	p.Routes = ibbs.Routes{Links: []ibbs.Link{{Node: 2, Outbox: good}, {Node: 3, Outbox: missing}, {Node: 4, Outbox: blocked}}}
	for range 600 { // more than a batch
		store.queue(3, []byte("waits"))
	}
	store.queue(4, []byte("blocked"))
	store.queue(5, []byte("unrouted"))
	store.queue(2, []byte("goes"))

	report := flush(t, p)
	wantContents(t, collect(t, good), "goes")
	if w := report.Waiting; report.Sent != 1 || len(w) != 3 || w[0].Packets != 600 ||
		!errors.Is(w[0].Err, fs.ErrNotExist) || w[1].Dest != 4 || !errors.Is(w[2].Err, ibbs.ErrNoRoute) {
		t.Fatalf("report %+v", report)
	}
	must(t, os.Remove(filepath.Join(blocked, ".staging")))
	flush(t, p)
	wantContents(t, collect(t, blocked), "blocked")
}

func TestALargeBacklogKeepsItsOrder(t *testing.T) {
	var want []string
	for i := range 510 {
		want = append(want, fmt.Sprint(i))
	}
	p, _ := newPublisher(t, want...)
	flush(t, p)
	wantContents(t, collect(t, p.Routes.Default), want...)
}

// unsentOnly panics on any other method.
type unsentOnly struct{ ibbs.Store }

func (unsentOnly) Unsent(int64, int) ([]ibbs.Outgoing, error) { return nil, nil }

func TestAnEmptyFlushAsksOneQuestion(t *testing.T) {
	if report := flush(t, &ibbs.Publisher{Store: unsentOnly{}}); report.Sent != 0 || report.Waiting != nil {
		t.Errorf("report %+v", report)
	}
}
