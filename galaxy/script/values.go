package script

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxExact is where a float stops holding every whole number.
const maxExact = 1 << 53

func isWhole(n float64) bool { return n == math.Trunc(n) && n >= -(1<<63) && n < 1<<63 }

func numberText(n float64) string {
	switch {
	case isWhole(n):
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

const spaces = " \t\n\v\f\r"

func cutSign(s string) (rest string, sign float64) {
	if rest, negative := strings.CutPrefix(s, "-"); negative {
		return rest, -1
	}
	return strings.TrimPrefix(s, "+"), 1
}

func parseNumber(s string) (float64, bool) {
	s, sign := cutSign(strings.Trim(s, spaces))
	if s == "" || numeral().FindString(s) != s {
		return 0, false
	}
	if strings.ContainsAny(s, "xX") && !strings.ContainsAny(s, "pP") {
		if !strings.Contains(s, ".") {
			n, _ := strconv.ParseUint(s[max(2, len(s)-16):], 16, 64) // it wraps round, as in Lua
			return sign * float64(int64(n)), true
		}
		s += "p0"
	}
	n, _ := strconv.ParseFloat(s, 64) // only the range can be wrong, and then n is infinite
	return sign * n, true
}

func toNumber(l *lua.LState, v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		work(l, len(v))
		return parseNumber(string(v))
	}
	return 0, false
}

func toText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return numberText(float64(v)), true
	case lua.LString:
		return string(v), true
	}
	return "", false
}

func numberArg(l *lua.LState, arg int) float64 {
	n, ok := toNumber(l, l.Get(arg))
	if !ok {
		l.TypeError(arg, lua.LTNumber)
	}
	return n
}

func textArg(l *lua.LState, arg int) string {
	s, ok := toText(l.Get(arg))
	if !ok {
		l.TypeError(arg, lua.LTString)
	}
	return s
}

func optionalText(l *lua.LState, arg int, absent string) string {
	if l.Get(arg) == lua.LNil {
		return absent
	}
	return textArg(l, arg)
}

// integer cuts off a fraction, as release 1.0.0 did.
func integer(l *lua.LState, n float64) int64 {
	if isWhole(n) {
		return int64(n)
	}
	differs(l, "Lua 5.3 stops at a fraction where a whole number is needed; here it is cut off. Use math.floor")
	if math.IsNaN(n) {
		return 0
	}
	return int64(min(max(n, -maxExact), maxExact))
}

// intArg reads a position or a count, kept small enough to add to another.
func intArg(l *lua.LState, arg int) int {
	return int(min(max(integer(l, numberArg(l, arg)), -1<<29), 1<<29))
}

func optionalInt(l *lua.LState, arg, absent int) int {
	if l.Get(arg) == lua.LNil {
		return absent
	}
	return intArg(l, arg)
}

func give(l *lua.LState, values ...lua.LValue) int {
	for _, v := range values {
		l.Push(v)
	}
	return len(values)
}

func giveNumber[N int | int64 | float64](l *lua.LState, n N) int { return give(l, lua.LNumber(n)) }

func giveString(l *lua.LState, s string) int { return give(l, newString(l, s)) }

// call returns a function's first result.
func call(l *lua.LState, function lua.LValue, args ...lua.LValue) lua.LValue {
	l.Push(function)
	l.Call(give(l, args...), 1)
	result := l.Get(-1)
	l.Pop(1)
	return result
}

// display is tostring.
func display(l *lua.LState, v lua.LValue) string {
	if method := l.GetMetaField(v, "__tostring"); method != lua.LNil {
		v = call(l, method, v)
	}
	if s, ok := toText(v); ok {
		return s
	}
	return v.String()
}
