package ansi

import (
	"context"
	"fmt"

	"github.com/gdamore/tcell/v2"
)

// Local is the terminal that the program runs in, driven by tcell. The canvas
// sits in the middle of the window, and Ctrl-C ends the input. While the window
// is too small for a canvas, it shows plain mode.
type Local struct {
	screen tcell.Screen
	events chan Event
	closed chan struct{}
	small  *teletype // nil while a canvas fits
}

// OpenLocal takes over the program's own terminal until Close.
func OpenLocal() (*Local, error) {
	registerLocale()
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, fmt.Errorf("opening the terminal: %w", err)
	}
	return newLocal(screen)
}

// newLocal initialises a tcell screen and takes it over until Close.
func newLocal(screen tcell.Screen) (*Local, error) {
	if err := screen.Init(); err != nil {
		return nil, fmt.Errorf("opening the terminal: %w", err)
	}
	screen.SetStyle(onBlack(tcell.StyleDefault))
	for b := range 0x80 {
		r := fromCP437(byte(0x80 + b))
		screen.RegisterRuneFallback(r, string(asciiPicture(r)))
	}
	for _, r := range lacking {
		screen.RegisterRuneFallback(r, string(asciiPicture(r)))
	}
	l := &Local{screen: screen, events: make(chan Event, typeAhead), closed: make(chan struct{})}
	go l.poll()
	return l, nil
}

func (l *Local) poll() {
	defer close(l.events)
	for {
		var ev Event
		switch polled := l.screen.PollEvent().(type) {
		case nil, *tcell.EventError:
			return
		case *tcell.EventResize:
			ev = Event{Key: tcell.KeyCtrlL}
		case *tcell.EventKey:
			ev = Event{Key: polled.Key(), Rune: polled.Rune()}
		default:
			continue
		}
		switch ev.Key {
		case tcell.KeyCtrlC:
			return
		case tcell.KeyCtrlQ, tcell.KeyCtrlS: // flow control
			continue
		case tcell.KeyCtrlL:
			l.screen.Sync()
		case tcell.KeyLF, tcell.KeyCtrlJ:
			ev.Key = tcell.KeyEnter
		}
		select {
		case l.events <- ev:
		case <-l.closed:
			return
		}
	}
}

// Events implements Terminal.
func (l *Local) Events() <-chan Event { return l.events }

// Plain implements Terminal.
func (l *Local) Plain() bool { return l.size().Small() }

func (l *Local) size() Size {
	columns, rows := l.screen.Size()
	return Size{columns, rows}
}

func (l *Local) turnPage(ev Event) bool { return l.small != nil && l.small.narrator.pages.turn(ev) }

// Show implements Terminal.
func (l *Local) Show(_ context.Context, c *Canvas) error {
	size := l.size()
	l.screen.Fill(' ', onBlack(tcell.StyleDefault))
	if c.plain {
		l.showPlain(c, size)
		return nil
	}
	l.small = nil
	left, top := max(0, size.Columns-Columns)/2, max(0, size.Rows-Rows)/2
	for y := range c.cells {
		for x := range c.cells[y] {
			cell := c.Cell(x, y)
			l.screen.SetContent(left+x, top+y, cell.Rune, nil, onBlack(cell.Style))
		}
	}
	if c.cursorShown {
		l.screen.ShowCursor(left+c.cursorX, top+c.cursorY)
	} else {
		l.screen.HideCursor()
	}
	l.screen.Show()
	return nil
}

func (l *Local) showPlain(c *Canvas, size Size) {
	if l.small == nil || l.small.narrator.size != size {
		l.small = &teletype{narrator: narrator{charset: UTF8, size: size, explain: true}, lines: make([][]rune, 1)}
	}
	l.small.print(c)
	for y, line := range l.small.lines {
		l.screen.PutStrStyled(0, y, string(line), onBlack(tcell.StyleDefault))
	}
	l.screen.ShowCursor(l.small.column, len(l.small.lines)-1)
	l.screen.Show()
}

// teletype keeps the last rows of what plain mode has printed.
type teletype struct {
	narrator narrator
	lines    [][]rune
	column   int
}

func (t *teletype) print(c *Canvas) {
	for _, r := range string(t.narrator.frame(c)) {
		switch line := &t.lines[len(t.lines)-1]; r {
		case '\r':
			t.column = 0
		case '\n':
			t.lines = append(t.lines, nil)
		case '\b':
			t.column = max(0, t.column-1)
		default:
			*line = append((*line)[:t.column], r)
			t.column++
		}
	}
	t.lines = t.lines[max(0, len(t.lines)-max(1, t.narrator.size.Rows)):]
}

// onBlack makes the default colours those of a BBS terminal, whatever the window's theme.
func onBlack(style tcell.Style) tcell.Style {
	fg, bg, _ := style.Decompose()
	if fg == tcell.ColorDefault {
		style = style.Foreground(tcell.ColorSilver)
	}
	if bg == tcell.ColorDefault {
		style = style.Background(tcell.ColorBlack)
	}
	return style
}

// Close implements Terminal. It must be called once.
func (l *Local) Close() {
	close(l.closed)
	l.screen.Fini()
}
