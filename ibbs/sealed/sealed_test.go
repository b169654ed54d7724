package sealed

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ibbs"
	"pgregory.net/rapid"
)

func TestEveryByteIsSigned(t *testing.T) {
	packet := must(vectorPackets()["events"].Seal(testKey(1)))
	key := testKey(1).Public()
	for i := range packet {
		altered := bytes.Clone(packet)
		altered[i] ^= 1
		if _, err := open(altered, key); !errors.Is(err, ErrSignature) {
			t.Fatalf("byte %d altered: %v", i, err)
		}
	}
	for _, wrong := range []PublicKey{testKey(2).Public(), {}} {
		if _, err := open(packet, wrong); !errors.Is(err, ErrSignature) {
			t.Errorf("key %v: %v", wrong, err)
		}
	}
}

// around makes an unsigned packet of raw records.
func around(records []byte) []byte {
	data := append(append([]byte{1}, make([]byte, frameSize-1)...), records...)
	return must(Format().Wrap(ibbs.Header{Dest: 2}, append(data, make([]byte, ed25519.SignatureSize)...)))
}

func record(typ byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte{typ}, uint32(len(body))), body...)
}

func TestLimitsAreCheckedBeforeAllocating(t *testing.T) {
	halfFull := record(typeStream, deflate(must(Marshal(map[int][]byte{99: make([]byte, MaxData/2)}))))
	for want, records := range map[string][]byte{
		"where 0 remain":          {typeEvent, 0xFF, 0xFF, 0xFF, 0xFF},
		"header is cut short":     {typeEvent, 0},
		"more than 1024 records":  bytes.Repeat(record(200, nil), MaxRecords+1),
		"max number of elements":  record(typeAck, []byte{0xA1, 2, 0x9A, 0x7F, 0xFF, 0xFF, 0xFF}),
		"unexpected EOF":          record(typeEvent, []byte{0xA1, 3, 0x5A, 0x7F, 0xFF, 0xFF, 0xFF}),
		"max nested level":        record(typeEvent, append([]byte{0xA1, 9}, bytes.Repeat([]byte{0x81}, 99)...)),
		"record 1: streams infl":  record(typeStream, deflate(make([]byte, 20<<20))),
		"record 2: streams infl":  bytes.Repeat(halfFull, 2),
		"has no id":               record(typeEvent, []byte{0xA0}),
		"positive and ascending":  record(typeAck, must(Marshal(Ack{Seen: Set{{First: 5, Last: 9}, {First: 9, Last: 9}}}))),
		"the limit is 524288":     record(typeEvent, must(Marshal(Event{ID: ID{Epoch: 1, Seq: 1}, Body: make([]byte, MaxBody+1)}))),
		"a stream about node 256": record(typeStream, deflate(must(Marshal(Stream{About: 256})))),
	} {
		packet := around(records)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Inspect(packet)
		runtime.ReadMemStats(&after)
		if !errors.Is(err, ErrMalformed) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 10*MaxData {
			t.Errorf("%s: %d bytes allocated", want, used)
		}
	}
}

func TestUnknownFieldsAreSkipped(t *testing.T) {
	later := must(Marshal(map[int]any{1: []int{5, 6}, 3: []byte("body"), 40: []string{"from", "the future"}}))
	p, err := Inspect(around(record(typeEvent, later)))
	if want := []Event{{ID: ID{Epoch: 5, Seq: 6}, Body: []byte("body")}}; err != nil || !reflect.DeepEqual(p.Events, want) {
		t.Errorf("%+v, %v", p.Events, err)
	}
}

func TestSetAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var set Set
		model := map[int64]bool{}
		for _, n := range rapid.SliceOf(rapid.Int64Range(1, 20)).Draw(t, "numbers") {
			if set.Add(n) == model[n] {
				t.Fatalf("Add(%d) to %v", n, set)
			}
			model[n] = true
		}
		runs := 0
		for n := range int64(22) {
			if set.Has(n) != model[n] {
				t.Fatalf("Has(%d) in %v", n, set)
			}
			if model[n] && !model[n-1] {
				runs++
			}
		}
		if set.check() != nil || len(set) != runs {
			t.Fatalf("%v is not %d tidy ranges", set, runs)
		}
	})
}

func TestACopiedNumberingReusesNoIDAnHourLater(t *testing.T) {
	now := time.Unix(1900000000, 0)
	var live Numbering
	first := live.Next(now)
	backup := live
	second := live.Next(now.Add(time.Minute))
	if second != (ID{Epoch: first.Epoch, Seq: 2}) {
		t.Errorf("%v follows %v", second, first)
	}
	if restored := backup.Next(now.Add(EpochLife)); restored.Epoch == first.Epoch || restored.Seq != 1 {
		t.Errorf("after the restore: %v", restored)
	}
}

func TestWaitBacksOffWithinBounds(t *testing.T) {
	for _, c := range []struct {
		roundTrip time.Duration
		resends   int
		want      time.Duration
	}{{0, 0, FirstWait}, {0, 2, 2 * time.Hour}, {2 * time.Hour, 0, 4 * time.Hour}, {999 * time.Hour, 999, LongestWait}} {
		if got := Wait(c.roundTrip, c.resends); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestOnlyTheCoordinatorSignsACharter(t *testing.T) {
	c := vectorCharter()
	usurped := must(c.With(Member{Node: 1, Key: testKey(2).Public()}).Sign(testKey(2)))
	if _, err := OpenCharter(usurped, testKey(1).Public()); err == nil {
		t.Error("a member's charter was accepted")
	}
	if _, err := c.Without(1).Sign(testKey(1)); err == nil {
		t.Error("a charter without its coordinator was signed")
	}
	if !reflect.DeepEqual(c, vectorCharter()) {
		t.Error("With or Without changed the original")
	}
	if c.Supersedes(c.Season+1, 1) || c.Supersedes(c.Season, c.Version) || !c.Supersedes(c.Season-1, c.Version+1) {
		t.Error("charters are not ordered by season, then version")
	}
}

func TestAnInvitationSurvivesMailButNotATypo(t *testing.T) {
	line := must(vectorInvitation().Line())
	if got, err := ParseInvitation(" " + strings.ToUpper(line[:70]) + "\r\n" + line[70:]); err != nil || got != vectorInvitation() {
		t.Errorf("wrapped: %+v, %v", got, err)
	}
	damaged := []string{"", "gd1-", line[:len(line)-8], line[4:], line[:30] + "7" + line[31:], strings.Repeat(" ", MaxLine) + line}
	for _, bad := range damaged {
		if _, err := ParseInvitation(bad); !errors.Is(err, ErrInvitation) {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestAJoinIsBoundToItsKey(t *testing.T) {
	p, secret := vectorPackets()["join"], vectorInvitation().Secret
	j, err := OpenJoin(must(p.Seal(testKey(2))))
	if err != nil || !j.Proves(secret) || j.Proves(NewSecret()) {
		t.Fatalf("the true request: %v", err)
	}
	if _, err := OpenJoin(must(p.Seal(testKey(3)))); !errors.Is(err, ErrSignature) {
		t.Errorf("signed by another key: %v", err)
	}
	if j.Key = testKey(3).Public(); j.Proves(secret) {
		t.Error("the proof serves another key")
	}
}

func TestKeyFile(t *testing.T) {
	path, key := filepath.Join(t.TempDir(), "board.key"), NewKey()
	if err := key.Save(path); err != nil {
		t.Fatal(err)
	}
	if mode := must(os.Stat(path)).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("mode %v", mode)
	}
	if got, err := LoadKey(path); err != nil || !bytes.Equal(got, key) {
		t.Errorf("LoadKey: %v", err)
	}
	if _, err := LoadKey("testdata/vectors/invitation.txt"); err == nil {
		t.Error("another file was read as a key")
	}
}

func FuzzRecords(f *testing.F) {
	key := testKey(1)
	for _, p := range vectorPackets() {
		f.Add(recordBytes(must(p.Seal(key))))
	}
	f.Fuzz(func(t *testing.T, records []byte) {
		packet := around(records[:min(len(records), MaxData/2)])
		if _, err := OpenJoin(packet); err == nil {
			t.Fatal("an unsigned request was accepted")
		}
		p, err := Inspect(packet)
		if err != nil {
			return
		}
		once := must(p.Seal(key))
		if twice := must(must(Inspect(once)).Seal(key)); !bytes.Equal(once, twice) {
			t.Fatalf("%x came back as %x", once, twice)
		}
	})
}

func FuzzUntrustedInput(f *testing.F) {
	f.Add(must(vectorPackets()["verdict"].Seal(testKey(1))))
	f.Add(must(vectorCharter().Sign(testKey(1))))
	f.Add([]byte(must(vectorInvitation().Line())))
	stranger := testKey(9).Public()
	f.Fuzz(func(t *testing.T, input []byte) {
		_, _ = Inspect(input)
		_, _ = ReadCharter(input)
		_, packetErr := open(input, stranger)
		if _, charterErr := OpenCharter(input, stranger); packetErr == nil || charterErr == nil {
			t.Fatal("accepted without the key's signature")
		}
		if inv, err := ParseInvitation(string(input)); err == nil && must(ParseInvitation(must(inv.Line()))) != inv {
			t.Fatalf("%+v does not come back", inv)
		}
	})
}

// open verifies a packet, and only then decodes it.
func open(packet []byte, key PublicKey) (Packet, error) {
	if err := Verify(packet, key); err != nil {
		return Packet{}, err
	}
	return Inspect(packet)
}
