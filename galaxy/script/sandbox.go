package script

import (
	"math"
	"regexp"
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// newSandbox returns a Lua with the game's functions and no way out.
func newSandbox(t *turn) *lua.LState {
	state := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 100, RegistrySize: 512, RegistryMaxSize: 8192})
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath, lua.OpenOs} {
		state.Push(state.NewFunction(open))
		state.Call(0, 0)
	}
	keepOnly(state.G.Global, "_G", "_VERSION", "math", "os", "string", "table",
		"assert", "error", "getmetatable", "ipairs", "next", "pairs", "pcall", "rawequal", "rawget",
		"rawset", "select", "setmetatable", "tonumber", "tostring", "type", "unpack", "xpcall")
	keepOnly(library(state, "os"), "date", "difftime", "time")
	limitStrings(state)
	addLua53(state)
	t.addEmpire(state)
	t.addDice(state)
	t.addClock(state)
	return state
}

func library(state *lua.LState, name string) *lua.LTable { return state.GetGlobal(name).(*lua.LTable) }

func keepOnly(table *lua.LTable, names ...string) {
	table.ForEach(func(key, _ lua.LValue) {
		if !slices.Contains(names, key.String()) {
			table.RawSet(key, lua.LNil)
		}
	})
}

// precede has before see, and perhaps change, the arguments of a library function.
func precede(state *lua.LState, lib, name string, before func(*lua.LState)) {
	function := library(state, lib).RawGetString(name).(*lua.LFunction)
	original := function.GFunction
	function.GFunction = func(l *lua.LState) int {
		before(l)
		return original(l)
	}
}

var wideField = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[-+ #0-9.]*(\d{3}|[*\[])`) })

// limitStrings guards the two functions that can make a huge string in one step.
func limitStrings(state *lua.LState) {
	precede(state, "string", "rep", func(l *lua.LState) {
		if float64(len(l.CheckString(1)))*math.Abs(float64(l.CheckNumber(2))) > maxString {
			l.RaiseError("made a string of over %d bytes; keep them shorter", maxString)
		}
	})
	precede(state, "string", "format", func(l *lua.LState) {
		if wideField().MatchString(l.CheckString(1)) {
			l.ArgError(1, "a width or precision has at most two digits")
		}
	})
}
