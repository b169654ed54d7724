package serve

import (
	"context"
	"crypto/ed25519"
	"io"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/tools/rig"
)

const password = "seven amber moons"

var passwordHash = sync.OnceValue(func() accounts.Hash { return accounts.HashPassword(password) })

// host is a real game and a running server, on loopback.
type host struct {
	*Server
	t           *testing.T
	site        *Site
	clock       *TestClock // the throttles'
	book        accounts.Book
	ssh, rlogin string
	logged      *lockedText
	stop        func()
}

type lockedText struct {
	sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(p)
}

func (l *lockedText) String() string {
	l.Lock()
	defer l.Unlock()
	return l.text.String()
}

func newKey() ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	return Got(ssh.NewSignerFromKey(key))
}

// newHost starts a server with more keys for [serve], after any changes to it.
func newHost(t *testing.T, keys string, changes ...func(*Server)) *host {
	t.Parallel()
	h := &host{t: t, site: NewSite(t, NewClock(), rig.ServeTOML+keys), clock: NewClock(), logged: new(lockedText)}
	h.Server = Got(New(h.site.Galaxy, slog.New(slog.NewTextHandler(h.logged, nil)), "test"))
	h.guard, h.book = newGuard(h.clock.Now), h.site.Accounts()
	h.times.rollCall = 10 * time.Millisecond
	for _, change := range changes {
		change(h.Server)
	}
	forSSH, forRLogin := Got(net.Listen("tcp", "127.0.0.1:0")), Got(net.Listen("tcp", "127.0.0.1:0"))
	h.ssh, h.rlogin = forSSH.Addr().String(), forRLogin.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- h.Run(ctx, h.SSH(forSSH, []ssh.Signer{newKey()}), h.RLogin(forRLogin)) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		h.site.Must(<-ended)
	})
	t.Cleanup(h.stop)
	return h
}

func (h *host) signUpVega() accounts.Account {
	return Got(h.book.Create("Vega", passwordHash(), ""))
}

func (h *host) waitForConnections(n int) {
	h.t.Helper()
	rig.Eventually(h.t, "the connections to be counted", func() bool {
		h.room.mu.Lock()
		defer h.room.mu.Unlock()
		return h.room.all == n && (n > 0 || h.room.handshakes == 0 && len(h.room.byNetwork) == 0)
	})
}

func (h *host) playing() string {
	var names []string
	for _, p := range Got(h.site.Playing()) {
		names = append(names, p.Name+" of "+p.Empire.Name)
	}
	return strings.Join(names, ", ")
}

func refused(t *testing.T, err error, words string) {
	t.Helper()
	if !galaxy.Refused(err) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestCallersInOneProcessSeeEachOthersDoings(t *testing.T) {
	h := newHost(t, "")
	secret := Got(h.book.AddGuest("comet"))
	vega, rigel := rig.RLogin(t, h.rlogin, secret, "Vega"), rig.RLogin(t, h.rlogin, secret, "Rigel")
	vega.Found("Lyra")
	rigel.Found("Orion")
	Equal(t, "playing", len(Got(h.site.Playing())), 2)
	vega.Write("Orion", "Greetings")
	rigel.WaitFor("to read") // the game's clock stands still, so only the watcher can have told it
}

func TestStoppingTellsEveryCallerAndEndsTheirVisits(t *testing.T) {
	h := newHost(t, "")
	playing := rig.RLogin(t, h.rlogin, Got(h.book.AddGuest("comet")), "Vega")
	playing.Found("Lyra")
	inLobby := rig.SSH(t, h.ssh, "new", ssh.Password(""))
	inLobby.WaitFor("You have reached")
	defer Got(net.Dial("tcp", h.ssh)).Close() // and one who has yet to say a word
	h.stop()
	playing.WaitFor("The server is stopping")
	inLobby.WaitFor("The server is stopping")
	Equal(t, "playing", h.playing(), "")
}

func TestReadsDoNotWaitForAWriterWhoWaits(t *testing.T) {
	h := newHost(t, "")
	c := rig.RLogin(t, h.rlogin, Got(h.book.AddGuest("comet")), "Vega")
	c.Found("Lyra")
	unlock := Got(h.site.Engine().Store.Lock("write", time.Minute))
	c.Type("\r")
	rig.Eventually(t, "the turn to queue", func() bool {
		leave, err := h.site.Engine().Store.Lock("queue", 0)
		if err == nil {
			leave()
		}
		return err != nil
	})
	Equal(t, "turns while the lock is held", h.site.Empire("Lyra").TotalTurns, 0)
	unlock()
	c.WaitFor("Turn 2")
}

func TestAStalledCallIsHungUpOn(t *testing.T) {
	h := newHost(t, "", func(s *Server) { s.times.stall = 10 * time.Millisecond })
	ours, theirs := net.Pipe()
	defer theirs.Close()
	h.Play(t.Context(), Call{Stream: ours, HangUp: func() { ours.Close() }, Mode: ansi.Mode{},
		Pass: accounts.Pass{Caller: accounts.Caller(h.signUpVega())}})
	Equal(t, "playing", h.playing(), "")
	Mentions(t, "the log", h.logged.String(), "caller hung up")
}

func TestAPanicEndsOnlyItsOwnCall(t *testing.T) {
	h := newHost(t, "")
	ours, theirs := net.Pipe()
	go h.answer(t.Context(), ours, Got(h.Admit(addressA)), protocol{handshake: time.Minute,
		answer: func(context.Context, net.Conn, *Place, func()) { panic("a broken way in") }})
	Equal(t, "sent", string(Got(io.ReadAll(theirs))), "")
	h.waitForConnections(0)
	Mentions(t, "the log", h.logged.String(), "a broken way in")
}

func TestUnfinishedHandshakesAreCutOff(t *testing.T) {
	h := newHost(t, "", func(s *Server) { s.times.ssh, s.times.rlogin = time.Millisecond, time.Millisecond })
	for _, address := range []string{h.ssh, h.rlogin} {
		conn := Got(net.Dial("tcp", address))
		Got(io.ReadAll(conn))
		conn.Close()
	}
	h.waitForConnections(0)
}

func TestCallersBeyondTheLimitsAreToldWhy(t *testing.T) {
	h := newHost(t, "max_callers = 4\nmax_per_address = 2\n")
	secret := Got(h.book.AddGuest("comet"))
	for _, name := range []string{"Vega", "Rigel"} { // a guest's callers do not count against its address
		rig.RLogin(t, h.rlogin, secret, name).WaitFor("Welcome")
	}
	first := rig.SSH(t, h.ssh, "new", ssh.Password(""))
	rig.SSH(t, h.ssh, "new", ssh.Password(""))
	rig.RLogin(t, h.rlogin, secret, "Deneb").WaitFor("The server is full")
	_, err := rig.DialSSH(h.ssh, "new", ssh.Password(""))
	if err == nil || !strings.Contains(err.Error(), "The server is full") {
		t.Errorf("a fifth caller got %v", err)
	}
	first.HangUp()
	h.waitForConnections(3)
	rig.RLogin(t, h.rlogin, secret, "Deneb").WaitFor("Welcome")
}
