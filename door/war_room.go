package door

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// rosterRows is the most comrades, or systems, that the war room lists on its own screen.
const rosterRows = 7

// warRoomScreen has a side's command, its rulers and its wall. On a lone board it has the caller's forces, and a wall that rivals share.
type warRoomScreen struct {
	*visit
	room galaxy.WarRoom
}

func (v *visit) warRoom() ansi.Screen {
	room, err := v.session.WarRoom()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	return &warRoomScreen{v, room}
}

func (s *warRoomScreen) keys() []widget.Item {
	var keys []widget.Item
	add := func(offered bool, label string, screen func() ansi.Screen) {
		if offered {
			keys = append(keys, widget.Item{Key: rune(label[0]), Label: label, Do: opens(screen)})
		}
	}
	read, pin, reportable := "Read the wall", "Pin target", len(s.offences()) > 0
	if reportable && s.room.Elects {
		read, pin = "Read", "Pin" // the row has no room for more
	}
	add(true, "Write", s.writeOnWall)
	add(len(s.room.Wall) > 0, read, s.wholeWall)
	add(s.room.Elects, "Comrades", s.comrades)
	add(s.room.Elects, "Spies", s.pooledReports)
	add(s.room.Elects, "Vote", s.ballot)
	add(s.room.Elects && s.mayPin(), pin, s.pickPin)
	if reportable {
		keys = append(keys, tellSysopKey(s.pickOffence))
	}
	return keys
}

// mayPin is true for the commander, and for anyone while no person commands.
func (s *warRoomScreen) mayPin() bool {
	leader, found := s.commander()
	return !found || leader.Computer || leader.ID == s.empire.ID
}

func (s *warRoomScreen) commander() (galaxy.Comrade, bool) {
	at := slices.IndexFunc(s.room.Comrades, func(c galaxy.Comrade) bool { return c.ID == s.room.Commander.ID })
	if at < 0 {
		return galaxy.Comrade{}, false
	}
	return s.room.Comrades[at], true
}

func (s *warRoomScreen) Update(ev ansi.Event) ansi.Step {
	if s.front == nil || ev.Key == tcell.KeyEscape || ev.Letter() == 'Q' {
		return ansi.Close()
	}
	if ev.Refresh {
		if room, err := s.session.WarRoom(); s.callerError(err) == nil {
			s.room = room
		}
	}
	keys := s.keys()
	if at := slices.IndexFunc(keys, func(it widget.Item) bool { return it.Key == ev.Letter() }); at >= 0 {
		return keys[at].Do()
	}
	return ansi.Stay()
}

// after loads the game again once the caller has changed it, and words any error for them.
func (s *warRoomScreen) after(err error) error {
	s.reload()
	return s.callerError(err)
}

func (s *warRoomScreen) Draw(c *ansi.Canvas) {
	m := s.front.Map
	side := m.Standing(m.Side).Name
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	widget.Banner(c, ansi.Title("WAR ROOM")+"  "+ansi.Strong(side), s.clocks())
	c.Say("The war room of " + side + ".")
	y := 1
	box := func(title, note string, rows int, lines []string) {
		c.Say(title + ":")
		c.Lines(widget.Box(c, ansi.Rect{Y: y, W: ansi.Width, H: rows + 2}, title, note), lines...)
		if y > 1 {
			c.Put(0, y, ansi.Frame("├"))
			c.Put(ansi.Width-1, y, ansi.Frame("┤"))
		}
		y += rows + 1
	}
	readers := "every ruler here reads it"
	if s.room.Elects {
		command, roster := ansi.Wrap(widget.MaxWidth, s.commandLines()...), s.roster()
		box("Command", "", len(command), command)
		note := text.Count(int64(len(s.room.Comrades)), "ruler", "rulers")
		if slices.ContainsFunc(s.room.Comrades, func(c galaxy.Comrade) bool { return c.Computer }) {
			note += "; " + ansi.Accent("computers order at the close")
		}
		box("Comrades", note, len(roster), roster)
		readers = "no other board reads it"
	} else {
		postings := s.postings(s.empire.ID, rosterRows)
		box("Your forces", "room for "+widget.Compact(s.front.Room, 9)+" credits more", len(postings), postings)
	}
	rows := ansi.Rows - 3 - y
	box("The wall", readers, rows, s.wall(rows))
	drawKeyRow(c, s.keys(), "Q", "Back")
}

func (s *warRoomScreen) commandLines() []string {
	var who string
	switch leader, found := s.commander(); {
	case !found:
		who = "Nobody commands. Pin a target to take command."
	case leader.Computer:
		who = ansi.Strong(leader.Name) + ", a computer, commands until a person takes part."
	case leader.Votes == 0 && leader.ID == s.empire.ID:
		who = ansi.Good("You command") + " until the rulers vote for another."
	case leader.Votes == 0:
		who = ansi.Strong(leader.Name) + " commands until the rulers vote for another."
	case leader.ID == s.empire.ID:
		who = ansi.Good("You command") + ", with " + text.Count(int64(leader.Votes), "vote", "votes") + "."
	default:
		who = ansi.Strong(leader.Name) + " commands, with " + text.Count(int64(leader.Votes), "vote", "votes") + "."
	}
	if s.room.Vote == s.empire.ID {
		who += " You vote for yourself."
	} else if at := slices.IndexFunc(s.room.Comrades, func(c galaxy.Comrade) bool { return c.ID == s.room.Vote }); at >= 0 {
		who += " You vote for " + s.room.Comrades[at].Name + "."
	}
	target := s.front.Map.System(s.front.Target)
	if target == nil {
		return []string{who, "No target is pinned."}
	}
	f := s.front.Map.Forecast(s.rules, target, s.empire, game.Forces{})
	lines := []string{who, fmt.Sprintf("Target %s: our %s against %s, a %s chance so far.", ansi.Strong(target.Name),
		shortFigure(f.Strength), shortFigure(f.Against), oddsColour(f.Chance)(fmt.Sprint(f.Chance, "%")))}
	if s.front.Rallying != "" {
		lines = append(lines, ansi.Title(`"`+s.front.Rallying+`"`))
	}
	return lines
}

// roster lists the comrades who have earned most, and always the caller.
func (s *warRoomScreen) roster() []string {
	row := func(name, strength, share, crowns, orders string) string {
		return ansi.Left(name, 21) + ansi.Right(strength, 8) + "  " + ansi.Left(share, 11) + ansi.Right(crowns, 6) + "  " + ansi.Cut(orders, 25)
	}
	shown := slices.Clone(s.room.Comrades[:min(len(s.room.Comrades), rosterRows)])
	if own := slices.IndexFunc(s.room.Comrades, func(c galaxy.Comrade) bool { return c.ID == s.empire.ID }); own >= rosterRows {
		shown[rosterRows-1] = s.room.Comrades[own]
	}
	lines := []string{ansi.Accent(row("Ruler", "Strength", "Share", "Crowns", "Tonight"))}
	for _, c := range shown {
		share := ansi.Right(fmt.Sprint(c.Share, "%"), 4) + " " + ansi.Good(widget.Gauge(c.Share, 100, 6)) + ansi.Spoken("      ")
		lines = append(lines, row(s.comradeName(c), widget.Compact(s.rules.AttackStrength(c.Out), 8), share,
			widget.Compact(c.Crowns, 6), s.ordersOf(c.ID)))
	}
	return lines
}

func (s *warRoomScreen) comradeName(c galaxy.Comrade) string {
	switch {
	case c.ID == s.empire.ID:
		return ansi.Strong(c.Name)
	case c.Computer:
		return ansi.Accent(c.Name)
	}
	return c.Name
}

// eachPosting visits the systems where one of the side's rulers has forces, or has ordered some.
func (s *warRoomScreen) eachPosting(ruler int64, visit func(*frontier.Seen, frontier.Contingent)) {
	for i := range s.front.Map.Systems {
		seen := &s.front.Map.Systems[i]
		for _, c := range seen.Own {
			if c.Ruler == ruler {
				visit(seen, c)
			}
		}
	}
}

// ordersOf sums up a ruler's night in a few words.
func (s *warRoomScreen) ordersOf(ruler int64) string {
	var to, from, at []string
	s.eachPosting(ruler, func(seen *frontier.Seen, c frontier.Contingent) {
		switch {
		case c.Coming != game.Forces{}:
			to = append(to, seen.Name)
		case c.Recalled:
			from = append(from, seen.Name)
		default:
			at = append(at, seen.Name)
		}
	})
	some := func(names []string) string {
		if len(names) > 1 {
			return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
		}
		return names[0]
	}
	switch {
	case len(to) > 0:
		return ansi.Good("to " + some(to))
	case len(from) > 0:
		return "leaves " + some(from)
	case len(at) > 0:
		return "at " + some(at)
	}
	return ansi.Dim("at home")
}

// postings lists where a ruler's forces are tonight, in at most so many systems.
func (s *warRoomScreen) postings(ruler int64, most int) (lines []string) {
	s.eachPosting(ruler, func(seen *frontier.Seen, c frontier.Contingent) {
		var parts []string
		if c.Present != (game.Forces{}) {
			parts = append(parts, s.rules.Describe(c.Present))
		}
		if c.Recalled {
			parts = append(parts, ansi.Warn("recalled"))
		}
		if c.Coming != (game.Forces{}) {
			parts = append(parts, ansi.Good(s.rules.Describe(c.Coming)+" coming"))
		}
		lines = append(lines, ansi.Cut(ansi.Strong(ansi.Left(seen.Name, frontier.MaxName+2))+strings.Join(parts, "; "), widget.MaxWidth))
	})
	if len(lines) > most {
		return append(lines[:most-1], ansi.Accent(fmt.Sprintf("And %d more systems.", len(lines)-most+1)))
	}
	if len(lines) == 0 {
		return []string{"Nothing is on the map."}
	}
	return lines
}

func (s *warRoomScreen) postLines(p galaxy.Post) (lines []string) {
	const indent = 9
	lead := ansi.Accent(ansi.Right(ago(s.now(), p.At), indent-1)) + " "
	for _, line := range ansi.Wrap(widget.MaxWidth-indent, ansi.Strong(p.From.Name+":")+" "+p.Text) {
		lines, lead = append(lines, lead+line), ansi.Left("", indent)
	}
	return lines
}

// wall is the latest posts that fit in so many rows, the newest last.
func (s *warRoomScreen) wall(rows int) (lines []string) {
	for _, p := range s.room.Wall {
		post := s.postLines(p)
		if len(lines)+len(post) > rows {
			break
		}
		lines = append(post, lines...)
	}
	if len(s.room.Wall) == 0 {
		return []string{"Nobody has written here yet."}
	}
	return lines
}
