//go:build unix

package line

import (
	"io"
	"os"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

func TestInheritedSocketGoesBackAsItCame(t *testing.T) {
	for _, nonBlocking := range []bool{false, true} {
		pair := must(unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0))
		if err := unix.SetNonblock(pair[0], nonBlocking); err != nil {
			t.Fatal(err)
		}
		host, caller := os.NewFile(uintptr(pair[0]), "host"), os.NewFile(uintptr(pair[1]), "caller")
		flags := must(unix.FcntlInt(uintptr(pair[0]), unix.F_GETFL, 0))

		l := must(Open(Options{Kind: Socket, Handle: pair[0]}))
		must(caller.WriteString("key"))
		expect(t, l, "key")
		flood := strings.Repeat("more than the socket holds ", 40000)
		go func() { must(l.Write([]byte(flood))) }()
		expect(t, caller, flood)
		if err := l.Close(); err != nil {
			t.Fatal(err)
		}

		if after := must(unix.FcntlInt(uintptr(pair[0]), unix.F_GETFL, 0)); after != flags {
			t.Errorf("flags went from %#x to %#x", flags, after)
		}
		must(caller.WriteString("for the host"))
		expect(t, host, "for the host")
		must(host.WriteString("main menu"))
		expect(t, caller, "main menu")
		host.Close()
		caller.Close()
	}
}

func TestHandleThatIsNoSocket(t *testing.T) {
	file := must(os.Create(t.TempDir() + "/file"))
	defer file.Close()
	if _, err := Open(Options{Kind: Socket, Handle: number(file)}); err == nil || !strings.Contains(err.Error(), "--line stdio") {
		t.Errorf("got %v, want the cure", err)
	}
}

func TestTerminalIsMadeRawAndRestored(t *testing.T) {
	caller, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer caller.Close()
	defer tty.Close()
	before := must(term.GetState(number(tty)))

	l := start(must(openStdio(tty, tty)), stallLimit)
	must(caller.WriteString("a\r\x03\x13\x82"))
	expect(t, l, "a\r\x03\x13\x82")
	must(l.Write([]byte("no echo\n.")))
	expect(t, caller, "no echo\n.")
	if err := l.Close(); err != nil {
		t.Fatal(err)
	}
	if after := must(term.GetState(number(tty))); !reflect.DeepEqual(before, after) {
		t.Errorf("settings went from %v to %v", before, after)
	}
}

func TestEachHangUpEndsAWaitingRead(t *testing.T) {
	signal := func(s syscall.Signal) func(_, _ *os.File) error {
		return func(_, _ *os.File) error { return syscall.Kill(os.Getpid(), s) }
	}
	for how, hangUp := range map[string]func(typist, viewer *os.File) error{
		"end of input":  func(typist, _ *os.File) error { return typist.Close() },
		"output closed": func(_, viewer *os.File) error { return viewer.Close() },
		"SIGHUP":        signal(syscall.SIGHUP),
		"SIGTERM":       signal(syscall.SIGTERM),
	} {
		keys, typist, _ := os.Pipe()
		viewer, screen, _ := os.Pipe()
		l := start(must(openStdio(keys, screen)), stallLimit)
		if err := hangUp(typist, viewer); err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(l); len(got) > 0 || err != nil {
			t.Errorf("%s: read %q, %v", how, got, err)
		}
		l.Close()
		for _, f := range []*os.File{typist, viewer, keys, screen} {
			f.Close()
		}
	}
}
