package ansi

import (
	"context"
	"fmt"

	"github.com/gdamore/tcell/v2"
)

// Local is the terminal that the program runs in, driven by tcell. The canvas
// sits in the middle of the window, and Ctrl-C ends the input.
type Local struct {
	screen tcell.Screen
	events chan Event
	closed chan struct{}
}

// OpenLocal takes over the program's own terminal until Close.
func OpenLocal() (*Local, error) {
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
func (l *Local) Plain() bool { return false }

// Show implements Terminal.
func (l *Local) Show(_ context.Context, c *Canvas) error {
	columns, rows := l.screen.Size()
	left, top := max(0, columns-Columns)/2, max(0, rows-Rows)/2
	l.screen.Fill(' ', onBlack(tcell.StyleDefault))
	for y := range c.cells {
		for x, cell := range c.cells[y] {
			l.screen.SetContent(left+x, top+y, cell.Rune, nil, onBlack(cell.Style))
		}
	}
	if columns < Width || rows < Rows {
		l.screen.PutStrStyled(0, 0, "Make this window 80x24 or larger. ", tcell.StyleDefault.Reverse(true))
	}
	if c.cursorShown {
		l.screen.ShowCursor(left+c.cursorX, top+c.cursorY)
	} else {
		l.screen.HideCursor()
	}
	l.screen.Show()
	return nil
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
