package door

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
)

// turnPage takes a key on a screen that has earlier and later pages. The arrows stand for its keys P and N.
func turnPage(ev ansi.Event, keys []widget.Item, leave func() ansi.Step) ansi.Step {
	letter := ev.Letter()
	switch {
	case ev.Key == tcell.KeyEnter, ev.Key == tcell.KeyEscape, letter == ' ', letter == 'Q':
		return leave()
	case ev.Key == tcell.KeyLeft, ev.Key == tcell.KeyPgUp:
		letter = 'P'
	case ev.Key == tcell.KeyRight, ev.Key == tcell.KeyPgDn:
		letter = 'N'
	}
	if at := slices.IndexFunc(keys, func(it widget.Item) bool { return it.Key == letter }); at >= 0 {
		return keys[at].Do()
	}
	return ansi.Stay()
}
