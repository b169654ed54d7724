package bulletin

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/door/frontpage"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/gazette"
	"galacticdynasty/gd/game/text"
)

const gazetteName = "gazette"

//go:embed gazette.css
var gazetteStyle string

// Gazette is a front page. Its zero value stands for none.
type Gazette struct {
	gazette.Page
	artDir string
}

// ReadGazette reads the page of so many issues ago. Where there is none, the error is a game.Refusal.
func ReadGazette(g *galaxy.Galaxy, ago int64) (Gazette, error) {
	page, err := g.Gazette(ago)
	return Gazette{page, g.Config().BBS.ArtDir}, err
}

// Text returns the page in UTF-8, with its masthead and ANSI colours or without.
func (p Gazette) Text(coloured bool) []byte { return p.text(coloured, func(r rune) rune { return r }) }

// text spells each character as the reader can be sent it. BBS codes are then disarmed in the finished rows,
// so that none is made by a capital letter, a lost accent or two names meeting.
func (p Gazette) text(coloured bool, spell func(rune) rune) []byte {
	s := &screen{coloured: coloured}
	switch {
	case p.Number == 0:
		s.put(normal, "  There is no Gazette today.\n")
	case coloured:
		masthead, _ := art.Picture(p.artDir, art.Masthead) // with an error it is the game's own, and gd check says why
		c := ansi.NewCanvas(false)
		frontpage.Draw(c, p.Page, masthead)
		for y := range frontpage.Rows {
			s.canvasRow(c, y, spell)
		}
	default:
		for _, line := range frontpage.Text(p.Page) {
			s.put(normal, disarmBBSCodes(strings.Map(spell, line)), "\n")
		}
	}
	return s.Bytes()
}

func (s *screen) canvasRow(c *ansi.Canvas, y int, spell func(rune) rune) {
	number := func(colour tcell.Color, unset uint8) uint8 {
		if !colour.Valid() {
			return unset
		}
		return uint8(colour - tcell.ColorValid)
	}
	var row []rune
	var colours []string
	end := 0
	for x := range ansi.Width {
		cell := c.Cell(x, y)
		fore, back, _ := cell.Style.Decompose()
		row, colours = append(row, spell(max(cell.Rune, ' '))), append(colours, sgr(number(fore, 7), number(back, 0)%8))
		if row[x] != ' ' || number(back, 0) != 0 {
			end = x + 1
		}
	}
	if y >= art.MastheadRows { // the masthead is the sysop's own, like a header
		row = []rune(disarmBBSCodes(string(row)))
	}
	for x, r := range row[:end] {
		s.put(colours[x], string(r))
	}
	s.put(normal, "\n")
}

// publish writes no bulletins in a season without the Gazette, unless an earlier season's must be replaced.
func (p Gazette) publish(dir string) (failure error) {
	for _, ext := range extensions() {
		path := filepath.Join(dir, gazetteName+ext)
		if _, err := os.Stat(path); err == nil || p.Number > 0 {
			failure = cmp.Or(failure, replaceFile(path, ForBBS(p.text(ext == ".ans", ansi.InCP437))))
		}
	}
	return failure
}

func (m *markup) prose(open string, t gazette.Text, end string) {
	m.WriteString(open)
	for _, span := range t {
		words := escape(span.Words)
		if span.Name {
			words = "<bdi>" + words + "</bdi>"
		}
		m.WriteString(words)
	}
	m.WriteString(end + "\n")
}

func (p Gazette) style() string {
	if p.Number == 0 {
		return ""
	}
	return gazetteStyle
}

func (p Gazette) section(m *markup) {
	if p.Number == 0 {
		return
	}
	m.line(`<article class="gazette" id="gazette"><h2>The Galactic Gazette</h2>`)
	m.line(`<p class="dateline"><span>%s</span><bdi>%s</bdi><span>%s</span></p>`, frontpage.Dateline(p.Page), p.Paper, p.Season)
	m.line(`<h3>%s</h3><div>`, p.Headline)
	m.prose(`<p class="lead">`, p.Lead, `</p>`)
	if len(p.Boasts) > 0 {
		boast, number := p.Boasts[0], ""
		if boast.ID != 0 {
			number = fmt.Sprintf(" (no. %d)", boast.ID)
		}
		m.line(`<blockquote><q><bdi>%s</bdi></q><cite><bdi>%s</bdi> boasts%s</cite></blockquote>`, boast.Text, boast.By.Name, number)
	}
	m.line(`</div><div><h4>In brief</h4><ul>`)
	for _, brief := range p.Briefs {
		m.prose(`<li>`, brief, `</li>`)
	}
	m.line(`<li class="notice">%s</li></ul></div><div>`, p.Notices[0])
	p.tables(m)
	m.line(`</div></article>`)
}

func (p Gazette) tables(m *markup) {
	if len(p.Leaders) > 0 {
		m.line(`<h4>The leaders at dawn</h4>`)
	}
	for _, l := range p.Leaders {
		moved := strings.NewReplacer("+0", "", "+", "▲", "-", "▼").Replace(fmt.Sprintf("%+d", l.Moved))
		m.line(`<p class="row"><span><bdi>%s</bdi> <small>%s %s</small></span>%s</p>`, l.Empire.Name, l.Board, moved, text.Commas(l.Score))
	}
	if p.Front == nil {
		return
	}
	m.line(`<h4>The Frontier</h4>`)
	for _, side := range p.Front.Leaders(3) {
		m.line(`<p class="row"><bdi>%s</bdi>%s</p>`, side.Name, text.Count(side.Crowns, "crown", "crowns"))
	}
	m.line(`<p class="notice">%s.</p>`, frontpage.FrontState(p.Front))
}
