package serve

import (
	"context"
	"encoding/binary"
	"errors"
	"net"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
)

const (
	sshVersion  = "SSH-2.0-GalacticDynasty"
	onlyTheGame = "This server has only the game: no commands, forwarding or file transfer."
	// maxSide is more rows or columns than any screen has.
	maxSide = 1000
)

// SSH is the way in for callers with accounts.
func (s *Server) SSH(listener net.Listener, hostKeys []ssh.Signer) Way {
	return s.accept(listener, protocol{handshake: s.times.ssh,
		refuse: func(conn net.Conn, reason string) { part(conn, sshRefusal(reason)) },
		answer: func(ctx context.Context, conn net.Conn, place *Place, begin func()) {
			s.answerSSH(ctx, conn, place, begin, hostKeys)
		}})
}

// sshRefusal is a version line and a disconnect message (RFC 4253), which cost no key exchange.
func sshRefusal(reason string) []byte {
	const tooManyConnections, block = 12, 8
	message := ssh.Marshal(struct {
		Code             uint32 `sshtype:"1"`
		Reason, Language string
	}{Code: tooManyConnections, Reason: reason})
	padding := 2*block - (5+len(message))%block
	packet := binary.BigEndian.AppendUint32([]byte(sshVersion+"\r\n"), uint32(1+len(message)+padding))
	return slices.Concat(packet, []byte{byte(padding)}, message, make([]byte, padding))
}

// sshProof is what a client has proved. It travels in the Permissions of the method that succeeded,
// because a client may also ask about keys that it does not hold.
type sshProof struct {
	caller galaxy.Caller
	key    string // a fingerprint
}

func (p sshProof) permissions() *ssh.Permissions {
	return &ssh.Permissions{ExtraData: map[any]any{sshProof{}: p}}
}

// sshSettings lets everyone in as far as the lobby, but for one who gives an account's name and a wrong password.
func (s *Server) sshSettings(desk Desk, hostKeys []ssh.Signer) *ssh.ServerConfig {
	withPassword := func(account accounts.Account, err error, password string) (*ssh.Permissions, error) {
		var proof sshProof
		if err == nil && account.Name != "" && password != "" {
			proof.caller, err = desk.SignIn(account.Name, asText(password))
		}
		if err != nil {
			return nil, &ssh.BannerError{Err: err, Message: s.Reason(err) + "\r\n"}
		}
		return proof.permissions(), nil
	}
	algorithms := ssh.SupportedAlgorithms()
	settings := &ssh.ServerConfig{
		Config:        ssh.Config{KeyExchanges: algorithms.KeyExchanges, Ciphers: algorithms.Ciphers, MACs: algorithms.MACs},
		ServerVersion: sshVersion,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			if certificate, is := key.(*ssh.Certificate); is {
				key = certificate.Key
			}
			return sshProof{key: ssh.FingerprintSHA256(key)}.permissions(), nil
		},
		PasswordCallback: func(client ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
			account, err := desk.book.Named(client.User())
			return withPassword(account, err, string(password))
		},
		KeyboardInteractiveCallback: func(client ssh.ConnMetadata, ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			account, err := desk.book.Named(client.User())
			var questions []string
			if account.Name != "" {
				questions = []string{"Password for " + account.Name + " (or only Enter, for the menu): "}
			}
			answers, askErr := ask("", "", questions, make([]bool, len(questions)))
			if askErr != nil {
				return nil, askErr
			}
			return withPassword(account, err, strings.Join(answers, ""))
		},
	}
	for _, key := range hostKeys {
		settings.AddHostKey(key)
	}
	return settings
}

func (s *Server) answerSSH(ctx context.Context, conn net.Conn, place *Place, begin func(), hostKeys []ssh.Signer) {
	desk := s.Desk(ctx, place.From)
	client, channels, requests, err := ssh.NewServerConn(conn, s.sshSettings(desk, hostKeys))
	if err != nil {
		if mismatch := new(ssh.AlgorithmNegotiationError); errors.As(err, &mismatch) {
			s.seldom.Do(func() { s.log.Warn("an SSH client is too old", "from", place.From.String(), "lacks", mismatch.What) })
		}
		return
	}
	go ssh.DiscardRequests(requests)
	session, requests, err := acceptSession(channels)
	if err != nil {
		return
	}
	mode, wantsGame := awaitShell(requests)
	go ssh.DiscardRequests(requests)
	call := Call{Way: "ssh", From: place.From, Stream: session, HangUp: func() { conn.Close() }, Mode: mode}
	proof, _ := client.Permissions.ExtraData[sshProof{}].(sshProof)
	call.Caller, call.Lobby, err = desk.afterSSH(client.User(), proof)

	exit := struct{ Status uint32 }{1}
	switch {
	case err != nil:
		_, _ = session.Stderr().Write([]byte(s.Reason(err) + "\r\n")) // from here on, a failure means that they have gone
	case !wantsGame:
		_, _ = session.Stderr().Write([]byte(onlyTheGame + "\r\n"))
	default:
		begin()
		s.Play(ctx, call)
		exit.Status = 0
	}
	_ = conn.SetDeadline(time.Now().Add(partingTime))
	_, _ = session.SendRequest("exit-status", false, ssh.Marshal(exit))
	session.Close()
	_ = client.Wait()
}

// afterSSH returns the caller whom a proof identifies, or else their lobby.
func (d Desk) afterSSH(user string, proof sshProof) (galaxy.Caller, door.Lobby, error) {
	if proof.caller.PlayerID != 0 {
		return proof.caller, door.Lobby{}, nil
	}
	named, err := d.book.Named(user)
	owner, keyErr := d.book.WithKey(proof.key)
	// The user "new", or another account's name, asks for the lobby in spite of a known key.
	if owner.Name != "" && !strings.EqualFold(user, "new") && (named.Name == "" || named.Name == owner.Name) {
		return d.admit(owner), door.Lobby{}, err
	}
	return galaxy.Caller{}, door.Lobby{Desk: d, Name: named.Name, Key: proof.key}, errors.Join(err, keyErr)
}

// acceptSession accepts one session, and refuses every other channel for as long as the connection lasts.
func acceptSession(channels <-chan ssh.NewChannel) (ssh.Channel, <-chan *ssh.Request, error) {
	refuse := func(c ssh.NewChannel) { _ = c.Reject(ssh.Prohibited, onlyTheGame) } // it fails only if they have gone
	for channel := range channels {
		if channel.ChannelType() != "session" {
			refuse(channel)
			continue
		}
		go func() {
			for other := range channels {
				refuse(other)
			}
		}()
		return channel.Accept()
	}
	return nil, nil, net.ErrClosed
}

// awaitShell answers a session's requests until it asks to run something. With no terminal, the mode is plain.
func awaitShell(requests <-chan *ssh.Request) (mode ansi.Mode, wantsGame bool) {
	mode = ansi.Mode{Charset: ansi.UTF8, Plain: true}
	for request := range requests {
		granted := false
		switch request.Type {
		case "pty-req":
			mode, granted = terminalMode(request.Payload)
		case "shell":
			return mode, request.Reply(true, nil) == nil
		case "exec", "subsystem":
			_ = request.Reply(true, nil) // nothing runs, but a client that is told no would not show why
			return mode, false
		}
		_ = request.Reply(granted, nil) // it fails only if they have gone
	}
	return mode, false
}

// terminalMode reads a request for a terminal. The terminals that are made for BBSes get CP437.
func terminalMode(request []byte) (mode ansi.Mode, ok bool) {
	var pty struct {
		Name          string
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if ssh.Unmarshal(request, &pty) != nil {
		return ansi.Mode{Charset: ansi.UTF8, Plain: true}, false
	}
	name := strings.ToLower(pty.Name)
	mode = ansi.Mode{Charset: ansi.UTF8, Plain: name == "dumb",
		Size: ansi.Size{Columns: int(min(pty.Columns, maxSide)), Rows: int(min(pty.Rows, maxSide))}}
	isBBS := slices.ContainsFunc([]string{"ansi", "syncterm", "cterm", "437"}, func(s string) bool { return strings.Contains(name, s) })
	if isBBS && !strings.Contains(name, "utf") {
		mode.Charset = ansi.CP437
	}
	return mode, true
}
