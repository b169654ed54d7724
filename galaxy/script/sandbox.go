package script

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// kept is what is used of the library's own globals.
var kept = strings.Fields("_G math os string table getmetatable next rawequal rawget select setmetatable type")

func isProvided(name string) bool {
	_, isBasic := basics()[name]
	return isBasic || slices.Contains(kept, name) || strings.HasPrefix(name, "gd_")
}

func newStack(b *budget) *lua.LState {
	state := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: maxCalls,
		RegistrySize: 512, RegistryMaxSize: maxValues, RegistryGrowStep: 2048})
	b.stacks = append(b.stacks, state)
	state.SetContext(b)
	return state
}

// newSandbox returns a Lua with the game's functions and no way out.
func newSandbox(t *turn, b *budget) *lua.LState {
	state := newStack(b)
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenMath} {
		call(state, state.NewFunction(open))
	}
	globals := state.G.Global
	globals.ForEach(func(key, _ lua.LValue) {
		if !slices.Contains(kept, key.String()) {
			globals.RawSet(key, lua.LNil)
		}
	})
	state.SetFuncs(globals, basics())
	state.SetGlobal("_VERSION", lua.LString("Lua 5.3"))
	for name, functions := range map[string]map[string]lua.LGFunction{
		"string": stringLibrary(), "table": tableLibrary(), "os": t.clockLibrary(),
	} {
		state.SetGlobal(name, state.SetFuncs(state.NewTable(), functions))
	}
	ofStrings := state.NewTable()
	ofStrings.RawSetString("__index", library(state, "string"))
	state.SetMetatable(lua.LString(""), ofStrings)
	addMaths(state)
	t.addEmpire(state)
	t.addDice(state)
	return state
}

func library(state *lua.LState, name string) *lua.LTable { return state.GetGlobal(name).(*lua.LTable) }

func basics() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"assert": func(l *lua.LState) int {
			if lua.LVIsFalse(l.CheckAny(1)) {
				if l.GetTop() < 2 {
					l.RaiseError("assertion failed!")
				}
				fail(l, l.Get(2))
			}
			return l.GetTop()
		},
		"error": func(l *lua.LState) int {
			v, level := l.Get(1), optionalInt(l, 2, 1)
			if s, ok := v.(lua.LString); ok && level > 0 {
				if where := l.Where(level); len(where) > 1 && !strings.HasPrefix(where, "[G]") {
					v = newString(l, where+" "+string(s))
				}
			}
			return fail(l, v)
		},
		"pcall":  func(l *lua.LState) int { return catch(l, 2, lua.LNil) },
		"xpcall": func(l *lua.LState) int { return catch(l, 3, l.CheckFunction(2)) },
		"ipairs": func(l *lua.LState) int {
			charge(l, closureCost)
			return give(l, l.NewFunction(nextInList), l.CheckTable(1), lua.LNumber(0))
		},
		"pairs": func(l *lua.LState) int {
			if method := l.GetMetaField(l.Get(1), "__pairs"); method != lua.LNil {
				give(l, method, l.Get(1))
				l.Call(1, 3)
				return 3
			}
			charge(l, closureCost)
			return give(l, l.NewFunction(nextPair), l.CheckTable(1), lua.LNil)
		},
		"rawlen": func(l *lua.LState) int { return giveNumber(l, rawLength(l, l.Get(1))) },
		"rawset": func(l *lua.LState) int {
			rawStore(l, l.CheckTable(1), l.CheckAny(2), l.CheckAny(3))
			return give(l, l.Get(1))
		},
		"tonumber":       luaToNumber,
		"tostring":       func(l *lua.LState) int { return giveString(l, display(l, l.CheckAny(1))) },
		"unpack":         tableUnpack,
		"collectgarbage": func(l *lua.LState) int { return giveNumber(l, 0) },
		// Standard output is the caller's line, so a leftover print goes nowhere.
		"print": func(*lua.LState) int { return 0 },
	}
}

// fail raises a value as it is, and notes the line for the sysop in case nothing catches it.
func fail(l *lua.LState, v lua.LValue) int {
	budgetOf(l).failedAt = l.Where(1)
	l.Error(v, 0)
	return 0
}

func nextInList(l *lua.LState) int {
	index := l.CheckNumber(2) + 1
	if v := l.GetTable(l.Get(1), index); v != lua.LNil {
		return give(l, index, v)
	}
	return give(l, lua.LNil)
}

func nextPair(l *lua.LState) int {
	key, value := l.CheckTable(1).Next(l.Get(2))
	return give(l, key, value)
}

// catch is pcall. The call gets a stack of its own, because after an error the
// interpreter parts every local on the stack from the functions that share it.
func catch(l *lua.LState, firstArg int, handler lua.LValue) int {
	b, function := budgetOf(l), l.CheckAny(1)
	if b.catches == maxCatches {
		l.RaiseError("stack overflow")
	}
	if b.catches+1 == len(b.stacks) {
		charge(l, stackCost)
		stack := newStack(b)
		stack.G, stack.Env = l.G, l.Env
	}
	stack := b.stacks[b.catches+1]
	stack.SetTop(0)
	stack.Push(function)
	for i := firstArg; i <= l.GetTop(); i++ {
		stack.Push(l.Get(i))
	}
	b.catches++
	err := stack.PCall(stack.GetTop()-1, lua.MultRet, nil)
	b.catches--
	b.raise(l)
	var failure *lua.ApiError
	if errors.As(err, &failure) {
		work(l, 100)
		if s, ok := failure.Object.(lua.LString); ok {
			charge(l, stringCost+len(s))
		}
		if handler != lua.LNil {
			return give(l, lua.LFalse, call(l, handler, failure.Object))
		}
		return give(l, lua.LFalse, failure.Object)
	}
	l.Push(lua.LTrue)
	for i := 1; i <= stack.GetTop(); i++ {
		l.Push(stack.Get(i))
	}
	return 1 + stack.GetTop()
}

func luaToNumber(l *lua.LState) int {
	n, ok := toNumber(l, l.CheckAny(1))
	if l.Get(2) != lua.LNil {
		base := intArg(l, 2)
		if base < 2 || base > 36 {
			l.ArgError(2, "base out of range")
		}
		digits, sign := cutSign(strings.Trim(textArg(l, 1), spaces))
		whole, err := strconv.ParseUint(digits, base, 64)
		if err != nil && ok && base == 10 {
			differs(l, "with a base, Lua 5.3's tonumber reads only whole numbers")
		} else {
			n, ok = math.Copysign(float64(whole), sign), err == nil
		}
	}
	if !ok {
		return give(l, lua.LNil)
	}
	return giveNumber(l, n)
}
