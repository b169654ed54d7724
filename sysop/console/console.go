// Package console is the screens of "gd sysop", built from the door's widgets.
//
// It is the program's own package and may change.
package console

import (
	"cmp"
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
	// Restore replaces the game with a backup, and returns where the replaced one is kept.
	Restore func(file string) (kept string, err error)
	// PrintLater keeps a line to print when the console has closed.
	PrintLater func(line string)
}

// console is the first screen. The rest are panels that open over it.
type console struct {
	Options
	keys widget.KeyGrid

	status   report.Status
	empires  []galaxy.Row
	playing  []galaxy.Presence
	flights  []galaxy.Flight
	news     []galaxy.StoredNews
	backups  int
	bars     galaxy.Bars
	warnings []string
	fault    error
}

// New returns the console's first screen.
func New(options Options) ansi.Screen {
	c := &console{Options: options, keys: widget.KeyGrid{Columns: 4}}
	c.keys.Items = []widget.Item{quit}
	return c
}

var quit = widget.Item{Key: 'Q', Label: "Quit", Do: ansi.Quit}

// offers returns the first screen's keys: those that this board has a use for.
func (c *console) offers() (items []widget.Item) {
	offer := func(fits bool, key rune, label string, do func() ansi.Step) {
		if fits {
			items = append(items, widget.Item{Key: key, Label: label, Do: do})
		}
	}
	s := c.status
	offer(true, 'E', "Empires", c.openEmpires)
	offer(true, 'W', "Who is on", c.openPlaying)
	offer(true, 'R', counted("Reports", s.Waiting.Reports), c.openReports)
	offer(true, 'C', "Callers barred", c.openBarred)
	offer(true, 'T', "Tell callers", c.openAnnouncements)
	offer(true, 'G', "Gazette boasts", c.openBoasts)
	offer(true, 'F', "Fleets", c.openFleets)
	offer(s.Seat.InLeague(), 'B', "Boards", c.openBoards)
	offer(s.Sealed() || s.Waiting.Letters > 0, 'Y', counted("Sysop mail", s.Waiting.Letters), c.openLetters)
	offer(s.Seat.InLeague() || len(s.Aside) > 0, 'P', "Packets aside", c.openAside)
	offer(s.Seat.InLeague() && !s.Member.Waiting, 'A', "Audit", c.openAudit)
	offer(len(c.orders()) > 0, 'O', "Orders", c.openOrders)
	offer(true, 'M', "Maintenance", c.runMaintenance)
	offer(true, 'S', "Save, restore", c.openBackups)
	offer(true, 'L', "Log", c.openLog)
	return append(items, quit)
}

// counted adds to a label how many things wait behind it.
func counted(label string, waiting int) string {
	if waiting == 0 {
		return label
	}
	return label + ansi.Warn(fmt.Sprintf(" %d", waiting))
}

func (c *console) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		c.fault = c.load()
		return ansi.Stay()
	}
	if ev.Letter() == '!' && len(c.warnings) > 0 {
		return ansi.Open(c.warningsPanel())
	}
	step, _ := c.keys.Update(ev)
	return step
}

func (c *console) load() error {
	status, err := report.ReadStatus(c.Game)
	if err != nil {
		return err
	}
	var errs [6]error
	c.status, c.backups = status, len(data.Backups(c.Game.Config().BBS.DataDir))
	c.empires, errs[0] = c.Game.BoardScores()
	c.playing, errs[1] = c.Game.Playing()
	c.flights, errs[2] = c.Game.Flights()
	c.news, errs[3] = c.Game.News(6)
	c.warnings, errs[4] = c.readWarnings()
	if c.bars = (galaxy.Bars{}); status.Sealed() && status.Seat.Coordinates() {
		c.bars, errs[5] = c.Game.Bars()
	}
	c.keys.Items = c.offers()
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
	c.keys.Draw(canvas, ansi.Rect{X: 1, Y: 20, W: ansi.Width - 1, H: 4})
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
	inside := widget.Box(canvas, area, ansi.Cut(cmp.Or(s.Member.Name, fmt.Sprintf("League %d", s.Seat.Number)), area.W/2),
		fmt.Sprintf("node %d of %d, %s", s.Seat.Node, len(s.Boards)+1, s.Seat.Format))
	lines := alignRows(s.List(), 1, inside.W)
	lines[0] = ansi.Accent(lines[0])
	if hidden := len(lines) - inside.H; hidden > 0 {
		lines[inside.H-1] = ansi.Dim(fmt.Sprintf("and %d more: press B", hidden+1))
	}
	canvas.Lines(inside, lines...)
}

// afterChange calls Changed if err, the result of a change, is nil. It returns err.
func (c *console) afterChange(err error) error {
	if err == nil {
		c.Changed()
	}
	return err
}
