package ibbs

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// DefaultMaxData is the largest data segment of a Format that sets no limit.
const DefaultMaxData = 1 << 20

const (
	versionSize = 5
	leagueEnd   = versionSize + 4
)

// Errors of [Format.Unwrap].
var (
	ErrVersion = errors.New("another packet version")
	ErrShort   = errors.New("packet is cut short")
	ErrLong    = errors.New("packet is too long")
)

// Format describes one version of a door's envelope: the version string, then
// league, destination, an optional game id and the data size, each 4 bytes
// big-endian, then the data.
type Format struct {
	Version   string // exactly five ASCII characters
	HasGameID bool   // the header carries a game id
	MaxData   int    // the largest data segment; 0 means DefaultMaxData
}

// Header is a packet's envelope.
type Header struct {
	Version string
	League  uint32
	Dest    uint32 // destination node
	GameID  uint32 // 0 unless the format has one
	Size    uint32 // of the data
}

// HeaderSize is the number of bytes before the data.
func (f Format) HeaderSize() int {
	if f.HasGameID {
		return 21
	}
	return 17
}

func (f Format) maxData() int {
	if f.MaxData > 0 {
		return f.MaxData
	}
	return DefaultMaxData
}

// Wrap returns the packet that carries data. The header's Version and Size are
// taken from the format and the data.
func (f Format) Wrap(h Header, data []byte) ([]byte, error) {
	if len(f.Version) != versionSize {
		return nil, fmt.Errorf("version %q is not %d characters", f.Version, versionSize)
	}
	if len(data) > f.maxData() {
		return nil, fmt.Errorf("%w: %d bytes of data, the limit is %d", ErrLong, len(data), f.maxData())
	}
	packet := append(make([]byte, 0, f.HeaderSize()+len(data)), f.Version...)
	packet = binary.BigEndian.AppendUint32(packet, h.League)
	packet = binary.BigEndian.AppendUint32(packet, h.Dest)
	if f.HasGameID {
		packet = binary.BigEndian.AppendUint32(packet, h.GameID)
	}
	packet = binary.BigEndian.AppendUint32(packet, uint32(len(data)))
	return append(packet, data...), nil
}

// Unwrap splits a packet into its header and its data, which shares the
// packet's memory. With an error, the header holds whatever could be read.
func (f Format) Unwrap(packet []byte) (Header, []byte, error) {
	h := f.header(packet)
	if err := f.check(h, packet, int64(len(packet))); err != nil {
		return h, nil, err
	}
	return h, packet[f.HeaderSize():], nil
}

// header reads as many fields as start holds.
func (f Format) header(start []byte) Header {
	field := func(at int) uint32 {
		if len(start) < at+4 {
			return 0
		}
		return binary.BigEndian.Uint32(start[at:])
	}
	h := Header{
		Version: string(start[:min(len(start), versionSize)]),
		League:  field(versionSize),
		Dest:    field(leagueEnd),
		Size:    field(f.HeaderSize() - 4),
	}
	if f.HasGameID {
		h.GameID = field(leagueEnd + 4)
	}
	return h
}

// check judges a packet of the given size by its first bytes.
func (f Format) check(h Header, start []byte, size int64) error {
	want := int64(f.HeaderSize()) + int64(h.Size)
	switch {
	case len(h.Version) > len(f.Version) || h.Version != f.Version[:len(h.Version)]:
		return fmt.Errorf("%w: %q, not %q", ErrVersion, h.Version, f.Version)
	case len(start) < f.HeaderSize():
		return fmt.Errorf("%w: %d bytes, less than a header", ErrShort, size)
	case size < want:
		return fmt.Errorf("%w: %d bytes of %d", ErrShort, size, want)
	case size > want:
		return fmt.Errorf("%w: %d bytes where its header says %d", ErrLong, size, want)
	case int64(h.Size) > int64(f.maxData()):
		return fmt.Errorf("%w: %d bytes of data, the limit is %d", ErrLong, h.Size, f.maxData())
	}
	return nil
}
