package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestMain(m *testing.M) {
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
