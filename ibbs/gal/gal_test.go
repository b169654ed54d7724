package gal_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// sample is a packet written by the original program, with its manifest entry.
type sample struct {
	File    string
	Fields  map[string]any
	Garbage map[string]json.RawMessage
	bytes   []byte
}

func samples(t testing.TB) []sample {
	var all []sample
	for _, dir := range []string{"testdata/v00009", "testdata/v00010"} {
		text, err := os.ReadFile(filepath.Join(dir, "manifest.json"))
		if err != nil {
			t.Fatal(err)
		}
		var manifest struct{ Packets []sample }
		if err := json.Unmarshal(text, &manifest); err != nil {
			t.Fatal(err)
		}
		for _, s := range manifest.Packets {
			s.File = filepath.Join(dir, s.File)
			if s.bytes, err = os.ReadFile(s.File); err != nil {
				t.Fatal(err)
			}
			all = append(all, s)
		}
	}
	if len(all) != 31 {
		t.Fatalf("%d samples, want 31", len(all))
	}
	return all
}

func TestSamplesDecodeToTheirManifestAndEncodeBack(t *testing.T) {
	clean := 0
	for _, s := range samples(t) {
		p, err := gal.Decode(s.bytes)
		if err != nil {
			t.Fatalf("%s: %v", s.File, err)
		}
		text, _ := json.Marshal(p)
		var got map[string]any
		if err := json.Unmarshal(text, &got); err != nil || !reflect.DeepEqual(got, s.Fields) {
			t.Errorf("%s:\n got %v\nwant %v", s.File, got, s.Fields)
		}
		if len(s.Garbage) == 0 {
			clean++
			if again, err := p.Encode(); err != nil || !bytes.Equal(again, s.bytes) {
				t.Errorf("%s does not encode back: %v", s.File, err)
			}
		}
	}
	if clean < 17 {
		t.Errorf("only %d samples were encoded", clean)
	}
}

func TestEncodeRefusesWhatDoesNotFit(t *testing.T) {
	for _, p := range []gal.Packet{
		{Version: "00011"},
		{Version: gal.V9, Player: strings.Repeat("x", 18)},
		{Version: gal.V9, Victim: "a\x00b"},
		{Version: gal.V10, Message: strings.Repeat("x", 257)},
	} {
		if _, err := p.Encode(); err == nil {
			t.Errorf("encoded %+v", p)
		}
	}
}

func TestDecodeRefusesOtherSizes(t *testing.T) {
	format, _ := gal.Format(gal.V9)
	for _, size := range []int{0, 338, 343} {
		packet, _ := format.Wrap(ibbs.Header{}, make([]byte, size))
		if _, err := gal.Decode(packet); err == nil || !strings.Contains(err.Error(), "has 342") {
			t.Errorf("%d bytes of data: %v", size, err)
		}
	}
}

func TestAmountsAreCapped(t *testing.T) {
	for n, want := range map[int64]uint32{-1: 0, 5: 5, 1 << 32: math.MaxUint32, math.MaxInt64: math.MaxUint32} {
		if got := gal.Amount(n); got != want {
			t.Errorf("Amount(%d) = %d", n, got)
		}
	}
}

func TestTextIsCP437AndEveryByteSurvives(t *testing.T) {
	if got := gal.FromUTF8("Zoë\x00星 and more", 6); got != "Zo\x89?? " {
		t.Errorf("FromUTF8 = %q", got)
	}
	for b := 1; b < 256; b++ {
		if raw := string([]byte{byte(b)}); gal.FromUTF8(gal.ToUTF8(raw), 1) != raw {
			t.Errorf("byte %#x does not survive", b)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.bytes)
	}
	f.Add([]byte("00009"))
	f.Fuzz(func(t *testing.T, packet []byte) {
		p, err := gal.Decode(packet)
		if err != nil {
			return
		}
		encoded, err := p.Encode()
		if err != nil {
			t.Fatal(err)
		}
		if again, err := gal.Decode(encoded); err != nil || again != p {
			t.Fatalf("%+v came back as %+v, %v", p, again, err)
		}
	})
}
