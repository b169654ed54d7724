package rig

import (
	"io"
	"net"
	"os"
	"os/exec"
	"strings"

	"golang.org/x/crypto/ssh"
)

// ServeTOML is a [serve] section with both ways in, on free ports. More of its keys may follow.
const ServeTOML = "[serve]\nssh = \"127.0.0.1:0\"\nrlogin = \"127.0.0.1:0\"\n"

// Server is a running "gd serve".
type Server struct {
	Cmd         *exec.Cmd
	SSH, RLogin string // addresses
	URL         string // of the page
	Output      string // up to its being ready
}

// Serve starts "gd serve", and waits until it is ready.
func (b *Board) Serve() *Server {
	b.t.Helper()
	return b.ServeBy("serve")
}

// ServeBy is Serve for any command that takes callers.
func (b *Board) ServeBy(args ...string) *Server {
	b.t.Helper()
	s := &Server{Cmd: b.Command(args...)}
	output, err := os.Create(b.Path("serve.out"))
	check(b.t, err)
	defer output.Close()
	s.Cmd.Stdout, s.Cmd.Stderr = output, output
	check(b.t, s.Cmd.Start())
	b.t.Cleanup(func() {
		_ = s.Cmd.Process.Kill() // it may have ended already
		_ = s.Cmd.Wait()
		if said := b.Read("serve.out"); strings.Contains(said, "DATA RACE") {
			b.t.Errorf("%s", said)
		}
	})
	Eventually(b.t, "gd serve to be ready", func() bool {
		if s.Output = b.Read("serve.out"); strings.Contains(s.Output, "gd: ") {
			b.t.Fatalf("%s", s.Output)
		}
		return strings.Contains(s.Output, "Ready for callers")
	})
	after := func(words string) string {
		_, rest, _ := strings.Cut(s.Output, words)
		address, _, _ := strings.Cut(rest, "\n")
		return address
	}
	s.SSH, s.RLogin, s.URL = after("SSH on "), after("RLogin on "), after("Open ")
	return s
}

// Attach puts a terminal on a stream. The call has no process: Wait waits for the stream's end, and gives -1.
func Attach(t T, terminal *Terminal, keyboard io.WriteCloser, display io.ReadCloser) *Call {
	c := &Call{Cmd: new(exec.Cmd), t: t, terminal: terminal, keyboard: keyboard, display: display,
		exited: make(chan struct{}), silent: make(chan struct{}), changed: make(chan struct{}, 1)}
	close(c.exited)
	go c.listen()
	t.Cleanup(func() {
		c.HangUp()
		<-c.silent
		if faults := terminal.Faults(); len(faults) > 0 {
			t.Errorf("the server sent %s", strings.Join(faults, "; "))
		}
	})
	return c
}

// RLoginGreeting is what an RLogin client sends first.
func RLoginGreeting(first, second, terminal string) string {
	return "\x00" + first + "\x00" + second + "\x00" + terminal + "\x00"
}

// RLogin calls a server as a BBS would.
func RLogin(t T, address, first, second string) *Call {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	check(t, err)
	_, err = io.WriteString(conn, RLoginGreeting(first, second, "ansi-bbs/115200"))
	check(t, err)
	return AfterRLoginGreeting(t, conn)
}

// AfterRLoginGreeting takes the server's answer, and attaches a terminal.
func AfterRLoginGreeting(t T, conn net.Conn) *Call {
	t.Helper()
	answer := []byte{1}
	if _, err := conn.Read(answer); err != nil || answer[0] != 0 {
		t.Fatalf("the answer to an RLogin greeting was %q, %v", answer, err)
	}
	return Attach(t, &Terminal{}, conn, conn)
}

// DialSSH connects to a server on loopback, whose host key it takes on trust.
func DialSSH(address, user string, methods ...ssh.AuthMethod) (*ssh.Client, error) {
	return ssh.Dial("tcp", address, &ssh.ClientConfig{User: user, Auth: methods, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
}

// SSH calls a server from a UTF-8 terminal.
func SSH(t T, address, user string, methods ...ssh.AuthMethod) *Call {
	t.Helper()
	client, err := DialSSH(address, user, methods...)
	check(t, err)
	return Shell(t, client, &Terminal{UTF8: true}, "xterm", rows)
}

// Shell starts a call on a connection. It asks for a terminal with a name and a height, unless the name is empty.
func Shell(t T, client *ssh.Client, terminal *Terminal, name string, height int) *Call {
	t.Helper()
	session, err := client.NewSession()
	check(t, err)
	if name != "" {
		check(t, session.RequestPty(name, height, columns, nil))
	}
	keyboard, err := session.StdinPipe()
	check(t, err)
	screen, err := session.StdoutPipe()
	check(t, err)
	check(t, session.Shell())
	return Attach(t, terminal, keyboard, struct {
		io.Reader
		io.Closer
	}{screen, client})
}

// SignUp goes from the lobby's menu through the form for a new account.
func (c *Call) SignUp(name, password string) {
	c.t.Helper()
	c.WaitFor("You have reached")
	c.Press("n", "Choose a name")
	c.Type(name + "\r" + password + "\r" + password + "\r")
}

// GuestSecret adds a guest board, and returns its secret.
func (b *Board) GuestSecret(tag string) string {
	b.t.Helper()
	return JSON[struct{ Secret string }](b, "guest", "add", tag, "--json").Secret
}
