package galaxy

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// vetAhead is more packets than a batch usually holds.
const vetAhead = 200

// vetting checks a backlog's signatures on every core, ahead of the batches,
// which would otherwise spend a third of their time on them with the database locked.
type vetting struct {
	packets []*packet
	next    atomic.Int64
	helpers sync.WaitGroup
}

func startVetting(packets []*packet) *vetting {
	v := &vetting{packets: packets}
	for range min(runtime.GOMAXPROCS(0)-1, len(packets)/vetAhead) {
		v.helpers.Go(func() { v.reach(len(packets)) })
	}
	return v
}

// reach lends a hand until every packet before end has been started on.
func (v *vetting) reach(end int) {
	for {
		at := v.next.Load()
		if at >= int64(min(end, len(v.packets))) {
			return
		}
		if p := v.packets[at]; v.next.CompareAndSwap(at, at+1) && p.signer != nil {
			p.signer()
		}
	}
}

func (v *vetting) stop() {
	v.next.Store(int64(len(v.packets)))
	v.helpers.Wait()
}
