package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func stringLibrary() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"byte": stringByte, "char": stringChar, "format": stringFormat, "rep": stringRep,
		"gmatch": stringGmatch, "gfind": stringGmatch, "gsub": stringGsub,
		"find":  func(l *lua.LState) int { return search(l, true) },
		"match": func(l *lua.LState) int { return search(l, false) },
		"len":   func(l *lua.LState) int { return giveNumber(l, len(textArg(l, 1))) },
		"lower": changeCase('A', 'Z'),
		"upper": changeCase('a', 'z'),
		"reverse": func(l *lua.LState) int {
			s := []byte(textArg(l, 1))
			slices.Reverse(s)
			return giveString(l, string(s))
		},
		"sub": func(l *lua.LState) int {
			return giveString(l, substring(textArg(l, 1), intArg(l, 2), optionalInt(l, 3, -1)))
		},
	}
}

// position counts a negative index from the end of s.
func position(s string, index int) int {
	if index < 0 {
		return max(0, len(s)+index+1)
	}
	return index
}

func substring(s string, first, last int) string {
	first, last = max(1, position(s, first)), min(len(s), position(s, last))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

// changeCase leaves bytes above 127 alone, which may be CP437.
func changeCase(first, last byte) lua.LGFunction {
	return func(l *lua.LState) int {
		s := []byte(textArg(l, 1))
		for i, c := range s {
			if c >= first && c <= last {
				s[i] ^= 0x20
			}
		}
		return giveString(l, string(s))
	}
}

func stringByte(l *lua.LState) int {
	first := optionalInt(l, 2, 1)
	s := substring(textArg(l, 1), first, optionalInt(l, 3, first))
	work(l, len(s))
	for _, c := range []byte(s) {
		l.Push(lua.LNumber(c))
	}
	return len(s)
}

func stringChar(l *lua.LState) int {
	s := make([]byte, l.GetTop())
	for i := range s {
		n := intArg(l, i+1)
		if n < 0 || n > 255 {
			differs(l, "Lua 5.3 stops when string.char is given a number outside 0 to 255")
		}
		s[i] = byte(n)
	}
	return giveString(l, string(s))
}

func stringRep(l *lua.LState) int {
	s, count, separator := textArg(l, 1), min(intArg(l, 2), maxString+2), optionalText(l, 3, "")
	if count <= 0 {
		return giveString(l, "")
	}
	checkLength(l, len(s)*count+len(separator)*(count-1))
	return giveString(l, strings.Repeat(s+separator, count-1)+s)
}

// search is string.find, which gives the place of the match first, and string.match.
func search(l *lua.LState, givePlace bool) int {
	m := &matcher{l: l, subject: textArg(l, 1), pattern: textArg(l, 2)}
	start := max(1, position(m.subject, optionalInt(l, 3, 1))) - 1
	if start > len(m.subject) {
		return give(l, lua.LNil)
	}
	if givePlace && (lua.LVAsBool(l.Get(4)) || !strings.ContainsAny(m.pattern, "^$*+?.([%-")) {
		work(l, len(m.subject)/64)
		if at := strings.Index(m.subject[start:], m.pattern); at >= 0 {
			return give(l, lua.LNumber(start+at+1), lua.LNumber(start+at+len(m.pattern)))
		}
		return give(l, lua.LNil)
	}
	for anchored := m.cutAnchor(); start <= len(m.subject); start++ {
		end := m.matchAt(start)
		switch {
		case end != noMatch && givePlace:
			return give(l, lua.LNumber(start+1), lua.LNumber(end)) + give(l, m.captured()...)
		case end != noMatch:
			return give(l, m.results(start, end)...)
		case anchored:
			return give(l, lua.LNil)
		}
	}
	return give(l, lua.LNil)
}

func stringGmatch(l *lua.LState) int {
	subject, pattern := textArg(l, 1), textArg(l, 2)
	start, lastEnd := 0, noMatch
	charge(l, 3*closureCost)
	return give(l, l.NewFunction(func(l *lua.LState) int {
		m := &matcher{l: l, subject: subject, pattern: pattern}
		for ; start <= len(subject); start++ {
			if end := m.matchAt(start); end != noMatch && end != lastEnd {
				results := m.results(start, end)
				start, lastEnd = end, end
				return give(l, results...)
			}
		}
		return 0
	}))
}

func stringGsub(l *lua.LState) int {
	m := &matcher{l: l, subject: textArg(l, 1), pattern: textArg(l, 2)}
	l.CheckTypes(3, lua.LTString, lua.LTNumber, lua.LTTable, lua.LTFunction)
	most, anchored := optionalInt(l, 4, len(m.subject)+1), m.cutAnchor()
	var out strings.Builder
	start, count, lastEnd := 0, 0, noMatch
	for count < most {
		if end := m.matchAt(start); end != noMatch && end != lastEnd {
			out.WriteString(m.replacement(l.Get(3), start, end))
			start, lastEnd, count = end, end, count+1
		} else if start < len(m.subject) {
			out.WriteByte(m.subject[start])
			start++
		} else {
			break
		}
		checkLength(l, out.Len())
		if anchored {
			break
		}
	}
	return give(l, newString(l, out.String()+m.subject[start:]), lua.LNumber(count))
}

func (m *matcher) replacement(with lua.LValue, start, end int) string {
	results, whole := m.results(start, end), m.subject[start:end]
	if template, ok := toText(with); ok {
		return m.expand(template, whole, results)
	}
	var v lua.LValue
	if with.Type() == lua.LTTable {
		v = m.l.GetTable(with, results[0])
	} else {
		v = call(m.l, with, results...)
	}
	if lua.LVIsFalse(v) {
		return whole
	}
	s, ok := toText(v)
	if !ok {
		differs(m.l, "Lua 5.3 stops when a replacement in gsub is not a string or a number")
	}
	return s
}

func (m *matcher) expand(template, whole string, results []lua.LValue) string {
	work(m.l, len(template)/8)
	var out []byte
	for i := 0; i < len(template); i++ {
		var next byte
		if i+1 < len(template) {
			next = template[i+1]
		}
		switch {
		case template[i] != '%':
			out = append(out, template[i])
			continue
		case next == '%':
			out = append(out, '%')
		case next == '0':
			out = append(out, whole...)
		case !isDigit(next):
			differs(m.l, "Lua 5.3 stops at a lone % in gsub's replacement; write %%")
			out = append(out, '%')
			continue
		case int(next-'0') > len(results):
			m.l.RaiseError("invalid capture index %%%c in replacement string", next)
		default:
			s, _ := toText(results[next-'1'])
			out = append(out, s...)
		}
		checkLength(m.l, len(out))
		i++
	}
	return string(out)
}
