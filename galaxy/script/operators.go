package script

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// operators are the functions that a rewritten script calls.
var operators = []struct {
	name string
	run  lua.LGFunction
}{
	{"..", concatenate},
	{"/", binary("__div", func(l *lua.LState, a, b float64) float64 {
		noteDivisor(l, b)
		return a / b
	})},
	{"//", arithmetic("__idiv", func(a, b float64) float64 { return math.Floor(a / b) })},
	{"%", arithmetic("__mod", modulo)},
	{"&", bitwise("__band", func(a, b int64) int64 { return a & b })},
	{"|", bitwise("__bor", func(a, b int64) int64 { return a | b })},
	{"~", bitwise("__bxor", func(a, b int64) int64 { return a ^ b })},
	{"<<", bitwise("__shl", shiftLeft)},
	{">>", bitwise("__shr", func(a, b int64) int64 { return shiftLeft(a, -b) })},
	{"not", func(l *lua.LState) int {
		l.SetTop(1)
		l.Push(l.Get(1))
		return bitwise("__bnot", func(a, _ int64) int64 { return ^a })(l)
	}},
	{"#", func(l *lua.LState) int {
		if method := l.GetMetaField(l.Get(1), "__len"); method != lua.LNil {
			return give(l, call(l, method, l.Get(1)))
		}
		return giveNumber(l, rawLength(l, l.Get(1)))
	}},
	{"number", func(l *lua.LState) int {
		v := l.Get(1)
		if _, isString := v.(lua.LString); !isString {
			return give(l, v)
		}
		n, ok := toNumber(l, v)
		if !ok {
			l.RaiseError("attempt to perform arithmetic on a string value")
		}
		return giveNumber(l, n)
	}},
	{"store", func(l *lua.LState) int {
		store(l, l.Get(1), l.Get(2), l.Get(3))
		return 0
	}},
	{"pack", tablePack},
	{"table", func(l *lua.LState) int {
		charge(l, l.CheckInt(2))
		return give(l, l.Get(1))
	}},
	{"key", func(l *lua.LState) int {
		charge(l, keyCost(l.Get(1)))
		return give(l, l.Get(1))
	}},
	{"spread", func(l *lua.LState) int {
		charge(l, (l.GetTop()+16)*slotCost)
		return l.GetTop()
	}},
	{"closure", func(l *lua.LState) int {
		charge(l, closureCost+len(l.CheckFunction(1).Upvalues)*upvalueCost)
		return 1
	}},
}

func metamethod(l *lua.LState, event string, a, b lua.LValue) lua.LValue {
	for _, v := range []lua.LValue{a, b} {
		if method := l.GetMetaField(v, event); method != lua.LNil {
			return call(l, method, a, b)
		}
	}
	l.RaiseError("cannot perform %s operation between %s and %s", event[2:], a.Type(), b.Type())
	return nil
}

func concatenate(l *lua.LState) int {
	right := l.Get(-1)
	for i := l.GetTop() - 1; i > 0; {
		last, ok := toText(right)
		if _, leftOK := toText(l.Get(i)); !ok || !leftOK {
			right = metamethod(l, "__concat", l.Get(i), right)
			i--
			continue
		}
		parts, start, size := make([]string, i+1), i, len(last)
		parts[i] = last
		for ; i > 0; i-- {
			if parts[i-1], ok = toText(l.Get(i)); !ok {
				break
			}
			size += len(parts[i-1])
		}
		checkLength(l, size)
		right = newString(l, strings.Join(parts[i:start+1], ""))
	}
	return give(l, right)
}

func checkExact(l *lua.LState, n float64) {
	if math.Abs(n) > maxExact && !math.IsInf(n, 0) {
		differs(l, "a number here is over 2^53, where it loses its last digits; Lua 5.3 keeps 64 bits of a whole number")
	}
}

func binary(event string, apply func(l *lua.LState, a, b float64) float64) lua.LGFunction {
	return func(l *lua.LState) int {
		a, aOK := toNumber(l, l.Get(1))
		b, bOK := toNumber(l, l.Get(2))
		if !aOK || !bOK {
			return give(l, metamethod(l, event, l.Get(1), l.Get(2)))
		}
		checkExact(l, a)
		checkExact(l, b)
		return giveNumber(l, apply(l, a, b))
	}
}

func noteDivisor(l *lua.LState, divisor float64) {
	if divisor == 0 {
		budgetOf(l).dividedByZero = true
	}
}

func arithmetic(event string, apply func(a, b float64) float64) lua.LGFunction {
	return binary(event, func(l *lua.LState, a, b float64) float64 {
		noteDivisor(l, b)
		if b == 0 && isWhole(a) {
			differs(l, "Lua 5.3 stops when a whole number is divided by 0; test for 0 first")
		}
		return apply(a, b)
	})
}

func bitwise(event string, apply func(a, b int64) int64) lua.LGFunction {
	return binary(event, func(l *lua.LState, a, b float64) float64 {
		if !isWhole(a) || !isWhole(b) {
			l.RaiseError("number has no integer representation")
		}
		n := float64(apply(int64(a), int64(b)))
		checkExact(l, n)
		return n
	})
}

func modulo(a, b float64) float64 {
	m := math.Mod(a, b)
	if m != 0 && (m < 0) != (b < 0) {
		m += b
	}
	return m
}

func shiftLeft(a, by int64) int64 {
	if by < 0 {
		return int64(uint64(a) >> uint64(-by))
	}
	return a << by
}

func rawLength(l *lua.LState, v lua.LValue) int {
	if s, ok := v.(lua.LString); ok {
		return len(s)
	}
	t, ok := v.(*lua.LTable)
	if !ok {
		l.RaiseError("attempt to get length of a %s value", v.Type())
	}
	low := t.Len()
	if low < lua.MaxArrayIndex-1 {
		return low
	}
	// The rest of so long a list is among the other keys.
	for step := 1 << 20; step > 0; step /= 2 {
		if t.RawGet(lua.LNumber(low+step)) != lua.LNil {
			low += step
		}
	}
	return low
}

// store is object[key] = value.
func store(l *lua.LState, object, key, value lua.LValue) {
	for range lua.MaxTableGetLoop {
		t, isTable := object.(*lua.LTable)
		handler := l.GetMetaField(object, "__newindex")
		switch {
		case isTable && (handler == lua.LNil || t.RawGet(key) != lua.LNil):
			rawStore(l, t, key, value)
			return
		case handler == lua.LNil:
			l.RaiseError("attempt to index a %s value with key '%s'", object.Type(), key)
		case handler.Type() == lua.LTFunction:
			call(l, handler, object, key, value)
			return
		}
		object = handler
	}
	l.RaiseError("'__newindex' chain too long; possible loop")
}
