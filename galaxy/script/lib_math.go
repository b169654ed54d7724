package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// addMaths corrects and completes the library's math.
func addMaths(state *lua.LState) {
	maths := state.SetFuncs(library(state, "math"), map[string]lua.LGFunction{
		"atan": func(l *lua.LState) int {
			if l.Get(2) == lua.LNil {
				return giveNumber(l, math.Atan(numberArg(l, 1)))
			}
			return giveNumber(l, math.Atan2(numberArg(l, 1), numberArg(l, 2)))
		},
		"log": func(l *lua.LState) int {
			if l.Get(2) == lua.LNil {
				return giveNumber(l, math.Log(numberArg(l, 1)))
			}
			return giveNumber(l, logarithm(numberArg(l, 1), numberArg(l, 2)))
		},
		"log10": func(l *lua.LState) int { return giveNumber(l, logarithm(numberArg(l, 1), 10)) },
		"fmod":  arithmetic("__fmod", math.Mod),
		"modf": func(l *lua.LState) int {
			whole, fraction := math.Modf(numberArg(l, 1))
			if math.IsInf(whole, 0) {
				fraction = 0
			}
			return give(l, lua.LNumber(whole), lua.LNumber(fraction))
		},
		"tointeger": func(l *lua.LState) int {
			if n, ok := toNumber(l, l.CheckAny(1)); ok && isWhole(n) {
				return giveNumber(l, n)
			}
			return give(l, lua.LNil)
		},
		"type": func(l *lua.LState) int {
			n, ok := l.CheckAny(1).(lua.LNumber)
			switch {
			case !ok:
				return give(l, lua.LNil)
			case isWhole(float64(n)):
				differs(l, `math.type calls every whole number "integer"; Lua 5.3 tells 2.0 from 2`)
				return giveString(l, "integer")
			}
			return giveString(l, "float")
		},
		"ult": func(l *lua.LState) int {
			return give(l, lua.LBool(uint64(integer(l, numberArg(l, 1))) < uint64(integer(l, numberArg(l, 2)))))
		},
	})
	for name, function := range map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "sqrt": math.Sqrt,
	} {
		maths.RawSetString(name, state.NewFunction(func(l *lua.LState) int {
			return giveNumber(l, function(numberArg(l, 1)))
		}))
	}
	maths.RawSetString("huge", lua.LNumber(math.Inf(1)))
	maths.RawSetString("maxinteger", lua.LNumber(maxExact))
	maths.RawSetString("mininteger", lua.LNumber(-maxExact))
}

func logarithm(n, base float64) float64 {
	switch base {
	case 2:
		return math.Log2(n)
	case 10:
		// Go's is a hair under at some powers of ten, which math.floor would turn into a digit too few.
		if power := math.Round(math.Log10(n)); math.Pow(10, power) == n {
			return power
		}
		return math.Log10(n)
	}
	return math.Log(n) / math.Log(base)
}
