package door

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/game/text"
)

// besideCrest is the column at which the words beside a crest begin.
const besideCrest = art.CrestColumns + 5

// housePage is one house on a whole screen: the caller's own, with its heirs, or another.
type housePage struct {
	*visit
	shown galaxy.ListedHouse
	own   bool
	crest *ansi.Art
}

// house is the caller's. In a season without houses there is only the succession.
func (v *visit) house() ansi.Screen {
	if v.rules.Houses == nil {
		return v.succession()
	}
	p := &housePage{visit: v, own: true}
	if err := p.loadOwn(); err != nil {
		v.alert = ansi.Warn(widget.Sentence(err))
		return v.succession()
	}
	return p
}

func (p *housePage) loadOwn() error {
	h, err := p.session.House()
	if err == nil {
		p.shown = galaxy.ListedHouse{House: h, Empire: p.empire.Ref(), Ruler: p.empire.Ruler.Name}
		p.crest = p.picture(art.Crest(h.Crest))
	}
	return p.callerError(err)
}

// houses lists the board's by prestige.
func (v *visit) houses() ansi.Screen {
	roll, err := v.Galaxy.Houses()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	table := &widget.Table{
		Panel: widget.Panel{Title: "The houses of " + v.view.BBS, Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "House", Width: 22}, {Title: "Empire"}, {Title: "Rank", Width: 15},
			{Title: "Prestige", Width: 8, Right: true}},
		Empty: "No house has been founded yet.",
		Choose: func(row int) ansi.Step {
			return ansi.Open(&housePage{visit: v, shown: roll[row], crest: v.picture(art.Crest(roll[row].Crest))})
		},
	}
	for i, h := range roll {
		name, empire := ansi.Strong(h.Name), h.Empire.Name
		switch {
		case h.Computer:
			empire = ansi.Accent("computer")
		case empire == "":
			empire = ansi.Dim("none this season")
		case h.Empire.Is(v.empire.Ref()):
			name, table.Start = ansi.Title(h.Name), i
		}
		rank, _ := house.RankOf(h.Prestige)
		table.Rows = append(table.Rows, []string{name, empire, rank.Name, text.Commas(h.Prestige)})
	}
	return table
}

func (p *housePage) keys() []widget.Item {
	h := &p.shown.House
	keys := []widget.Item{
		{Key: 'C', Label: "Chronicle", Do: opens(func() ansi.Screen { return houseChronicle(h) })},
		{Key: 'T', Label: "Titles", Do: opens(func() ansi.Screen { return houseTitles(h) })},
		{Key: 'F', Label: "Feuds", Do: opens(func() ansi.Screen { return houseFeuds(h) })},
	}
	if !p.own {
		return keys
	}
	return append(keys, widget.Item{Key: 'S', Label: "Succession", Do: opens(func() ansi.Screen { return p.succession() })},
		widget.Item{Key: 'A', Label: "Arms and name", Do: opens(func() ansi.Screen { return p.changeArms(h) })})
}

// closesPage reports whether a key leaves a screen on which nothing is typed.
func closesPage(ev ansi.Event) bool { return ev.Key == tcell.KeyEscape || ev.Letter() == 'Q' }

func turnsPage(ev ansi.Event) bool { return ev.Key == tcell.KeyEnter || ev.Letter() == ' ' }

// pressKey does what the key's item does, if it has one.
func pressKey(keys []widget.Item, ev ansi.Event) ansi.Step {
	if at := slices.IndexFunc(keys, func(it widget.Item) bool { return it.Key == ev.Letter() }); at >= 0 {
		return keys[at].Do()
	}
	return ansi.Stay()
}

func (p *housePage) Update(ev ansi.Event) ansi.Step {
	switch {
	case ev.Refresh && p.own:
		_ = p.loadOwn() // the page stays as it was
		return ansi.Stay()
	case closesPage(ev), turnsPage(ev):
		return ansi.Close()
	case p.own:
		return pressKey(append(p.keys(), p.heirs()...), ev)
	}
	return pressKey(p.keys(), ev)
}

func (p *housePage) Draw(c *ansi.Canvas) {
	const honoursRows, titlesWidth = 3, 37
	h := &p.shown.House
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	widget.Banner(c, ansi.Title(strings.ToUpper(h.FullName())), p.clock.caption())
	c.Say(h.FullName())
	p.crest.DrawAt(c, 2, 2, art.Crest(h.Crest).Size())
	c.Lines(ansi.Rect{X: besideCrest, Y: 2, W: ansi.Width - besideCrest, H: art.CrestRows}, p.standing()...)

	y := 3 + art.CrestRows
	if p.own {
		y += p.drawHeirs(c, y)
	}
	left := ansi.Rect{Y: y, W: titlesWidth, H: honoursRows + 2}
	drawList(c, left, "Titles", ofSoMany(len(h.Titles), len(house.Titles)), titleLines(h, honoursRows))
	drawList(c, ansi.Rect{X: left.W, Y: y, W: ansi.Width - left.W, H: left.H}, "Feuds", "", feudLines(h, honoursRows))
	rest := ansi.Rect{Y: y + left.H, W: ansi.Width, H: ansi.Rows - 1 - y - left.H}
	drawList(c, rest, "Chronicle", "", latestEntries(h, rest.H-2, p.view.Season))
	drawKeyRow(c, p.keys(), "Esc", "Back")
}

func ofSoMany(n, of int) string { return fmt.Sprintf("%d of %d", n, of) }

// drawList draws lines in a box. Plain mode says them whole.
func drawList(c *ansi.Canvas, r ansi.Rect, title, note string, lines []string) {
	inside := widget.Box(c, r, title, note)
	c.Say(append([]string{title + ":"}, lines...)...)
	for i, line := range lines[:min(len(lines), inside.H)] {
		c.Put(inside.X, inside.Y+i, ansi.Cut(line, inside.W))
	}
}

// standing is the words beside the crest.
func (p *housePage) standing() []string {
	h := &p.shown
	rank, _ := house.RankOf(h.Prestige)
	head := "No ruler of the house holds a throne this season."
	if h.Ruler != "" {
		head = ansi.Title(rank.Style+" "+h.Ruler) + " of " + ansi.Strong(h.Empire.Name)
	}
	lines := []string{head, fmt.Sprintf("A %s under %s, founded in season %d.", rank.Name, art.CrestName(h.Crest), h.Founded),
		prestigeLine(h.Prestige), ""}
	if p.own {
		return append(lines, p.traitsText(p.empire.Ruler))
	}
	var deeds []string
	for _, deed := range []house.Deed{house.Crownings, house.Victories, house.Systems} {
		if h.Deeds[deed] > 0 {
			deeds = append(deeds, deed.Count(h.Deeds[deed]))
		}
	}
	return append(lines, ansi.Accent(strings.Join(deeds, ", ")))
}

func prestigeLine(prestige int64) string {
	const gaugeWidth = 16
	rank, next := house.RankOf(prestige)
	line := "Prestige " + ansi.Strong(text.Commas(prestige))
	if next.Name == "" {
		return line + ". There is no higher rank."
	}
	gauge := ansi.Accent(widget.Gauge(prestige-rank.Prestige, next.Prestige-rank.Prestige, gaugeWidth))
	return line + ansi.Spoken(";") + ansi.Drawn("  "+gauge+" ") + fmt.Sprintf(" a %s at %s", next.Name, text.Commas(next.Prestige))
}

// drawHeirs returns the rows that it took.
func (p *housePage) drawHeirs(c *ansi.Canvas, y int) int {
	var lines []string
	for _, heir := range p.heirs() {
		lines = append(lines, ansi.Key("["+string(heir.Key)+"]")+" "+ansi.Left(heir.Label, 19)+" "+heir.Detail)
	}
	e := p.empire
	note := fmt.Sprintf("%s is %d", e.Ruler.Name, e.Ruler.Age)
	if frailty := p.rules.Court.DeathChance(e.Ruler); frailty > 0 {
		note = ansi.Warn(fmt.Sprintf("%s, with a %d%% chance of dying this year", note, frailty))
	}
	title := "Heirs"
	if e.NamedHeir() < 0 {
		title = "Name an heir"
	}
	c.Say(note + ".")
	drawList(c, ansi.Rect{Y: y, W: ansi.Width, H: len(lines) + 2}, title, note, lines)
	return len(lines) + 2
}
