package widget

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"galacticdynasty/gd/ansi"
)

// press opens a widget, types at it, and returns its last frame, or "closed".
func press(screen ansi.Screen, plain bool, typed string) string {
	stack := ansi.NewStack(screen)
	c := ansi.NewCanvas(plain)
	stack.Draw(c)
	for _, ev := range ansi.Keys(typed) {
		stack.Update(ev)
		c = ansi.NewCanvas(plain)
		stack.Draw(c)
	}
	if stack.Depth() == 0 {
		return "closed"
	}
	return c.String()
}

func shows(t *testing.T, frame string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(frame, want) {
			t.Errorf("no %q in\n%s", want, frame)
		}
	}
}

func TestAmounts(t *testing.T) {
	const most = 3_000_000_001
	for typed, want := range map[string]int64{
		"0": 0, "250": 250, "010": 10, "1,500": 1500, "12k": 12_000, "2.5M": 2_500_000, ".5k": 500, "3b": 3e9, "1.9": 1,
		"50%": most / 2, "100%": most, "half": most / 2, "max": most, "M": most, "all": most, " 7 ": 7,
	} {
		if got, err := parseAmount(typed, most); got != want || err != nil {
			t.Errorf("%q is %d (%v), want %d", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "-1", "k", "%", "1e9", "0x10", "1/2", "1.2.3", "101%", "4b", "12kk", "é",
		"99999999999999999999b"} {
		if got, err := parseAmount(typed, most); err == nil {
			t.Errorf("%q was taken for %d", typed, got)
		}
	}
}

func TestCompactAlwaysFits(t *testing.T) {
	if got := Compact(12_345_678, 7) + " " + Compact(-999_999,
		8) + " " + Number(math.MinInt64); got != "12.3m -999,999 -9,223,372,036,854,775,808" {
		t.Error(got)
	}
	for n, want := range map[int64]string{999_999_999_999_999: "1.0q", 999_949_999: "999.9m", -999_999_999: "-1.0b",
		math.MaxInt64: "9.2Q"} {
		if got := Compact(n, 7); got != want {
			t.Errorf("%d is %q, want %q", n, got, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		n, width := rapid.Int64().Draw(t, "n"), rapid.IntRange(6, 12).Draw(t, "width")
		if s := Compact(n, width); len(s) > width {
			t.Fatalf("%q is wider than %d", s, width)
		}
	})
}

func TestMenu(t *testing.T) {
	menu := func() *Menu {
		say := func(s string) func() ansi.Step { return func() ansi.Step { return ansi.Open(Message("", s)) } }
		return &Menu{Items: []Item{
			{Key: 'A', Label: "Apple", Do: say("crunch")},
			{Key: 'B', Label: "Berry", Off: "Out of season."},
			{Key: 'C', Label: "Cherry", Do: say("stone")},
		}}
	}
	for typed, want := range map[string]string{"c": "stone", "\r": "crunch", "\x1b[A\r": "stone", "b": "Out of season.",
		"q": "closed", "a\r\x1b": "closed"} {
		shows(t, press(menu(), false, typed), want)
		shows(t, press(menu(), true, typed), want)
	}
}

func TestALongMenuScrolls(t *testing.T) {
	m := new(Menu)
	for key := 'A'; key <= 'Z'; key++ {
		m.Items = append(m.Items, Item{Key: key, Label: "Item"})
	}
	shows(t, press(m, false, ""), "more ║")
	shows(t, press(m, false, "\x1b[K"), "[Z] Item")
}

func TestTable(t *testing.T) {
	table := func() *Table {
		tb := &Table{Columns: []Column{{Title: "Name"}}}
		for i := 60; i > 0; i-- {
			tb.Rows = append(tb.Rows, []string{fmt.Sprint("Star ", i)})
		}
		tb.Choose = func(row int) ansi.Step { return ansi.Swap(Message("", "chose "+tb.Rows[row][0]+".")) }
		return tb
	}
	for typed, want := range map[string]string{
		"": "1-17 of 60", "\x1b[U": "18-34 of 60", "\x1b[K\r": "chose Star 1.", "r 4": "1-11 of 11",
		"star 4\r": "chose Star 4.", "zz\r": "Nothing matches", "zz\b\b\x1b[B\r": "chose Star 59.", "q": "closed",
	} {
		shows(t, press(table(), false, typed), want)
	}
	for typed, want := range map[string]string{
		"": " 1) Star 60", "\r": "18) Star 43", "\r\r\r\r": "closed", "3\r": "chose Star 58.",
		"r 4\r2\r": "chose Star 48.", "star 4\r": "chose Star 4.", "zz\r\r": "closed",
	} {
		shows(t, press(table(), true, typed), want)
	}
}

func TestAFilterNeedsNoAccentsAndPutsBeginningsFirst(t *testing.T) {
	for typed, want := range map[string]string{"etoile\r": "Étoile", "ÉTO\r": "Étoile", "comet\r": "Comet Tail"} {
		tb := &Table{Columns: []Column{{Width: 16}, {}},
			Rows: [][]string{{"Far Shore", "Blue Comet"}, {ansi.Strong("Étoile"), ""}, {"Comet Tail", ""}}}
		tb.Choose = func(row int) ansi.Step { return ansi.Swap(Message("", "chose "+tb.Rows[row][0])) }
		shows(t, press(tb, false, typed), "chose "+want)
	}
}

func BenchmarkFirstFilterKey(b *testing.B) {
	rows := make([][]string, 10_000)
	for i := range rows {
		rows[i] = []string{ansi.Strong(fmt.Sprint("Empire ", i)), "Amber Lantern BBS", "1,234,567", ansi.Accent(Bar(1, 1, 12))}
	}
	for b.Loop() {
		(&Table{Rows: rows}).Update(ansi.Keys("e")[0])
	}
}

func TestForm(t *testing.T) {
	form := func() *Form {
		count := &Field{Label: "Count", Most: func() int64 { return 5000 }, Suggest: func() int64 { return 40 }}
		name := &Field{Label: "Name", Length: 4, Default: "Vega"}
		return &Form{Fields: []*Field{count, name}, Confirm: "Sure?",
			Preview: func() []string { return []string{"costs " + Number(3*count.Amount())} },
			Submit: func() (ansi.Step, error) {
				if count.Amount() == 13 {
					return ansi.Stay(), errors.New("unlucky")
				}
				return ansi.Swap(Message("", fmt.Sprint(name.Text(), "=", count.Amount()))), nil
			}}
	}
	for typed, want := range map[string]string{
		"": "costs 120", "2k": "costs 6,000", "\r\r\r": "Vega=40", "max\rQuasar\ry": "Quas=5000",
		"6k\r": "The most is 5,000", "6k\r7\r\ry": "Vega=7", "13\r\ry": "Unlucky.", "\r\rn": "closed", "q": "closed",
	} {
		shows(t, press(form(), false, typed), want)
		shows(t, press(form(), true, typed), want)
	}
	if frame := press(form(), false, "6k"); strings.Contains(frame, "costs") {
		t.Errorf("an amount that is refused has a price:\n%s", frame)
	}
}

func TestEditor(t *testing.T) {
	var sent string
	editor := func() *Editor {
		sent = ""
		return &Editor{Panel: Panel{Width: 30}, Budget: 40, Unit: "bytes", Submit: func(text string) (ansi.Step, error) {
			sent = text
			return ansi.Close(), nil
		}}
	}
	shows(t, press(editor(), false, "a truce until the next harvest?"), "║ a truce until the next  ", "║ harvest?",
		"9 of 40 bytes left")
	shows(t, press(editor(), false, "keep\x1b"), "Esc again")
	for typed, want := range map[string]string{
		"one\rtwo\r/s\r":                   "one\ntwo",
		"ac\x1b[Db\x1b[H\x1b[3~\x1a":       "bc",
		strings.Repeat("é", 50) + "\r/S\r": strings.Repeat("é", 40),
		"never\r/a\r":                      "",
		"never\x1b\x1b":                    "",
	} {
		if frame := press(editor(), true, typed); frame != "closed" || sent != want {
			t.Errorf("%q sent %q, want %q, and shows\n%s", typed, sent, want, frame)
		}
	}
}

func TestTextPages(t *testing.T) {
	long := func() *Text { return Message("Log", strings.Repeat("line\n", 30)+"last") }
	shows(t, press(long(), false, ""), "11 more lines")
	if page := press(long(), true, "\r"); strings.Count(page, "line") != 10 || !strings.Contains(page, "last") {
		t.Errorf("the second page is not just the rest:\n%s", page)
	}
	shows(t, press(long(), false, "\r\r"), "closed")
}

func TestChartsAreSaidAsFigures(t *testing.T) {
	chart := func() *Text { return Message("", Chart([]int64{10, 20, 4000}, "May", "June", 40, 4)...) }
	shows(t, press(chart(), false, ""), "4,000 ┤", "█")
	if got := press(chart(), true, ""); got != "From May to June: 10; 20; 4,000.\nEnter to close: \n" {
		t.Errorf("said %q", got)
	}
}
