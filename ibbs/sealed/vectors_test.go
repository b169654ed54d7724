package sealed

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"os"
	"reflect"
	"strings"
	"testing"
)

// testKey has a seed of 32 equal bytes.
func testKey(b byte) PrivateKey {
	return PrivateKey(ed25519.NewKeyFromSeed(bytes.Repeat([]byte{b}, ed25519.SeedSize)))
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func vectorCharter() Charter {
	return Charter{League: 21, Name: "Rim", Season: 3, Version: 1900000000000, Terms: []byte{0xA0}, Members: []Member{
		{Node: 1, Name: "Amber", Key: testKey(1).Public(), Since: 1},
		{Node: 2, Name: "Blue", Key: testKey(2).Public(), Since: 2},
	}}
}

func vectorInvitation() Invitation {
	return Invitation{
		League: 21, Coordinator: testKey(1).Public(), Node: 2,
		Secret: Secret([]byte("0123456789abcdef")), Expires: 1900600000, Hub: "hub.example:4021",
	}
}

// vectorPackets are each signed by the test key of their sender's number.
func vectorPackets() map[string]Packet {
	frame := Frame{League: 21, Dest: 2, From: 1, Season: 3, Charter: 1900000000000, Serial: 1900000001000, Created: 1900000001}
	return map[string]Packet{
		"events": {
			Frame: frame,
			Echo:  1900000000500,
			Acks:  []Ack{{Epoch: 77, Seen: Set{{First: 1, Last: 4}, {First: 6, Last: 6}}}},
			Events: []Event{
				{ID: ID{Epoch: 99, Seq: 1}, Body: []byte("question"), Question: true},
				{ID: ID{Epoch: 99, Seq: 2}, Body: []byte("answer"), Answers: ID{Epoch: 77, Seq: 6}},
				{ID: ID{Epoch: 99, Seq: 3}, Kind: KindWant},
			},
			Other: []Record{{Type: 200, Body: []byte("skip me")}},
		},
		"stream": {Frame: frame, Streams: []Stream{{
			Live: Set{{First: 1, Last: 2}}, Entries: []Entry{{Key: 2, State: must(Marshal(map[int]string{1: "Véga"}))}},
		}}},
		"join": {
			Frame: Frame{League: 21, Dest: 1, From: 2, Serial: 1900000000500, Created: 1900000000},
			Join:  new(vectorInvitation().Secret.Join(testKey(2).Public())),
		},
		"verdict": {
			Frame:   frame,
			Verdict: &Verdict{Key: testKey(2).Public()},
			Events:  []Event{{ID: ID{Epoch: 99, Seq: 4}, Kind: KindCharter, Body: must(vectorCharter().Sign(testKey(1)))}},
		},
	}
}

func frozen(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/vectors/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(string(text)), "")
}

func TestFrozenPackets(t *testing.T) {
	for name, p := range vectorPackets() {
		key := testKey(byte(p.From))
		want := must(hex.DecodeString(frozen(t, name+".hex")))
		if got := must(p.Seal(key)); !bytes.Equal(got, want) {
			t.Errorf("%s is sealed as\n%x", name, got)
		}
		if got, err := open(want, key.Public()); err != nil || !reflect.DeepEqual(got, p) {
			t.Errorf("%s opens as %+v, %v", name, got, err)
		}
	}
}

func TestFrozenCharterAndInvitation(t *testing.T) {
	signed := must(hex.DecodeString(frozen(t, "charter.hex")))
	if got := must(vectorCharter().Sign(testKey(1))); !bytes.Equal(got, signed) {
		t.Errorf("the charter is signed as\n%x", got)
	}
	if got, err := OpenCharter(signed, testKey(1).Public()); err != nil || !reflect.DeepEqual(got, vectorCharter()) {
		t.Errorf("the charter opens as %+v, %v", got, err)
	}
	if got := must(vectorInvitation().Line()); got != frozen(t, "invitation.txt") {
		t.Errorf("the invitation is %s", got)
	}
}
