package sealed

import (
	"fmt"
	"sync"

	"github.com/fxamacker/cbor/v2"
)

var encoder = sync.OnceValues(func() (cbor.EncMode, error) {
	options := cbor.CoreDetEncOptions()
	options.Time = cbor.TimeRFC3339NanoUTC
	return options.EncMode()
})

var decoder = sync.OnceValues(func() (cbor.DecMode, error) {
	return cbor.DecOptions{
		MaxArrayElements:  MaxItems,
		MaxMapPairs:       MaxItems,
		MaxNestedLevels:   MaxDepth,
		DupMapKey:         cbor.DupMapKeyEnforcedAPF,
		IndefLength:       cbor.IndefLengthForbidden,
		TagsMd:            cbor.TagsForbidden,
		FieldNameMatching: cbor.FieldNameMatchingCaseSensitive,
	}.DecMode()
})

// Marshal encodes v as deterministic CBOR.
func Marshal(v any) ([]byte, error) {
	mode, err := encoder()
	if err != nil {
		return nil, err
	}
	return mode.Marshal(v)
}

// Unmarshal decodes CBOR within the format's limits, skipping unknown fields.
func Unmarshal(data []byte, v any) error {
	mode, err := decoder()
	if err != nil {
		return err
	}
	return mode.Unmarshal(data, v)
}

// maxEntries bounds the entries of all the lists and maps in a packed value. One byte of it can
// stand for an empty entry that takes a hundred in memory.
const maxEntries = 1 << 19

// checkEntries counts them without decoding. What is malformed it leaves for Unmarshal to name.
func checkEntries(data []byte) error {
	const bytesType, textType, listType, mapType, firstWide, lastWide = 2, 3, 4, 5, 24, 27
	for room := uint64(maxEntries); len(data) > 0; {
		kind, count := data[0]>>5, uint64(data[0]&31)
		data = data[1:]
		if count >= firstWide {
			width := 1 << (count - firstWide)
			if count > lastWide || width > len(data) {
				return nil
			}
			count = 0
			for _, b := range data[:width] {
				count = count<<8 | uint64(b)
			}
			data = data[width:]
		}
		switch kind {
		case bytesType, textType:
			data = data[min(count, uint64(len(data))):]
		case listType, mapType:
			if count > room {
				return fmt.Errorf("its lists have over %d entries in all", maxEntries)
			}
			room -= count
		}
	}
	return nil
}
