package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// bench is one running benchmark. It is a rig.T, and safe for concurrent use.
type bench struct {
	name   string
	failed atomic.Bool

	mu       sync.Mutex
	cleanups []func()
}

func measure(each benchmark) (passed bool) {
	b := &bench{name: each.name}
	var running sync.WaitGroup
	running.Go(func() { each.run(b) }) // its own goroutine, for Fatalf to end
	running.Wait()
	for _, cleanup := range slices.Backward(b.cleanups) {
		running.Go(cleanup)
		running.Wait()
	}
	return !b.failed.Load()
}

// report prints a figure that has no goal.
func (b *bench) report(figure string, value float64, unit string) {
	fmt.Printf("| %s | %s | %s %s | |\n", b.name, figure, rounded(value), unit)
}

// atMost prints a figure and its goal, and fails the run if it is over.
func (b *bench) atMost(figure string, value, goal float64, unit string) {
	verdict := ""
	if value > goal {
		verdict = " **missed**"
		b.failed.Store(true)
	}
	fmt.Printf("| %s | %s | %s %s | at most %s%s |\n", b.name, figure, rounded(value), unit, rounded(goal), verdict)
}

func rounded(value float64) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.3g", value)
}

// quantile is the smallest sample that the share q of them do not exceed.
func quantile[V cmp.Ordered](samples []V, q float64) V {
	rank := int(math.Ceil(q * float64(len(samples))))
	return slices.Sorted(slices.Values(samples))[max(rank, 1)-1]
}

func (b *bench) Helper() {}

func (b *bench) Errorf(format string, args ...any) {
	b.failed.Store(true)
	fmt.Fprintf(os.Stderr, "bench %s: %s\n", b.name, fmt.Sprintf(format, args...))
}

func (b *bench) Fatalf(format string, args ...any) {
	b.Errorf(format, args...)
	runtime.Goexit()
}

func (b *bench) Cleanup(cleanup func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.cleanups = append(b.cleanups, cleanup)
}

func (b *bench) TempDir() string {
	dir, err := os.MkdirTemp("", "gd-bench-")
	b.check(err)
	b.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

// check ends the benchmark on an error.
func (b *bench) check(err error) {
	if err != nil {
		b.Fatalf("%v", err)
	}
}
