package ibbs_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"galacticdynasty/gd/ibbs"
)

const zippedPacket = "00009\x00\x00\x00\x15\x00\x00\x00\x02\x00\x00\x00\x04data"

func zipOf(t testing.TB, content string, names ...string) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range names {
		member, err := w.Create(name)
		if err == nil {
			_, err = member.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

// listedAgain repeats the one entry of an archive, so that all of them share its bytes.
func listedAgain(archive []byte, times int) []byte {
	list, end := bytes.Index(archive, []byte("PK\x01\x02")), bytes.Index(archive, []byte("PK\x05\x06"))
	entries, last := bytes.Repeat(archive[list:end], times), bytes.Clone(archive[end:])
	binary.LittleEndian.PutUint16(last[8:], uint16(times))
	binary.LittleEndian.PutUint16(last[10:], uint16(times))
	binary.LittleEndian.PutUint32(last[12:], uint32(len(entries)))
	return bytes.Join([][]byte{archive[:list], entries, last}, nil)
}

func unzipped(t *testing.T, archive []byte) ([]ibbs.File, error) {
	inbox := ibbs.Inbox{Dir: t.TempDir(), Ext: "GAL", League: 21, Format: ibbs.Format{Version: "00009", MaxData: 8}}
	if err := os.WriteFile(filepath.Join(inbox.Dir, "00000001.GAL"), archive, 0o666); err != nil {
		t.Fatal(err)
	}
	return inbox.Unzip(ibbs.File{Name: "00000001.GAL", Bytes: archive})
}

func TestCostlyArchivesAreRefusedBeforeTheyAreInflated(t *testing.T) {
	var noise strings.Builder
	for i := range 1000 {
		fmt.Fprint(&noise, i*i)
	}
	for want, archive := range map[string][]byte{
		"its files overlap": listedAgain(zipOf(t, noise.String(), "a"), 1000),
		"over 1000 files":   listedAgain(zipOf(t, zippedPacket, "a"), 200_000),
	} {
		if _, err := unzipped(t, archive); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzUnzip(f *testing.F) {
	one := zipOf(f, zippedPacket, "0000000A.GAL")
	for _, seed := range [][]byte{one, one[:len(one)-9], listedAgain(one, 3), zipOf(f, ""), zipOf(f, "text", "a"),
		zipOf(f, zippedPacket, "../../0000000B.GAL", `C:\x`)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, archive []byte) {
		files, err := unzipped(t, archive)
		if (err == nil) == (len(files) == 0) {
			t.Fatalf("%d files and %v", len(files), err)
		}
		for _, file := range files {
			if file.Status != ibbs.Whole || len(file.Name) != len("00000001.GAL") || strings.ContainsAny(file.Name, `/\:`) {
				t.Errorf("accepted %+v", file)
			}
		}
	})
}

func FuzzFlowFile(f *testing.F) {
	for _, seed := range []string{"", "^PACKET\n", "~PACKET\r\n", "#/other.pkt", "^PACKET.1\n\x00\x1a", "^PACKET"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, before string) {
		dir := t.TempDir()
		flow := ibbs.FlowFile{Path: filepath.Join(dir, "00010064.clo"), Outbox: dir, Ext: "GAL"}
		packet := filepath.Join(dir, "00000001.GAL")
		before = strings.Replace(before, "PACKET", packet, 2)
		if err := errors.Join(os.WriteFile(packet, nil, 0o666), os.WriteFile(flow.Path, []byte(before), 0o666)); err != nil {
			t.Fatal(err)
		}
		attach := func() string {
			left, err := flow.Attach()
			after, unreadable := os.ReadFile(flow.Path)
			if left != 0 || err != nil || unreadable != nil {
				t.Fatal(left, err, unreadable)
			}
			return string(after)
		}
		if once := attach(); !strings.HasPrefix(once, before) || !strings.Contains(once, packet) || attach() != once {
			t.Errorf("%q became %q", before, once)
		}
	})
}
