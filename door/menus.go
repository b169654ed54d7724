package door

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// assignKeys gives each item with no key the first letter of its label that is still free, or else any free key.
func assignKeys(items []widget.Item) []widget.Item {
	for i := range items {
		for _, r := range strings.ToUpper(ansi.Strip(items[i].Label)) + "123456789ABCDEFGHIJKLMNOPRSTUVWXYZ" {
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

// nthLetter is the key of the nth item of a lettered menu. It passes over Q, which goes back.
func nthLetter(n int) rune {
	key := rune('A' + n)
	if key >= 'Q' {
		key++
	}
	return key
}

// nthDigit is the key of the nth item of a numbered menu, or 0 for keyed to fill in.
func nthDigit(n int) rune {
	if n >= 9 {
		return 0
	}
	return rune('1' + n)
}

// whyNoMore is the usual reason why the empire can get no more of an item, unless it is at the ceiling.
func (v *visit) whyNoMore(item game.Item, usual string) string {
	if *v.empire.At(item) >= game.MaxAmount {
		return "You can hold no more."
	}
	return usual
}
