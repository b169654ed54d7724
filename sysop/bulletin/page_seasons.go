package bulletin

import (
	"time"

	"galacticdynasty/gd/game/text"
)

// HTML returns a page of the seasons' tables, as one file that loads nothing else.
func (list Seasons) HTML(bbs string, now time.Time) []byte {
	m := &markup{}
	m.head("Past seasons", text.Count(int64(len(list)), "season", "seasons"))
	m.line(`</header><main>`)
	for _, s := range list {
		m.line(`<section class="past"><h2>%s</h2><p>Ended on %s</p>`, s.title(), s.Ended.Format(dateLayout))
		s.champions(m)
		s.html(m, len(s.Empires))
		m.line(`</section>`)
	}
	if len(list) == 0 {
		m.line(`<section><p>The first season is still to be won.</p></section>`)
	}
	m.foot(bbs, now)
	return m.Bytes()
}

// section is the hall of fame. Each season's champions unfold into its tables.
func (list Seasons) section(m *markup) {
	if len(list) == 0 {
		return
	}
	m.section("seasons", "Past seasons")
	for _, s := range list {
		m.line(`<details class="past"><summary><b>%s</b> <small>ended on %s</small>`, s.title(), s.Ended.Format(dateLayout))
		s.champions(m)
		m.line(`</summary>`)
		s.html(m, maxRows)
		m.line(`</details>`)
	}
	m.line(`</section>`)
}

func (s Season) champions(m *markup) {
	if len(s.Empires) > 0 && !s.Empires[0].Disqualified {
		best := s.Empires[0]
		m.line(`<span class="champion"><small>Champion</small> <span><bdi>%s</bdi>%s <small>%s, on %s</small></span></span>`,
			best.Empire, best.marksHTML(), text.Commas(best.Score), best.BBS)
	}
	if len(s.Boards) > 1 && !s.Boards[0].Disqualified {
		best := s.Boards[0]
		m.line(`<span class="champion"><small>Best board</small> <span><bdi>%s</bdi> <small>%s</small></span></span>`,
			best.BBS, best.standing())
	}
}

func (s Season) html(m *markup, most int) {
	m.line(`<div class="columns"><div>`)
	s.table().html(m, most)
	if s.LeadersOnly {
		m.line(`<p>Only the leaders of this season are shown.</p>`)
	}
	m.line(`</div><div>`)
	if len(s.Boards) > 1 {
		s.boardsHTML(m)
	}
	s.awardsHTML(m)
	m.line(`</div></div>`)
}

func (s Season) boardsHTML(m *markup) {
	m.boardsHead(s.Boards[0].Crowns)
	rows := make([]BoardRow, len(s.Boards))
	for i, b := range s.Boards {
		rows[i].RankedBoard = b
		m.boardRow(rows[i])
	}
	m.line(`</tbody></table>`)
	m.boardsLegend(rows)
	for _, b := range s.Boards {
		if b.Untitled {
			m.line(`<p><bdi>%s</bdi> could win no title, so it and its rulers are listed last.</p>`, b.BBS)
		}
	}
}

func (s Season) awardsHTML(m *markup) {
	if len(s.Awards)+len(s.Titles) == 0 {
		return
	}
	m.line(`<table class="awards"><thead><tr><th>Honours on this board</th><th>Won by</th></tr></thead><tbody>`)
	for _, a := range s.Awards {
		m.line(`<tr><td>%s</td><td><bdi>%s</bdi> <small class="under">%s</small></td></tr>`, a.Name, a.Empire, a.Citation)
	}
	for _, t := range s.Titles {
		m.line(`<tr><td>The title %s</td><td><bdi>%s</bdi></td></tr>`, t.Title, t.Empire)
	}
	m.line(`</tbody></table>`)
}
