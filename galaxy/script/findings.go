package script

import (
	"fmt"
	"slices"
)

// Difference is a line at which the original's Lua 5.3 would do something else.
type Difference struct {
	Line int
	What string
}

// findings holds the first reason to refuse a script, and its first differences from Lua 5.3.
type findings struct {
	file        string
	err         error
	differences []Difference
}

func (f *findings) differ(line int, what string) {
	d := Difference{line, what}
	if len(f.differences) < maxDifferences && !slices.Contains(f.differences, d) {
		f.differences = append(f.differences, d)
	}
}

func (f *findings) refusef(line int, format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("%s:%d: %s", f.file, line, fmt.Sprintf(format, args...))
	}
}

func (f *findings) refuseNesting(line int) {
	f.refusef(line, "blocks, brackets and operators are nested over %d deep; split this into smaller parts", maxNesting)
}
