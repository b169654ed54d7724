package sysop

import (
	"fmt"
	"strings"
	"testing"

	"galacticdynasty/gd/sysop/cli"
)

func TestChoosingTheCommand(t *testing.T) {
	for line, want := range map[string]string{
		"":                            "gd play []",
		"-D version":                  "gd play [-D version]",
		"node1/DOOR32.SYS -N 1":       "gd play [node1/DOOR32.SYS -N 1]",
		"--config version":            "gd play [--config version]",
		"--config x VERSION --help":   "gd version [--config x --help]",
		"--version":                   "gd version []",
		"help league":                 "gd league [--help]",
		"--json maint":                "gd maint [--json]",
		"/format csv --League scores": "gd scores [/format csv --League]",
		"empire --json show list":     "gd empire show [--json list]",
		"--json empire list":          "gd empire list [--json]",
		"--user maint":                "gd play [--user maint]",
		"--config x /add 4 Delta":     "gd league add [--config x 4 Delta]",
		"league help add":             "gd league add [--help]",
		"help":                        "gd [--help]",
		"-h":                          "gd [-h]",
	} {
		_, path, rest, err := cli.Choose(commands(), strings.Fields(line))
		if got := fmt.Sprintf("%s %v", path, rest); got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", line, got, err, want)
		}
	}
}

func TestOnlyANearCommandIsSuggested(t *testing.T) {
	for line, want := range map[string]string{
		"versiom":      `unknown command "versiom"; did you mean version?`,
		"maitn --json": `unknown command "maitn"; did you mean maint?`,
		"status":       `unknown command "status"; did you mean league status?`,
		"league stats": `unknown command "stats"; did you mean status?`,
		"nonsense":     `unknown command "nonsense"`,
	} {
		if _, _, _, err := cli.Choose(commands(), strings.Fields(line)); !cli.IsUsage(err) || err.Error() != want {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
