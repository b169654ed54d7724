package link

import (
	"time"

	"github.com/quic-go/quic-go"

	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// MaxDatagram is the most that Broadcast takes: it fits the smallest packet
	// that QUIC allows a path to have.
	MaxDatagram = 1100
	// MaxPacket is the largest sealed packet, envelope included.
	MaxPacket = sealed.MaxData + 64
	// Window is how many packets may be unconfirmed in one direction.
	Window = 64

	windowBytes   = 256 << 10 // bytes that may be unconfirmed, though a single packet may be larger
	maxRequest    = 1024      // bytes of a request to join
	datagramQueue = 512       // for each peer and direction; more are dropped
)

// limits are the rates, counts and times that tests shorten.
type limits struct {
	// What the hub takes from one board in a second, and how many seconds' worth it may send
	// in one burst. Packets beyond it wait; datagrams are dropped.
	packets, bytes, datagrams int
	burst                     int

	// Connections that have not shown a member's key.
	unproven, unprovenEach int // how many in all, and how many from one address
	strangers              int // how many of them may have finished the handshake
	requests               int // requests to join in a minute
	strangerStay           time.Duration

	pulse     time.Duration // how often a dialler shows that it is still there
	silence   time.Duration // a connection that is silent for this long is closed
	stall     time.Duration // so is one that confirms no packet for this long
	directory time.Duration // how often the hub reports round trips

	firstRetry, lastRetry time.Duration
}

func standardLimits() limits {
	return limits{
		packets: 500, bytes: 1 << 20, datagrams: 40, burst: 4,
		unproven: 256, unprovenEach: 16, strangers: 64, requests: 60, strangerStay: 30 * time.Second,
		pulse: 5 * time.Second, silence: 20 * time.Second, stall: 2 * time.Minute, directory: 30 * time.Second,
		firstRetry: 250 * time.Millisecond, lastRetry: 30 * time.Second,
	}
}

func (l *Link) quicConfig() *quic.Config {
	c := &quic.Config{
		HandshakeIdleTimeout:           l.limits.silence / 4,
		MaxIdleTimeout:                 l.limits.silence,
		InitialStreamReceiveWindow:     64 << 10,
		InitialConnectionReceiveWindow: 64 << 10,
		MaxStreamReceiveWindow:         windowBytes,
		MaxConnectionReceiveWindow:     windowBytes,
		MaxIncomingStreams:             -1,
		MaxIncomingUniStreams:          -1,
		InitialPacketSize:              1200, // small enough to pass through tunnels
		EnableDatagrams:                true,
	}
	if l.hub {
		c.MaxIncomingStreams = 1
	}
	return c
}
