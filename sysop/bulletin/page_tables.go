package bulletin

import (
	"strconv"
	"strings"
	"time"

	"galacticdynasty/gd/game/text"
)

// BoardRow is one board's place in the league.
type BoardRow struct {
	RankedBoard
	// Silent says that its figures may be out of date. LastHeard is zero if it was never heard.
	Silent    bool
	LastHeard time.Time
}

// figure is what boards are ranked by.
func (b RankedBoard) figure() int64 {
	if b.Crowns != nil {
		return *b.Crowns
	}
	return b.Rating
}

func (b RankedBoard) standing() string {
	if b.Crowns != nil {
		return text.Count(*b.Crowns, "crown", "crowns")
	}
	return "Rating " + text.Commas(b.Rating)
}

func (p Page) empires(m *markup, most int) {
	m.section("empires", "Empires")
	if len(p.Table.Rows) == 0 {
		m.line(`<p>No empires yet. <a href="#join">Be the first!</a></p>`)
	} else {
		p.Table.html(m, most)
	}
	m.line(`</section>`)
}

// html folds a long table's tail away, so that a phone soon reaches what follows.
func (t Table) html(m *markup, most int) {
	const unfolded, worthFolding = 15, 5
	rows := t.Rows[:min(most, len(t.Rows))]
	m.Grow(len(rows) * 160)
	if len(rows) < unfolded+worthFolding {
		t.rowsHTML(m, rows)
	} else {
		t.rowsHTML(m, rows[:unfolded])
		m.line(`<details class="rest"><summary>The next %s empires</summary>`, text.Commas(int64(len(rows)-unfolded)))
		t.rowsHTML(m, rows[unfolded:])
		m.line(`</details>`)
	}
	if more := len(t.Rows) - most; more > 0 {
		m.line(`<p>and %s more</p>`, text.Commas(int64(more)))
	}
	m.legend(rows)
}

func (m *markup) tableHead(who, measure string) {
	m.line(`<table><thead><tr><th>Rank</th><th>%s</th><th>%s</th></tr></thead><tbody>`, who, measure)
}

// rowStart opens a row and gives its rank, of which the disqualified have none.
func rowStart(rank int) trusted {
	switch rank {
	case 0:
		return `<tr class="out"><td>&ndash;</td>`
	case 1:
		return `<tr class="first"><td>1</td>`
	}
	return trusted(`<tr><td>` + strconv.Itoa(rank) + `</td>`)
}

// figureCell lets a huge figure wrap at its commas, so that it pushes no table off a phone's screen.
func figureCell(n int64) trusted {
	if n < 1e9 {
		return trusted("<td>" + text.Commas(n) + "</td>")
	}
	return trusted(`<td class="huge">` + strings.ReplaceAll(text.Commas(n), ",", ",<wbr>") + "</td>")
}

func (t Table) rowsHTML(m *markup, rows []Row) {
	m.tableHead("Empire", "Score")
	for _, row := range rows {
		m.WriteString(string(rowStart(row.Rank)) + "<td><bdi>" + escape(row.Empire) + "</bdi>")
		m.WriteString(string(row.marksHTML()))
		if t.League {
			m.WriteString(" <small>" + escape(row.BBS) + "</small>")
		}
		if share := min(row.Score*100/max(t.Rows[0].Score, 1), 100); share > 0 && !row.Disqualified {
			m.WriteString(`<i style="width:` + strconv.FormatInt(share, 10) + `%"></i>`)
		}
		m.WriteString("</td>" + string(figureCell(row.Score)) + "</tr>\n")
	}
	m.line(`</tbody></table>`)
}

func (p Page) boards(m *markup) {
	if len(p.Boards) == 0 {
		return
	}
	m.section("boards", "Boards")
	m.boardsHead(p.Boards[0].Crowns)
	for _, b := range p.Boards {
		m.boardRow(b)
	}
	m.line(`</tbody></table><p class="key">`)
	if p.Boards[0].Crowns != nil {
		m.line(`Boards win crowns each night for the systems that they hold on the map.`)
	}
	m.line(`A rating is the mean score of a board's players, counted as at least three.</p>`)
	m.boardsLegend(p.Boards)
	m.line(`</section>`)
}

// boardsHead opens a table of boards, which are ranked by crowns if they have any.
func (m *markup) boardsHead(crowns *int64) {
	measure := "Rating"
	if crowns != nil {
		measure = "Crowns"
	}
	m.tableHead("Board", measure)
}

func (m *markup) boardRow(b BoardRow) {
	about := text.Count(int64(b.Players), "player", "players")
	if b.Crowns != nil {
		about += ", rating " + text.Commas(b.Rating)
	}
	m.line(`%s<td><bdi>%s</bdi>%s`, rowStart(b.Rank), b.BBS, markIf(b.Disqualified, disqualifiedTag))
	switch {
	case b.Silent && b.LastHeard.IsZero():
		m.line(`<span class="tag">not heard yet</span>`)
	case b.Silent:
		m.line(`<span class="tag">last heard %s</span>`, b.LastHeard.Format("2 Jan"))
	}
	m.line(`<small class="under">%s</small></td>%s</tr>`, about, figureCell(b.figure()))
}
