package door

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// The map screen's rows, under the banner and the picture.
const (
	raceRow    = 1 + starmap.Height
	panelRow   = raceRow + 2 // the rule with the system's name
	panelLines = 4
	noteRow    = panelRow + panelLines + 1
	labelWidth = 9
)

// The race has two rows of so many columns, or of one more where that shows more sides.
const raceColumns, mostLeaders, raceGap = 3, 8, 2

// nightClock says when tonight's orders close.
func (v *visit) nightClock(front *galaxy.Frontier) string {
	if front.Closes.IsZero() {
		return "No night is due"
	}
	if left := front.Closes.Sub(v.now()); left > 0 {
		return fmt.Sprintf("Night %d closes in %s", front.Tonight, text.Countdown(left))
	}
	return fmt.Sprintf("Night %d has closed", front.Tonight)
}

// rule is a line across the screen, with words at each end.
func rule(left, right string) string {
	if right != "" {
		right = " " + right + " "
	}
	if left != "" {
		left = " " + ansi.Cut(left, ansi.Width-4-ansi.Len(right)) + " "
	}
	return ansi.Frame("─") + left + ansi.Frame(strings.Repeat("─", max(0, ansi.Width-2-ansi.Len(left+right)))) + right + ansi.Frame("─")
}

// drawPicture draws all that is above the panel. It says nothing.
func (m *mapScreen) drawPicture(c *ansi.Canvas) {
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	title, clock := ansi.Title("THE FRONTIER")+"  "+ansi.Strong(m.empire.Name), m.clock.caption()
	if m.hasSectors() {
		title = ansi.Title("THE FRONTIER") + "  " + ansi.Strong(m.shown.SectorName)
	}
	if m.clock.short() {
		clock = ansi.Warn(clock)
	}
	widget.Banner(c, title, strings.TrimSpace(m.nightClock(m.known)+"   "+clock))
	top := 1
	if len(m.leaders(mostLeaders)) <= raceColumns {
		top++ // the race needs only one row
	}
	starmap.Draw(m.shown, starmap.Options{Cursor: m.cursor, Target: m.known.Target, Ruler: m.empire.ID}).Put(c, 0, top)
	m.drawRace(c)
}

// leaders lists at most so many of the shown sector's sides, best first, and always the caller's own.
func (m *mapScreen) leaders(most int) []frontier.Standing {
	sides := slices.DeleteFunc(slices.Clone(m.shown.Sides), func(s frontier.Standing) bool { return s.Sector != m.shown.Sector })
	if own := slices.IndexFunc(sides, func(s frontier.Standing) bool { return s.ID == m.shown.Side }); own >= most {
		sides[most-1] = sides[own]
	}
	return sides[:min(most, len(sides))]
}

func (m *mapScreen) drawRace(c *ansi.Canvas) {
	sides, columns := m.leaders(mostLeaders), raceColumns
	if len(sides) > 2*columns {
		columns++
	}
	top := raceRow
	if len(sides) <= columns {
		top++
	}
	badges, crowns, widths := make([]string, len(sides)), make([]string, len(sides)), make([]int, columns)
	for i, side := range sides {
		badges[i], crowns[i] = starmap.Style(side.Look).Badge(shortSideName(side.Name)), " "+ansi.Strong(widget.Compact(side.Crowns, 5))
		widths[i%columns] = max(widths[i%columns], ansi.Len(badges[i]+crowns[i])+raceGap)
	}
	const unit = " crowns"
	if len(sides) > 0 && sum(widths)+len(unit) <= ansi.Width {
		crowns[0] += unit
		widths[0] += len(unit)
	}
	fitColumns(widths, ansi.Width)
	for i, side := range sides {
		entry := ansi.Cut(badges[i], widths[i%columns]-raceGap-ansi.Len(crowns[i])) + crowns[i]
		x, y := 1+sum(widths[:i%columns]), top+i/columns
		c.Put(x, y, entry)
		if side.ID == m.shown.Side {
			c.Highlight(x-1, y, ansi.Len(entry)+2)
		}
	}
}

// fitColumns narrows the widest columns, or widens the narrowest, until they fill the room.
func fitColumns(widths []int, room int) {
	for sum(widths) > room {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	for sum(widths) < room {
		widths[slices.Index(widths, slices.Min(widths))]++
	}
}

func sum(widths []int) (total int) {
	for _, w := range widths {
		total += w
	}
	return total
}

// shortSideName drops the word that nearly every board's name ends in.
func shortSideName(name string) string { return strings.TrimSuffix(name, " BBS") }

func (m *mapScreen) Draw(c *ansi.Canvas) {
	if c.Plain() {
		m.say(c)
		return
	}
	m.drawPicture(c)
	m.drawPanel(c)
	c.Put(0, noteRow, rule(m.note(), ""))
	k := ansi.Key
	orders := k("[S]") + "end  " + k("[R]") + "ecall  " + k("[C]") + "ancel  " + k("[B]") + "uild"
	room := "Room to send: " + ansi.Strong(widget.Compact(m.known.Room, 9)) + " credits' worth"
	if m.CloseNight != nil {
		orders, room = orders+"  "+k("[Z]")+" Close the night", "Room: "+ansi.Strong(widget.Compact(m.known.Room, 9))
	}
	c.Put(1, noteRow+1, ansi.Left(orders, ansi.Width-2-ansi.Len(room))+room)
	c.Put(1, noteRow+2, strings.Join(m.otherKeys(), "  "))
}

func (m *mapScreen) otherKeys() []string {
	k := ansi.Key
	keys := []string{ansi.Drawn(k("Tab")+" next") + ansi.Spoken("[N]ext"), k("[F]") + "ind", k("[T]") + "able",
		k("[L]") + "ast night", k("[W]") + "ar room"}
	if m.hasSectors() {
		keys = append(keys, k("[O]")+"thers")
	}
	return append(keys, k("[?]")+" Help", ansi.Drawn(k("Esc")+" back")+ansi.Spoken("[Q] Back"))
}

// note answers the last key, or else has the commander's words.
func (m *mapScreen) note() string {
	f := m.known
	switch target := f.Map.System(f.Target); {
	case m.status != "":
		return m.status
	case f.Awaited:
		return ansi.Warn("Last night's result is still on its way.") + " You can give orders meanwhile."
	case target != nil && f.Commander.ID == m.empire.ID && target.Holder == f.Map.Side && !target.Besieged():
		return "Your target, " + ansi.Strong(target.Name) + ", cannot fall tonight. " + ansi.Key("W") + " lets you pin another."
	case target != nil && f.Rallying != "":
		return ansi.Accent(cmp.Or(f.Commander.Name, "The commander")+" pins ") + ansi.Strong(target.Name) + `: "` + f.Rallying + `"`
	case target != nil:
		return ansi.Accent(cmp.Or(f.Commander.Name, "The commander")+" pins ") + ansi.Strong(target.Name)
	case m.counsel != "" && m.attention()[0] == m.advised && frontier.Ordered(m.empire, m.advised) == game.Forces{}:
		return ansi.Accent("Your admiral: ") + m.counsel
	case m.rules.Protected(m.empire) && f.Map.ShutOut:
		return ansi.Warn("The rim is all taken,") + " so you may attack it even under protection."
	case m.rules.Protected(m.empire) && !slices.ContainsFunc(f.Map.Systems, freeOnRim):
		return "The rim is taken. Guard " + m.ours("ours", "yours") + " until protection ends, in " +
			text.Count(m.rules.ProtectionLeft(m.empire), "turn", "turns") + "."
	}
	return ""
}

func freeOnRim(seen frontier.Seen) bool {
	return seen.Ring == frontier.Rim && seen.Holder == frontier.Nobody
}

// say is the screen in plain mode. After the first time, only the passages that change are heard.
func (m *mapScreen) say(c *ansi.Canvas) {
	if !m.used || !m.atHome() {
		m.sayStandings(c)
	}
	c.Say("Room to send: " + text.Commas(m.known.Room) + " credits' worth.")
	seen := m.selected()
	lines := []string{m.systemHeading(seen) + "; " + m.holderWords(seen) + ".", "Lanes to " + m.neighbours(seen) + "."}
	for _, row := range m.panel(seen) {
		lines = append(lines, row.spoken())
	}
	c.Say(lines...)
	if m.status == "" && !m.used {
		c.Aside(m.note())
	}
	c.Reply(m.status)
	c.Say("[S]end  [R]ecall  [C]ancel  [B]uild  [A]ll systems", strings.Join(m.otherKeys(), "  "))
	if m.CloseNight != nil {
		c.Say("[Z] Close the night")
	}
	c.Ask("Frontier, at "+seen.Name+": ", "")
}

func (m *mapScreen) sayStandings(c *ansi.Canvas) {
	c.Say("The Frontier: " + m.shown.SectorName + ".")
	c.Aside(m.nightClock(m.known) + ".")
	var race []string
	for _, side := range m.leaders(4) {
		race = append(race, side.Name+" "+text.Commas(side.Crowns))
	}
	if len(race) > 0 {
		c.Say("Crowns: " + strings.Join(race, ", ") + ".")
	}
}
