package rig

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Call is a running door and the terminal at its far end. When the test ends, the door
// is killed, and the test fails if it sent anything that a terminal cannot be sent.
type Call struct {
	// Cmd is the door's process. Wait for it with Call.Wait.
	Cmd *exec.Cmd

	t        T
	via      Via
	keyboard io.WriteCloser
	display  io.ReadCloser
	stderr   bytes.Buffer
	exited   chan struct{}
	silent   chan struct{} // closed when all output has been read
	changed  chan struct{}

	mu       sync.Mutex
	terminal *Terminal
	raw      []byte
	typedAt  int // len(raw) when keys were last sent
	deaf     bool
}

// Call writes a dropfile and starts the door on it, with any further arguments.
func (b *Board) Call(c Caller, args ...string) *Call {
	b.t.Helper()
	return b.Start(cmp.Or(c.Via, Pipe), &Terminal{UTF8: c.UTF8, Plain: c.Plain}, append([]string{b.Dropfile(c)}, args...)...)
}

// Start runs any command line on a line of the given kind.
func (b *Board) Start(via Via, terminal *Terminal, args ...string) *Call {
	b.t.Helper()
	c := &Call{
		Cmd: b.Command(args...), t: b.t, terminal: terminal,
		exited: make(chan struct{}), silent: make(chan struct{}), changed: make(chan struct{}, 1),
	}
	c.Cmd.Stderr = &c.stderr
	c.via = via
	connect := map[Via]func() error{Pipe: c.overPipes, PTY: c.overPTY, Socket: c.overSocket, Dial: c.overDial}
	check(b.t, connect[via]())
	go c.listen()
	go func() {
		_ = c.Cmd.Wait() // Call.Wait gives the status
		close(c.exited)
	}()
	b.t.Cleanup(func() {
		_ = c.Cmd.Process.Kill() // it has usually ended already
		<-c.exited
		c.HangUp()
		<-c.silent
		if faults := terminal.Faults(); len(faults) > 0 {
			b.t.Errorf("the door sent %s", strings.Join(faults, "; "))
		}
		if strings.Contains(c.stderr.String(), "DATA RACE") {
			b.t.Errorf("%s", c.stderr.String())
		}
	})
	return c
}

// start runs the door, and closes this process's copies of its ends of the line.
func (c *Call) start(theirs ...*os.File) error {
	err := c.Cmd.Start()
	for _, f := range theirs {
		f.Close()
	}
	return err
}

func (c *Call) overPipes() error {
	keys, keyboard, err := os.Pipe()
	if err != nil {
		return err
	}
	display, screen, err := os.Pipe()
	if err != nil {
		return err
	}
	c.keyboard, c.display, c.Cmd.Stdin, c.Cmd.Stdout = keyboard, display, keys, screen
	return c.start(keys, screen)
}

func listen() (*net.TCPListener, error) {
	host, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	return host, host.SetDeadline(time.Now().Add(Patience))
}

func (c *Call) overSocket() error {
	host, err := listen()
	if err != nil {
		return err
	}
	defer host.Close()
	caller, err := net.Dial("tcp", host.Addr().String())
	if err != nil {
		return err
	}
	accepted, err := host.AcceptTCP()
	if err != nil {
		return err
	}
	defer accepted.Close()
	inherited, err := accepted.File()
	if err != nil {
		return err
	}
	c.keyboard, c.display, c.Cmd.ExtraFiles = caller, caller, []*os.File{inherited}
	return c.start(inherited)
}

func (c *Call) overDial() error {
	host, err := listen()
	if err != nil {
		return err
	}
	defer host.Close()
	c.Cmd.Args = append(c.Cmd.Args, "--dial", strconv.Itoa(host.Addr().(*net.TCPAddr).Port))
	if err := c.start(); err != nil {
		return err
	}
	door, err := host.Accept()
	c.keyboard, c.display = door, door
	return err
}

func (c *Call) listen() {
	defer close(c.silent)
	buffer := make([]byte, 16<<10)
	for {
		n, err := c.display.Read(buffer)
		c.mu.Lock()
		c.raw = append(c.raw, buffer[:n]...)
		c.terminal.Feed(buffer[:n])
		deaf := c.deaf
		c.mu.Unlock()
		select {
		case c.changed <- struct{}{}:
		default:
		}
		if err != nil || deaf {
			return
		}
	}
}

// Type sends keys, with "\r" for Enter. A door that has left takes them silently.
func (c *Call) Type(keys string) {
	c.mu.Lock()
	c.typedAt = len(c.raw)
	c.mu.Unlock()
	_, _ = io.WriteString(c.keyboard, keys) // a wait reports a door that has left
}

// Press types keys, and waits for the door to answer with a screen that shows text.
// A Plain terminal must be sent the text afresh.
func (c *Call) Press(keys, text string) {
	c.t.Helper()
	c.Type(keys)
	c.await(fmt.Sprintf("%q after the keys %q", text, keys), func() bool {
		return len(c.raw) > c.typedAt && strings.Contains(c.view(), text)
	})
}

// WaitFor waits until the screen shows text. A Plain terminal's "screen" is all that
// has come since the last keys.
func (c *Call) WaitFor(text string) {
	c.t.Helper()
	c.WaitUntil(strconv.Quote(text), func(screen string) bool { return strings.Contains(screen, text) })
}

// WaitUntil waits until holds is true of the screen.
func (c *Call) WaitUntil(what string, holds func(screen string) bool) {
	c.t.Helper()
	c.await(what, func() bool { return holds(c.view()) })
}

func (c *Call) view() string {
	if c.terminal.Plain {
		return string(c.raw[c.typedAt:])
	}
	return c.terminal.Text()
}

func (c *Call) await(what string, holds func() bool) {
	c.t.Helper()
	patience := time.NewTimer(Patience)
	defer patience.Stop()
	for failure := ""; ; {
		c.mu.Lock()
		held := holds()
		c.mu.Unlock()
		if held {
			return
		}
		if failure != "" {
			c.t.Fatalf("waiting for %s, %s. The screen:\n%s", what, failure, c.Screen())
		}
		select {
		case <-c.changed:
		case <-c.silent:
			failure = fmt.Sprintf("the door left with status %d and the message %q", c.Wait(), c.Stderr())
		case <-patience.C:
			failure = "nothing came"
		}
	}
}

// Screen is the text that the caller sees.
func (c *Call) Screen() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.terminal.Text()
}

// Raw is every byte that the door has sent.
func (c *Call) Raw() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.raw[:len(c.raw):len(c.raw)]
}

// StopReading leaves the line open, but takes nothing from it after the next read.
func (c *Call) StopReading() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.deaf = true
}

// CloseInput ends the door's input and leaves its output open. A pty cannot do that.
func (c *Call) CloseInput() {
	if socket, ok := c.keyboard.(*net.TCPConn); ok {
		_ = socket.CloseWrite() // it fails only if the door has left
		return
	}
	c.keyboard.Close()
}

// CloseOutput makes the door's writes fail. Only pipes keep their input open.
func (c *Call) CloseOutput() { c.display.Close() }

// HangUp closes the line.
func (c *Call) HangUp() {
	c.keyboard.Close()
	c.display.Close()
}

// Signal sends the door a signal.
func (c *Call) Signal(signal os.Signal) {
	c.t.Helper()
	check(c.t, c.Cmd.Process.Signal(signal))
}

// Wait waits for the door to end, and returns its exit status: -1 if a signal killed it.
func (c *Call) Wait() int {
	c.t.Helper()
	patience := time.NewTimer(Patience)
	defer patience.Stop()
	for _, done := range []chan struct{}{c.exited, c.silent} {
		select {
		case <-done:
		case <-patience.C:
			c.t.Fatalf("the door is still running. The screen:\n%s", c.Screen())
		}
	}
	return c.Cmd.ProcessState.ExitCode()
}

// Stderr waits for the door to end, and returns its standard error. On a pty that is the screen.
func (c *Call) Stderr() string {
	c.t.Helper()
	c.Wait()
	return c.stderr.String()
}

// Leave hangs up and waits for the door, which must end with status 0 and no message.
func (c *Call) Leave() {
	c.t.Helper()
	c.HangUp()
	status := c.Wait()
	if status != 0 || c.Stderr() != "" {
		c.t.Fatalf("the door left with status %d and the message %q", status, c.Stderr())
	}
}
