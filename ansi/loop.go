package ansi

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// Terminal is where screens are shown and keys come from.
type Terminal interface {
	// Events yields keys in order, and is closed after the last when input ends.
	Events() <-chan Event
	// Plain reports whether frames are presented as lines and prompts.
	Plain() bool
	// Show presents a frame. It gives up when ctx ends.
	Show(ctx context.Context, c *Canvas) error
	// Close leaves the terminal as it was found, and never waits long.
	Close()
}

// ErrHangUp means that the terminal's input ended or its output failed.
var ErrHangUp = errors.New("the line closed")

// Paced is a screen that chooses the interval to its next refresh.
type Paced interface{ Pace() time.Duration }

// pager is a terminal that may be holding back part of a frame. It reports whether a key only asked for more.
type pager interface{ turnPage(Event) bool }

// Woken is a screen that is also refreshed whenever its channel yields.
type Woken interface{ Wake() <-chan struct{} }

// Run is the event loop. It gives the screen each key, and a refresh at every
// interval, until the screen closes (nil), the line does (ErrHangUp) or ctx ends.
func Run(ctx context.Context, term Terminal, screen Screen, every time.Duration) error {
	return RunAfter(ctx, term, screen, every, nil)
}

// RunAfter is Run, with work to be done between the first frame and the first event. Its error ends the run.
func RunAfter(ctx context.Context, term Terminal, screen Screen, every time.Duration, work func() error) error {
	if err := present(ctx, term, screen, false); err != nil {
		return err
	}
	if work != nil {
		if err := work(); err != nil {
			return err
		}
	}
	ticker := time.NewTimer(untilTick(every))
	defer ticker.Stop()
	var wake <-chan struct{}
	if woken, ok := screen.(Woken); ok {
		wake = woken.Wake()
	}
	for stale, typing, entered := false, false, false; ; {
		// A paste is drawn once, at its end. Plain mode must echo every key.
		if pasting := typing && !term.Plain() && len(term.Events()) > 0; stale && !pasting {
			stale = false
			if err := present(ctx, term, screen, entered); err != nil {
				return err
			}
		}
		ev, open := Event{Refresh: true}, true
		select {
		case ev, open = <-term.Events():
		case <-ticker.C:
			ticker.Reset(untilTick(every))
		case <-wake:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if !open {
			return ErrHangUp
		}
		if pages, ok := term.(pager); ok && pages.turnPage(ev) {
			stale, typing, entered = true, false, false
			continue
		}
		typing, entered = ev.Key == tcell.KeyRune, ev.Key == tcell.KeyEnter
		step := Stay()
		if ev.Key != tcell.KeyCtrlL { // it asks only for a frame, so no screen takes it for "any key"
			step = screen.Update(ev)
		}
		if step.close != 0 {
			return nil
		}
		stale = stale || !step.idle
		if paced, ok := screen.(Paced); ok && paced.Pace() != every {
			every = paced.Pace()
			ticker.Reset(untilTick(every))
		}
	}
}

// untilTick is the interval, moved by up to a sixtieth onto a beat that all screens share. A server then wakes once for many
// idle callers, which costs far less than waking for each.
func untilTick(every time.Duration) time.Duration {
	const beats = 30
	now := time.Now()
	return now.Add(every).Round(every / beats).Sub(now)
}

// canvases spares a server from keeping one for each caller between frames.
var canvases = sync.Pool{New: func() any { return new(Canvas) }}

func present(ctx context.Context, term Terminal, screen Screen, entered bool) error {
	canvas := canvases.Get().(*Canvas)
	defer canvases.Put(canvas)
	canvas.reset(term.Plain())
	canvas.speech.entered = entered
	screen.Draw(canvas)
	return term.Show(ctx, canvas)
}
