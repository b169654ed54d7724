package door

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func figure(n int64) string { return ansi.Strong(game.Commas(n)) }

// column writes a figure flush right, shortened if need be to leave a gap before it.
func column(n int64, width int) string { return ansi.Right(widget.Compact(n, width-1), width) }

// heads lays out column heads flush right.
func heads(width int, titles ...string) string {
	var b strings.Builder
	for _, title := range titles {
		b.WriteString(ansi.Right(title, width))
	}
	return b.String()
}

func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

func toned(tone game.Tone, s string) string {
	switch tone {
	case game.Good:
		return ansi.Good(s)
	case game.Bad:
		return ansi.Bad(s)
	}
	return s
}

// ago says how long before now something happened.
func ago(now, then time.Time) string {
	if now.Sub(then) < time.Minute {
		return "just now"
	}
	return span(now.Sub(then)) + " ago"
}

func span(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%dms", d.Milliseconds())
	case d < time.Minute:
		return fmt.Sprintf("%ds", int(d.Seconds()))
	case d < time.Hour:
		return fmt.Sprintf("%dm", int(d.Minutes()))
	case d < 48*time.Hour:
		return fmt.Sprintf("%dh", int(d.Hours()))
	}
	return fmt.Sprintf("%dd", int(d.Hours()/24))
}

func perMille(n int64) string { return fmt.Sprintf("%g%%", float64(n)/10) }

// listed joins parts as a sentence does: "a, b and c".
func listed(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// keyed gives each item with no key the first letter of its label that is still free.
func keyed(items []widget.Item) []widget.Item {
	for i := range items {
		for _, r := range strings.ToUpper(ansi.Strip(items[i].Label)) + "1234567890" {
			taken := r == 'Q' || slices.ContainsFunc(items, func(it widget.Item) bool { return it.Key == r })
			if items[i].Key == 0 && !taken && r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
				items[i].Key = r
			}
		}
	}
	return items
}

// opens is an action that opens a screen, made when it is wanted.
func opens(screen func() ansi.Screen) func() ansi.Step {
	return func() ansi.Step { return ansi.Open(screen()) }
}

// good is something that an empire holds besides forces and planets.
type good struct {
	item  game.Item
	label string // in a table
	noun  string // after a figure
}

var goods = [...]good{
	{game.Credits, "Credits", "credits"},
	{game.Food, "Food", "food"},
	{game.People, "People (m)", "million people"},
	{game.Ore, "Ore", "ore"},
	{game.Sprockets, "Sprockets", "sprockets"},
}

// units is the shop's rows for the forces.
func units(rules *game.Rules) []game.Ware {
	return slices.DeleteFunc(slices.Clone(rules.Wares), func(w game.Ware) bool { return !w.IsUnit() })
}
