package rig

import (
	"strings"
	"testing"
)

func TestTerminalDrawsOutputCutAnywhere(t *testing.T) {
	terminal := Terminal{UTF8: true}
	for _, b := range []byte("junk\x1b[0m\x1b[2J\x1b[H\x1b[?25l\x1b[1;33mab\x1b[2C█\r\nxyz\x1b[2D\x1b[K\x1b[3;2Hq") {
		terminal.Feed([]byte{b})
	}
	if got, want := terminal.Text(), "ab  █\nx\n q\n\n"; !strings.HasPrefix(got, want) || terminal.Faults() != nil {
		t.Errorf("drew %q with faults %q; want %q", got, terminal.Faults(), want)
	}
}

func TestTerminalNotesWhatIsUnsafe(t *testing.T) {
	for output, want := range map[string]string{
		"\x1b[?1049h":                     "sequence",
		"\x1b[91m":                        "sequence",
		"\x1b[5m":                         "sequence",
		"\x1b[M":                          "sequence",
		"\x1b(B":                          "sequence",
		"\xff":                            "byte",
		"\x0e":                            "byte",
		"a\n":                             "LF without CR",
		"\x1b[24;80Hx":                    "bottom-right",
		"ab\x1b[2Jc":                      "wrap",
		strings.Repeat("x", 80) + "\r\ny": "wrap",
	} {
		var terminal Terminal
		terminal.Feed([]byte(output))
		if got := strings.Join(terminal.Faults(), "; "); !strings.Contains(got, want) {
			t.Errorf("%q: faults are %q, want %q", output, got, want)
		}
	}
	plain := Terminal{Plain: true}
	if plain.Feed([]byte("\x1b[0m")); plain.Faults() == nil {
		t.Error("a plain terminal took an escape code")
	}
}
