// Package serve takes callers from the network into the door, many in one process. Server and
// Desk are common to every way in; ssh.go, rlogin.go and package web are the ways.
//
// It is the program's own package and may change.
package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/game"
)

const errStopping = game.Refusal("The server is stopping. Please call again in a minute.")

const (
	// partingTime is how long a caller has to take the last bytes of a call.
	partingTime = 500 * time.Millisecond
	// maxRefusing is how many callers may be being told that there is no room. Any more are only hung up on.
	maxRefusing = 64
)

// Server is what all the ways in share. It is safe for concurrent use.
type Server struct {
	// CloseNight is that of door.Options.
	CloseNight func() error

	galaxy  *galaxy.Galaxy
	log     *slog.Logger
	version string
	watch   func(context.Context) error
	times   timeLimits

	room     *room
	roll     roll
	guard    *guard
	refusing chan struct{}
	seldom   rate.Sometimes // for what a flood would fill the log with
}

// timeLimits are those that docs/serve.md states.
type timeLimits struct{ ssh, rlogin, reading, stall, rollCall time.Duration }

// New shares a game that nothing else is using yet.
func New(g *galaxy.Galaxy, log *slog.Logger, version string) (*Server, error) {
	watch, err := g.Share()
	if err != nil {
		return nil, err
	}
	return &Server{galaxy: g, log: log, version: version, watch: watch,
		times: timeLimits{ssh: time.Minute, rlogin: 10 * time.Second, reading: 4 * time.Second, stall: 30 * time.Second,
			rollCall: time.Second},
		room: newRoom(g.Config().Serve), roll: roll{passes: map[*openCall]accounts.Pass{}}, guard: newGuard(time.Now),
		refusing: make(chan struct{}, maxRefusing), seldom: rate.Sometimes{Interval: time.Minute}}, nil
}

// A Way takes callers until ctx ends, and returns when they have all gone. It gives ctx to their calls.
type Way func(ctx context.Context)

// Run serves until ctx ends or the database is replaced. It then tells the callers, and waits for them to go.
func (s *Server) Run(ctx context.Context, ways ...Way) error {
	calls, endCalls := context.WithCancelCause(context.WithoutCancel(ctx))
	defer endCalls(nil)
	var serving sync.WaitGroup
	for _, way := range ways {
		serving.Go(func() { way(calls) })
	}
	serving.Go(func() { s.watchRoll(calls) })
	// The watcher first ends all the visits in one commit, unless the database is too busy to wait for.
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(partingTime, func() { endCalls(errStopping) }) })
	defer stop()
	err := s.watch(ctx)
	endCalls(errStopping)
	serving.Wait()
	return err
}

// Call is a caller on a stream of bytes.
type Call struct {
	Stream io.ReadWriter
	// HangUp ends a read or a write that is blocked.
	HangUp func()
	From   netip.Addr
	Way    string // for the log
	Mode   ansi.Mode
	// Pass has who they are. If the Lobby has a Desk, they sign in there first.
	accounts.Pass
	Lobby door.Lobby
	// OwnDisplay is that of door.Options.
	OwnDisplay bool
}

// Play runs a call in the door, and leaves its stream open. The call ends early if its pass lapses.
func (s *Server) Play(ctx context.Context, c Call) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	open := &openCall{end}
	defer s.roll.remove(open)
	s.roll.add(open, c.Pass)

	settings, guest := s.galaxy.Config(), c.Secret != ""
	visit := door.Options{Galaxy: s.galaxy, Config: settings, Version: s.version, Caller: c.Caller, CloseNight: s.CloseNight,
		Log:       s.log.With("way", c.Way, "from", c.From.String()),
		IdleLimit: time.Duration(settings.BBS.IdleMinutes) * time.Minute, Hosted: guest, Guest: guest, OwnDisplay: c.OwnDisplay}
	if c.Lobby.Desk != nil {
		c.Lobby.Desk = enrollingDesk{c.Lobby.Desk, func(caller galaxy.Caller) {
			s.roll.add(open, accounts.Pass{Caller: caller, Cookie: c.Cookie})
		}}
		visit.Lobby = &c.Lobby
	} else {
		visit.Log.Info("call", "caller", c.Caller.Alias)
	}
	_ = door.Play(ctx, impatient{c.Stream, c.HangUp, s.times.stall}, c.Mode, visit) // the door logs its own faults
}

// impatient hangs up on a caller who has stopped reading.
type impatient struct {
	io.ReadWriter
	hangUp func()
	limit  time.Duration
}

func (i impatient) Write(p []byte) (int, error) {
	defer time.AfterFunc(i.limit, i.hangUp).Stop()
	return i.ReadWriter.Write(p)
}

// protocol is a way in that begins with a bare TCP connection.
type protocol struct {
	handshake time.Duration
	// answer has the connection until it returns. It calls begin once the handshake is over.
	answer func(ctx context.Context, conn net.Conn, place *Place, begin func())
	// refuse sends a reason so that a client shows it, and closes the connection.
	refuse func(conn net.Conn, reason string)
}

func (s *Server) accept(listener net.Listener, p protocol) Way {
	return func(ctx context.Context) {
		context.AfterFunc(ctx, func() { listener.Close() })
		var calls sync.WaitGroup
		defer calls.Wait()
		for {
			conn, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			if err != nil {
				s.seldom.Do(func() { s.log.Error("a call could not be answered", "error", err) })
				time.Sleep(100 * time.Millisecond) // files have run out, until some call ends
				continue
			}
			from, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
			if place, err := s.admit(from.Addr(), true); err != nil {
				s.TurnAwayBy(conn, func() { p.refuse(conn, err.Error()) })
			} else {
				calls.Go(func() { s.answer(ctx, conn, place, p) })
			}
		}
	}
}

func (s *Server) answer(ctx context.Context, conn net.Conn, place *Place, p protocol) {
	defer place.Leave()
	defer conn.Close()
	defer s.contain()
	limit := time.AfterFunc(p.handshake, func() { conn.Close() })
	defer limit.Stop()
	keepOpen := context.AfterFunc(ctx, func() { conn.Close() })
	defer keepOpen()
	p.answer(ctx, conn, place, func() {
		limit.Stop()
		keepOpen() // from here on the door says goodbye
		place.Begin()
	})
}

// contain keeps a panic to one call. It must be deferred.
func (s *Server) contain() {
	if cause := recover(); cause != nil {
		s.log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
	}
}

// TurnAway sends a connection the words of a refusal and closes it, without waiting for either.
func (s *Server) TurnAway(conn net.Conn, words []byte) {
	s.TurnAwayBy(conn, func() { part(conn, words) })
}

// TurnAwayBy is TurnAway for a protocol with its own way to part, which must soon close the connection.
func (s *Server) TurnAwayBy(conn net.Conn, refuse func()) {
	select {
	case s.refusing <- struct{}{}:
		go func() {
			refuse()
			<-s.refusing
		}()
	default:
		conn.Close()
	}
}

// part sends last words and closes. Closing on unread input would reset the connection, and could lose them.
func part(conn net.Conn, words []byte) {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(partingTime)) // these all fail only if the caller has gone
	_, _ = conn.Write(words)
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
	_, _ = io.Copy(io.Discard, conn)
}

// Reason words an error for a caller. One that is no refusal goes to the log.
func (s *Server) Reason(err error) string {
	if galaxy.Refused(err) {
		return err.Error()
	}
	s.log.Error("the server could not reach the game", "error", err)
	return "Sorry: the game has hit a fault. The sysop's log has the details."
}
