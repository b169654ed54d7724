package web

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/text/encoding/charmap"

	"galacticdynasty/gd/door/serve"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/tools/rig"
)

const password = "seven amber moons"

// host is a real game behind a running site on loopback, and one browser's cookies.
type host struct {
	t               *testing.T
	game            *Site
	clock           *TestClock
	address, origin string
	client          *http.Client
	stop            func()
}

func newHost(t *testing.T, keys string, changes ...func(*site)) *host {
	t.Parallel()
	h := &host{t: t, clock: NewClock(), client: &http.Client{Jar: Got(cookiejar.New(nil))}}
	h.game = NewSite(t, h.clock, rig.WebTOML+keys)
	log, listener := slog.New(slog.DiscardHandler), Got(net.Listen("tcp", "127.0.0.1:0"))
	h.address, h.origin = listener.Addr().String(), strings.TrimSuffix(URL(listener), "/")
	s := newSite(listener, Options{Server: Got(serve.New(h.game.Galaxy, log, "test")), Galaxy: h.game.Galaxy, Log: log,
		Standings: func() ([]byte, error) { return []byte("the standings"), nil }})
	for _, change := range changes {
		change(s)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- s.Server.Run(ctx, s.way(listener)) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		h.game.Must(<-ended)
	})
	t.Cleanup(h.stop)
	return h
}

// header has the page's own origin, and then names and values.
func (h *host) header(pairs ...string) http.Header {
	header := http.Header{"Origin": {h.origin}}
	for i := 0; i < len(pairs); i += 2 {
		header.Set(pairs[i], pairs[i+1])
	}
	return header
}

func (h *host) dial(header ...string) (*websocket.Conn, *http.Response, error) {
	return websocket.Dial(h.t.Context(), h.origin+"/play", &websocket.DialOptions{HTTPClient: h.client, HTTPHeader: h.header(header...)})
}

func (h *host) socket(header ...string) *websocket.Conn {
	h.t.Helper()
	socket, _, err := h.dial(header...)
	h.game.Must(err)
	h.t.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

func (h *host) call(header ...string) *rig.Call { return rig.OverWebSocket(h.t, h.socket(header...)) }

func (h *host) request(method, path, body string, header ...string) (*http.Response, string) {
	request := Got(http.NewRequest(method, h.origin+path, strings.NewReader(body)))
	request.Header = h.header(header...)
	request.Host = request.Header.Get("Host")
	answer := Got(h.client.Do(request))
	defer answer.Body.Close()
	return answer, string(Got(io.ReadAll(answer.Body)))
}

func (h *host) cookie() string { return h.client.Jar.Cookies(Got(url.Parse(h.origin)))[0].String() }

// signUp leaves the browser signed in to an account that has an empire.
func (h *host) signUp() *rig.Call {
	c := h.call()
	c.SignUp("Vega", password)
	c.Found("Lyra")
	return c
}

// closing reads a socket to its end, which it describes.
func closing(socket *websocket.Conn) string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	for {
		if _, _, err := socket.Read(ctx); err != nil {
			return err.Error()
		}
	}
}

func TestOnlyTheGamesOwnPageMayCall(t *testing.T) {
	h := newHost(t, "")
	for _, origin := range []string{"", "null", "http://other.example", "http://127.0.0.1:1", "http://" + h.address + ".example"} {
		if _, answer, err := h.dial("Origin", origin); err == nil || answer.StatusCode != http.StatusForbidden {
			t.Errorf("origin %q got %v", origin, err)
		}
	}
	_, said := h.request("GET", "/", "", "Host", "other.example")
	Mentions(t, "the answer under another name", said, "serve.proxy")
	_, said = h.request("GET", "/play", "")
	Mentions(t, "the answer with no upgrade", said, "does not pass WebSocket")
}

func TestPagesHaveAStrictPolicyAndTextStaysText(t *testing.T) {
	h := newHost(t, "", func(s *site) { s.Galaxy.Config().BBS.Name = "<b>Comet</b>" })
	answer, page := h.request("GET", "/", "")
	Mentions(t, "the page", page, "&lt;b&gt;Comet")
	policy := answer.Header.Get("Content-Security-Policy")
	if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || strings.Contains(page, "<b>") {
		t.Errorf("the policy is %q, of:\n%s", policy, page)
	}
	again, _ := h.request("GET", "/", "", "If-None-Match", answer.Header.Get("ETag"))
	Equal(t, "a second fetch", again.StatusCode, http.StatusNotModified)
	answer, page = h.request("GET", "/scores.html", "")
	Equal(t, "the standings", page, "the standings")
	Equal(t, "their policy allows script", strings.Contains(answer.Header.Get("Content-Security-Policy"), "script"), false)
}

func TestThePlayersDisplaySettingsDoNotGarbleThePage(t *testing.T) {
	h := newHost(t, "")
	h.signUp().HangUp()
	visit := Got(h.game.Enter(accounts.Caller(Got(h.game.Accounts().Named("Vega")))))
	h.game.Must(visit.SetPrefs(galaxy.Prefs{Charset: "cp437", Display: "ansi"}))
	c := h.call()
	c.Resume()
	c.WaitFor("┌─")
}

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	h := newHost(t, "")
	socket := h.socket()
	h.game.Must(socket.Write(t.Context(), websocket.MessageBinary, make([]byte, 2*maxMessage)))
	Mentions(t, "the close", closing(socket), "StatusMessageTooBig")
	answer, _ := h.request("GET", "/", "", "Padding", strings.Repeat("x", 2*maxHeaders))
	Equal(t, "long headers", answer.StatusCode, http.StatusRequestHeaderFieldsTooLarge)
	answer, _ = h.request("POST", "/sign-out", "a body")
	Equal(t, "a body", answer.StatusCode, http.StatusRequestEntityTooLarge)
}

func TestUnfinishedRequestsAreCounted(t *testing.T) {
	h := newHost(t, "", func(s *site) { s.requestTime = time.Hour })
	var held []net.Conn
	for range maxFetchingByAddress {
		held = append(held, Got(net.Dial("tcp", h.address)))
	}
	extra := Got(net.Dial("tcp", h.address))
	Mentions(t, "one more", string(Got(io.ReadAll(extra))), "too many connections")
	for _, conn := range append(held, extra) {
		conn.Close()
	}
	rig.Eventually(t, "room", func() bool {
		answer, err := h.client.Head(h.origin)
		return err == nil && answer.StatusCode == http.StatusOK
	})
}

func TestCallsAreNotCountedAsRequests(t *testing.T) {
	h := newHost(t, "max_per_address = 100\n")
	for range maxFetchingByAddress + 1 {
		h.socket()
	}
}

func TestAnUnfinishedRequestIsCutOff(t *testing.T) {
	h := newHost(t, "", func(s *site) { s.requestTime = 50 * time.Millisecond })
	conn := Got(net.Dial("tcp", h.address))
	defer conn.Close()
	_, _ = io.WriteString(conn, "GET / HTTP/1.1\r\n")
	said, _ := io.ReadAll(conn) // a reset is as good as a close
	Equal(t, "the answer", string(said), "")
}

func TestAVanishedBrowserLosesItsPlace(t *testing.T) {
	h := newHost(t, "max_per_address = 1\n", func(s *site) { s.pulse = 100 * time.Millisecond })
	_, _, err := h.socket().Read(t.Context()) // it reads no more, and so answers no ping
	h.game.Must(err)
	rig.Eventually(t, "a place", func() bool {
		_, _, err := h.socket().Read(t.Context())
		return err == nil
	})
}

func TestOnlyANamedProxyIsBelieved(t *testing.T) {
	for keys, believed := range map[string]bool{"": false, `proxy = "127.0.0.2"`: false, `proxy = "127.0.0.1"`: true} {
		t.Run(keys, func(t *testing.T) {
			h := newHost(t, "max_per_address = 1\n"+keys+"\n")
			h.call("X-Forwarded-For", "192.0.2.1").WaitFor("You have reached")
			Mentions(t, "the close", closing(h.socket("X-Forwarded-For", "192.0.2.9, 192.0.2.1")), "too many calls from your address")
			_, _, err := h.socket("X-Forwarded-For", "192.0.2.2").Read(t.Context())
			Equal(t, "another address got in", err == nil, believed)
		})
	}
}

func FuzzCallerAddress(f *testing.F) {
	for _, seed := range []string{"", ",", "192.0.2.1", "a, [2001:db8::1]:80", "::ffff:192.0.2.1", "fe80::1%eth0"} {
		f.Add(seed)
	}
	proxy := netip.MustParsePrefix("127.0.0.1/32")
	f.Fuzz(func(t *testing.T, claimed string) {
		from := func(peer, header string) netip.Addr {
			return callerAddress(&http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {header}}}, proxy)
		}
		Equal(t, "with no proxy", from("192.0.2.7:1", claimed).String(), "192.0.2.7")
		Equal(t, "after the proxy's own word", from("127.0.0.1:1", claimed+", 192.0.2.8").String(), "192.0.2.8")
		Equal(t, "has a network", serve.Network(from("127.0.0.1:1", claimed)).IsValid(), true)
	})
}

func TestTheCloseSaysWhetherToCallAgain(t *testing.T) {
	h := newHost(t, "")
	quitting, staying := h.socket(), h.socket()
	h.game.Must(quitting.Write(t.Context(), websocket.MessageBinary, []byte("q")))
	Mentions(t, "after Q", closing(quitting), "StatusNormalClosure")
	playing := h.signUp()
	h.stop()
	playing.WaitFor("The server is stopping")
	Mentions(t, "after stopping", closing(staying), "StatusServiceRestart")
	Equal(t, "playing", len(Got(h.game.Playing())), 0)
}

func TestOnlySoManyRefusedCallsAreKeptOpenToBeToldWhy(t *testing.T) {
	var server *serve.Server
	h := newHost(t, "max_callers = 1\n", func(s *site) { server = s.Server })
	h.call().WaitFor("You have reached")
	for range 100 {
		ours, theirs := net.Pipe()
		defer theirs.Close()
		server.TurnAwayBy(ours, func() { <-t.Context().Done() })
	}
	if end := closing(h.socket()); strings.Contains(end, "full") {
		t.Errorf("one more was kept open for: %s", end)
	}
}

func TestTheStandingsAreMadeOnceForManyReaders(t *testing.T) {
	clock, made := NewClock(), 0
	s := standings{now: clock.Now, render: func() ([]byte, error) { made++; return nil, nil }}
	Got(s.current())
	Got(s.current())
	clock.Advance(standingsLife)
	Got(s.current())
	Equal(t, "times made", made, 2)
}

func TestTheFontHasAllOfCP437AndItsBlocksJoin(t *testing.T) {
	glyphs := map[rune]string{}
	for _, line := range strings.Fields(string(Got(embedded.ReadFile("font/vga.hex")))) {
		code, rows, _ := strings.Cut(line, ":")
		glyphs[rune(Got(strconv.ParseInt(code, 16, 32)))] = rows
	}
	for b := 0x20; b <= 0xFF; b++ {
		if r := charmap.CodePage437.DecodeByte(byte(b)); b != 0x7F && len(glyphs[r]) != 32 {
			t.Errorf("%q has the glyph %q", r, glyphs[r])
		}
	}
	full, none := strings.Repeat("FF", 8), strings.Repeat("00", 8)
	Equal(t, "blocks", glyphs['█']+glyphs['▀']+glyphs['▄'], full+full+full+none+none+full)
}

func TestAHangUpAtAnyStepOfSigningInFreesItsPlace(t *testing.T) {
	h := newHost(t, "max_per_address = 1\n")
	steps := []string{"", "n", "Vega\r", password + "\r", password + "\r", "\r"}
	for taken := range len(steps) + 1 {
		var socket *websocket.Conn
		rig.Eventually(t, "the only place", func() bool {
			socket = h.socket()
			_, _, err := socket.Read(t.Context())
			return err == nil
		})
		h.game.Must(socket.Write(t.Context(), websocket.MessageBinary, []byte(strings.Join(steps[:taken], ""))))
		_ = socket.CloseNow()
	}
	rig.Eventually(t, "the last visit to end", func() bool { return len(Got(h.game.Playing())) == 0 })
}
