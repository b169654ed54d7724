package link

import (
	"bytes"
	"maps"
	"testing"
	"time"
)

func FuzzFrames(f *testing.F) {
	directory := encodeDirectory(map[int]time.Duration{2: time.Millisecond, 255: time.Minute})
	f.Add(appendFrame(appendFrame(nil, frameDirectory, directory), framePacket, []byte("packet")))
	f.Add(appendFrame(nil, frameHello, make([]byte, maxRequest+1)))
	f.Add(appendFrame(nil, frameDirectory, directory[1:]))
	f.Add([]byte{framePacket, 0xff, 0xff, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, stream []byte) {
		for r := bytes.NewReader(stream); ; {
			kind, size, err := readHeader(r)
			if err != nil {
				return
			}
			if size > MaxPacket || kind != framePacket && size > maxOtherFrame || kind == frameHello && size > maxRequest {
				t.Fatalf("a frame of kind %d may have %d bytes", kind, size)
			}
			body, err := readBody(r, size)
			if err != nil {
				return
			}
			if live, err := decodeDirectory(body); err == nil {
				if again, err := decodeDirectory(encodeDirectory(live)); err != nil || !maps.Equal(live, again) {
					t.Fatalf("%v came back as %v, %v", live, again, err)
				}
			}
		}
	})
}
