package script

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
)

// fill repeats a piece up to the size limit.
func fill(piece string) string { return strings.Repeat(piece, (maxFileSize-20)/len(piece)) }

func TestCostlyTextIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		"x = " + fill("("):                            "nested",
		"x = " + fill("{"):                            "nested",
		fill("do "):                                   "nested",
		"x = " + fill("#") + "x":                      "nested",
		"x = " + fill("1+") + "1":                     "nested",
		"x = " + fill("2^") + "1":                     "nested",
		"x = " + fill("x..") + "x":                    "nested",
		"x = x" + fill(".x"):                          "nested",
		"x" + fill("()"):                              "nested",
		"x = {" + fill("1,") + "}":                    "in one function",
		"if x then " + fill("elseif x then ") + "end": "branches",
		fill("goto a ") + "::a::":                     "gotos",
		"local " + fill("a,") + "a":                   "local variables",
		"x = [" + fill("=") + "[":                     "never ends",
	} {
		if _, err := compile("events.lua", source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %.200v", source, err)
		}
	}
	path := filepath.Join(t.TempDir(), "events.lua")
	if err := os.WriteFile(path, make([]byte, maxFileSize+1), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "256 KB") {
		t.Errorf("a large file gave %v", err)
	}
}

func TestCostlyCallsAreStopped(t *testing.T) {
	for source, want := range map[string]string{
		`("a"):rep(99):find(("a*"):rep(30) .. "b")`:                             "steps",
		`("a"):rep(999):find(("a?"):rep(999))`:                                  "too complex",
		`table.move({}, 1, 1e15, 2)`:                                            "memory",
		`table.unpack({}, 1, 1e15)`:                                             "too many",
		`(""):rep(1e15, "x")`:                                                   "4096 bytes",
		`s = ("a"):rep(4000) s:gsub(".", s)`:                                    "4096 bytes",
		`s = ("a"):rep(4000) table.concat({s, s})`:                              "4096 bytes",
		`s = ("a"):rep(4000) pcall(s.rep, s, 2)`:                                "4096 bytes",
		`os.date(("%c"):rep(2000))`:                                             "4096 bytes",
		`local function f() assert(pcall(f)) end f()`:                           "stack overflow",
		`x = setmetatable({}, {__concat = function(a) return a .. 1 end}) .. 1`: "stack overflow",
	} {
		if _, err := run(source, newEmpire()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func liveHeap() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheMemoryChargedCoversWhatIsKept(t *testing.T) {
	for _, hoard := range []string{
		`k = {k}`, `k = {a = k}`, `k = {[true] = k}`, `k = {[2000] = k}`, `k = {[i] = k}`, `k = {k, x = 1, [1.5] = 1}`,
		`k = {k} k.x = 1`, `k = {k} k.x, k[0] = 1, 1`, `local t = {} t[1] = k k = t`, `k = {k} rawset(k, 2000, 1)`,
		`k[i] = i`, `k[-i] = i`, `k["a" .. i] = i`, `k[i] = ("x"):rep(999)`, `k[i] = os.date("*t")`,
		`k = {k, table.unpack({}, 1, 500)}`, `k = table.pack(k, table.unpack({}, 1, 500))`,
		`local a, b = k, i k = function() return a, b end`, `local a = k local function f() return a, f end k = f`,
		`k[i] = ("a"):gmatch("a")`, `k[i] = pairs(k)`, `k[i] = select(2, pcall(rawget))`,
	} {
		s, err := compile("events.lua", fmt.Sprintf("k = {} for i = 1, 1000 do %s end", hoard))
		if err != nil {
			t.Fatal(err)
		}
		b, before := newBudget(time.Hour), liveHeap()
		err = s.play(s.newTurn(newEmpire(), false, game.NewDice(1, 1), noon), b)
		const sandbox = 150 << 10
		if kept := liveHeap() - before; err != nil || kept > b.memory+sandbox {
			t.Errorf("%s: kept %d bytes and was charged %d; %v", hoard, kept, b.memory, err)
		}
		runtime.KeepAlive(b)
	}
}

func TestOtherWorkInTheProcessIsNotCharged(t *testing.T) {
	done := make(chan error)
	go func() {
		_, err := run(`for i = 1, 60000 do local t = {i} end`, newEmpire())
		done <- err
	}()
	for {
		select {
		case err := <-done:
			if err != nil {
				t.Error(err)
			}
			return
		default:
			runtime.KeepAlive(make([]byte, maxMemory/2))
		}
	}
}

func TestASlowRunIsStopped(t *testing.T) {
	s, err := compile("events.lua", "while true do end")
	if err != nil {
		t.Fatal(err)
	}
	s.timeAllowed = -time.Second
	if _, err := s.Run(newEmpire(), false, game.NewDice(1, 1), noon); err == nil || !strings.Contains(err.Error(), "ran for") {
		t.Errorf("got %v", err)
	}
}

func FuzzScript(f *testing.F) {
	for _, seed := range append(fileLines(f, "cases.txt"), "", "#", `x = "\`, "x = '\\u{FFFFFFFF}\\999\\x", "--[=[", "x = 0x",
		"x = .. 1", "x = 1 // // 2", "x = ~", "__gd_chain5 = a .. __gd_chain9", "a = [[\n]]\n(b)", "goto a", "x = ...") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		r := &sourceRewriter{findings: &findings{}}
		rewritten := r.rewrite(source)
		if r.err == nil && strings.Count(rewritten, "\n") != strings.Count(source, "\n") {
			t.Errorf("the lines have moved in %q", rewritten)
		}
		s, err := compile("events.lua", source)
		if err == nil {
			s.timeAllowed = 20 * time.Millisecond
			_, err = s.Run(newEmpire(), false, game.NewDice(1, 1), noon)
		}
		if err != nil && (!strings.HasPrefix(err.Error(), "events.lua") || strings.Contains(err.Error(), "runtime error")) {
			t.Errorf("got %v", err)
		}
	})
}
