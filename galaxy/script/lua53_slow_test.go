//go:build slow

package script

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "write lua5.3's answers to testdata/answers.txt")

func askLua53(t *testing.T, cases []string) []string {
	t.Helper()
	if _, err := exec.LookPath("lua5.3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("lua5.3 is not installed")
	}
	program := []string{showResults}
	for _, body := range cases {
		program = append(program, "print(show((function() "+body+" end)()))")
	}
	cmd := exec.Command("lua5.3", "-")
	cmd.Env = append(os.Environ(), "TZ=EST5EDT,M3.2.0,M11.1.0") // caseZone, with no need of the system's zone files
	cmd.Stdin = strings.NewReader(strings.Join(program, "\n"))
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out[max(0, len(out)-500):])
	}
	return strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
}

func TestTheCasesAgreeWithLua53(t *testing.T) {
	cases := fileLines(t, "cases.txt")
	answers := askLua53(t, cases)
	if *record {
		if err := os.WriteFile("testdata/answers.txt", []byte(strings.Join(answers, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	compareResults(t, cases, answers)
}

// grammar makes random text: each $ and letter in a choice stands for one of that letter's choices.
// Deep down only the first choice is taken, so that the text ends.
type grammar map[byte][]string

func (g grammar) expand(dice *rand.Rand, template string, depth int) string {
	before, after, found := strings.Cut(template, "$")
	if !found {
		return template
	}
	choices := g[after[0]]
	choice := choices[dice.IntN(len(choices))]
	if depth > 4 && strings.Contains(choice, "$") {
		choice = choices[0]
	}
	return before + g.expand(dice, choice, depth+1) + g.expand(dice, after[1:], depth)
}

var randomLua = grammar{
	'v': {"a", "b", "c", "g", "t.x", "t[1]", "u"},
	'k': {"nil", "true", "false", "1", "2", "'s'"},
	'e': {"$v", "$v", "$k", "$e and $e", "$e or $e", "not $e", "($e)", "($e == $e)", "($e ~= $e)", "id($e)",
		"(id($e, $e))", "({$e, $e})[2]", "({x = $e}).x", "(function() return $e end)()",
		"((($e) and 1 or 2) + (($e) and 3 or 4))",
		"(tostring($v) .. (($e) and 'y' or 'n'))", "((($e) and 1 or 2) < 2)"},
	's': {"$v = $e", "$v = $e", "$v, $v = $e, $e", "$v, $v, $v = $e, id($e, $e)", "local a, b = $e, $e", "local c = $e",
		"if $e then $s else $s end", "for i = 1, 2 do $s if $e then break end $s end", "do local a = $e $s end",
		"while $e do $s break end", "repeat $s until $e or true", "pcall(function() $s error() end)", "$s $s",
		"for i = 1, 2 do local z = $e f = function() return z end if $e then break end end",
		"for i = 1, 2 do do local z = $e f = function() return z end if $e then goto on end $s end ::on:: end"},
	'i': {"1", "2", "7", "-3", "0", "12"},
	'n': {"$i", "$n + $n", "$n - $n", "$n * $i", "$n // 3", "$n % 5", "$n & $n", "$n | $n", "$n ~ $n", "~ $n", "- $n", "($n)",
		"(($n) << 2)", "(($n) & 255 >> 1 << 2)", "#(($n) .. $i)"},
	'a': {"a", "b", ".", "%a", "%d", "%S", "[ab]", "[^a]", "[a-c1]", " ", "%p"},
	'q': {"", "", "*", "+", "-", "?"},
	'p': {"$a$q", "$a$q$p", "$a$q$p", "($p)", "($p)$p", "()$p", "%b()", "%f[%w]$p"},
	'h': {"", "", "^"},
	'z': {"", "", "\\36"},
	'w': {"a", "b", "ab$w", "1$w", " $w", "($w)$w", "aa$w", "c$w", ""},
	'f': {"", "-", "0", "+", " "},
	'd': {"", "1", "8", "12"},
	'x': {"0.5", "1234.5678", "-1e-7", "1e15", "2.5", "1/3", "999999.5", "100000", "0", "12345678.9"},
	'c': {"f", "e", "g", ".0f", ".2f", ".3g", ".14g", ".1e"},
	'r': {"0", "3", "5", "9"},
}

func TestRandomScriptsAgreeWithLua53(t *testing.T) {
	for name, template := range map[string]string{
		"statements": "local u, f = 5, type g = nil local function id(...) return ... end " +
			"return (function() local a, b, c, t = $k, $k, $k, {} $s $s $s return a, b, c, g, u, t.x, t[1], f(1), $e end)()",
		"operators": "return $n, $n",
		"find":      "return ('$w$w'):find('$h$p$z', $i)",
		"gsub":      "return ('$w$w'):gsub('$h$p$z', '<%1>')",
		"gmatch":    "local s = '' for m in ('$w$w'):gmatch('$p') do s = s .. m .. ',' end return s",
		"positions": "return ('abcdefgh'):sub($i, $i), ('abcdefgh'):byte($i, $i)",
		"format":    "return ('%$f$d$c %$f$dd'):format($x, $i), $x * $x",
		"dates":     "return os.date('%c %j %U %W %V %G %u %I%p %Z', 18$r$r$r$r$r$r$r$r)",
	} {
		t.Run(name, func(t *testing.T) {
			dice := rand.New(rand.NewPCG(1, 2))
			cases := make([]string, 500)
			for i := range cases {
				cases[i] = randomLua.expand(dice, template, 0)
			}
			compareResults(t, cases, askLua53(t, cases))
		})
	}
}
