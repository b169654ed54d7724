package script

import (
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The original runs Lua 5.3; this interpreter is 5.1 with goto.

// floorDivider stands between the operands of //. As "a / floorDivider / b" has
// the precedence of "a // b", the rewrite needs no parser.
const floorDivider = "__floor_divider"

// fromLua53 rewrites // outside strings and comments, and refuses the bitwise operators by name.
func fromLua53(name, source string) (string, error) {
	if strings.HasPrefix(source, "#") {
		source = "--" + source
	}
	var out strings.Builder
	for rest := source; rest != ""; {
		n := tokenLength(rest)
		switch token := rest[:n]; token {
		case "//":
			out.WriteString("/" + floorDivider + "/")
		case "&", "|", "~", "<<", ">>":
			line := 1 + strings.Count(out.String(), "\n")
			return "", fmt.Errorf("%s:%d: the bitwise operator %s is not supported; use arithmetic", name, line, token)
		default:
			out.WriteString(token)
		}
		rest = rest[n:]
	}
	return out.String(), nil
}

// tokenLength measures the string, comment or two-character operator that starts text, or else is 1.
func tokenLength(text string) int {
	through := func(end string) int {
		if at := strings.Index(text, end); at >= 0 {
			return at + len(end)
		}
		return len(text)
	}
	if bracket, ok := strings.CutPrefix(strings.TrimPrefix(text, "--"), "["); ok {
		if after := strings.TrimLeft(bracket, "="); strings.HasPrefix(after, "[") {
			return through("]" + bracket[:len(bracket)-len(after)] + "]")
		}
	}
	if quote := text[0]; quote == '"' || quote == '\'' {
		n := 1
		for ; n < len(text) && text[n] != quote; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		return min(n+1, len(text))
	}
	switch text[:min(2, len(text))] {
	case "--":
		return through("\n")
	case "//", "~=", "<<", ">>":
		return 2
	}
	return 1
}

func addLua53(state *lua.LState) {
	divisible := func(divide lua.LGFunction) *lua.LUserData {
		data := state.NewUserData()
		data.Metatable = state.SetFuncs(state.CreateTable(0, 1), map[string]lua.LGFunction{"__div": divide})
		return data
	}
	state.SetGlobal(floorDivider, divisible(func(l *lua.LState) int {
		dividend := l.CheckNumber(1)
		l.Push(divisible(func(l *lua.LState) int {
			l.Push(lua.LNumber(math.Floor(float64(dividend / l.CheckNumber(2)))))
			return 1
		}))
		return 1
	}))

	isInteger := func(v lua.LValue) bool {
		n, ok := v.(lua.LNumber)
		return ok && float64(n) == math.Trunc(float64(n))
	}
	maths := state.SetFuncs(library(state, "math"), map[string]lua.LGFunction{
		"tointeger": func(l *lua.LState) int {
			if !isInteger(l.CheckAny(1)) {
				l.Push(lua.LNil)
			}
			return 1
		},
		"type": func(l *lua.LState) int {
			switch v := l.CheckAny(1); {
			case isInteger(v):
				l.Push(lua.LString("integer"))
			case v.Type() == lua.LTNumber:
				l.Push(lua.LString("float"))
			default:
				l.Push(lua.LNil)
			}
			return 1
		},
	})
	maths.RawSetString("maxinteger", lua.LNumber(1<<53))
	maths.RawSetString("mininteger", lua.LNumber(-1<<53))
	library(state, "table").RawSetString("unpack", state.GetGlobal("unpack"))
}
