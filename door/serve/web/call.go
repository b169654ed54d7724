package web

import (
	"context"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/coder/websocket"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/serve"
)

const (
	// maxMessage is the most bytes that a page may send at once.
	maxMessage = 4096
	// partingTime is how long a page has to agree that the call is over.
	partingTime = 500 * time.Millisecond
)

// Binary messages are the door's bytes, in UTF-8. These text messages are for the page itself: see page/line.js.
const (
	saySignedIn = "signed-in"
	sayAlive    = "alive"
)

// play turns a request into a call. The status with which it closes tells the page whether to call again.
func (s *site) play(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		s.explainNoUpgrade(w, r)
		return
	}
	if !s.playing.TryRLock() {
		http.Error(w, "The server is stopping.", http.StatusServiceUnavailable)
		return
	}
	defer s.playing.RUnlock()
	pass, err := s.recognise(w, r)
	if err != nil {
		s.fail(w, err)
		return
	}
	call := serve.Call{Way: "web", From: callerAddress(r, s.proxy), Mode: modeOf(r), OwnDisplay: true, Pass: pass}
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // it has answered
	}
	conn := r.Context().Value(connKey{}).(net.Conn)
	call.HangUp = func() { conn.Close() }
	part := func(status websocket.StatusCode, why string) {
		defer time.AfterFunc(partingTime, call.HangUp).Stop()
		_ = socket.Close(status, why) // it fails only if they have gone
	}
	place, err := s.Server.Admit(call.From)
	if err != nil {
		s.Server.TurnAwayBy(conn, func() { part(websocket.StatusTryAgainLater, err.Error()) })
		return
	}
	defer place.Leave() // after the parting, so that no connection is left uncounted
	status := websocket.StatusInternalError
	defer func() { part(status, "") }()

	// The line outlasts ctx, so that the door can say goodbye.
	line, endLine := context.WithCancel(context.WithoutCancel(ctx))
	defer func() { time.AfterFunc(partingTime, endLine) }()
	call.Stream = websocket.NetConn(line, socket, websocket.MessageBinary)
	socket.SetReadLimit(maxMessage) // after NetConn, which lifts it
	go s.keepAlive(line, socket, call.HangUp)
	signedIn := func() { s.say(line, socket, saySignedIn) }
	if pass.Caller.Alias == "" {
		call.Lobby.Desk = rememberingDesk{s.Server.Desk(ctx, call.From), s, pass.Cookie, signedIn}
	} else if call.Caller.PlayerID != 0 {
		signedIn()
	}
	s.Server.Play(ctx, call)
	if status = websocket.StatusNormalClosure; ctx.Err() != nil {
		status = websocket.StatusServiceRestart
	}
}

// modeOf reads what the page asks for. Plain text is wrapped to its columns.
func modeOf(r *http.Request) ansi.Mode {
	mode := ansi.Mode{Charset: ansi.UTF8}
	if columns, err := strconv.ParseUint(r.URL.Query().Get("plain"), 10, 8); err == nil {
		mode.Plain, mode.Size.Columns = true, int(columns)
	}
	return mode
}

// say sends the page a word. If that fails the socket is closed, which the door notices.
func (s *site) say(ctx context.Context, socket *websocket.Conn, word string) {
	ctx, cancel := context.WithTimeout(ctx, s.pulse)
	defer cancel()
	_ = socket.Write(ctx, websocket.MessageText, []byte(word))
}

// keepAlive lets each end find out that the other has vanished, as a phone does. A page cannot see a ping.
func (s *site) keepAlive(ctx context.Context, socket *websocket.Conn, hangUp func()) {
	defer hangUp()
	for pulse := time.Tick(s.pulse); ; {
		select {
		case <-ctx.Done():
			return
		case <-pulse:
		}
		s.say(ctx, socket, sayAlive)
		wait, cancel := context.WithTimeout(ctx, s.pulse)
		err := socket.Ping(wait)
		if cancel(); err != nil {
			return
		}
	}
}
