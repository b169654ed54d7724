package ansi

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	// lastWordsLimit is how long a write may take once input has ended, and when leaving.
	lastWordsLimit = 300 * time.Millisecond
	// typeAhead is how many keys are kept before the line is left to buffer more.
	typeAhead = 512
	// askSize sends the cursor as far as it will go, and asks where that is.
	askSize = "\x1b[255B\x1b[255C\x1b[6n"
)

// Mode is what a caller's terminal can show.
type Mode struct {
	Charset Charset
	Plain   bool
	// Size is the screen's, as far as it is known. One that is too small for a canvas gets plain mode.
	Size Size
	// AnySize sends whole canvases even to a screen that seems too small.
	AnySize bool
	// AskSize has the terminal asked for its size, unless it starts in plain mode. Nothing waits for the answer.
	AskSize bool
}

type presenter interface {
	frame(*Canvas) []byte
	leave() []byte
}

// Remote is a caller's terminal at the far end of a byte stream. Its methods
// belong to one goroutine. A blocked write ends with the input or the context;
// giving up on a caller who stays connected but reads nothing is the stream's job.
type Remote struct {
	line      io.ReadWriter
	asks      bool // for the terminal's size, with the first frame
	begun     bool // a frame has been sent
	mode      Mode
	presenter presenter
	owed      []byte // the previous presenter's last bytes
	broken    bool
	writing   chan error // the result of a write that is under way
	size      Size       // the terminal's own answer, once it is in use
	answer    atomic.Pointer[Size]
	charset   atomic.Int32
	redraw    atomic.Bool
	// panicked is a panic in decoding. Close raises it where a server can keep it to one call.
	panicked atomic.Pointer[string]
	events   chan Event
	ended    chan struct{}
	closed   chan struct{}
}

// NewRemote takes a line, and leaves its input alone until Listen. The caller closes the line itself, after Close.
func NewRemote(line io.ReadWriter, mode Mode) *Remote {
	r := &Remote{
		line:   line,
		events: make(chan Event, typeAhead),
		ended:  make(chan struct{}),
		closed: make(chan struct{}),
	}
	r.SetMode(mode)
	r.asks = mode.AskSize && !r.Plain()
	return r
}

// Listen starts reading keys. It must be called at most once.
func (r *Remote) Listen() {
	chunks := make(chan []byte)
	go r.read(r.line, chunks)
	go r.decode(chunks, r.asks)
}

// SetMode changes the presentation from the next frame on.
func (r *Remote) SetMode(mode Mode) {
	if r.presenter != nil && mode == r.mode {
		return
	}
	r.mode = mode
	r.charset.Store(int32(mode.Charset))
	r.startAfresh()
}

func (r *Remote) startAfresh() {
	if r.presenter != nil {
		r.owed = append(r.owed, r.presenter.leave()...)
	}
	size := cmp.Or(r.size, r.mode.Size)
	if r.mode.Plain || size.Small() && !r.mode.AnySize {
		r.presenter = &narrator{charset: r.mode.Charset, size: size, explain: !r.mode.Plain}
	} else {
		r.presenter = &renderer{charset: r.mode.Charset}
	}
}

// Plain implements Terminal. The terminal's answer about its size takes effect here, before a frame is drawn.
func (r *Remote) Plain() bool {
	if answer := r.answer.Swap(nil); answer != nil {
		r.size = *answer
		_, drawn := r.presenter.(*renderer)
		r.startAfresh()
		if drawn {
			r.owed = append(r.owed, clearScreen...)
		}
	}
	_, plain := r.presenter.(*narrator)
	return plain
}

func (r *Remote) turnPage(ev Event) bool {
	n, plain := r.presenter.(*narrator)
	return plain && n.pages.turn(ev)
}

// Events implements Terminal.
func (r *Remote) Events() <-chan Event { return r.events }

// Show implements Terminal. After Ctrl-L it sends the whole frame, which repairs a garbled screen.
func (r *Remote) Show(ctx context.Context, c *Canvas) error {
	if r.redraw.Swap(false) {
		r.startAfresh()
	}
	if _, plain := r.presenter.(*narrator); r.asks && !r.begun && !plain {
		r.owed = append(r.owed, askSize...)
	}
	r.begun = true
	data := append(r.owed, r.presenter.frame(c)...)
	r.owed = nil
	return r.write(ctx, data)
}

// Close implements Terminal. It must be called once.
func (r *Remote) Close() {
	close(r.closed)
	if cause := r.panicked.Load(); cause != nil {
		defer panic(*cause)
	}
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
	// A write that outlived its context may yet succeed, and the farewell must then follow it.
	if r.writing != nil {
		if err := r.awaitWrite(ctx); err != nil {
			r.broken = true
			return err
		}
	}
	done := make(chan error, 1)
	go func() {
		_, err := r.line.Write(data)
		done <- err
	}()
	r.writing = done
	return r.awaitWrite(ctx)
}

func (r *Remote) awaitWrite(ctx context.Context) error {
	var tooLate <-chan time.Time
	for ended := r.ended; ; {
		select {
		case err := <-r.writing:
			if r.writing, r.broken = nil, err != nil; r.broken {
				return fmt.Errorf("%w: %w", ErrHangUp, err)
			}
			return nil
		case <-ended:
			ended, tooLate = nil, time.After(lastWordsLimit)
		case <-tooLate:
			r.broken = true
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

func (r *Remote) decode(chunks <-chan []byte, asked bool) {
	defer close(r.events)
	defer func() {
		if cause := recover(); cause != nil {
			r.panicked.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
		}
	}()
	var keys decoder
	for open := true; open; {
		var pause <-chan time.Time
		if wait := keys.patience(); wait > 0 {
			pause = time.After(wait)
		}
		var events []Event
		var chunk []byte
		select {
		case chunk, open = <-chunks:
			events = keys.feed(chunk, Charset(r.charset.Load()))
			if !open {
				events = keys.finish()
			}
		case <-pause:
			events = keys.flush()
		case <-r.closed:
			return
		}
		if size := keys.reported; asked && size.believable() {
			asked = false
			if size.Small() {
				r.answer.Store(&size)
				events = append(events, Event{Key: tcell.KeyCtrlL})
			}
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
