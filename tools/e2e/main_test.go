package e2e

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestMain(m *testing.M) {
	// These tests spend much of their time waiting, so even a small machine can run four. -parallel still overrides it.
	if !rig.RaceDetecting() {
		_ = flag.Set("test.parallel", fmt.Sprint(max(runtime.GOMAXPROCS(0), 4))) // the flag exists, and this is a number
	}
	remove, err := rig.Build()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer remove()
	m.Run()
}

func TestTheProgramRunsAnywhere(t *testing.T) {
	t.Parallel()
	if got := rig.NewBoard(t, "").Run("version"); !strings.HasPrefix(got, "Galactic Dynasty ") {
		t.Errorf("gd version printed %q", got)
	}
}
