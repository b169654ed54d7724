package cli

import (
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
