//go:build unix

package line

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

func stdinIsLine() bool { return term.IsTerminal(unix.Stdin) }

func isSocket(fd int) bool {
	kind, err := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_TYPE)
	return err == nil && kind == unix.SOCK_STREAM
}

func openSocket(fd int) wire {
	d := &descriptors{in: fd, out: fd}
	return wire{Reader: d, Writer: d, release: d.release}
}

func openStdio(in, out *os.File) (wire, error) {
	d := &descriptors{in: number(in), out: number(out)}
	w := wire{Reader: d, Writer: d, name: "stdio", release: d.release}
	if !term.IsTerminal(d.in) {
		return w, nil
	}
	settings, err := term.MakeRaw(d.in)
	if err != nil {
		return wire{}, fmt.Errorf("the terminal cannot be made raw: %w", err)
	}
	w.name = "terminal"
	w.release = func() error {
		err := errors.Join(d.release(), term.Restore(d.in, settings))
		if errors.Is(err, unix.EIO) { // the host has closed it
			return nil
		}
		return err
	}
	return w, nil
}

// number is f's descriptor. File.Fd may change the blocking flag.
func number(f *os.File) int {
	fd := -1
	if raw, err := f.SyscallConn(); err == nil {
		_ = raw.Control(func(n uintptr) { fd = int(n) }) // on failure, the first read ends the call
	}
	return fd
}

// descriptors reads and writes what the host lent, blocking or not, and leaves its flags alone.
type descriptors struct {
	in, out  int
	released atomic.Bool
}

func (d *descriptors) release() error {
	d.released.Store(true)
	return nil
}

// Read waits before it reads, so that once released it takes no key that is the host's.
func (d *descriptors) Read(p []byte) (int, error) {
	for {
		// With no events asked for, the output reports only that its far end has closed.
		watched := []unix.PollFd{{Fd: int32(d.in), Events: unix.POLLIN}, {Fd: int32(d.out)}}
		if _, err := unix.Poll(watched, -1); again(err) {
			continue
		} else if err != nil {
			return 0, err
		}
		if d.released.Load() || watched[0].Revents == 0 {
			return 0, io.EOF
		}
		switch n, err := unix.Read(d.in, p); {
		case again(err):
		case n <= 0:
			return 0, io.EOF
		default:
			return n, nil
		}
	}
}

func (d *descriptors) Write(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		n, err := unix.Write(d.out, rest)
		if again(err) {
			_, _ = unix.Poll([]unix.PollFd{{Fd: int32(d.out), Events: unix.POLLOUT}}, -1) // the next write reports any fault
		} else if err != nil {
			return len(p) - len(rest), err
		}
		rest = rest[max(n, 0):]
	}
	return len(p), nil
}

func again(err error) bool { return errors.Is(err, unix.EINTR) || errors.Is(err, unix.EAGAIN) }
