// Package console is the screens of "gd sysop", built from the door's widgets.
//
// It is the program's own package and may change.
package console

import (
	"errors"
	"fmt"
	"log/slog"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/report"
)

// Options is what the console works on.
type Options struct {
	Game *galaxy.Galaxy
	Log  *slog.Logger
	// LogTail returns the end of the log, oldest line first.
	LogTail func() ([]string, error)
	// Maintain is a whole maintenance run.
	Maintain func() (galaxy.Summary, error)
	// Changed is called after each edit or order.
	Changed func()
}

// console is the first screen. The rest are panels that open over it.
type console struct {
	Options
	keys widget.KeyGrid

	status  report.Status
	empires []galaxy.Row
	playing []galaxy.Presence
	flights []galaxy.Flight
	news    []galaxy.StoredNews
	backups int
	fault   error
}

// New returns the console's first screen.
func New(options Options) ansi.Screen {
	c := &console{Options: options}
	c.keys = widget.KeyGrid{Columns: 4, Items: []widget.Item{
		{Key: 'E', Label: "Empires", Do: c.openEmpires},
		{Key: 'W', Label: "Who is on", Do: c.openPlaying},
		{Key: 'C', Label: "Callers banned", Do: c.openBans},
		{Key: 'L', Label: "Log", Do: c.openLog},
		{Key: 'B', Label: "Boards", Do: c.openBoards},
		{Key: 'F', Label: "Fleets", Do: c.openFleets},
		{Key: 'P', Label: "Packets aside", Do: c.openAside},
		{Key: 'O', Label: "Orders, reset", Do: c.openOrders},
		{Key: 'M', Label: "Maintenance", Do: c.runMaintenance},
		{Key: 'S', Label: "Save a backup", Do: c.saveBackup},
		{Key: 'G', Label: "Gazette boasts", Do: c.openBoasts},
		{Key: 'Q', Label: "Quit", Do: ansi.Quit},
	}}
	return c
}

func (c *console) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		c.fault = c.load()
		return ansi.Stay()
	}
	if c.status.Rules == nil && ev.Letter() != 'Q' {
		return ansi.Stay() // the game has not been read yet, and the screen says why
	}
	step, _ := c.keys.Update(ev)
	return step
}

func (c *console) load() error {
	status, err := report.ReadStatus(c.Game)
	if err != nil {
		return err
	}
	var errs [4]error
	c.status, c.backups = status, len(data.Backups(c.Game.Config().BBS.DataDir))
	c.empires, errs[0] = c.Game.BoardScores()
	c.playing, errs[1] = c.Game.Playing()
	c.flights, errs[2] = c.Game.Flights()
	c.news, errs[3] = c.Game.News(6)
	return errors.Join(errs[:]...)
}

func (c *console) Draw(canvas *ansi.Canvas) {
	widget.Banner(canvas, "GALACTIC DYNASTY   "+ansi.Cut(c.Game.Config().BBS.Name, 34),
		"Console   "+c.Game.Now().Format("2 Jan 15:04"))
	if c.status.Rules != nil {
		c.drawFigures(canvas, ansi.Rect{Y: 1, W: 39, H: 8})
		c.drawPlaying(canvas, ansi.Rect{X: 39, Y: 1, W: 40, H: 8})
		c.drawLeague(canvas, ansi.Rect{Y: 9, W: ansi.Width, H: 8})
	}
	canvas.Lines(ansi.Rect{X: 1, Y: 17, W: ansi.Width - 2, H: 3}, c.alerts(ansi.Width-2, 3)...)
	c.keys.Draw(canvas, ansi.Rect{X: 1, Y: 21, W: ansi.Width - 1, H: 3})
}

func (c *console) drawFigures(canvas *ansi.Canvas, area ansi.Rect) {
	s, waiting := c.status, 0
	for _, b := range s.Boards {
		waiting += b.Waiting
	}
	count := func(n int) string { return text.Commas(int64(n)) }
	trouble := func(n int) string {
		if n > 0 {
			return ansi.Warn(count(n))
		}
		return "0"
	}
	rules := s.Rules.Name
	if s.Rules.Difficulty != game.Normal {
		rules += ", " + s.Rules.Difficulty.String()
	}
	widget.Figures{Title: fmt.Sprintf("Season %d", s.Season), Note: rules, ValueWidth: 12, Rows: []widget.Figure{
		{Label: "Empires", Value: count(len(c.empires))},
		{Label: "Turns, protection", Value: fmt.Sprintf("%d, %d", s.Rules.TurnsPerDay, s.Rules.TurnsInProtection)},
		{Label: "Fleets away", Value: count(len(c.flights))},
		{Label: "Packets waiting", Value: trouble(waiting)},
		{Label: "Packets set aside", Value: trouble(len(s.Aside))},
		{Label: "Backups", Value: count(c.backups)},
	}}.Draw(canvas, area)
}

func (c *console) drawPlaying(canvas *ansi.Canvas, area ansi.Rect) {
	inside := widget.Box(canvas, area, "Playing", fmt.Sprint(len(c.playing)))
	var lines []string
	if len(c.playing) == 0 {
		lines = []string{ansi.Dim(report.Playing(nil, c.Game.Now()).Empty)}
	}
	for _, p := range c.playing {
		lines = append(lines, ansi.Strong(ansi.Left(p.Name, inside.W-game.MaxName-1))+" "+ansi.Cut(p.Empire.Name, game.MaxName))
	}
	canvas.Lines(inside, lines...)
}

// drawLeague draws the league panel, or the news in its place on a board that plays alone.
func (c *console) drawLeague(canvas *ansi.Canvas, area ansi.Rect) {
	s := c.status
	if !s.Seat.InLeague() {
		inside := widget.Box(canvas, area, "News", "no league")
		var lines []string
		for _, item := range c.news {
			lines = append(lines, ansi.Dim(ansi.Left(report.Ago(item.At, c.Game.Now()), 13))+ansi.Cut(item.Text, inside.W-13))
		}
		canvas.Lines(inside, lines...)
		return
	}
	inside := widget.Box(canvas, area, fmt.Sprintf("League %d", s.Seat.Number),
		fmt.Sprintf("node %d of %d, %s", s.Seat.Node, len(s.Boards)+1, s.Seat.Format))
	lines := alignRows(s.List(), 1, inside.W)
	lines[0] = ansi.Accent(lines[0])
	if hidden := len(lines) - inside.H; hidden > 0 {
		lines[inside.H-1] = ansi.Dim(fmt.Sprintf("and %d more: press B", hidden+1))
	}
	canvas.Lines(inside, lines...)
}

func (c *console) alerts(width, height int) []string {
	if c.fault != nil {
		return ansi.Wrap(width, ansi.Bad("! "+report.OneLine(c.fault.Error())))
	}
	warnings := c.status.Warnings()
	if len(warnings) == 0 {
		return []string{"", ansi.Good("All is well.")}
	}
	lines := ansi.Wrap(width, ansi.Warn("! "+widget.Sentence(errors.New(warnings[0]))))
	if len(warnings) > 1 {
		lines = append(lines[:min(len(lines), height-1)],
			ansi.Dim(fmt.Sprintf("and %d more: gd league status lists them", len(warnings)-1)))
	}
	return lines
}

func (c *console) saveBackup() ansi.Step {
	path, err := c.Game.Backup("")
	return ansi.Open(resultPanel("Backup", err, "Saved as "+path))
}

// afterChange calls Changed if err, the result of a change, is nil. It returns err.
func (c *console) afterChange(err error) error {
	if err == nil {
		c.Changed()
	}
	return err
}
