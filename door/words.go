package door

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func figure(n int64) string { return ansi.Strong(text.Commas(n)) }

// shortFigure is figure for a frame or a line with no room to spare.
func shortFigure(n int64) string { return ansi.Strong(widget.Compact(n, 13)) }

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
	return durationText(now.Sub(then)) + " ago"
}

func durationText(d time.Duration) string {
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

func change(n int64, width int) string {
	if n == 0 {
		return "0"
	}
	return widget.Change(n, width)
}

func (v *visit) date(t time.Time) string { return t.In(v.now().Location()).Format("2 Jan 15:04") }

// hour names a time within the next day or so.
func (v *visit) hour(t time.Time) string { return t.In(v.now().Location()).Format("Mon 15:04") }

func dayName(day game.Day) string { return day.Date().Format("2 Jan") }
