package door

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game/text"
)

// The dashboard's two columns of boxes, and the columns of figures in them.
const (
	leftWidth   = 38
	rightWidth  = ansi.Width - leftWidth
	valueWidth  = 12
	changeWidth = 10
	lowerRows   = 6
	keyRows     = 3
)

// dashboard is a turn on one screen.
type dashboard struct {
	*visit
	keys widget.KeyGrid
	face *ansi.Art // the chancellor's, once it is wanted
}

func (v *visit) dashboard() ansi.Screen { return &dashboard{visit: v} }

// actions lists the keys that the ruleset has a use for.
func (d *dashboard) actions() []widget.Item {
	var items []widget.Item
	add := func(offered bool, key rune, label string, screen func() ansi.Screen) {
		if offered {
			items = append(items, widget.Item{Key: key, Label: label, Do: func() ansi.Step {
				d.reloadBy(d.loadAfterAction) // prices, pirates and armadas change without the player's own empire changing
				if why := d.shut(key); why != "" {
					d.setStatus(why)
					return ansi.Stay()
				}
				return ansi.Open(screen())
			}})
		}
	}
	r := d.rules
	add(true, 'B', "Buy", d.shop)
	add(true, 'C', "Colonise", d.colonies)
	add(true, 'T', "Treasury", d.treasury)
	add(r.Market != nil, 'X', "Market", d.market)
	add(r.Research != nil, 'L', "Labs", d.labs)
	add(r.Court != nil, 'H', "House", d.house)
	add(true, 'A', "Attack", d.attack)
	add(true, 'E', "Espionage", d.espionage)
	add(r.Diplomacy != nil, 'P', "Pacts", d.diplomacy)
	add(true, 'F', "Fleets", d.fleets)
	add(true, 'M', "Mail", d.mail)
	add(true, 'D', "Dispatches", d.notices)
	add(true, 'S', "Scores", d.scores)
	add(true, 'G', "Galaxies", d.galaxies)
	add(true, 'N', "News", d.news)
	add(true, 'W', "Who's on", d.who)
	add(true, 'O', "Options", d.options)
	add(true, '?', "Help", d.help)
	return items
}

func (d *dashboard) layKeys() {
	d.keys.Items = d.actions()
	d.keys.Columns = (len(d.keys.Items) + keyRows - 1) / keyRows
	if d.thread != nil {
		d.keys.Items, d.keys.Columns = d.taughtKeys(d.keys.Items), taughtColumns
	}
}

func (d *dashboard) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		d.layKeys()
		return ansi.Stay()
	}
	if step, taken := d.threadKey(ev); taken {
		return step
	}
	if step, taken := d.keys.Update(ev); taken {
		return step
	}
	switch {
	case d.view.Hold.Holds() && (ev.Key == tcell.KeyEnter || ev.Letter() == 'R' || ev.Letter() == 'K'):
		d.setStatus(mustWait)
	case ev.Key == tcell.KeyEnter && d.enterWasDoubled() && d.empire.TurnsLeft > 0:
		d.setStatus("Press " + ansi.Key("Enter") + " again to end the turn.")
	case ev.Key == tcell.KeyEnter:
		d.steward.byHand = true
		d.endTurn()
	case ev.Letter() == 'R':
		d.steward.byHand = true
		d.runTurns()
	case ev.Letter() == 'K' && d.stewardsTask() != "":
		return d.callSteward()
	case ev.Letter() == 'K':
		return d.takeAdvice()
	case ev.Letter() == frontierKey:
		return ansi.Open(d.frontierMap())
	case ev.Letter() == councilKey && d.rules.Council != nil:
		return d.reopenCouncil()
	case ev.Letter() == 'Q':
		return ansi.Quit()
	}
	return ansi.Stay()
}

func (d *dashboard) Draw(c *ansi.Canvas) {
	c.Reply(d.status)
	d.drawBanner(c)
	if d.thread != nil {
		d.drawFirstDays(c)
		return
	}
	realm := d.realm()
	upper := ansi.Rect{Y: 1, W: leftWidth, H: len(realm.Rows) + 2}
	lower := ansi.Rect{Y: upper.Y + upper.H - 1, W: leftWidth, H: lowerRows + 2}
	beside := func(r ansi.Rect) ansi.Rect { return ansi.Rect{X: leftWidth, Y: r.Y, W: rightWidth, H: r.H} }
	realm.Draw(c, upper)
	d.forces().Draw(c, beside(upper))
	if !d.onDashboard() {
		// A panel has the keys, and the room of the lower boxes.
		c.SetFold(lower.Y + 1)
		c.Put(1, ansi.Rows-1, ansi.Cut(d.advisorLine(false), ansi.Width-1))
		return
	}
	d.planets().Draw(c, lower)
	notices := d.drawFrontier(c, beside(lower))
	d.drawNotices(c, notices)
	c.Put(leftWidth, notices.Y, ansi.Frame("├"))
	c.Put(ansi.Width-1, notices.Y, ansi.Frame("┤"))
	c.Put(0, lower.Y, ansi.Frame("├"))
	c.Put(leftWidth-1, lower.Y, ansi.Frame("┤├"))
	c.Put(ansi.Width-1, lower.Y, ansi.Frame("┤"))

	bottom := lower.Y + lower.H - 1
	for i, words := range []string{d.safety(), d.season()} {
		if words != "" {
			c.Put(2+i*leftWidth, bottom, " "+words+" ")
			c.Say(words + ".")
		}
	}
	keys := ansi.Rect{X: 1, Y: min(bottom+4, ansi.Rows-1-keyRows), W: ansi.Width - 1, H: keyRows}
	counsel, spare := bottom+2, bottom+1
	if counsel == keys.Y-1 {
		counsel, spare = spare, counsel // the line that is mostly blank sets the keys apart
	}
	d.drawSpareLine(c, spare)
	c.Lines(ansi.Rect{X: 1, Y: counsel, W: keys.W, H: 1}, d.advisorLine(true))
	d.keys.Draw(c, keys)
	d.drawLastRow(c)
}

func (d *dashboard) drawSpareLine(c *ansi.Canvas, y int) {
	reminder := d.councilReminder()
	if d.thread != nil && d.thread.Day == 1 && d.thread.next != nil { // the chancellor comes to it in good time
		reminder = ""
	}
	reminder = cmp.Or(reminder, d.threatReminder())
	if urgent := d.alertLine(); urgent != "" {
		c.Put(1, y, ansi.Cut(urgent, ansi.Width-1))
		c.Highlight(0, y, ansi.Width)
	} else {
		c.Put(1, y, ansi.Cut(cmp.Or(d.status, reminder), ansi.Width-1))
	}
	if reminder != "" {
		c.Say(reminder)
	}
}

func (d *dashboard) drawBanner(c *ansi.Canvas) {
	e := d.empire
	place, spoken := fmt.Sprintf("#%d of %d", d.view.Rank, d.view.Of), fmt.Sprintf("rank %d of %d", d.view.Rank, d.view.Of)
	if d.view.Rank == 0 {
		place, spoken = "disqualified", "disqualified"
	}
	standing := fmt.Sprintf("%s  %s  %s pts", ansi.Strong(e.Name), place, widget.Compact(d.view.Score, 7))
	turns := fmt.Sprintf("Turn %d  %d left", e.TotalTurns+1, e.TurnsLeft)
	clock := d.clock.caption()
	if d.clock.short() {
		clock = ansi.Warn(clock)
	}
	right := strings.TrimSpace(turns + "  " + clock)
	titled := ansi.Title("GALACTIC DYNASTY") + "  " + standing
	if ansi.Len(titled)+ansi.Len(right) <= ansi.Width-4 {
		standing = titled
	}
	widget.Banner(c, standing, right)
	c.Say(fmt.Sprintf("%s: %s, score %s. Turn %d, with %d left today.",
		e.Name, spoken, text.Commas(d.view.Score), e.TotalTurns+1, e.TurnsLeft))
	if clock != "" {
		c.Aside("Time left: " + clock + ".")
	}
}

func (d *dashboard) drawLastRow(c *ansi.Canvas) {
	const room = ansi.Width - 8
	k := ansi.Key
	row, rest := k("[Enter]")+" End the turn   "+k("[R]")+"un turns", " until something needs you"
	if d.empire.TurnsLeft == 0 {
		row, rest = "Your turns are done for today.", ""
		if d.councilWaits() {
			row = "Your turns are done.   " + k("[U]") + " The council waits"
		}
	}
	if d.view.Hold.Holds() {
		row, rest = "You can look around and write.", ""
	} else if task := d.stewardsTask(); task != "" {
		rest = "   " + k("[K]") + " " + task
		if ansi.Len(row+rest) > room { // the council has its reminder above
			row = "No turns left."
		}
	} else if l := d.lessonInHand(); l != nil && (d.thread.offer.runs || d.advice.Action == nil) {
		rest = "   " + k("[K]") + " " + l.title
	} else if choice := d.advisedChoice(); choice != "" {
		rest = "   " + k("[K]") + " " + choice
	} else if s, offered := d.suggestion(); offered {
		// Words give way one by one, so that the price is never cut.
		rest = "   " + k("[K]") + " " + s.verb + " " + s.what
		if ansi.Len(row+rest) > room {
			row = k("[Enter]") + " End turn   " + k("[R]") + "un"
			if d.empire.TurnsLeft == 0 {
				row = "No turns left."
			}
		}
		if ansi.Len(row+rest) > room {
			rest = "   " + k("[K]") + " " + s.what
		}
	}
	if item, lit := d.keys.Lit(); lit {
		row, rest = k("[Enter]")+" "+item.Label, "   "+k("[Esc]")+" Back to the turn"
	}
	c.Lines(ansi.Rect{X: 1, Y: ansi.Rows - 1, W: ansi.Width - 1, H: 1}, ansi.Left(row+rest, room)+" "+k("[Q]")+"uit")
	c.Ask("Command: ", "")
}
