package ibbs_test

import (
	"errors"
	"path/filepath"
	"syscall"
	"testing"
)

// The limit on file size makes a write fail half way, as a full disk does.
func TestAFailedWriteLeavesThePacketQueuedAndNoFile(t *testing.T) {
	large := string(make([]byte, 2<<20))
	p, _ := newPublisher(t, large)
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	report, err := p.Flush(noon)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, err)
	if len(report.Waiting) != 1 || !errors.Is(report.Waiting[0].Err, syscall.EFBIG) {
		t.Fatalf("report %+v", report)
	}
	wantContents(t, collect(t, p.Routes.Default))
	wantContents(t, collect(t, filepath.Join(p.Routes.Default, ".staging")))
	flush(t, p)
	if got := collect(t, p.Routes.Default); len(got) != 1 || got[0] != large {
		t.Errorf("%d files after the disk was freed, want the whole packet", len(got))
	}
}
