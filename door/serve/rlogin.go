package serve

import (
	"bufio"
	"context"
	"io"
	"net"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/game"
)

// maxField is the most bytes in each field of a greeting.
const maxField = 256

const (
	errNotRLogin = game.Refusal("This port takes RLogin calls from other BBSes, and that was not one.")
	errLongField = game.Refusal("Your BBS sent an RLogin field of over 256 bytes.")
)

// RLogin is the way in for the callers of guest boards.
func (s *Server) RLogin(listener net.Listener) Way {
	return s.accept(listener, protocol{handshake: s.times.rlogin, answer: s.answerRLogin, refuse: s.refuseRLogin})
}

// refuseRLogin begins with the byte that accepts a call, because not every client shows what follows any other.
// It then gives the caller time to read, since their BBS may clear the screen as soon as the call ends.
func (s *Server) refuseRLogin(conn net.Conn, reason string) {
	defer part(conn, nil)
	_ = conn.SetDeadline(time.Now().Add(s.times.reading)) // these fail only if the caller has gone, or the time is up
	_, _ = io.WriteString(conn, "\x00\r\n"+reason+"\r\n")
	_, _ = io.Copy(io.Discard, conn)
}

func (s *Server) answerRLogin(ctx context.Context, conn net.Conn, place *Place, begin func()) {
	in := bufio.NewReaderSize(conn, maxField)
	hello, err := readGreeting(in)
	if err != nil && !galaxy.Refused(err) {
		return // they hung up, or took too long
	}
	var pass accounts.Pass
	if err == nil {
		pass, err = s.Desk(ctx, place.From).guestCaller(hello.claims())
	}
	if err != nil {
		s.refuseRLogin(conn, s.Reason(err))
		return
	}
	place.Vouched()
	if _, err := conn.Write([]byte{0}); err != nil {
		return
	}
	begin()
	s.Play(ctx, Call{Way: "rlogin", From: place.From, Pass: pass, HangUp: func() { conn.Close() },
		Mode: hello.mode(s.galaxy.Config().BBS.Charset),
		Stream: struct {
			io.Reader
			io.Writer
		}{in, conn}})
	part(conn, nil)
}

// greeting is what an RLogin client sends first (RFC 1282). BBSes put what they like in the two names.
type greeting struct{ first, second, terminal string }

func readGreeting(in io.ByteReader) (greeting, error) {
	if start, err := in.ReadByte(); err != nil {
		return greeting{}, err
	} else if start != 0 {
		return greeting{}, errNotRLogin
	}
	var g greeting
	for _, field := range []*string{&g.first, &g.second, &g.terminal} {
		var err error
		if *field, err = readField(in); err != nil {
			return greeting{}, err
		}
	}
	return g, nil
}

// asText reads what is not UTF-8 as CP437, as the door does with keys.
func asText(sent string) string {
	if !utf8.ValidString(sent) {
		sent, _ = charmap.CodePage437.NewDecoder().String(sent) // every byte is a character
	}
	return sent
}

// readField reads up to a NUL.
func readField(in io.ByteReader) (string, error) {
	var field []byte
	for {
		switch b, err := in.ReadByte(); {
		case err != nil:
			return "", err
		case b == 0:
			return asText(string(field)), nil
		case len(field) == maxField:
			return "", errLongField
		default:
			field = append(field, b)
		}
	}
}

// claims lists the ways to read the names: [SECRET]name in either, or a secret in one and a name in the other.
func (g greeting) claims() (claims []claim) {
	for _, field := range []string{g.second, g.first} {
		if rest, opened := strings.CutPrefix(field, "["); opened {
			if secret, name, closed := strings.Cut(rest, "]"); closed {
				claims = append(claims, claim{secret, name})
			}
		}
	}
	return append(claims, claim{g.first, g.second}, claim{g.second, g.first})
}

// mode is that of a launched door, since a BBS is at the far end. The terminal may be no terminal's name at all.
func (g greeting) mode(charset string) ansi.Mode {
	terminal, _, _ := strings.Cut(strings.ToLower(g.terminal), "/")
	mode := ansi.Mode{Charset: ansi.CP437, Plain: terminal == "dumb", AskSize: true}
	if charset == config.CharsetUTF8 || charset == config.CharsetAuto && strings.Contains(terminal, "utf") {
		mode.Charset = ansi.UTF8
	}
	return mode
}
