package serve

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/tools/rig"
)

func TestEveryFormOfGreetingLeadsToTheSameEmpire(t *testing.T) {
	h := newHost(t, "")
	secret := Got(h.book.AddGuest("comet"))
	rig.RLogin(t, h.rlogin, secret, "René").Found("Lyra")
	for _, fields := range [][2]string{
		{"René", secret}, {"RENÉ", strings.ToLower(secret)}, {"Ren\x82", secret},
		{"her real password", "[" + secret + "]René"}, {"[" + secret + "]René", ""},
	} {
		rig.RLogin(t, h.rlogin, fields[0], fields[1]).WaitFor("Welcome back, René@COMET. Lyra has")
	}
	rig.RLogin(t, h.rlogin, "her real password", "René").WaitFor("takes calls only from its guest boards")
	for _, name := range []string{secret, secret + " ", `"` + secret + `"`, "[" + secret + "]" + secret, "\x1b[2J"} {
		rig.RLogin(t, h.rlogin, secret, name).WaitFor("gave no name")
	}
	rig.RLogin(t, h.rlogin, secret, strings.Repeat("x", maxField+1)).WaitFor("over 256 bytes")
	if log := h.logged.String(); strings.Contains(log, secret) || strings.Contains(log, "real password") {
		t.Errorf("a secret is in the log:\n%s", log)
	}
	h.site.Must(h.book.RemoveGuest("Comet"))
	rig.RLogin(t, h.rlogin, secret, "René").WaitFor("no secret")
	rig.RLogin(t, h.rlogin, Got(h.book.AddGuest("COMET")), "René").WaitFor("Lyra has")
}

func TestAGreetingMayComeAByteAtATimeWithADoorsNameForATerminal(t *testing.T) {
	h := newHost(t, "")
	ours, theirs := net.Pipe() // each write is one read
	go h.answer(t.Context(), ours, Got(h.Admit(addressA)), protocol{handshake: rig.Patience, answer: h.answerRLogin})
	for _, b := range []byte(rig.RLoginGreeting("Vega", Got(h.book.AddGuest("comet")), "xtrn=GALDYN")) {
		Got(theirs.Write([]byte{b}))
	}
	c := rig.AfterRLoginGreeting(t, theirs)
	c.Found("Lyrx\x7fa")
	Equal(t, "playing", h.playing(), "Vega@COMET of Lyra")
	Equal(t, "sent CP437", utf8.Valid(c.Raw()), false)
	c.HangUp()
	h.waitForConnections(0)
}

func TestAHangUpAtAnyByteOfAGreetingLeavesNothing(t *testing.T) {
	h := newHost(t, "")
	hello := rig.RLoginGreeting(Got(h.book.AddGuest("comet")), "Vega", "ansi/9600")
	for n := range len(hello) + 1 {
		conn := Got(net.Dial("tcp", h.rlogin)).(*net.TCPConn)
		Got(io.WriteString(conn, hello[:n]))
		h.site.Must(conn.CloseWrite())
		Equal(t, "answered", len(Got(io.ReadAll(conn))) > 0, n == len(hello))
		conn.Close()
		h.waitForConnections(0)
	}
	Equal(t, "playing", h.playing(), "")
}

func TestAnotherProtocolIsToldWhatThePortIsFor(t *testing.T) {
	conn := Got(net.Dial("tcp", newHost(t, "").rlogin))
	Got(io.WriteString(conn, "\xff\xfd\x03"))
	rig.AfterRLoginGreeting(t, conn).WaitFor("takes RLogin calls")
}

func TestARefusalStaysOpenForABoardThatWouldClearTheScreen(t *testing.T) {
	h := newHost(t, "max_callers = 1\n", func(s *Server) { s.times.rlogin, s.times.reading = time.Hour, time.Hour })
	for _, reason := range []string{"no secret", "is full"} { // the first has the only place
		conn := Got(net.Dial("tcp", h.rlogin))
		defer conn.Close()
		Got(io.WriteString(conn, rig.RLoginGreeting("Vega", "Ann Lee", "ansi/9600")))
		in := bufio.NewReader(conn)
		Got(in.ReadString('\n'))
		Mentions(t, "the refusal", Got(in.ReadString('\n')), reason)
		h.site.Must(conn.SetReadDeadline(time.Now().Add(100 * time.Millisecond)))
		if _, err := in.ReadByte(); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("%q was followed at once by %v", reason, err)
		}
	}
}

func FuzzGreeting(f *testing.F) {
	f.Add([]byte("\x00Vega\x00[SECRET]Ren\x82\x00xtrn=GALDYN\x00keys"))
	f.Add([]byte("\x00[\x00]\x00\x00"))
	f.Fuzz(func(t *testing.T, sent []byte) {
		in := bytes.NewReader(sent)
		g, err := readGreeting(in)
		read := sent[:len(sent)-in.Len()]
		if len(read) > 1+3*(maxField+1) {
			t.Fatalf("read %d bytes", len(read))
		}
		if err != nil {
			return
		}
		Equal(t, "NULs read", bytes.Count(read, []byte{0}), 4)
		for _, c := range g.claims() {
			if !utf8.ValidString(c.name) || !strings.Contains(g.first+"\x00"+g.second, c.name) {
				t.Errorf("%+v gave the name %q", g, c.name)
			}
		}
	})
}
