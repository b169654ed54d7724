package ansi

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
)

// notepad shows what is typed, counts its Enters, and closes at Esc.
type notepad struct {
	typed  string
	enters int
}

func (n *notepad) Update(ev Event) Step {
	switch ev.Key {
	case tcell.KeyEscape:
		return Close()
	case tcell.KeyEnter:
		n.typed, n.enters = "", n.enters+1
	case tcell.KeyBackspace:
		n.typed = n.typed[:len(n.typed)-1]
	case tcell.KeyRune:
		n.typed += string(ev.Rune)
	}
	return Stay()
}

func (n *notepad) Draw(c *Canvas) {
	c.Lines(Rect{W: Width, H: 1}, Title("Café")+Drawn(" ██"))
	c.Say("Enters: " + strings.Repeat("I", n.enters))
	c.Aside("Typed: " + n.typed)
	c.Ask("> ", n.typed)
}

type duplex struct {
	io.Reader
	io.Writer
}

func runRemote(ctx context.Context, line duplex, mode Mode, screen Screen) error {
	term := NewRemote(line, mode)
	term.Listen()
	defer term.Close()
	return Run(ctx, term, NewStack(screen), time.Hour)
}

func TestPlainModeEchoesAndRepeatsNothing(t *testing.T) {
	var out bytes.Buffer
	err := runRemote(t.Context(), duplex{strings.NewReader("ab\bc\r\r"), &out}, Mode{Plain: true}, new(notepad))
	want := "Cafe\r\nEnters:\r\nTyped:\r\n> ab\b \bc\r\n\r\nEnters: I\r\n> \r\n\r\nEnters: II\r\n> \r\n"
	if !errors.Is(err, ErrHangUp) || out.String() != want {
		t.Errorf("ended with %v after\n%q, want\n%q", err, out.String(), want)
	}
}

func TestTypeAheadIsPlayedBeforeTheHangUp(t *testing.T) {
	pad := new(notepad)
	err := runRemote(t.Context(), duplex{strings.NewReader(strings.Repeat("\r\n", 400) + "end"), io.Discard}, Mode{}, pad)
	if !errors.Is(err, ErrHangUp) || pad.enters != 400 || pad.typed != "end" {
		t.Errorf("ended with %v after %+v", err, *pad)
	}
}

type anyKey struct{ notepad }

func (*anyKey) Update(ev Event) Step {
	if ev.Refresh {
		return Stay()
	}
	return Close()
}

func TestCtrlLRepaintsAndIsNoKey(t *testing.T) {
	keys, keyboard := io.Pipe()
	shown, screen := io.Pipe()
	ended := make(chan error)
	go func() { ended <- runRemote(t.Context(), duplex{keys, screen}, Mode{}, new(anyKey)) }()
	for range 2 {
		frame := make([]byte, 4096)
		if n, _ := shown.Read(frame); !bytes.Contains(frame[:n], []byte("\x1b[2J")) {
			t.Fatalf("not a whole frame: %q", frame[:n])
		}
		keyboard.Write([]byte("\f")) //nolint:errcheck // a failure shows as a missing frame
	}
	keyboard.Close()
	shown.Close()
	if err := <-ended; !errors.Is(err, ErrHangUp) {
		t.Errorf("ended with %v", err)
	}
}

func TestLoneEscapeNeedsNoFurtherKey(t *testing.T) {
	keys, keyboard := io.Pipe()
	defer keyboard.Close()
	go keyboard.Write([]byte{esc}) //nolint:errcheck // a failure shows as the wrong ending
	var out bytes.Buffer
	if err := runRemote(t.Context(), duplex{keys, &out}, Mode{}, new(notepad)); err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(out.String(), "\x1b[0m\x1b[2;1H\x1b[?25h") {
		t.Errorf("the terminal was left with %q", out.String())
	}
}

func TestACallerWhoStopsReadingCannotHoldTheLoop(t *testing.T) {
	unread, screen := io.Pipe()
	defer unread.Close()
	if err := runRemote(t.Context(), duplex{strings.NewReader(""), screen}, Mode{}, new(notepad)); !errors.Is(err, ErrHangUp) {
		t.Errorf("at the end of input: %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	silent, keyboard := io.Pipe()
	defer keyboard.Close()
	if err := runRemote(ctx, duplex{silent, screen}, Mode{}, new(notepad)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("when the context ends: %v", err)
	}
}

func TestLocalTerminalShowsTheSameScreen(t *testing.T) {
	window := tcell.NewSimulationScreen("UTF-8")
	term, err := newLocal(window)
	if err != nil {
		t.Fatal(err)
	}
	defer term.Close()
	window.SetSize(100, 30)
	window.InjectKey(tcell.KeyRune, 'x', tcell.ModNone)
	window.InjectKey(tcell.KeyCtrlC, 0, tcell.ModNone)
	pad := new(notepad)
	if err := Run(t.Context(), term, pad, time.Hour); !errors.Is(err, ErrHangUp) || pad.typed != "x" {
		t.Fatalf("ended with %v after %+v", err, *pad)
	}
	if got, _, _ := window.Get(13, 3); got != "é" {
		t.Errorf("the middle of the window holds %q", got)
	}
}

// queued is a terminal whose keys have all come already, and which counts its frames.
type queued struct {
	keys   chan Event
	frames int
}

func (q *queued) Events() <-chan Event { return q.keys }
func (q *queued) Plain() bool          { return false }
func (q *queued) Close()               {}

func (q *queued) Show(context.Context, *Canvas) error {
	q.frames++
	return nil
}

func TestAPasteIsDrawnAtItsLineEnds(t *testing.T) {
	term, pad := &queued{keys: make(chan Event, 100)}, new(notepad)
	for _, ev := range Keys("one line\rand another") {
		term.keys <- ev
	}
	close(term.keys)
	if err := Run(t.Context(), term, pad, time.Hour); !errors.Is(err, ErrHangUp) || term.frames != 3 || pad.typed != "and another" {
		t.Errorf("ended with %v after %d frames and %+v", err, term.frames, *pad)
	}
}
