package script

import (
	"context"
	"fmt"
	"runtime/metrics"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits of one run. Steps end a loop at the same point on any machine;
// the time is for what steps cannot see, such as one slow pattern match.
const (
	maxSteps  = 500_000
	maxTime   = 2 * time.Second
	maxString = 4096
	maxMemory = 64 << 20
	maxLines  = 20
)

func init() {
	// Storing at a high index fills the table up to it: a gigabyte by default.
	lua.MaxArrayIndex = 1 << 14
}

// budget is a context that ends when a limit is passed. The interpreter calls
// Done before each instruction, which is its only hook.
type budget struct {
	context.Context
	state     *lua.LState
	steps     int
	allocated uint64
	spent     chan struct{}
	err       error
}

func newBudget(state *lua.LState) *budget {
	return &budget{Context: context.Background(), state: state, spent: make(chan struct{})}
}

func (b *budget) Err() error { return b.err }

func (b *budget) Done() <-chan struct{} {
	if b.err == nil {
		b.err = b.step()
		if b.err != nil {
			close(b.spent)
		}
	}
	return b.spent
}

func (b *budget) step() error {
	if b.steps++; b.steps > maxSteps {
		return fmt.Errorf("took over %d steps; look for a loop that never ends", maxSteps)
	}
	// Every new string passes through a register.
	for i := b.state.GetTop(); i > 0; i-- {
		if s, ok := b.state.Get(i).(lua.LString); ok && len(s) > maxString {
			return fmt.Errorf("made a string of over %d bytes; keep them shorter", maxString)
		}
	}
	if b.steps%128 != 0 {
		return nil
	}
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	if total := sample[0].Value.Uint64(); b.allocated == 0 {
		b.allocated = total
	} else if total-b.allocated > maxMemory {
		return fmt.Errorf("used over %d MB of memory; make it keep less", maxMemory>>20)
	}
	return nil
}
