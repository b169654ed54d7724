// Package frontpage sets a page of the Gazette in type, for the door and the bulletins alike.
// It is the program's own and may change.
package frontpage

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/game/gazette"
	"galacticdynasty/gd/game/text"
)

// Rows is the page's height. It leaves a screen's last row for a prompt.
const Rows = ansi.Rows - 1

const (
	storyWidth = 48
	sideWidth  = ansi.Width - storyWidth - 5
	// columnRows is what the masthead, the dateline, the headline, two rules and the boast leave.
	columnRows = Rows - art.MastheadRows - 5
	mostSides  = 3
	onRed      = 1 // the headline's band, numbered as in ANSI
	white      = 15
)

// typeface is the characters that a page is ruled with.
type typeface struct{ rule, column, top, bottom, bullet, held, free string }

var (
	drawn = typeface{"─", "│", "┬", "┴", "■", "▀", "∙"}
	// A BBS takes a bar for the start of a colour code, so plain columns are parted by colons.
	typed = typeface{rule: "-", column: ":", top: "+", bottom: "+", bullet: "*"}
)

// Draw puts the page on a canvas.
func Draw(c *ansi.Canvas, page gazette.Page, masthead *ansi.Art) {
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	masthead.DrawAt(c, 0, 0, art.Masthead.Size())
	for i, line := range drawn.lines(page) {
		c.Put(0, art.MastheadRows+i, line)
	}
	const headlineRow = art.MastheadRows + 1
	for x := range ansi.Width {
		c.Paint(x, headlineRow, max(c.Cell(x, headlineRow).Rune, ' '), white, onRed)
	}
}

// Text returns the page without colours or drawing characters.
func Text(page gazette.Page) []string {
	double := strings.Repeat("=", ansi.Width)
	lines := typed.lines(page)
	lines = slices.Concat([]string{double, centre("T H E   G A L A C T I C   G A Z E T T E"), lines[0], double, "", lines[1], ""}, lines[2:])
	for i, line := range lines {
		lines[i] = strings.TrimRight(ansi.Strip(line), " ")
	}
	return lines
}

// Dateline is the number and date.
func Dateline(page gazette.Page) string {
	return fmt.Sprintf("No. %d, %s", page.Number, page.Date.Format("Monday 2 January"))
}

func centre(s string) string {
	return strings.Repeat(" ", max(ansi.Width-ansi.Len(s), 0)/2) + ansi.Cut(s, ansi.Width)
}

// spread sets one text at each end of a line.
func spread(left, right string, width int) string {
	return ansi.Left(left, width-ansi.Len(right)-1) + " " + right
}

// lines is all that lies below the masthead.
func (f typeface) lines(page gazette.Page) []string {
	rule := func(joint string) string {
		return ansi.Frame(strings.Repeat(f.rule, storyWidth+2) + joint + strings.Repeat(f.rule, sideWidth+2))
	}
	dateline := spread(Dateline(page), ansi.Cut(page.Paper, 26)+", "+strings.ToLower(page.Season), ansi.Width-2)
	lines := []string{" " + ansi.Accent(dateline), centre(strings.ToUpper(page.Headline)), rule(f.top)}
	stories, side := f.stories(page), f.side(page)
	for row := range columnRows {
		lines = append(lines, " "+ansi.Left(at(stories, row), storyWidth)+" "+ansi.Frame(f.column)+" "+ansi.Cut(at(side, row), sideWidth))
	}
	if len(page.Boasts) == 0 {
		return append(lines, rule(f.bottom), centre(ansi.Dim("This space is kept for a ruler's boast. Today, all were modest.")))
	}
	boast := page.Boasts[0]
	by := " " + ansi.Strong(boast.By.Name) + ansi.Accent(" boasts"+number(boast)) + " "
	rest := []rune(ansi.Strip(rule(f.bottom)))[min(2+ansi.Len(by), ansi.Width):]
	return append(lines, ansi.Frame(f.rule+f.rule)+by+ansi.Frame(string(rest)), centre(ansi.Title(`"`+boast.Text+`"`)))
}

// number is what a reader quotes to the sysop.
func number(b gazette.Boast) string {
	if b.ID == 0 {
		return ""
	}
	return fmt.Sprintf(" (no. %d)", b.ID)
}

func at(lines []string, row int) string {
	if row < len(lines) {
		return lines[row]
	}
	return ""
}

// stories fills the wide column with whole stories, as many as fit.
func (f typeface) stories(page gazette.Page) []string {
	lines := append(ansi.Wrap(storyWidth, page.Lead.Marked(ansi.Strong)), "")
	for _, brief := range page.Briefs {
		wrapped := ansi.Wrap(storyWidth-2, brief.Marked(ansi.Strong))
		if len(lines)+len(wrapped) > columnRows {
			continue
		}
		lead := ansi.Accent(f.bullet) + " "
		for _, line := range wrapped {
			lines, lead = append(lines, lead+line), "  "
		}
	}
	var notices []string
	for _, notice := range page.Notices {
		if wrapped := ansi.Wrap(storyWidth, ansi.Accent(notice)); len(lines)+len(notices)+len(wrapped) < columnRows {
			notices = append(notices, wrapped...)
		}
	}
	return slices.Concat(lines, make([]string, max(columnRows-len(lines)-len(notices), 0)), notices)
}

func (f typeface) side(page gazette.Page) []string {
	lines := []string{spread(ansi.Title("THE LEADERS"), ansi.Dim("score"), sideWidth)}
	for i, l := range page.Leaders {
		moved := ""
		switch {
		case l.Moved > 0:
			moved = ansi.Good(fmt.Sprintf("+%d ", l.Moved))
		case l.Moved < 0:
			moved = ansi.Bad(fmt.Sprintf("%d ", l.Moved))
		}
		lines = append(lines, spread(fmt.Sprintf("%d %s", i+1, ansi.Strong(l.Empire.Name)), moved+widget.Compact(l.Score, 6), sideWidth))
	}
	if len(page.Leaders) == 0 {
		lines = append(lines, "Your name here.")
	}
	front := page.Front
	if front == nil {
		return lines
	}
	lines = append(lines, "", spread(ansi.Title("THE FRONTIER"), ansi.Dim("crowns"), sideWidth))
	if f.held != "" {
		lines = append(lines, f.holdings(front))
	}
	for _, side := range front.Leaders(mostSides) {
		lines = append(lines, spread(ansi.Tint(starmap.Style(side.Look).Colour, side.Name), text.Commas(side.Crowns), sideWidth))
	}
	return append(lines, FrontState(front))
}

// holdings is a bar of the systems: each side's share in its colour, and then those that are free.
func (f typeface) holdings(front *gazette.Front) (bar string) {
	total, sum := front.Free, 0
	for _, side := range front.Sides {
		total += side.Systems
	}
	for _, side := range front.Sides {
		sum += side.Systems
		bar += ansi.Tint(starmap.Style(side.Look).Colour, strings.Repeat(f.held, sum*sideWidth/max(total, 1)-ansi.Len(bar)))
	}
	return bar + ansi.Dim(strings.Repeat(f.free, sideWidth-ansi.Len(bar)))
}

// FrontState sums up the last night in a few words.
func FrontState(front *gazette.Front) string {
	battles := text.Count(int64(front.Battles), "battle", "battles")
	if front.Battles == 0 {
		battles = "No battles"
	}
	switch {
	case front.Awaited:
		return "Awaiting last night's news"
	case front.Night == 0:
		return text.Count(int64(front.Free), "system lies", "systems lie") + " free"
	case front.Sieges > 0:
		return battles + ", " + text.Count(int64(front.Sieges), "siege", "sieges")
	}
	return battles + ", " + text.Count(int64(front.Free), "star", "stars") + " free"
}

// Prose is the page as paragraphs in one column, for plain mode.
func Prose(page gazette.Page) []string {
	lines := []string{"THE GALACTIC GAZETTE. " + Dateline(page) + ". " + page.Season + ".", "", strings.ToUpper(page.Headline),
		page.Lead.String(), ""}
	for _, brief := range page.Briefs {
		lines = append(lines, brief.String())
	}
	var leaders, sides []string
	for _, l := range page.Leaders {
		leader := l.Empire.Name + " " + text.Commas(l.Score)
		if l.Moved != 0 {
			leader += fmt.Sprintf(" (%+d)", l.Moved)
		}
		leaders = append(leaders, leader)
	}
	lines = append(lines, "The leaders: "+text.List(leaders, "nobody yet")+".")
	if front := page.Front; front != nil {
		for _, side := range front.Leaders(mostSides) {
			sides = append(sides, side.Name+" "+text.Commas(side.Crowns))
		}
		lines = append(lines, "The Frontier: "+FrontState(front)+". Crowns: "+text.List(sides, "none yet")+".")
	}
	if len(page.Boasts) > 0 {
		boast := page.Boasts[0]
		lines = append(lines, boast.By.Name+" boasts"+number(boast)+`: "`+boast.Text+`"`)
	}
	return lines
}
