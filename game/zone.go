package game

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"
)

const (
	// zoneYears is how far ahead a Zone lists changes, and maxZoneChanges bounds them.
	zoneYears      = 20
	maxZoneChanges = 200
	maxZoneOffset  = 25 * 60 * 60
)

// Zone is a time zone spelled out, so that every board of a league reads the same
// clock from it, whatever its own machine knows of zones.
type Zone struct {
	Name string `json:"name" cbor:"1,keyasint"`
	// Offsets are in seconds east of UTC. The first holds until the first of Changes, which are Unix times.
	Offsets []int32 `json:"offsets" cbor:"2,keyasint"`
	Changes []int64 `json:"changes,omitempty" cbor:"3,keyasint,omitempty"`
}

// ZoneOf spells out a zone from the year before a moment on.
func ZoneOf(name string, zone *time.Location, now time.Time) Zone {
	at := time.Date(now.Year()-1, 1, 1, 0, 0, 0, 0, zone)
	_, offset := at.Zone()
	z := Zone{Name: name, Offsets: []int32{int32(offset)}}
	for at.Year() <= now.Year()+zoneYears && len(z.Changes) < maxZoneChanges {
		_, end := at.ZoneBounds()
		if end.IsZero() {
			break
		}
		if !end.After(at) { // as on the last day of a leap year
			end = at.Add(24 * time.Hour)
		}
		at = end
		if _, next := at.Zone(); next != offset {
			offset, z.Offsets, z.Changes = next, append(z.Offsets, int32(next)), append(z.Changes, at.Unix())
		}
	}
	return z
}

// Equal reports whether two zones are spelled alike.
func (z Zone) Equal(o Zone) bool {
	return z.Name == o.Name && slices.Equal(z.Offsets, o.Offsets) && slices.Equal(z.Changes, o.Changes)
}

// Location makes the zone usable, by way of a zone file as RFC 8536 has it.
func (z Zone) Location() (*time.Location, error) {
	if len(z.Changes) > maxZoneChanges || len(z.Offsets) != len(z.Changes)+1 || !slices.IsSorted(z.Changes) ||
		slices.Min(z.Offsets) < -maxZoneOffset || slices.Max(z.Offsets) > maxZoneOffset {
		return nil, errors.New("the time zone is malformed")
	}
	header := func(changes, offsets, letters int) []byte {
		h := append([]byte("TZif2"), make([]byte, 15+3*4)...)
		for _, count := range []int{changes, offsets, letters} {
			h = binary.BigEndian.AppendUint32(h, uint32(count))
		}
		return h
	}
	file := append(header(0, 0, 0), header(len(z.Changes), len(z.Offsets), 1)...)
	for _, at := range z.Changes {
		file = binary.BigEndian.AppendUint64(file, uint64(at))
	}
	for i := range z.Changes {
		file = append(file, byte(i+1))
	}
	for _, offset := range z.Offsets {
		file = append(binary.BigEndian.AppendUint32(file, uint32(offset)), 0, 0)
	}
	return time.LoadLocationFromTZData(z.Name, append(file, 0))
}
