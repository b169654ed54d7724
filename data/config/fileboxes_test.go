package config

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestFileboxesAreTheFoldersThatPacketsUse(t *testing.T) {
	const (
		folders = "inbox = 'in'\ndefault_outbox = 'out'\n"
		ownBox  = "[[league.link]]\nnode = 2\noutbox = 'two'\n"
		noBox   = "[[league.link]]\nnode = 2\n"
		viaTwo  = "[[league.link]]\nnode = 3\nvia = 2\n[[league.link]]\nnode = 4\nvia = 3\n"
	)
	for league, want := range map[string]string{
		folders:                   "in out",
		folders + ownBox + viaTwo: "in two",
		folders + noBox + viaTwo:  "in out",
		noBox + viaTwo:            "",
	} {
		var got []string
		for _, box := range mustLoad(t, t.TempDir(), "[league]\n"+league).Fileboxes() {
			got = append(got, filepath.Base(box.Path))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q, for:\n%s", got, want, league)
		}
	}
}
