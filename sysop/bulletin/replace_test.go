package bulletin

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestALinkedBulletinIsWrittenThrough(t *testing.T) {
	s, bbs := bulletinDir{dir: t.TempDir()}, t.TempDir()
	if err := os.WriteFile(filepath.Join(bbs, "scores.ans"), []byte(strings.Repeat("stale ", 900)), 0o666); err != nil {
		t.Fatal(err)
	}
	names := []string{"scores.ans", "scores.asc"} // the second is not there yet
	for _, name := range names {
		if err := os.Symlink(filepath.Join(bbs, name), filepath.Join(s.dir, name)); err != nil {
			t.Skip(err)
		}
	}
	publish(t, s, pageOf("Vega"))
	for _, name := range names {
		shown, _ := os.ReadFile(filepath.Join(bbs, name))
		if !strings.Contains(string(shown), "Vega") || strings.Contains(string(shown), "stale") {
			t.Errorf("the BBS's %s holds %.80q", name, shown)
		}
	}
}

func TestABulletinHeldOpenIsTriedAgain(t *testing.T) {
	held, full := errors.New("held"), errors.New("full")
	for _, c := range []struct {
		fault        error
		times, tries int
		want         error
	}{{held, 3, 4, nil}, {held, 99, 7, held}, {full, 99, 1, full}} {
		tries := 0
		err := whileHeld(func() error {
			if tries++; tries <= c.times {
				return c.fault
			}
			return nil
		}, func(err error) bool { return errors.Is(err, held) }, func(time.Duration) {})
		if !errors.Is(err, c.want) || tries != c.tries {
			t.Errorf("%+v: %v after %d tries", c, err, tries)
		}
	}
}

func TestBulletinsSpoilOldEscapesAndKeepPunctuation(t *testing.T) {
	read := publish(t, bulletinDir{dir: t.TempDir()}, pageOf("Nan’s “Attic”", "`[2JGone", "·[5mBlink", "%ŐŐ"))
	for _, name := range []string{"scores.asc", "ibbs_scores.ans", "news.asc"} {
		for _, want := range []string{`Nan's "Attic"`, "'[2JGone", ".[5mBlink", "%??"} {
			if !strings.Contains(read(name), want) {
				t.Errorf("%s lacks %q", name, want)
			}
		}
	}
}
