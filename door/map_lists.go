package door

import (
	"bytes"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// systemFinder moves the map's cursor while a name is typed.
type systemFinder struct {
	*mapScreen
	from  int
	typed []rune
}

func (f *systemFinder) Update(ev ansi.Event) ansi.Step {
	switch {
	case ev.Key == tcell.KeyEscape:
		f.cursor = f.from
		return ansi.Close()
	case ev.Key == tcell.KeyEnter:
		if f.match() == 0 {
			f.cursor = f.from
			f.setStatus(ansi.Warn(fmt.Sprintf("No system here is called %q. Press A for a list.", string(f.typed))))
		}
		return ansi.Close()
	case ev.Key == tcell.KeyRune && len(f.typed) < 2*frontier.MaxName:
		f.typed = append(f.typed, ev.Rune)
	case (ev.Key == tcell.KeyBackspace || ev.Key == tcell.KeyDelete) && len(f.typed) > 0:
		f.typed = f.typed[:len(f.typed)-1]
	}
	if id := f.match(); id != 0 {
		f.cursor = id
	}
	return ansi.Stay()
}

// match returns a system whose name begins with what is typed, or else one whose name has it, or 0.
func (f *systemFinder) match() int {
	typed := bytes.TrimSpace(ansi.AppendFolded(nil, string(f.typed)))
	if len(typed) == 0 {
		return f.from
	}
	for _, fits := range []func(name, typed []byte) bool{bytes.Equal, bytes.HasPrefix, bytes.Contains} {
		for _, seen := range f.shown.Systems {
			if fits(ansi.AppendFolded(nil, seen.Name), typed) {
				return seen.ID
			}
		}
	}
	return 0
}

func (f *systemFinder) Draw(c *ansi.Canvas) {
	const prompt = "Find the system: "
	c.Ask(prompt, string(f.typed))
	f.drawPicture(c)
	f.drawPanel(c)
	typed := ansi.Strong(string(f.typed))
	if f.match() == 0 {
		typed = ansi.Bad(string(f.typed))
	}
	c.Put(0, noteRow, rule("", ""))
	c.Put(1, noteRow+1, prompt+typed)
	c.Cursor(1+len(prompt)+len(f.typed), noteRow+1)
	c.Put(1, noteRow+2, widget.Hint("Enter", "stay here")+"  "+widget.Hint("Esc", "back"))
}

// atlas lists the systems with their neighbours, under their holders, the caller's side first.
func (m *mapScreen) atlas() ansi.Screen {
	page := &widget.Text{Panel: widget.Panel{Title: "The systems of " + m.shown.SectorName, Width: widget.MaxWidth}}
	list := func(holder frontier.SideID, heading string) {
		for i := range m.shown.Systems {
			seen := &m.shown.Systems[i]
			if seen.Holder != holder {
				continue
			}
			if heading != "" {
				page.Body, heading = append(page.Body, ansi.Title(heading+":")), ""
			}
			line := ansi.Strong(seen.Name) + ", " + m.rules.Frontier.Rings[seen.Ring].Name
			if seen.Besieged() {
				line += ansi.Bad(", besieged")
			}
			page.Body = append(page.Body, line+"; next to "+m.neighbours(seen)+".")
		}
	}
	if m.atHome() {
		list(m.shown.Side, m.ours("Ours", "Yours"))
	}
	for _, side := range m.shown.Sides {
		if side.ID != m.shown.Side {
			list(side.ID, "Held by "+side.Name)
		}
	}
	list(frontier.Nobody, "Free")
	return page
}

func (m *mapScreen) raceTable() ansi.Screen {
	const barWidth = 14
	table := &widget.Table{
		Panel: widget.Panel{Title: "The race for crowns", Note: m.season(), Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "#", Width: 3, Right: true}, {Title: m.ours("Galaxy", "Empire")},
			{Title: "Crowns", Width: 6, Right: true}, {Width: barWidth},
			{Title: "A night", Width: 7, Right: true}, {Title: "Systems", Width: 7, Right: true}},
		Empty: "Nobody has landed yet. The first night's claims begin the race.",
	}
	if leader := m.shown.Overreacher; leader != frontier.Nobody {
		table.Intro = []string{ansi.Warn(fmt.Sprintf("%s leads by over %d%%, so everyone fights it %d%% harder.",
			m.sideName(leader), m.rules.Frontier.OverreachLead, m.rules.Frontier.OverreachBonus))}
	}
	for i, side := range m.shown.Sides {
		look := starmap.Style(side.Look)
		if side.ID == m.known.Map.Side {
			table.Start = i
		}
		table.Rows = append(table.Rows, []string{text.Place(side.Place(i)), look.Badge(side.Name), shortFigure(side.Crowns),
			look.Paint(widget.Bar(side.Crowns, max(1, m.shown.Sides[0].Crowns), barWidth)), change(side.Nightly, 7), fmt.Sprint(side.Systems)})
	}
	return table
}

func (m *mapScreen) mapHelp() ansi.Screen {
	f, k := m.rules.Frontier, ansi.Key
	return &widget.Text{Panel: widget.Panel{Title: "How the Frontier is won", Width: widget.MaxWidth}, Body: []string{
		fmt.Sprintf("Each system pays its holder crowns every night: %d on the rim, %d in the middle and %d at the core. "+
			"Anyone may land on the rim. The rest are reached by a lane from a system that you hold.",
			f.Rings[frontier.Rim].Crowns, f.Rings[frontier.Middle].Crowns, f.Rings[frontier.Core].Crowns), "",
		fmt.Sprintf("All orders are fought out together at the close, with %d%% luck either way. Rivals cannot see yours, "+
			"nor you theirs, so send more than seems enough. A free system falls in one night, and a held one in two.", f.LuckPercent), "",
		"Forces on the map draw wages and do not defend your realm. Yours may cost " + text.Commas(m.known.Limit) +
			" credits in all, which grows with your score.", "",
		ansi.Drawn(k("Arrows")+" move, and "+k("Tab")+" or ") + k("N") + " goes to the next system that needs you. " + k("F") +
			" finds one by name, and " + k("A") + " lists them all. " + k("C") + " cancels today's orders for a system.", "",
		starmap.Legend(), ansi.Drawn(starmap.PublicLegend()),
	}}
}
