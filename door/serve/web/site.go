// Package web is the way in for browsers: a page that is a terminal, and a WebSocket that carries the door's bytes to it.
//
// It is the program's own package and may change.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"galacticdynasty/gd/door/serve"
	"galacticdynasty/gd/galaxy"
)

// docs/serve.md states these limits.
const (
	requestTime = 10 * time.Second // to send a request, and to begin the next
	answerTime  = 30 * time.Second
	maxHeaders  = 16 << 10
	// pulseEvery is well under the minute for which proxies keep a silent connection.
	pulseEvery = 20 * time.Second
)

// Options describe a site.
type Options struct {
	Server *serve.Server
	Galaxy *galaxy.Galaxy
	Log    *slog.Logger
	// Standings makes the page that anyone may read. It is one file, with no script.
	Standings func() ([]byte, error)
	// Player, if it has an alias, is who every caller is, and nobody signs in.
	Player galaxy.Caller
}

type site struct {
	Options
	proxy netip.Prefix
	// private says that only this machine's own browsers are expected.
	private bool
	// cookie has the port in it, because a browser shares cookies between the ports of a host.
	cookie             string
	requestTime, pulse time.Duration
	standings          standings
	seldom             rate.Sometimes

	// playing is held for reading by every call, so that the way can wait for them.
	playing sync.RWMutex
}

// Way takes browsers at a TCP listener.
func Way(listener net.Listener, o Options) serve.Way { return newSite(listener, o).way(listener) }

func newSite(listener net.Listener, o Options) *site {
	at, proxy := addressOf(listener.Addr().String()), o.Galaxy.Config().Serve.Proxy
	return &site{Options: o, proxy: proxy, private: at.Addr().IsLoopback() && !proxy.IsValid(),
		cookie: "gd_" + strconv.Itoa(int(at.Port())), requestTime: requestTime, pulse: pulseEvery,
		standings: standings{render: o.Standings, now: time.Now}, seldom: rate.Sometimes{Interval: time.Minute}}
}

// URL is what to open in a browser on this machine.
func URL(listener net.Listener) string {
	at := addressOf(listener.Addr().String())
	if at.Addr().IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(int(at.Port())) + "/"
	}
	return "http://" + at.String() + "/"
}

// connKey finds a request's connection in its context.
type connKey struct{}

func (s *site) way(listener net.Listener) serve.Way {
	return func(ctx context.Context) {
		gate := newGate(listener, s.proxy, s.Server.TurnAway)
		server := &http.Server{Handler: s.handler(ctx), ConnState: gate.track, MaxHeaderBytes: maxHeaders,
			ReadTimeout: s.requestTime, WriteTimeout: answerTime, ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
			ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
				return context.WithValue(ctx, connKey{}, conn)
			}}
		context.AfterFunc(ctx, func() { server.Close() })
		if err := server.Serve(gate); !errors.Is(err, http.ErrServerClosed) {
			s.Log.Error("browsers can no longer be answered", "error", err)
		}
		s.playing.Lock() // for good: a call that comes late is not begun
	}
}

const (
	commonPolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
	pagePolicy   = commonPolicy + "script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'"
	// standingsPolicy allows no script at all.
	standingsPolicy = commonPolicy + "style-src 'unsafe-inline'"
)

// handler answers every request. Calls last as long as ctx.
func (s *site) handler(ctx context.Context) http.Handler {
	routes := http.NewServeMux()
	for route, file := range pageFiles(s.Galaxy.Config().BBS.Name) {
		routes.Handle("GET "+route, file)
	}
	routes.HandleFunc("GET /scores.html", s.showStandings)
	routes.HandleFunc("GET /play", s.fromOwnPage(func(w http.ResponseWriter, r *http.Request) { s.play(ctx, w, r) }))
	// A script is not told why its WebSocket failed, so the page asks.
	routes.HandleFunc("POST /play", s.fromOwnPage(s.explainNoUpgrade))
	routes.HandleFunc("POST /sign-out", s.fromOwnPage(s.signOut))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache")
		switch {
		case r.ContentLength != 0:
			w.Header().Set("Connection", "close")
			http.Error(w, "This server takes no uploads.", http.StatusRequestEntityTooLarge)
		case s.private && !namesNoSite(r.Host):
			s.refuse(w, r, http.StatusForbidden, unnamedProxy)
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

// refuse answers a request that may mean a mistake in the sysop's set-up, and so logs it.
func (s *site) refuse(w http.ResponseWriter, r *http.Request, status int, why string) {
	s.seldom.Do(func() { s.Log.Warn("a browser was refused", "from", callerAddress(r, s.proxy).String(), "why", why) })
	http.Error(w, why, status)
}

func (s *site) fail(w http.ResponseWriter, err error) {
	http.Error(w, s.Server.Reason(err), http.StatusInternalServerError)
}
