package script

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	lua "github.com/yuin/gopher-lua"

	"galacticdynasty/gd/game"
)

const caseZone = "America/New_York"

// showResults puts a function's results on one line. A whole float has no ".0" here, so it gets none under Lua 5.3.
const showResults = `
local function show(...)
  local shown = {}
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    if type(v) == "number" then v = tostring(math.tointeger(v) or v):gsub("%.0$", "") end
    shown[i] = tostring(v):gsub("[^ -~]", function(c) return "<" .. c:byte() .. ">" end)
  end
  return table.concat(shown, " | ")
end
`

// resultsOf runs the body of a function, and returns what showResults makes of it.
func resultsOf(t *testing.T, body string) string {
	t.Helper()
	zone, err := time.LoadLocation(caseZone)
	if err != nil {
		t.Fatal(err)
	}
	s, err := compile("events.lua", showResults+"result = show((function() "+body+" end)())")
	if err != nil {
		return err.Error()
	}
	b := newBudget(time.Hour)
	if err := s.play(s.newTurn(newEmpire(), false, game.NewDice(1, 1), noon.In(zone)), b); err != nil {
		return err.Error()
	}
	return lua.LVAsString(b.stacks[0].GetGlobal("result"))
}

func fileLines(t testing.TB, name string) []string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(content), "\n"), "\n")
}

func compareResults(t *testing.T, cases, want []string) {
	t.Helper()
	if len(cases) != len(want) {
		t.Fatalf("%d cases have %d answers", len(cases), len(want))
	}
	wrong := 0
	for i, body := range cases {
		if got := resultsOf(t, body); got != want[i] {
			t.Errorf("%s\n got %s\nwant %s", body, got, want[i])
			if wrong++; wrong == 12 {
				t.FailNow()
			}
		}
	}
}

// The answers are lua5.3's own; the slow suite checks and records them.
func TestScriptsGiveLua53sAnswers(t *testing.T) {
	compareResults(t, fileLines(t, "cases.txt"), fileLines(t, "answers.txt"))
}

func TestLinesAreKept(t *testing.T) {
	_, err := run("local s = [[\na]] .. 'b\\\nc\\z\n  d' --[[\n]] "+
		"local f = (type)\n(s) error(s:gsub('\\n', '+') .. f)", newEmpire())
	if want := "events.lua:6: ab+cdstring"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	for _, source := range []string{"error({})", "assert(false, 'no')", "x = = 1", "x = 'a", "x = nil .. 1", "x.y = 1"} {
		if _, err := run("\n"+source, newEmpire()); err == nil || !strings.HasPrefix(err.Error(), "events.lua:2:") {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestWhatOnlyRanHereStillRunsWithAWarning(t *testing.T) {
	for source, want := range map[string]string{
		`assert(("%d"):format(2.5) == "2")`:              "fraction",
		`math.random(2.5)`:                               "fraction",
		`assert(("5% more"):format())`:                   "per cent sign",
		`assert(("a"):gsub("a", "5%") == "5%")`:          "lone %",
		`assert("\%" == "%")`:                            "unknown escape",
		`assert(unpack({4}) == 4)`:                       "no unpack",
		`assert(table.getn({4}) == 1)`:                   "no table.getn",
		`table.insert({}, 5, 1)`:                         "outside the list",
		`assert(table.concat({1}, "", 1, 9))`:            "outside the list",
		`x = 1 // 0`:                                     "divided by 0",
		`x = 1103515245 * 1893582000 % 7`:                "2^53",
		`x = math.type(2.0)`:                             "2.0 from 2",
		`os.date("%Q")`:                                  "does not know",
		`if false then io.open("x") end`:                 "has io",
		`pcall(string.rep, "a", 1.5)`:                    "fraction",
		`(function(...) assert(arg.n) end)(1)`:           "no arg",
		`local f = function(n) return n or f(1) end f()`: "local function f",
		`local unpack = table.unpack unpack({})`:         "",
	} {
		s, err := compile("events.lua", "\n"+source)
		if err != nil {
			t.Fatal(source, err)
		}
		found, err := s.Try(newEmpire(), false, game.NewDice(1, 1), noon)
		right := len(found) == 1 && found[0].Line == 2 && strings.Contains(found[0].What, want)
		if err != nil || right == (want == "") {
			t.Errorf("%s: got %v, %v", source, found, err)
		}
	}
}

func TestTextIsCP437UnlessTheScriptIsUnicode(t *testing.T) {
	for expression, want := range map[string]string{
		"'\xcd\xcd caf\x82 \x9c5 \xc4\xbf'":    "══ café £5 ─┐",
		`"caf" .. string.char(130, 196, 191)`:  "café─┐",
		`"══ café " .. string.char(156)`:       "══ café £",
		`"caf\u{e9}"`:                          "café",
		"'`bright white`Comet `Red on blue`!'": "Comet !",
		"'the `Argo` is red'":                  "the `Argo` is red",
		`2000001 / 2`:                          "1000000.5",
	} {
		path := filepath.Join(t.TempDir(), "events.lua")
		if err := os.WriteFile(path, fmt.Appendf(nil, "--\r\ngd_print_red(%s)\r\n\x1a", expression), 0o666); err != nil {
			t.Fatal(err)
		}
		s, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		if notices, err := s.Run(newEmpire(), false, game.NewDice(1, 1), noon); err != nil || notices[0].Text != want {
			t.Errorf("%q: got %v, %v; want %s", expression, notices, err, want)
		}
	}
}
