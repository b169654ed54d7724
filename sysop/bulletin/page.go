package bulletin

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
	"strconv"
	"time"

	"galacticdynasty/gd/game/text"
)

//go:embed page.css
var style string

// Page is the web page. A section with nothing to show is left out.
type Page struct {
	BBS     string
	Season  string // one line about the rules and the season
	Table   Table
	Boards  []BoardRow
	Chart   []Series
	News    []NewsRow
	Past    Seasons
	Map     Frontier
	Gazette Gazette
}

// BoardRow is one board's place in the league.
type BoardRow struct {
	Name    string
	Empires int
	Score   int64
	Crowns  *int64 // nil unless the season has the Frontier
}

const computerMark = ` <em>computer</em>`

// markup builds HTML directly: html/template would take most of the time allowed
// for a long table, and slow the door's start.
type markup struct{ bytes.Buffer }

// line formats trusted markup. Every string among args is escaped.
func (m *markup) line(format string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = html.EscapeString(printable(text))
		}
	}
	fmt.Fprintf(m, format, args...)
	m.WriteByte('\n')
}

// HTML returns the page as one file that loads nothing else.
func (p Page) HTML() []byte { return p.html(len(p.Table.Rows)) }

func (m *markup) head(title, about string) {
	m.line(`<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">`)
	m.line(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	m.line(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`)
	m.line(`<title>Galactic Dynasty: %s</title>`, title)
	m.WriteString("<style>\n" + style + "</style></head><body>\n")
	m.line(`<header><h1>Galactic <b>Dynasty</b></h1><p class="where">%s</p><p>%s</p></header>`, title, about)
}

func (m *markup) foot(bbs string, date time.Time) {
	m.line(`</div></main><footer>%s &middot; %s</footer></body></html>`, bbs, date.Format(dateLayout))
}

func (p Page) html(most int) []byte {
	m := &markup{}
	m.head(p.Table.Title, p.Season)
	m.line(`<main>`)
	p.Gazette.section(m)
	p.Map.sections(m)
	m.line(`<div>`)
	p.empires(m, most)
	m.line(`</div><div>`)
	chart(m, p.Chart)
	p.boards(m)
	p.Past.fame(m)
	p.Past.section(m)
	p.news(m)
	m.foot(p.BBS, p.Table.Date)
	return m.Bytes()
}

func (p Page) empires(m *markup, most int) {
	rows := p.Table.Rows
	m.line(`<section><h2>Empires <small>%s</small></h2>`, text.Commas(int64(len(rows))))
	if len(rows) == 0 {
		m.line(`<p>No empires yet. Be the first!</p></section>`)
		return
	}
	p.Table.html(m, most)
	m.line(`</section>`)
}

func (t Table) html(m *markup, most int) {
	rows := t.Rows
	m.line(`<table class="ranked"><thead><tr><th>#</th><th>Empire</th><th>Score</th></tr></thead><tbody>`)
	m.Grow(min(most, len(rows)) * 140)
	for _, row := range rows[:min(most, len(rows))] {
		m.WriteString("<tr><td>" + strconv.Itoa(row.Rank) + "</td><td><bdi>" + html.EscapeString(printable(row.Empire)) +
			"</bdi>")
		if row.Computer {
			m.WriteString(computerMark)
		}
		if t.League {
			m.WriteString(" <small>" + html.EscapeString(printable(row.BBS)) + "</small>")
		}
		if share := row.Score * 100 / max(rows[0].Score, 1); share > 0 {
			m.WriteString(`<i style="width:` + strconv.FormatInt(share, 10) + `%"></i>`)
		}
		m.WriteString("</td><td>" + text.Commas(row.Score) + "</td></tr>\n")
	}
	m.line(`</tbody></table>`)
	if more := len(rows) - most; more > 0 {
		m.line(`<p>and %s more</p>`, text.Commas(int64(more)))
	}
}

func (p Page) boards(m *markup) {
	if len(p.Boards) == 0 {
		return
	}
	m.line(`<section><h2>Boards</h2>`)
	m.boardsHead(p.Boards[0].Crowns)
	for i, board := range p.Boards {
		m.boardRow(i+1, board.Name, text.Count(int64(board.Empires), "empire", "empires"), board.Score, board.Crowns)
	}
	m.line(`</tbody></table></section>`)
}

// boardsHead opens a table of boards, which are ranked by crowns if they have any.
func (m *markup) boardsHead(crowns *int64) {
	measure := "Rating"
	if crowns != nil {
		measure = "Crowns"
	}
	m.line(`<table class="ranked"><thead><tr><th>#</th><th>Board</th><th>%s</th></tr></thead><tbody>`, measure)
}

func (m *markup) boardRow(rank int, name, size string, rating int64, crowns *int64) {
	figure := rating
	if crowns != nil {
		size, figure = size+", rating "+text.Commas(rating), *crowns
	}
	m.line(`<tr><td>%d</td><td><bdi>%s</bdi> <small>%s</small></td><td>%s</td></tr>`, rank, name, size, text.Commas(figure))
}

func (p Page) news(m *markup) {
	if len(p.News) == 0 {
		return
	}
	m.line(`<section><h2>News</h2><ul class="news">`)
	for _, item := range p.News[:min(len(p.News), 12)] {
		m.line(`<li><time>%s</time><span>%s</span></li>`, item.At.Format("2 Jan"), item.Text)
	}
	m.line(`</ul></section>`)
}
