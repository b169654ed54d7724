package config

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestCostlyTOMLIsRefusedInLittleMemory(t *testing.T) {
	many := strings.Repeat
	for want, files := range map[string][]string{
		"over 8 parts": {"a" + many(".a", 12000) + "=1", "[a" + many(" . a", 12000) + "]", "[[a" + many(`.""`, 12000) + "]]",
			"x = [{b = 1, a" + many(".a", 12000) + "=1}]", "x = '''a''''\na" + many(".a", 12000) + "=1"},
		"nested over 8":   {"a=" + many("[", 200_000), "a=" + many("{a=", 80_000), "a=" + many("[ # ]\n", 40_000)},
		"over 200 bytes":  {"[" + many("a", 100_000) + "]\n" + numbered("k%d=1\n", 9000), `"` + many("a", 300) + `" = 1`},
		"over 10000 keys": {numbered("k%d=1\n", 20_000), many("[[league.link]]\n", 15_000), "a=[" + many("{},", 80_000)},
		"unknown key": {many("\n", 150_000) + numbered("k%d=1\n", 9000),
			"a='''\n[" + many("a", 100_000) + "]\n" + many("a=\n", 40_000) + "'''", "a=[" + many("[],", 80_000) + "]"},
	} {
		for _, content := range files {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := Parse("/gd.toml", content)
			runtime.ReadMemStats(&after)
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.30q: got %.200v, want %q", content, err, want)
			}
			if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 200 {
				t.Errorf("%.30q took %d MiB", content, used)
			}
		}
	}
}

func TestGuardPassesDotsAndBracketsThatAreOnlyText(t *testing.T) {
	noise := strings.Repeat(".[{", 100)
	content := fmt.Sprintf("# %[1]s\na = \"\\\"%[1]s\"\nb = '%[1]s\\'\nc = \"\"\"\n\"%[1]s\"\"\"\"\nd = [\n%s]\n'a.b.c.d.e.f.g.h.i' = 1\n",
		noise, strings.Repeat("1.5,\n", 100)) + numbered("[[league.link]]\nnode = %d\nname = 'x'\n", 255)
	if _, err := toml.Decode(content, new(map[string]any)); err != nil {
		t.Fatal(err)
	}
	if err := GuardTOML("", content); err != nil {
		t.Fatal(err)
	}
}

// The guard and the library must agree on what is text and what is structure.
func FuzzGuardTOML(f *testing.F) {
	deep := strings.Repeat("a.", 90) + "a = 1"
	for _, before := range []string{"", "x = \"\\\\\"\n", "x = '\\'\n", "x = \"\"\"\\\"\"\"\"\n", "x = [ # '\n]\n", "x = ''\r\n"} {
		f.Add(before + deep)
		f.Add(before + "[t.u]\ny = {\nz.z = [{w = 1}],\n}")
	}
	f.Fuzz(func(t *testing.T, content string) {
		if GuardTOML("", content) != nil {
			return
		}
		meta, _ := toml.Decode(content, new(map[string]any))
		for _, key := range meta.Keys() {
			if len(key) > (maxNesting+2)*maxKeyParts {
				t.Fatalf("a key of %d parts got through", len(key))
			}
		}
	})
}
