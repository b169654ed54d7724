package ibbs_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"galacticdynasty/gd/ibbs"
)

func wrap(t *testing.T, f ibbs.Format, league uint32, size int) []byte {
	packet, err := f.Wrap(ibbs.Header{League: league, Dest: 2, GameID: 9}, bytes.Repeat([]byte{7}, size))
	must(t, err)
	return packet
}

func TestEnvelopeLayout(t *testing.T) {
	for want, f := range map[string]ibbs.Format{
		"V0001\x00\x00\x00\x15\x00\x00\x00\x02\x00\x00\x00\x01\x07":                 {Version: "V0001"},
		"V0002\x00\x00\x00\x15\x00\x00\x00\x02\x00\x00\x00\x09\x00\x00\x00\x01\x07": {Version: "V0002", HasGameID: true},
	} {
		if got := wrap(t, f, 21, 1); string(got) != want {
			t.Errorf("%s: %q", f.Version, got)
		}
		h, data, err := f.Unwrap([]byte(want))
		if err != nil || h.League != 21 || h.Dest != 2 || (h.GameID == 9) != f.HasGameID || string(data) != "\x07" {
			t.Errorf("%s: %+v, %q, %v", f.Version, h, data, err)
		}
	}
	if _, err := (ibbs.Format{Version: "V1"}).Wrap(ibbs.Header{}, nil); err == nil {
		t.Error("a short version was accepted")
	}
	if _, err := (ibbs.Format{Version: "V0001", MaxData: 1}).Wrap(ibbs.Header{}, []byte("ab")); !errors.Is(err, ibbs.ErrLong) {
		t.Errorf("data over the limit: %v", err)
	}
}

func TestReadClassifies(t *testing.T) {
	ours, other := ibbs.Format{Version: "V0001", MaxData: 10_000}, ibbs.Format{Version: "V0002"}
	in := ibbs.Inbox{Dir: t.TempDir(), Ext: "GAL", League: 21, Format: ours}
	small, large := wrap(t, ours, 21, 100), wrap(t, ours, 21, 10_000)
	for _, c := range []struct {
		name    string
		content []byte
		want    ibbs.Status
		read    int
	}{
		{"small", small, ibbs.Whole, 117},
		{"one buffer exactly", wrap(t, ours, 21, 4096-17), ibbs.Whole, 4096},
		{"large", large, ibbs.Whole, 10_017},
		{"league before version", wrap(t, other, 22, 500_000), ibbs.OtherLeague, 4096},
		{"version before size", wrap(t, other, 21, 500_000)[:400_000], ibbs.OtherVersion, 4096},
		{"a few foreign bytes", []byte("hi"), ibbs.OtherVersion, 2},
		{"empty", nil, ibbs.Short, 0},
		{"cut in the league", small[:7], ibbs.Short, 7},
		{"cut in the header", small[:15], ibbs.Short, 15},
		{"cut in the data", large[:9000], ibbs.Short, 9000},
		{"padded", append(slices.Clone(small), 0), ibbs.Long, 118},
		{"over the limit", wrap(t, ibbs.Format{Version: "V0001"}, 21, 500_000), ibbs.Long, 10_017},
	} {
		must(t, os.WriteFile(filepath.Join(in.Dir, c.name), c.content, 0o644))
		file, err := in.Read(c.name)
		must(t, err)
		if file.Status != c.want || len(file.Bytes) != c.read || (file.Reason == "") != (c.want == ibbs.Whole) {
			t.Errorf("%s: %v (%s) after %d bytes, want %v after %d", c.name, file.Status, file.Reason, len(file.Bytes), c.want, c.read)
		}
		if c.want == ibbs.Whole && (file.Digest != sha256.Sum256(c.content) || !bytes.Equal(file.Data, c.content[17:])) {
			t.Errorf("%s: wrong digest or data", c.name)
		}
	}
	if _, err := in.Read("gone"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestListAndRemove(t *testing.T) {
	in := ibbs.Inbox{Dir: t.TempDir(), Ext: "GAL"}
	for _, name := range []string{"b.gal", "A.GAL.1", "mail.pkt"} {
		must(t, os.WriteFile(filepath.Join(in.Dir, name), nil, 0o644))
	}
	must(t, os.Mkdir(filepath.Join(in.Dir, "folder.gal"), 0o755))
	if names, err := in.List(); err != nil || !slices.Equal(names, []string{"A.GAL.1", "b.gal"}) {
		t.Errorf("List = %q, %v", names, err)
	}
	must(t, in.Remove("b.gal"))
	must(t, in.Remove("b.gal"))
	if names, _ := in.List(); len(names) != 1 {
		t.Errorf("after Remove: %q", names)
	}
}
