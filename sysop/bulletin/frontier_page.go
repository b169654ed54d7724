package bulletin

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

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

func (f Frontier) replayed() []galaxy.PastNight { return f.Nights[max(len(f.Nights)-replayNights, 0):] }

// style runs the replay, which has no script: the chosen radio button sets the
// style variable --n, and each part of the picture knows between which nights it shows.
func (f Frontier) style() string {
	if f.FrontierHistory == nil {
		return ""
	}
	m := &markup{}
	for _, night := range f.replayed() {
		m.line(`.war:has([value="%d"]:checked){--n:%[1]d!important;.n%[1]d{display:block}}`, night.Night)
	}
	return frontierStyle + m.String()
}

// sections adds one for each sector.
func (f Frontier) sections(m *markup, boards []BoardRow) {
	if f.FrontierHistory == nil {
		return
	}
	m.line(`<div id="map">`)
	sectors := f.sectorsInPlay()
	for _, sector := range sectors {
		title := frontierTitle
		if len(sectors) > 1 {
			title += ": " + sector.SectorName
		}
		m.line(`<section class="war" style="--n:%d"><div><h2>%s</h2><p>%s`, f.Night, title, f.shown())
		if !f.Closes.IsZero() {
			m.line(`Orders for night %d close %s.`, f.Tonight, deadline(f.Closes.In(f.Date.Location())))
		}
		m.line(`</p>`)
		drawSector(m, sector, f.replayed())
		f.replay(m, sector, f.replayed())
		m.line(`</div><div><h2>The race for crowns</h2>`)
		m.line(`<p>Forces are sent in secret by day, and meet at night. Each system then pays its holder in crowns.</p>`)
		if chart := crownChart(sector, f.Nights); len(chart.Series) > 0 {
			chart.draw(m)
		}
		f.sides(m, sector, boards)
		m.line(`</div></section>`)
	}
	m.line(`</div>`)
}

func (f Frontier) replay(m *markup, sector *frontier.View, nights []galaxy.PastNight) {
	if len(nights) == 0 {
		return
	}
	m.line(`<fieldset><legend>Replay the war, night by night</legend>`)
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

func (f Frontier) sides(m *markup, v *frontier.View, boards []BoardRow) {
	if len(v.Sides) == 0 {
		m.line(`<p>Nobody holds a system yet. <a href="#join">Be the first!</a></p>`)
		return
	}
	m.tableHead(f.sideHeading(), "Crowns")
	placed := 0
	for _, side := range v.Sides {
		rank := 0
		out := slices.ContainsFunc(boards, func(b BoardRow) bool { return b.Disqualified && frontier.SideID(b.Node) == side.ID })
		if !out {
			placed++
			rank = placed
		}
		if side.Sector == v.Sector {
			m.line(`%s<td><b class="badge k%d">%c</b><bdi>%s</bdi>%s`, rowStart(rank), side.Look%sideHues,
				starmap.Style(side.Look).Mark, side.Name, markIf(out, disqualifiedTag))
			m.line(`<small class="under">%s</small></td><td>%s</td></tr>`, holdings(v, side), text.Commas(side.Crowns))
		}
	}
	m.line(`</tbody></table>`)
}

// holdings is the map in words.
func holdings(v *frontier.View, side frontier.Standing) string {
	var names []string
	for i := range v.Systems {
		if v.Systems[i].Holder == side.ID {
			names = append(names, v.Systems[i].Name)
		}
	}
	if names == nil {
		return "Holds no system"
	}
	return fmt.Sprintf("+%d a night from %s", side.Nightly, strings.Join(names, ", "))
}

// crownChart has each side's crowns night by night, from the night on which it last entered the race.
func crownChart(v *frontier.View, nights []galaxy.PastNight) Chart {
	if len(nights) == 0 {
		return Chart{}
	}
	c := Chart{About: "Each side's crowns, night by night.", Replayed: true,
		From: float64(nights[0].Night - 1), To: float64(nights[len(nights)-1].Night)}
	c.Ticks = ticks(c.From, c.To, func(night int64) string {
		if night == int64(c.From) {
			return fmt.Sprint("Night ", night)
		}
		return fmt.Sprint(night)
	})
	for _, side := range v.Sides {
		s := Series{Name: side.Name, Class: fmt.Sprint("k", side.Look%sideHues), Mark: string(starmap.Style(side.Look).Mark)}
		if c.From == 0 {
			s.Points = []Point{{}}
		}
		for i := range nights {
			at := slices.IndexFunc(nights[i].Sides, func(then frontier.Standing) bool { return then.ID == side.ID })
			if at < 0 {
				s.Points = nil
			} else {
				s.Points = append(s.Points, Point{float64(nights[i].Night), nights[i].Sides[at].Crowns})
			}
		}
		if side.Sector == v.Sector && s.Points != nil {
			c.Series = append(c.Series, s)
		}
	}
	return c
}

func standingAfter(night *galaxy.PastNight, side frontier.SideID) frontier.Standing {
	return (&frontier.View{Sides: night.Sides}).Standing(side)
}
