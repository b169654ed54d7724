// Package line is the connection to the caller: standard input and output, a socket
// inherited from the host, or one dialled to it. It is the program's own and may change.
package line

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

const (
	// stallLimit is how long one write waits for a caller who is not reading. docs/hosts.md states it.
	stallLimit = 30 * time.Second
	// partingLimit is how long it waits once no more keys will come.
	partingLimit = 500 * time.Millisecond
	// readAhead is how many reads may wait for the door before the host has to.
	readAhead = 64
)

// ErrStalled is the error of a write that the caller did not take in time.
var ErrStalled = errors.New("the caller has stopped reading")

// Line is an open connection. One goroutine may read while another writes.
//
// Reads give the caller's bytes without telnet commands. At the end of input they give
// io.EOF after everything typed before it; after a hang-up signal, a failed write or
// Close they give io.EOF at once.
type Line struct {
	wire  wire
	stall time.Duration

	keys   chan []byte
	unread []byte

	writing  sync.Mutex
	frames   chan []byte
	written  chan error
	writeErr error

	drained chan struct{} // closed at the end of input
	dropped chan struct{}
	drop    func()
	closed  chan struct{}
	release func() error
}

// wire is the system's side of a line. Its reads and writes may block for ever.
type wire struct {
	io.Reader
	io.Writer
	name  string
	stdio bool
	// unicode marks a Windows console, which takes text and not bytes.
	unicode bool
	// release puts back whatever opening changed, and stops the reading where it can.
	release func() error
}

func start(w wire, stall time.Duration) *Line {
	l := &Line{
		wire: w, stall: stall,
		keys: make(chan []byte, readAhead), frames: make(chan []byte), written: make(chan error, 1),
		drained: make(chan struct{}), dropped: make(chan struct{}), closed: make(chan struct{}),
	}
	l.drop = sync.OnceFunc(func() { close(l.dropped) })
	// Signals stay caught after Close: a host that sends SIGTERM after SIGHUP
	// must not cut short the work that the door does on leaving.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	l.release = sync.OnceValue(func() error {
		l.drop()
		close(l.closed)
		return w.release()
	})
	go func() {
		select {
		case <-signals:
			l.drop()
		case <-l.dropped:
		}
	}()
	go l.receive()
	go l.send()
	return l
}

// String names the kind of line, for the log.
func (l *Line) String() string { return l.wire.name }

// IsStdio reports that the line is standard input and output.
func (l *Line) IsStdio() bool { return l.wire.stdio }

// NeedsUTF8 reports that the line cannot carry CP437.
func (l *Line) NeedsUTF8() bool { return l.wire.unicode }

// Dropped is closed by a hang-up signal, a failed write or Close.
func (l *Line) Dropped() <-chan struct{} { return l.dropped }

func (l *Line) receive() {
	defer close(l.keys)
	defer close(l.drained)
	var telnet telnetFilter
	buffer := make([]byte, 1024)
	for {
		n, err := l.wire.Read(buffer)
		if typed := telnet.strip(buffer[:max(n, 0)]); len(typed) > 0 {
			select {
			case l.keys <- bytes.Clone(typed):
			case <-l.dropped:
				return
			}
		}
		if err != nil { // a closed pty gives EIO and a socket ECONNRESET: all mean the same
			return
		}
	}
}

func (l *Line) Read(p []byte) (int, error) {
	select {
	case <-l.dropped:
		return 0, io.EOF
	default:
	}
	if len(l.unread) == 0 {
		select {
		case l.unread = <-l.keys:
		case <-l.dropped:
		}
		if len(l.unread) == 0 {
			return 0, io.EOF
		}
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

// send does the blocking writes, so that Write can give up on one without making
// the descriptor non-blocking, a flag that the host shares.
func (l *Line) send() {
	for {
		select {
		case frame := <-l.frames:
			_, err := l.wire.Write(frame)
			l.written <- err
		case <-l.closed:
			return
		}
	}
}

// Write sends p, or fails in bounded time. After one failure every write fails.
func (l *Line) Write(p []byte) (int, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	if l.writeErr == nil {
		l.writeErr = l.write(bytes.Clone(p))
	}
	if l.writeErr != nil {
		l.drop()
		return 0, l.writeErr
	}
	return len(p), nil
}

func (l *Line) write(frame []byte) error {
	select {
	case l.frames <- frame:
	case <-l.closed:
		return os.ErrClosed
	}
	patience := time.NewTimer(l.stall)
	defer patience.Stop()
	drained, dropped := l.drained, l.dropped
	for {
		select {
		case err := <-l.written:
			return err
		case <-patience.C:
			return ErrStalled
		case <-drained:
		case <-dropped:
		}
		drained, dropped = nil, nil
		patience.Reset(min(partingLimit, l.stall))
	}
}

// Close gives the line back to the host: a terminal gets its settings back, and an
// inherited socket stays open. It may be called again, and from any goroutine.
func (l *Line) Close() error { return l.release() }
