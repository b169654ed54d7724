package line

import (
	"fmt"
	"net"
	"os"
	"strconv"
	"time"
)

// Kind is a way of reaching the caller.
type Kind string

// The kinds that a sysop can ask for.
const (
	Auto   Kind = "auto"
	Stdio  Kind = "stdio"
	Socket Kind = "socket"
)

// Options is what the sysop and the host say about the line.
type Options struct {
	// Kind overrides the choice, unless it is Auto or empty.
	Kind Kind
	// Dial is a loopback port or a Unix socket's path at which the host waits. It
	// overrides Kind, except that ENiGMA½'s port -1 says that nobody is waiting.
	Dial string
	// Handle is the inherited socket, from the command line or else the dropfile.
	Handle int
	// Claimed reports that the dropfile calls the line a socket.
	Claimed bool
}

const dialLimit = 5 * time.Second

// Open connects to the caller. From then on SIGHUP, SIGTERM and SIGINT drop the line
// instead of ending the process.
func Open(o Options) (*Line, error) {
	w, err := connect(o)
	if err != nil {
		return nil, err
	}
	return start(w, stallLimit), nil
}

func connect(o Options) (wire, error) {
	if o.Dial != "" && o.Dial != "-1" {
		return dial(o.Dial)
	}
	handle, inherited := choose(o, os.Getenv("DOOR_SOCKET_FD"), stdinIsLine(), isSocket)
	if !inherited {
		w, err := openStdio(os.Stdin, os.Stdout)
		w.stdio = true
		return w, err
	}
	if !isSocket(handle) {
		return wire{}, fmt.Errorf("handle %d is not an open socket; set the BBS to pass the door its socket, or "+
			"use --line stdio", handle)
	}
	w := openSocket(handle)
	w.name = "socket " + strconv.Itoa(handle)
	return w, nil
}

// choose picks an inherited socket or stdio. The dropfile comes last, because hosts
// claim a socket when they mean stdio, some of them with a live handle.
func choose(o Options, doorSocketFD string, stdinIsLine bool, isSocket func(int) bool) (handle int, inherited bool) {
	switch o.Kind {
	case Stdio:
		return 0, false
	case Socket:
		return o.Handle, o.Handle > 2 // for stdio, hosts fill in -1, 0 or 1
	}
	if fd, err := strconv.Atoi(doorSocketFD); err == nil && fd > 2 && isSocket(fd) {
		return fd, true
	}
	return o.Handle, !stdinIsLine && o.Claimed && o.Handle > 2 && isSocket(o.Handle)
}

func dial(target string) (wire, error) {
	network, address := "unix", target
	if _, err := strconv.Atoi(target); err == nil {
		network, address = "tcp", net.JoinHostPort("127.0.0.1", target)
	}
	conn, err := net.DialTimeout(network, address, dialLimit)
	if err != nil {
		return wire{}, fmt.Errorf("the BBS does not answer (%w); give --dial the port or the socket's path at which it "+
			"waits for this door", err)
	}
	return wire{Reader: conn, Writer: conn, name: network + " " + address, release: conn.Close}, nil
}
