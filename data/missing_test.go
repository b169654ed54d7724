package data

import (
	"path/filepath"
	"sync/atomic"
	"testing"
)

func TestAGameBeingStartedIsNeverTakenForALostOne(t *testing.T) {
	for range 20 {
		dir := t.TempDir()
		configPath := filepath.Join(t.TempDir(), "gd.toml")
		var started atomic.Bool
		verdict := make(chan error)
		go func() {
			var err error
			for err == nil && !started.Load() {
				err = MissingError(dir, configPath)
			}
			verdict <- err
		}()
		s, err := Open(dir)
		if err == nil {
			NoteWhereabouts(configPath, dir, false)
			err = s.Close()
		}
		started.Store(true)
		if lost := <-verdict; err != nil || lost != nil {
			t.Fatalf("starting gave %v, and the onlooker %v", err, lost)
		}
	}
}
