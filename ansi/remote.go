package ansi

import (
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	// escapeWait tells the Esc key from the start of a sequence.
	escapeWait = 80 * time.Millisecond
	// lastWordsLimit is how long a write may take once input has ended, and when leaving.
	lastWordsLimit = 300 * time.Millisecond
	// typeAhead is how many keys are kept before the line is left to buffer more.
	typeAhead = 4096
)

// Mode is what a caller's terminal can show.
type Mode struct {
	Charset Charset
	Plain   bool
}

type presenter interface {
	frame(*Canvas) []byte
	leave() []byte
}

// Remote is a caller's terminal at the far end of a byte stream. Its methods
// belong to one goroutine. A blocked write ends with the input or the context;
// giving up on a caller who stays connected but reads nothing is the stream's job.
type Remote struct {
	out       io.Writer
	mode      Mode
	presenter presenter
	owed      []byte // the previous presenter's last bytes
	broken    bool
	utf8      atomic.Bool
	redraw    atomic.Bool
	events    chan Event
	ended     chan struct{}
	closed    chan struct{}
}

// NewRemote starts reading keys from a line. The caller closes the line itself, after Close.
func NewRemote(line io.ReadWriter, mode Mode) *Remote {
	r := &Remote{
		out:    line,
		events: make(chan Event, typeAhead),
		ended:  make(chan struct{}),
		closed: make(chan struct{}),
	}
	r.SetMode(mode)
	chunks := make(chan []byte)
	go r.read(line, chunks)
	go r.decode(chunks)
	return r
}

// SetMode changes the presentation from the next frame on.
func (r *Remote) SetMode(mode Mode) {
	if r.presenter != nil && mode == r.mode {
		return
	}
	r.mode = mode
	r.utf8.Store(mode.Charset == UTF8)
	r.startAfresh()
}

func (r *Remote) startAfresh() {
	if r.presenter != nil {
		r.owed = append(r.owed, r.presenter.leave()...)
	}
	if r.mode.Plain {
		r.presenter = &narrator{charset: r.mode.Charset}
	} else {
		r.presenter = &renderer{charset: r.mode.Charset}
	}
}

// Plain implements Terminal.
func (r *Remote) Plain() bool { return r.mode.Plain }

// Events implements Terminal.
func (r *Remote) Events() <-chan Event { return r.events }

// Show implements Terminal. After Ctrl-L it sends the whole frame, which repairs a garbled screen.
func (r *Remote) Show(ctx context.Context, c *Canvas) error {
	if r.redraw.Swap(false) {
		r.startAfresh()
	}
	data := append(r.owed, r.presenter.frame(c)...)
	r.owed = nil
	return r.write(ctx, data)
}

// Close implements Terminal. It must be called once.
func (r *Remote) Close() {
	close(r.closed)
	ctx, cancel := context.WithTimeout(context.Background(), lastWordsLimit)
	defer cancel()
	_ = r.write(ctx, r.presenter.leave()) // the caller may well be gone
}

func (r *Remote) write(ctx context.Context, data []byte) error {
	if r.broken {
		return ErrHangUp
	}
	if len(data) == 0 {
		return nil
	}
	done := make(chan error, 1)
	go func() {
		_, err := r.out.Write(data)
		done <- err
	}()
	var tooLate <-chan time.Time
	r.broken = true
	for ended := r.ended; ; {
		select {
		case err := <-done:
			if err != nil {
				return fmt.Errorf("%w: %w", ErrHangUp, err)
			}
			r.broken = false
			return nil
		case <-ended:
			ended, tooLate = nil, time.After(lastWordsLimit)
		case <-tooLate:
			return fmt.Errorf("%w: the caller stopped reading", ErrHangUp)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (r *Remote) read(in io.Reader, chunks chan<- []byte) {
	defer close(r.ended)
	defer close(chunks)
	for {
		buffer := make([]byte, 512)
		n, err := in.Read(buffer)
		select {
		case chunks <- buffer[:n]:
		case <-r.closed:
			return
		}
		if err != nil {
			return
		}
	}
}

func (r *Remote) decode(chunks <-chan []byte) {
	defer close(r.events)
	var keys decoder
	for open := true; open; {
		var pause <-chan time.Time
		if keys.waiting() {
			pause = time.After(escapeWait)
		}
		var events []Event
		var chunk []byte
		select {
		case chunk, open = <-chunks:
			charset := CP437
			if r.utf8.Load() {
				charset = UTF8
			}
			events = keys.feed(chunk, charset)
			if !open {
				events = keys.flush()
			}
		case <-pause:
			events = keys.flush()
		case <-r.closed:
			return
		}
		for _, ev := range events {
			if ev.Key == tcell.KeyCtrlL {
				r.redraw.Store(true)
			}
			select {
			case r.events <- ev:
			case <-r.closed:
				return
			}
		}
	}
}
