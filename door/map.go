package door

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// mapScreen is the Frontier: the picture, the race for crowns, and a panel on the system under the cursor.
type mapScreen struct {
	*visit
	known  *galaxy.Frontier // never nil, though the season may end under the screen
	shown  *frontier.View   // the side's own sector, or another as an onlooker sees it
	cursor int
	used   bool // a key has been pressed, so plain mode has said how the war stands

	// advised is where a computer would send forces, and counsel why. They stand in for a commander's pin.
	advised int
	counsel string

	firstClaim bool // the chancellor asks for more than is usual, since a newcomer's first night should go well
}

// frontierMap opens the map with its cursor on the system that most needs the caller.
func (v *visit) frontierMap() ansi.Screen { return v.frontierMapAt(0) }

func (v *visit) frontierMapAt(system int) ansi.Screen {
	if v.front == nil {
		return nil
	}
	return live{v.newMap(system)}
}

func (v *visit) newMap(system int) *mapScreen {
	m := &mapScreen{visit: v, known: v.front, shown: v.front.Map}
	if m.refresh(); m.shown.System(system) != nil {
		m.cursor = system
	}
	return m
}

// refresh takes in comrades' orders and new nights. After a fault the last map stays.
func (m *mapScreen) refresh() {
	front, err := m.session.Frontier()
	if m.callerError(err) != nil || front == nil {
		front = m.known
	}
	if m.atHome() || front.Map.Night != m.known.Map.Night {
		m.shown = front.Map
	}
	if m.cursor == 0 || front.Map.Night != m.known.Map.Night {
		m.cursor = 0
		m.advised, m.counsel = bot.Target(m.rules, front.Map)
		if seen := front.Map.System(m.advised); seen != nil && m.whyNotSend(seen) != "" {
			m.advised, m.counsel = 0, ""
		} else if seen != nil && m.partnerHolds(front, seen) {
			m.counsel = "Try " + seen.Name + ", though a treaty partner holds it."
		}
	}
	m.known = front
	if m.shown.System(m.cursor) == nil {
		m.cursor = m.attention()[0]
	}
}

func (m *mapScreen) atHome() bool { return m.shown == m.known.Map }

func (m *mapScreen) selected() *frontier.Seen { return m.shown.System(m.cursor) }

var arrows = map[tcell.Key]starmap.Direction{
	tcell.KeyUp: starmap.Up, tcell.KeyDown: starmap.Down, tcell.KeyLeft: starmap.Left, tcell.KeyRight: starmap.Right,
}

func (m *mapScreen) Update(ev ansi.Event) ansi.Step {
	m.used = m.used || !ev.Refresh
	if direction, isArrow := arrows[ev.Key]; isArrow {
		m.cursor = starmap.Toward(m.shown, m.cursor, direction)
		return ansi.Stay()
	}
	switch key := ev.Letter(); {
	case ev.Refresh:
		m.refresh()
	case ev.Key == tcell.KeyEscape, key == 'Q':
		return ansi.Close()
	case ev.Key == tcell.KeyTab, key == 'N':
		m.nextInNeed(1)
	case ev.Key == tcell.KeyBacktab:
		m.nextInNeed(-1)
	case key == 'S', ev.Key == tcell.KeyEnter && !m.enterWasDoubled():
		return m.command(m.send)
	case key == 'R':
		return m.command(m.recall)
	case key == 'C':
		return m.command(m.cancel)
	case key == 'B':
		return m.command(m.build)
	case key == 'F', key == '/':
		return ansi.Open(&systemFinder{mapScreen: m, from: m.cursor})
	case key == 'A':
		return ansi.Open(m.over(m.atlas()))
	case key == 'L':
		return ansi.Open(m.lastNight())
	case key == 'W':
		return ansi.Open(m.warRoom())
	case key == 'T':
		return ansi.Open(m.over(m.raceTable()))
	case key == 'O' && m.hasSectors():
		m.nextSector()
	case key == closeNightKey && m.CloseNight != nil:
		return m.closeNight()
	case key == '?':
		return ansi.Open(m.over(m.mapHelp()))
	}
	return ansi.Stay()
}

// command runs a key that gives orders, if any can be given.
func (m *mapScreen) command(do func() ansi.Step) ansi.Step {
	switch {
	case m.view.Hold.Holds():
		return m.refuse(mustWait)
	case !m.atHome():
		return m.refuse("You fight in " + m.known.Map.SectorName + ". Press Tab to go back there.")
	}
	return do()
}

func (m *mapScreen) refuse(why string) ansi.Step {
	m.setStatus(ansi.Warn(why))
	return ansi.Stay()
}

// order gives one of tonight's orders, and loads what it changed.
func (m *mapScreen) order(command frontier.Command) error {
	return m.afterOrder(m.session.Order(command))
}

func (m *mapScreen) afterOrder(err error) error {
	m.reload()
	m.refresh()
	return m.callerError(err)
}

func (m *mapScreen) nextInNeed(by int) {
	m.shown = m.known.Map
	list := m.attention()
	if at := slices.Index(list, m.cursor); at >= 0 {
		m.cursor = list[(at+by+len(list))%len(list)]
	} else {
		m.cursor = list[0]
	}
}

func (m *mapScreen) hasSectors() bool {
	return slices.ContainsFunc(m.known.Map.Sides, func(s frontier.Standing) bool { return s.Sector != m.known.Map.Sector })
}

func (m *mapScreen) nextSector() {
	history, err := m.Galaxy.Frontier()
	if m.callerError(err) != nil || history == nil {
		m.setStatus(ansi.Warn("The other sectors cannot be shown just now."))
		return
	}
	m.shown = history.Sectors[(m.shown.Sector+1)%len(history.Sectors)]
	m.cursor = m.shown.Systems[0].ID
	if m.shown.Sector == m.known.Map.Sector {
		m.nextInNeed(0)
	}
}

// overMap is a panel with the map behind it, in place of the dashboard.
type overMap struct {
	ansi.Screen
	behind *mapScreen
}

func (m *mapScreen) over(panel ansi.Screen) ansi.Screen { return &overMap{panel, m} }

func (o *overMap) Draw(c *ansi.Canvas) {
	if !c.Plain() {
		o.behind.drawPicture(c)
		c.SetFold(raceRow)
	}
	o.Screen.Draw(c)
}

// partnerHolds reports whether the caller has a treaty with a system's holder. A league's sides are boards, which sign none.
func (m *mapScreen) partnerHolds(front *galaxy.Frontier, seen *frontier.Seen) bool {
	side := front.Map.Standing(seen.Holder)
	return !front.InLeague && side.Name != "" && m.empire.Bound(game.Ref{ID: int64(side.ID), Name: side.Name})
}
