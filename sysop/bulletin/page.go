package bulletin

import "galacticdynasty/gd/game/text"

// Page is the web page. A section with nothing to show is left out.
type Page struct {
	Name    string // of the league, or of the board if the table is only its own
	BBS     string
	Season  string // one line about the rules and the season
	Clock   Clock
	Table   Table
	Boards  []BoardRow
	Chart   Chart
	News    []NewsRow
	Past    Seasons
	Map     Frontier
	Gazette Gazette
	Join    Join
}

// HTML returns the page as one file that loads nothing else.
func (p Page) HTML() []byte { return p.html(len(p.Table.Rows)) }

func (p Page) html(most int) []byte {
	m := &markup{}
	m.head(p.Name, p.Season, p.Gazette.style(), p.Map.style())
	p.glance(m)
	p.menu(m)
	m.line(`</header><main>`)
	p.Gazette.section(m)
	p.Map.sections(m, p.Boards)
	p.standings(m, most)
	p.news(m)
	p.Past.section(m)
	p.Join.section(m)
	m.foot(p.BBS, p.Table.Date)
	return m.Bytes()
}

// standings is two columns on a wide screen. The boards go in the shorter.
func (p Page) standings(m *markup, most int) {
	const rowsBesideChart = 8
	m.line(`<div class="columns"><div>`)
	p.empires(m, most)
	if len(p.Table.Rows) <= rowsBesideChart {
		p.boards(m)
	}
	m.line(`</div><div>`)
	p.season(m)
	if len(p.Table.Rows) > rowsBesideChart {
		p.boards(m)
	}
	m.line(`</div></div>`)
}

// glance is the banner's figures: the time left, and who leads.
func (p Page) glance(m *markup) {
	const figure = `<div><dt>%s</dt><dd class="big"><bdi>%s</bdi></dd><dd>%s%s</dd></div>`
	m.line(`<dl class="glance">`)
	p.Clock.html(m)
	if len(p.Boards) > 1 && p.Boards[0].figure() > 0 && !p.Boards[0].Disqualified {
		m.line(figure, "Leading board", p.Boards[0].BBS, p.Boards[0].standing(), "")
	}
	if len(p.Table.Rows) > 0 && !p.Table.Rows[0].Disqualified {
		best := p.Table.Rows[0]
		about := "Score " + text.Commas(best.Score)
		if p.Table.League {
			about += ", on " + best.BBS
		}
		m.line(figure, "Leading empire", best.Empire, about, best.marksHTML())
	}
	m.line(`</dl>`)
}

func (p Page) menu(m *markup) {
	m.line(`<nav aria-label="On this page">`)
	for _, item := range []struct {
		id, title string
		shown     bool
	}{
		{"gazette", "Gazette", p.Gazette.Number > 0},
		{"map", "Map", p.Map.FrontierHistory != nil},
		{"empires", "Empires", true},
		{"boards", "Boards", len(p.Boards) > 0},
		{"news", "News", len(p.News) > 0},
		{"seasons", "Past seasons", len(p.Past) > 0},
	} {
		if item.shown {
			m.line(`<a href="#%s">%s</a>`, item.id, item.title)
		}
	}
	m.line(`<a class="button" href="#join">How to join</a></nav>`)
}

func (p Page) season(m *markup) {
	if len(p.Chart.Series) == 0 {
		return
	}
	m.section("season", "The leaders' season")
	p.Chart.draw(m)
	m.line(`<ul class="legend">`)
	for _, s := range p.Chart.Series {
		m.line(`<li class="%s"><b class="badge">%s</b><bdi>%s</bdi></li>`, s.Class, s.Mark, s.Name)
	}
	m.line(`</ul>`)
	if p.Chart.hasGaps() {
		m.line(`<p class="key">Dots carry the last known score through days when the empire's board was not heard,`)
		m.line(`or it was outside the top twenty.</p>`)
	}
	m.line(`</section>`)
}

func (p Page) news(m *markup) {
	const most = 8
	if len(p.News) == 0 {
		return
	}
	m.section("news", "News")
	m.line(`<ul class="news">`)
	for _, item := range p.News[:min(len(p.News), most)] {
		m.line(`<li><small>%s</small><span>%s</span></li>`, item.At.Format("2 Jan"), item.Text)
	}
	m.line(`</ul></section>`)
}
