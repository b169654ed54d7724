package bulletin

import (
	_ "embed"
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

//go:embed frontier.css
var frontierStyle string

const (
	// replayNights is the most nights that the page replays, and replayLines the most events that it tells of them all.
	replayNights, replayLines = 60, 240
	sideHues                  = 20 // as many as frontier.css has
)

// sections adds one for each sector. There is no script: the chosen radio button sets the
// style variable --n, and each part of the picture knows between which nights it shows.
func (f Frontier) sections(m *markup) {
	if f.FrontierHistory == nil {
		return
	}
	nights := f.Nights[max(len(f.Nights)-replayNights, 0):]
	m.WriteString("<style>\n" + frontierStyle)
	for _, night := range nights {
		m.line(`.war:has([value="%d"]:checked){--n:%[1]d!important;.n%[1]d{display:block}}`, night.Night)
	}
	m.line(`</style>`)
	sectors := f.sectorsInPlay()
	for _, sector := range sectors {
		title := frontierTitle
		if len(sectors) > 1 {
			title += ": " + sector.SectorName
		}
		m.line(`<section class="war" style="--n:%d"><div><h2>%s</h2><p>%s</p>`, f.Night, title, f.status())
		drawSector(m, sector, nights)
		f.replay(m, sector, nights)
		m.line(`</div><div><h2>The race for crowns</h2>`)
		crownChart(m, sector, f.Nights)
		f.sides(m, sector)
		m.line(`</div></section>`)
	}
}

func (f Frontier) replay(m *markup, sector *frontier.View, nights []galaxy.PastNight) {
	if len(nights) == 0 {
		return
	}
	m.line(`<fieldset><legend>Replay: choose a night, then step with the arrow keys</legend>`)
	for i, night := range nights {
		checked := ""
		if i == len(nights)-1 {
			checked = " checked"
		}
		m.line(`<label><input type="radio" name="s%d" value="%d"%s>%[2]d</label>`, sector.Sector, night.Night, checked)
	}
	m.line(`</fieldset><div class="told">`)
	most := min(max(replayLines/len(nights)/len(f.Sectors), 1), 3)
	for i := range nights {
		var told []string
		for _, line := range f.headlines(sector, &nights[i], most) {
			told = append(told, line.Text)
		}
		if told == nil {
			told = []string{"All was quiet."}
		}
		m.line(`<p class="n%d"><b>Night %[1]d.</b> %s</p>`, nights[i].Night, strings.Join(told, " "))
	}
	m.line(`</div>`)
}

func (f Frontier) sides(m *markup, v *frontier.View) {
	if len(v.Sides) == 0 {
		m.line(`<p>Nobody holds a system yet. Be the first!</p>`)
		return
	}
	m.line(`<table><thead><tr><th>#</th><th>%s</th><th>Crowns</th></tr></thead><tbody>`, f.sideHeading())
	for i, side := range v.Sides {
		if side.Sector == v.Sector {
			m.line(`<tr class="k%d"><td>%d</td><td><b>%c</b><bdi>%s</bdi> <small>%s, +%d a night</small></td><td>%s</td></tr>`,
				side.Look%sideHues, i+1, starmap.Style(side.Look).Mark, side.Name,
				text.Count(int64(side.Systems), "system", "systems"), side.Nightly, text.Commas(side.Crowns))
		}
	}
	m.line(`</tbody></table>`)
}

// crownChart draws each side's crowns night by night, with a line at the night that the replay shows.
func crownChart(m *markup, v *frontier.View, nights []galaxy.PastNight) {
	const left, right, top, bottom, gridLines = 44.0, 408.0, 10.0, 170.0, 4
	if len(nights) == 0 {
		return
	}
	first, last, best := nights[0].Night-1, nights[len(nights)-1].Night, int64(0)
	for _, side := range v.Sides {
		best = max(best, side.Crowns)
	}
	step, across := roundStep((best+gridLines-1)/gridLines), (right-left)/float64(last-first)
	y := func(crowns int64) float64 { return bottom - (bottom-top)*float64(crowns)/float64(step*gridLines) }
	m.line(`<svg viewBox="0 0 416 196" role="img" aria-label="Each side's crowns, night by night">`)
	for crowns := int64(0); crowns <= step*gridLines; crowns += step {
		m.line(`<line x1="%v" x2="%v" y1="%.1f" y2="%.1[3]f"/><text x="%v" y="%.1f" text-anchor="end">%s</text>`,
			left, right, y(crowns), left-6, y(crowns)+4, widget.Compact(crowns, 5))
	}
	m.line(`<text x="%v" y="190">%d</text><text x="%v" y="190" text-anchor="end">Night %d</text>`, left, first, right, last)
	m.line(`<path class="now" d="M%v %vV%v" style="translate:calc((var(--n) - %d)*%.3fpx)"/>`, left, top, bottom, first, across)
	for i := len(v.Sides) - 1; i >= 0; i-- {
		side := v.Sides[i]
		if side.Sector != v.Sector {
			continue
		}
		var points []string
		if first == 0 {
			points = append(points, fmt.Sprint(left, ",", bottom))
		}
		for _, night := range nights {
			crowns := standingAfter(&night, side.ID).Crowns
			points = append(points, fmt.Sprintf("%.0f,%.1f", left+across*float64(night.Night-first), y(crowns)))
		}
		m.line(`<polyline class="k%d" points="%s"/>`, side.Look%sideHues, strings.Join(points, " "))
	}
	m.line(`</svg>`)
}

func standingAfter(night *galaxy.PastNight, side frontier.SideID) frontier.Standing {
	return (&frontier.View{Sides: night.Sides}).Standing(side)
}
