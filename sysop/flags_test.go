package sysop

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"
)

func TestFlagsInEverySpelling(t *testing.T) {
	for line, want := range map[string]string{
		"-D drop -SOCKET 5 /FULL":       "drop 5 true []",
		"/d drop /socket=5":             "drop 5 false []",
		"/bbs/node1/door32.sys --Full":  " 0 true [/bbs/node1/door32.sys]",
		"a -socket -1 b -7 -- -full /d": " -1 false [a b -7 -full /d]",
		"-soket 5":                      "unknown option -soket; did you mean --socket?",
		"-socket":                       "-socket needs a value",
		"-socket x":                     `--socket cannot be "x"; it takes HANDLE: use HANDLE`,
		"drop /?":                       flag.ErrHelp.Error(),
	} {
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		drop, socket, full := flags.String("D", "", ""), flags.Int("socket", 0, "use `HANDLE`"), flags.Bool("full", false, "")
		operands, err := parseArgs(flags, strings.Fields(line))
		got := fmt.Sprintf("%s %d %t %v", *drop, *socket, *full, operands)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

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
		_, path, rest, err := choose(strings.Fields(line))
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
		if _, _, _, err := choose(strings.Fields(line)); !errors.As(err, &usageError{}) || err.Error() != want {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
