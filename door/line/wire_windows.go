package line

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

// stdinIsLine is false because a door on Windows has a console even when the caller is on a socket.
func stdinIsLine() bool { return false }

func isSocket(handle int) bool {
	socket := adopt(handle)
	if socket != windows.Handle(handle) {
		defer func() { _ = windows.Closesocket(socket) }()
	}
	return isStream(socket)
}

func isStream(socket windows.Handle) bool {
	const soType = 0x1008
	kind, err := windows.GetsockoptInt(socket, windows.SOL_SOCKET, soType)
	return err == nil && kind == windows.SOCK_STREAM
}

// adopt returns the handle itself if Winsock will use it. Wine's knows only the
// sockets that this process opened, but will open a copy of an inherited one.
func adopt(handle int) windows.Handle {
	const winsock22, fromInfo = 0x202, -1
	inherited := windows.Handle(handle)
	var info windows.WSAProtocolInfo
	if windows.WSAStartup(winsock22, new(windows.WSAData)) != nil || isStream(inherited) ||
		windows.WSADuplicateSocket(inherited, windows.GetCurrentProcessId(), &info) != nil {
		return inherited
	}
	duplicate, err := windows.WSASocket(fromInfo, fromInfo, fromInfo, &info, 0, 0)
	if err != nil {
		return inherited
	}
	return duplicate
}

func openSocket(handle int) wire {
	s := &winsock{handle: adopt(handle), selectProc: windows.NewLazySystemDLL("ws2_32.dll").NewProc("select")}
	return wire{Reader: s, Writer: s, release: func() error {
		s.released.Store(true)
		return nil
	}}
}

func openStdio(in, out *os.File) (wire, error) {
	w := wire{Reader: in, Writer: out, name: "stdio", release: func() error { return nil }}
	keyboard, screen := int(in.Fd()), windows.Handle(out.Fd())
	var mode uint32
	if !term.IsTerminal(keyboard) || windows.GetConsoleMode(screen, &mode) != nil {
		return w, nil
	}
	settings, err := term.MakeRaw(keyboard)
	if err != nil {
		return wire{}, fmt.Errorf("the console cannot be made raw: %w", err)
	}
	// A console too old for escape codes still serves plain mode.
	_ = windows.SetConsoleMode(screen, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	w.name, w.unicode = "console", true
	w.release = func() error {
		return errors.Join(windows.SetConsoleMode(screen, mode), term.Restore(keyboard, settings))
	}
	return w, nil
}

// winsock uses an inherited socket as it comes, blocking or not. Windows cannot be asked
// which it is, so a change could not be undone; and the net package would tie the
// socket to this process's completion port, which the host would inherit back.
type winsock struct {
	handle     windows.Handle
	selectProc *windows.LazyProc
	released   atomic.Bool
}

// socketSet is the start of Winsock's fd_set.
type socketSet struct {
	count   uint32
	sockets [1]windows.Handle
}

func (s *winsock) await(readable, writable *socketSet) error {
	ready, _, err := s.selectProc.Call(0, uintptr(unsafe.Pointer(readable)), uintptr(unsafe.Pointer(writable)), 0, 0)
	if int32(ready) < 0 {
		return err
	}
	return nil
}

// Read waits before it reads, so that once released it takes no key that is the host's,
// and so that a waiting read does not hold up writes on a socket that is not overlapped.
func (s *winsock) Read(p []byte) (int, error) {
	for {
		if err := s.await(&socketSet{1, [1]windows.Handle{s.handle}}, nil); err != nil {
			return 0, err
		}
		if s.released.Load() {
			return 0, io.EOF
		}
		var n, flags uint32
		err := windows.WSARecv(s.handle, &windows.WSABuf{Len: uint32(len(p)), Buf: &p[0]}, 1, &n, &flags, nil, nil)
		switch {
		case errors.Is(err, windows.WSAEWOULDBLOCK):
		case err != nil || n == 0:
			return 0, io.EOF
		default:
			return int(n), nil
		}
	}
}

func (s *winsock) Write(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		var n uint32
		err := windows.WSASend(s.handle, &windows.WSABuf{Len: uint32(len(rest)), Buf: &rest[0]}, 1, &n, 0, nil, nil)
		if errors.Is(err, windows.WSAEWOULDBLOCK) {
			n, err = 0, s.await(nil, &socketSet{1, [1]windows.Handle{s.handle}})
		}
		if err != nil {
			return len(p) - len(rest), err
		}
		rest = rest[n:]
	}
	return len(p), nil
}
