package link

import (
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/quic-go/quic-go"

	"galacticdynasty/gd/ibbs"
)

// A frame is one of these bytes, a length of four bytes, and a body.
const (
	frameHello     = 1 // the dialler's first frame: a request to join, or nothing
	frameDirectory = 2 // from the hub to members: each connected node, and its round trip
	framePacket    = 3
	frameReceipt   = 4 // how many more packets have been stored

	frameHeader    = 1 + 4
	directoryEntry = 1 + 4
	maxOtherFrame  = 4096 // bytes in any frame but a packet; unknown kinds are skipped
)

func appendFrame(to []byte, kind byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(append(to, kind), uint32(len(body))), body...)
}

// readHeader checks the size against the kind, before anything is allocated.
func readHeader(r io.Reader) (kind byte, size int, err error) {
	var header [frameHeader]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return 0, 0, err
	}
	limit := uint32(maxOtherFrame)
	switch header[0] {
	case frameHello:
		limit = maxRequest
	case framePacket:
		limit = MaxPacket
	}
	length := binary.BigEndian.Uint32(header[1:])
	if length > limit {
		return 0, 0, brokeProtocol
	}
	return header[0], int(length), nil
}

func readBody(r io.Reader, size int) ([]byte, error) {
	body := make([]byte, size)
	_, err := io.ReadFull(r, body)
	return body, err
}

func encodeDirectory(live map[int]time.Duration) []byte {
	body := make([]byte, 0, len(live)*directoryEntry)
	for _, node := range slices.Sorted(maps.Keys(live)) {
		body = binary.BigEndian.AppendUint32(append(body, byte(node)), uint32(live[node].Microseconds()))
	}
	return body
}

func decodeDirectory(body []byte) (map[int]time.Duration, error) {
	if len(body)%directoryEntry != 0 || len(body) > ibbs.MaxNode*directoryEntry {
		return nil, brokeProtocol
	}
	live := map[int]time.Duration{}
	for entry := range slices.Chunk(body, directoryEntry) {
		live[int(entry[0])] = time.Duration(binary.BigEndian.Uint32(entry[1:])) * time.Microsecond
	}
	return live, nil
}

// farewell is why a connection was ended. It is sent as a QUIC error code and not as text,
// so the other side cannot put its own words in a log or on a screen.
type farewell quic.ApplicationErrorCode

const (
	stopping farewell = iota
	notInRoster
	brokeProtocol
	replaced
	tooBusy
	stalled
	unanswered
)

func (f farewell) Error() string {
	switch f {
	case stopping:
		return "gd link was stopped"
	case notInRoster:
		return "the key is not in the roster; ask the coordinator for an invitation"
	case brokeProtocol:
		return "the link's protocol was broken"
	case replaced:
		return "another connection was made with the same key; is a copy of this board running?"
	case tooBusy:
		return "too many strangers are calling"
	case stalled:
		return "packets were not being confirmed"
	case unanswered:
		return "the request to join has not been granted yet"
	}
	return "the other side hung up"
}

var errNoAnswer = errors.New("no answer")

// plainly explains why a connection ended, in words that a sysop can act on.
func plainly(err error) error {
	var closed *quic.ApplicationError
	switch {
	case errors.As(err, &closed):
		return farewell(closed.ErrorCode)
	case errors.Is(err, errImpostor):
		return errImpostor
	case errors.As(err, new(*quic.IdleTimeoutError)), errors.As(err, new(*quic.HandshakeTimeoutError)):
		return errNoAnswer
	case errors.As(err, new(*quic.StatelessResetError)):
		return errors.New("the hub was restarted")
	}
	var refused *quic.TransportError
	if errors.As(err, &refused) && refused.Remote {
		return errors.New("the other side refused the connection: " + refused.ErrorCode.String())
	}
	return err
}
