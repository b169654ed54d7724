package line

import (
	"errors"
	"io"
	"net"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect(t *testing.T, from io.Reader, want string) {
	t.Helper()
	got := make([]byte, len(want))
	if _, err := io.ReadFull(from, got); err != nil || string(got) != want {
		t.Fatalf("read %q, %v; want %q", got, err, want)
	}
}

func TestChoiceFitsEveryHost(t *testing.T) {
	const stdio = -1
	for _, c := range []struct {
		host     string
		options  Options
		variable string
		terminal bool
		want     int
	}{
		{"Synchronet, standard", Options{Handle: -1}, "", true, stdio},
		{"Synchronet, socket", Options{Claimed: true, Handle: 7}, "", false, 7},
		{"ENiGMA½ claims telnet", Options{Claimed: true, Handle: -1}, "", true, stdio},
		{"Mystic claims handle 0", Options{Claimed: true}, "", false, stdio},
		{"Mystic's %0 on Unix", Options{Kind: Socket, Handle: 1}, "", false, stdio},
		{"Magicka's live socket beside a pty", Options{Claimed: true, Handle: 7}, "", true, stdio},
		{"WWIV's live socket, unclaimed", Options{Handle: 7}, "", false, stdio},
		{"WWIV, told to use it", Options{Kind: Socket, Handle: 7}, "", true, 7},
		{"ViSiON/3's variable", Options{}, "7", true, 7},
		{"a stale variable", Options{}, "8", false, stdio},
		{"a handle that is no socket", Options{Claimed: true, Handle: 8}, "", false, stdio},
		{"the sysop's override", Options{Kind: Stdio, Claimed: true, Handle: 7}, "7", false, stdio},
	} {
		got, inherited := choose(c.options, c.variable, c.terminal, func(fd int) bool { return fd < 8 })
		if !inherited {
			got = stdio
		}
		if got != c.want {
			t.Errorf("%s: chose %d, want %d", c.host, got, c.want)
		}
	}
}

func TestTelnetCommandsAreDiscardedWhereverReadsSplit(t *testing.T) {
	for input, want := range map[string]string{
		"a\xff\xfb\x01b\xff\xfe\xffc":                      "abc",
		"a\xff\xf1b\xff\xffc":                              "abc",
		"a\xff\xfa\x1f\x00\xff\xff\xf0q\xff\xf0b":          "ab",
		"a\xffb\r\x00\r\n":                                 "ab\r\x00\r\n",
		"\xff\xfa" + strings.Repeat("x", maxOption) + "xa": "a",
	} {
		for split := range len(input) {
			var f telnetFilter
			if got := string(f.strip([]byte(input[:split]))) + string(f.strip([]byte(input[split:]))); got != want {
				t.Fatalf("%q split at %d gave %q, want %q", input, split, got, want)
			}
		}
	}
}

func TestDialling(t *testing.T) {
	for network, address := range map[string]string{"tcp": "127.0.0.1:0", "unix": filepath.Join(t.TempDir(), "s")} {
		host := must(net.Listen(network, address))
		if tcp, ok := host.Addr().(*net.TCPAddr); ok {
			address = strconv.Itoa(tcp.Port)
		}
		l := must(Open(Options{Dial: address}))
		caller := must(host.Accept())
		must(l.Write([]byte("hello")))
		expect(t, caller, "hello")
		typed := strings.Repeat("a long paste ", 9000)
		go func() {
			must(caller.Write([]byte("\xff\xfd\x03" + typed)))
			caller.Close()
		}()
		if got := string(must(io.ReadAll(l))); got != typed {
			t.Errorf("%s: %d of %d typed bytes came before the end of input", network, len(got), len(typed))
		}
		l.Close()
		host.Close()
		if network == "unix" {
			if _, err := Open(Options{Dial: address}); err == nil || !strings.Contains(err.Error(), "--dial") {
				t.Errorf("with nobody waiting: got %v", err)
			}
		}
	}
}

func TestWriteGivesUpOnACallerWhoStopsReading(t *testing.T) {
	for why, stall := range map[string]time.Duration{"stalled": time.Millisecond, "and gone": time.Hour} {
		keys, typist := io.Pipe()
		unread, screen := io.Pipe()
		l := start(wire{Reader: keys, Writer: screen, release: unread.Close}, stall)
		if stall == time.Hour {
			typist.Close()
		}
		for range 2 {
			if _, err := l.Write([]byte("frame")); !errors.Is(err, ErrStalled) {
				t.Errorf("%s: write gave %v", why, err)
			}
		}
		if _, err := l.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
			t.Errorf("%s: read gave %v", why, err)
		}
		typist.Close()
		l.Close()
	}
}
