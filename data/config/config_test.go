package config

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const leagueBoard = `[bbs]
name = "Café Lantern"
[game]
turns_in_protection = 0
[league]
enabled = true
number = 21
node = 1
[[league.link]]
node = 1
[[league.link]]
node = 2
name = "Blue Comet"
outbox = "out2"
[[league.link]]
node = 3
via = 2
[[league.link]]
node = 4
`

func load(t *testing.T, dir, content string) (*Config, error) {
	t.Helper()
	path := filepath.Join(dir, FileName)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

// mustLoad returns the settings alone, so that two spellings of them are equal.
func mustLoad(t *testing.T, dir, content string) *Config {
	t.Helper()
	c, err := load(t, dir, content)
	if err != nil {
		t.Fatal(err)
	}
	c.source = nil
	return c
}

func TestLeagueBoard(t *testing.T) {
	dir := t.TempDir()
	c := mustLoad(t, dir, leagueBoard)
	want := Game{Rules: RulesClassic, TurnsInProtection: Optional{0, true}}
	if c.Game != want || c.League.Format != Format00009 || len(c.League.Links) != 3 {
		t.Errorf("got %+v", c)
	}
	for node, want := range map[int]string{2: "out2", 3: "out2", 4: "out", 9: "out"} {
		got, err := c.League.Routes().Outbox(node)
		if err != nil || got != filepath.Join(dir, want) {
			t.Errorf("outbox of %d is %s, %v; want %s", node, got, err, want)
		}
	}
}

func TestSealedLeagueNeedsNoNumbers(t *testing.T) {
	for _, content := range []string{"[league]\nenabled = true\nformat = 'sealed'",
		"[league]\nenabled = true\n[[league.link]]\nnode = 2\noutbox = 'two'"} {
		c := mustLoad(t, t.TempDir(), content)
		if c.League.Classic() || c.Game.Rules != RulesDynasty || c.League.Inbox != "" {
			t.Errorf("%q gave %+v", content, c)
		}
	}
}

func TestShippedFileIsTheDefaultsAndShowsEveryKey(t *testing.T) {
	shipped, err := ReadText("../../gd.toml")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if got, want := mustLoad(t, dir, shipped), mustLoad(t, dir, ""); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	mustLoad(t, dir, regexp.MustCompile(`(?m)^# (\w+ = |\[\[)`).ReplaceAllString(shipped, "$1"))
	for _, name := range Keys() {
		if _, short := splitKey(name); !strings.Contains(shipped, short+" = ") {
			t.Errorf("gd.toml does not show %s", name)
		}
	}
}

func TestAsEditorsSaveIt(t *testing.T) {
	dir := t.TempDir()
	want := mustLoad(t, dir, leagueBoard)
	crlf := strings.ReplaceAll(leagueBoard, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(crlf)
	ansi, _ := charmap.Windows1252.NewEncoder().String(crlf)
	for name, content := range map[string]string{"BOM": "\ufeff" + crlf, "UTF-16LE": little,
		"UTF-16BE": big, "ANSI": ansi, "Ctrl-Z": crlf + "\x1a"} {
		if got := mustLoad(t, dir, content); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestMistakesNameLineAndCure(t *testing.T) {
	for _, tc := range []struct {
		content string
		line    int
		cure    string
	}{
		{"[game]\n\nturns_per_dya = 3", 3, "did you mean turns_per_day?"},
		{"[bbs]\nturns_per_day = 3", 2, "move the line under [game]"},
		{"[league]\noutbox = 'x'", 2, "[[league.link]]"},
		{"[leagur]\nnode = 3", 1, "did you mean [league]?"},
		{"[weather]\nrain = 1", 1, "remove it, or write one of [bbs], [game]"},
		{"[bbs]\nrainfall = 1", 2, "remove the line"},
		{"[bbs]\nboard_name = 'x'", 2, "did you mean name?"},
		{"\n\n[leage.link]\nnode = 2", 3, "did you mean [league]?"},
		{"[bbs]\n\ncolours.sky = 2", 3, "unknown section"},
		{"[[league.link]]\nnode = 2\nflow_file = '/bbs/outbound'", 3, "00010064.clo"},
		{"[[league.link]]\nnode = 2\nflow_file = \"C:\\bbs\\1.flo\"", 3, "single quotes"},
		{"[[league.link]]\nnode = 2\nflow_file = 'a.flo'\nvia = 3", 4, "both flow_file and via"},
		{"[[league.link]]\nnode = 2\nflow_file = 'a.flo'\n[[league.link]]\nnode = 3\nflow_file = 'a.clo'", 6, "two flow files"},
		{"[game]\nturns_per_day = 0", 2, "from 1 to 1000"},
		{"[game]\nturns_per_day = '15'", 2, "without quotes"},
		{"[game]\nrules = 'clasic'", 2, `"classic" or "dynasty"`},
		{"[game]\ndifficulty = 'medium'", 2, `"easy" or "normal" or "hard"`},
		{"[game]\ndifficulty = 2", 2, `"easy" or "normal" or "hard"`},
		{"[game]\ndifficultty = 'hard'", 2, "difficulty"},
		{"[game]\nTurns Per Day = 15", 2, "write turns_per_day"},
		{"[league]\ninbox = \"C:\\temp\\new\"", 2, `inbox = 'C:\temp\new'`},
		{"[league]\ninbox = \"C:\\mystic\\in\\\"", 2, `inbox = 'C:\mystic\in\'`},
		{"[league]\nformat = 00009", 2, `format = "00009"`},
		{"[league]\nenabled = Yes", 2, "true or false"},
		{"[league]\nlisten = '4021'", 2, "0.0.0.0:4021"},
		{"[bbs]\nname = Amber Lantern", 2, `name = "Amber Lantern"`},
		{"[bbs]\nname = “Amber”", 2, "straight quotes"},
		{"[bbs]\nname = 'a'\nname = 'b'", 3, "only one"},
		{"[bbs]\nname =\u00a0'a'", 2, "no-break space"},
		{"[bbs]\n; note", 2, "starts with #"},
		{"[bbs]\ntime_zone = 'Mars/Olympus'", 2, "America/Chicago"},
		{"[league]\nenabled = true\nnumber = 1", 2, "add node = N"},
		{"[league]\nenabled = true\nnumber = 1\nnode = 1\nformat = '00010'", 1, "game_id"},
		{"[league.link]\nnode = 2", 1, "double brackets"},
		{strings.Replace(leagueBoard, "turns_in_protection = 0", "rules = 'dynasty'", 1), 4, `format = "sealed"`},
		{leagueBoard + "via = 9", 20, "add that link"},
		{leagueBoard + "via = 4", 20, "circle"},
		{leagueBoard + "[[league.link]]\nnode = 2", 21, "twice"},
		{leagueBoard + "[[league.link]]\nname = 'x'", 20, "no node"},
		{strings.Repeat("#", maxFileSize+1), 0, "256 KB"},
	} {
		_, err := load(t, t.TempDir(), tc.content)
		var mistake *Error
		if !errors.As(err, &mistake) || mistake.Line != tc.line || !strings.Contains(mistake.Message, tc.cure) {
			t.Errorf("%.60q: got %v, want line %d and %q", tc.content, err, tc.line, tc.cure)
		}
	}
}

func TestFindOrder(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("GD_CONFIG", "")
	var none *NotFoundError
	if _, err := Find(""); !errors.As(err, &none) || len(none.Looked) != 2 {
		t.Fatalf("got %v", err)
	}
	expect := func(named, want string) {
		t.Helper()
		if got, err := Find(named); got != want || err != nil {
			t.Errorf("Find(%q) = %q, %v; want %q", named, got, err, want)
		}
	}
	expect("", mustLoad(t, dir, "").Path)
	t.Setenv("GD_CONFIG", "env.toml")
	expect("", "env.toml")
	expect("flag.toml", "flag.toml")
	expect(dir, filepath.Join(dir, FileName))
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(leagueBoard))
	f.Add([]byte("league.link = [{node = 2, via = 3}, {node = 3}]\nbbs.data_dir = \"a\\\\b\""))
	f.Fuzz(func(t *testing.T, raw []byte) {
		c, err := Parse("/bbs/gd.toml", DecodeText(raw))
		if (c == nil) == (err == nil) {
			t.Fatalf("got %v and %v", c, err)
		}
	})
}
