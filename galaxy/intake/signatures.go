package intake

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// CheckAhead is more packets than a batch usually holds while callers wait.
const CheckAhead = 200

// signatureChecker checks a backlog's signatures on every core, ahead of the batches,
// which would otherwise spend a third of their time on them with the database locked.
type signatureChecker struct {
	packets []*packet
	next    atomic.Int64
	helpers sync.WaitGroup
}

func startSignatureChecks(packets []*packet) *signatureChecker {
	v := &signatureChecker{packets: packets}
	for range min(runtime.GOMAXPROCS(0)-1, len(packets)/CheckAhead) {
		v.helpers.Go(func() { v.reach(len(packets)) })
	}
	return v
}

// reach lends a hand until every packet before end has been started on.
func (v *signatureChecker) reach(end int) {
	for {
		at := v.next.Load()
		if at >= int64(min(end, len(v.packets))) {
			return
		}
		if p := v.packets[at]; v.next.CompareAndSwap(at, at+1) && p.Signer != nil {
			p.Signer()
		}
	}
}

func (v *signatureChecker) stop() {
	v.next.Store(int64(len(v.packets)))
	v.helpers.Wait()
}
