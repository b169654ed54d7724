package sealed

import (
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
