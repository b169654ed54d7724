package script

import (
	"context"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits of a script's text.
const (
	maxFileSize    = 256 << 10
	maxNesting     = 250
	maxConstants   = 10_000
	maxLocals      = 400
	maxBranches    = 1000
	maxJumps       = 1000
	maxDifferences = 20
)

// The limits of one run. Steps end a loop at the same point on any machine; the time is for steps that are slow.
const (
	maxSteps   = 5_000_000
	maxTime    = 2 * time.Second
	maxString  = 4096
	maxMemory  = 64 << 20
	maxCalls   = 1000
	maxValues  = 1 << 14
	maxCatches = 100
	maxLines   = 20
)

// What a run is charged for each thing that it makes, in bytes. Nothing is given back, and the heap is never asked,
// so that the count is the same on any machine and whatever else the process does.
const (
	stringCost  = 32
	tableCost   = 160
	slotCost    = 32   // a place in a list
	entryCost   = 160  // any other key
	indexCost   = 3072 // the room that a table makes at its first such key
	closureCost = 96
	upvalueCost = 80
	stackCost   = 400 << 10
)

func init() {
	// Storing at a high index fills the table up to it: a gigabyte by default.
	lua.MaxArrayIndex = 1 << 14
	// The interpreter would make Lua 5.0's arg table unseen; tree.go makes it for a function that uses it.
	lua.CompatVarArg = false
}

// budget is a context that ends when a limit is passed. The interpreter calls
// Done before each instruction, which is its only hook.
type budget struct {
	dividedByZero bool // so an infinity may be a mistake

	context.Context
	findings
	steps, nextLook, memory int
	deadline                time.Time
	tables                  map[*lua.LTable]tableRoom
	// stacks has one stack for each depth of pcall, and catches is the depth now.
	stacks  []*lua.LState
	catches int
	spent   chan struct{}
	cause   error
	// failedAt is the place of the last call of error or assert.
	failedAt string
}

// tableRoom is what a table has been charged for.
type tableRoom struct {
	slots   int
	indexed bool
}

func newBudget(allowed time.Duration) *budget {
	return &budget{Context: context.Background(), deadline: time.Now().Add(allowed),
		tables: map[*lua.LTable]tableRoom{}, spent: make(chan struct{})}
}

func budgetOf(l *lua.LState) *budget { return l.Context().(*budget) }

func (b *budget) Err() error { return b.cause }

func (b *budget) Done() <-chan struct{} {
	b.step(1)
	return b.spent
}

func (b *budget) endf(format string, args ...any) {
	if b.cause == nil {
		b.cause = fmt.Errorf(format, args...)
		close(b.spent)
	}
}

func (b *budget) step(n int) {
	if b.steps += n; b.steps < b.nextLook {
		return
	}
	b.nextLook = b.steps + 1024
	if b.steps > maxSteps {
		b.endf("took over %d steps; look for a loop that never ends, or a pattern with many * or -", maxSteps)
	} else if time.Now().After(b.deadline) {
		b.endf("ran for over %v; make it do less", maxTime)
	}
}

func (b *budget) raise(l *lua.LState) {
	if b.cause != nil {
		l.RaiseError("%v", b.cause)
	}
}

// work counts steps that a library function takes.
func work(l *lua.LState, steps int) {
	b := budgetOf(l)
	b.step(steps)
	b.raise(l)
}

func charge(l *lua.LState, bytes int) {
	b := budgetOf(l)
	if b.memory += bytes; b.memory > maxMemory {
		b.endf("used over %d MB of memory; make fewer tables and strings", maxMemory>>20)
	}
	b.raise(l)
}

// checkLength is called before a string is made, or while it grows.
func checkLength(l *lua.LState, length int) {
	if length > maxString {
		budgetOf(l).endf("made a string of over %d bytes; keep them shorter", maxString)
		budgetOf(l).raise(l)
	}
}

func newString(l *lua.LState, s string) lua.LString {
	checkLength(l, len(s))
	charge(l, stringCost+len(s))
	return lua.LString(s)
}

func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	return int(n), ok && n >= 1 && n < lua.LNumber(lua.MaxArrayIndex) && isWhole(float64(n))
}

// keyCost is the most that a key can cost in a new table.
func keyCost(key lua.LValue) int {
	if index, inList := listIndex(key); inList {
		return max(index, 16) * slotCost
	}
	return indexCost
}

// rawStore is the one way in which a script adds to a table.
func rawStore(l *lua.LState, t *lua.LTable, key, value lua.LValue) {
	if t.RawGet(key) == lua.LNil {
		tables := budgetOf(l).tables
		room := tables[t]
		index, inList := listIndex(key)
		switch {
		case inList && index > room.slots:
			index = max(index, 16)
			charge(l, (index-room.slots)*slotCost+slotCost)
			room.slots = index
		case !inList && !room.indexed:
			charge(l, indexCost)
			room.indexed = true
		case !inList:
			charge(l, entryCost)
		}
		tables[t] = room
	}
	l.RawSet(t, key, value)
}

// differs notes that Lua 5.3 would do something else at the line that is running.
func differs(l *lua.LState, what string) {
	stacks := append([]*lua.LState{l}, budgetOf(l).stacks[0])
	for _, stack := range stacks {
		for level := range 4 {
			frame, ok := stack.GetStack(level)
			if !ok {
				break
			}
			if _, err := stack.GetInfo("l", frame, lua.LNil); err == nil && frame.CurrentLine > 0 {
				budgetOf(l).differ(frame.CurrentLine, what)
				return
			}
		}
	}
}
