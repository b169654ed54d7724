package ibbs_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ibbs"
)

func flowWith(t *testing.T, packets ...string) (flow ibbs.FlowFile, lock string) {
	path := filepath.Join(t.TempDir(), "00010064.clo")
	flow = ibbs.FlowFile{Path: path, Outbox: ibbs.FlowOutbox(path), Ext: "GAL"}
	must(t, flow.MakeOutbox())
	for _, name := range packets {
		must(t, os.WriteFile(filepath.Join(flow.Outbox, name), []byte(name), 0o666))
	}
	return flow, strings.TrimSuffix(path, "clo") + "bsy"
}

func TestAttachListsEachPacketOnceAndKeepsTheMailersLines(t *testing.T) {
	flow, lock := flowWith(t, "A.GAL", "B.GAL", "C.GAL", "notes.txt")
	line := func(mark, name string) string { return mark + filepath.Join(flow.Outbox, name) + "\r\n" }
	before := line("~", "A.GAL") + "#/bbs/outbound/0000fff6.mo0"
	must(t, os.WriteFile(flow.Path, []byte(before), 0o666))
	for range 2 {
		_, err := flow.Attach()
		must(t, err)
		got, _ := os.ReadFile(flow.Path)
		if want := before + "\r\n" + line("^", "B.GAL") + line("^", "C.GAL"); string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if _, err := os.Stat(lock); err == nil {
			t.Error("the lock is still there")
		}
	}
}

func TestAttachRespectsTheLock(t *testing.T) {
	for _, c := range []struct {
		lock string
		age  time.Duration
		want string
	}{
		{"4021\n", time.Hour, "busy"},
		{"", 5 * time.Hour, "stuck"},
		{"4021 ibbs\n", 0, "busy"},
		{"4021 ibbs\n", time.Hour, "attached"},
	} {
		flow, lock := flowWith(t, "A.GAL")
		must(t, os.WriteFile(lock, []byte(c.lock), 0o666))
		must(t, os.Chtimes(lock, time.Time{}, time.Now().Add(-c.age)))
		left, err := flow.Attach()
		_, noFlow := os.Stat(flow.Path)
		_, noLock := os.Stat(lock)
		untouched := left == 1 && noFlow != nil && noLock == nil
		if !map[string]bool{
			"busy":     untouched && errors.Is(err, ibbs.ErrBusy),
			"stuck":    untouched && err != nil && strings.Contains(err.Error(), "5 hours old"),
			"attached": err == nil && noFlow == nil && noLock != nil,
		}[c.want] {
			t.Errorf("%+v: %d left, %v; flow file: %v; lock: %v", c, left, err, noFlow, noLock)
		}
	}
}

func TestTheMailersOutboundIsNeverMade(t *testing.T) {
	path := filepath.Join(t.TempDir(), "outbund", "00010064.clo")
	if err := (ibbs.FlowFile{Path: path, Outbox: ibbs.FlowOutbox(path)}).MakeOutbox(); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
