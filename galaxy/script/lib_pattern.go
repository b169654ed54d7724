package script

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// matcher matches Lua's patterns. The library's own cannot be stopped while it backtracks; this one counts its steps.
type matcher struct {
	l                *lua.LState
	subject, pattern string
	captures         []capture
	depth            int
}

type capture struct {
	start, end     int
	open, position bool
}

const (
	noMatch     = -1
	maxCaptures = 32
)

func (m *matcher) cutAnchor() (anchored bool) {
	m.pattern, anchored = strings.CutPrefix(m.pattern, "^")
	return anchored
}

// matchAt returns the end of the match that starts at start, or noMatch.
func (m *matcher) matchAt(start int) int {
	m.captures = m.captures[:0]
	return m.match(start, m.pattern)
}

func (m *matcher) captured() (values []lua.LValue) {
	for _, c := range m.captures {
		switch {
		case c.open:
			m.l.RaiseError("unfinished capture")
		case c.position:
			values = append(values, lua.LNumber(c.start+1))
		default:
			values = append(values, newString(m.l, m.subject[c.start:c.end]))
		}
	}
	return values
}

func (m *matcher) results(start, end int) []lua.LValue {
	if len(m.captures) == 0 {
		return []lua.LValue{newString(m.l, m.subject[start:end])}
	}
	return m.captured()
}

func (m *matcher) match(at int, p string) int {
	if m.depth++; m.depth > maxNesting {
		m.l.RaiseError("pattern too complex")
	}
	end, done := at, false
	for !done && end != noMatch {
		work(m.l, 1)
		end, p, done = m.item(end, p)
	}
	m.depth--
	return end
}

// item matches the first item of p. One that may have to backtrack matches the rest of p too, and is then done.
func (m *matcher) item(at int, p string) (end int, rest string, done bool) {
	switch {
	case p == "" || p == "$" && at == len(m.subject):
		return at, "", true
	case p == "$":
		return noMatch, "", true
	case p[0] == '(':
		return m.open(at, p[1:]), "", true
	case p[0] == ')':
		return m.close(at, p[1:]), "", true
	case strings.HasPrefix(p, "%b"):
		if len(p) < 4 {
			m.l.RaiseError("malformed pattern (a balance needs two characters)")
		}
		return m.balanced(at, p[2], p[3]), p[4:], false
	case strings.HasPrefix(p, "%f["):
		set, rest := m.cutClass(p[2:])
		if inClass(m.byteAt(at-1), set) || !inClass(m.byteAt(at), set) {
			at = noMatch
		}
		return at, rest, false
	case len(p) > 1 && p[0] == '%' && isDigit(p[1]):
		return m.again(at, int(p[1])-'1'), p[2:], false
	}
	class, rest := m.cutClass(p)
	if rest != "" && strings.IndexByte("?*+-", rest[0]) >= 0 {
		return m.repeated(at, class, rest[0], rest[1:]), "", true
	}
	if !m.has(at, class) {
		return noMatch, "", true
	}
	return at + 1, rest, false
}

func (m *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}

func (m *matcher) has(at int, class string) bool {
	work(m.l, 1+len(class)/16)
	return at < len(m.subject) && inClass(m.subject[at], class)
}

func (m *matcher) repeated(at int, class string, how byte, rest string) int {
	if how == '-' {
		for ; ; at++ {
			if end := m.match(at, rest); end != noMatch || !m.has(at, class) {
				return end
			}
		}
	}
	count, least := 0, 0
	for (how != '?' || count == 0) && m.has(at+count, class) {
		count++
	}
	if how == '+' {
		least = 1
	}
	for ; count >= least; count-- {
		if end := m.match(at+count, rest); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) open(at int, p string) int {
	before := len(m.captures)
	if before == maxCaptures {
		m.l.RaiseError("too many captures")
	}
	p, position := strings.CutPrefix(p, ")")
	m.captures = append(m.captures, capture{start: at, end: at, open: !position, position: position})
	end := m.match(at, p)
	if end == noMatch {
		m.captures = m.captures[:before]
	}
	return end
}

func (m *matcher) close(at int, p string) int {
	for i := len(m.captures) - 1; i >= 0; i-- {
		if m.captures[i].open {
			m.captures[i].open, m.captures[i].end = false, at
			end := m.match(at, p)
			m.captures[i].open = end == noMatch
			return end
		}
	}
	m.l.RaiseError("invalid pattern capture")
	return noMatch
}

func (m *matcher) again(at, index int) int {
	if index < 0 || index >= len(m.captures) || m.captures[index].open {
		m.l.RaiseError("invalid capture index %%%d in pattern", index+1)
	}
	c := m.captures[index]
	if c.position || !strings.HasPrefix(m.subject[at:], m.subject[c.start:c.end]) {
		return noMatch
	}
	return at + c.end - c.start
}

func (m *matcher) balanced(at int, opener, closer byte) int {
	if at == len(m.subject) || m.subject[at] != opener {
		return noMatch
	}
	for i, depth := at+1, 1; i < len(m.subject); i++ {
		work(m.l, 1)
		switch m.subject[i] {
		case closer:
			if depth--; depth == 0 {
				return i + 1
			}
		case opener:
			depth++
		}
	}
	return noMatch
}

// cutClass takes from p what stands for one character: itself, a dot, a % class or a set in brackets.
func (m *matcher) cutClass(p string) (class, rest string) {
	n := 1
	switch p[0] {
	case '%':
		n = 2
	case '[':
		if strings.HasPrefix(p, "[^") {
			n++
		}
		for first := n; n < len(p) && (n == first || p[n] != ']'); n++ {
			if p[n] == '%' {
				n++
			}
		}
		n++
		work(m.l, n/16)
	}
	if n > len(p) {
		if p == "%" {
			differs(m.l, "Lua 5.3 stops at a pattern that ends with %; write %%")
			return "%%", ""
		}
		m.l.RaiseError("malformed pattern (missing ']')")
	}
	return p[:n], p[n:]
}

func inClass(c byte, class string) bool {
	switch class[0] {
	case '.':
		return true
	case '%':
		return inNamedClass(c, class[1])
	case '[':
		set, negated := strings.CutPrefix(class[1:len(class)-1], "^")
		return inSet(c, set) != negated
	}
	return c == class[0]
}

func inSet(c byte, set string) bool {
	for set != "" {
		found, n := c == set[0], 1
		if set[0] == '%' && len(set) > 1 {
			found, n = inNamedClass(c, set[1]), 2
		} else if len(set) > 2 && set[1] == '-' {
			found, n = c >= set[0] && c <= set[2], 3
		}
		if found {
			return true
		}
		set = set[n:]
	}
	return false
}

func inNamedClass(c, name byte) bool {
	var found bool
	switch name | 0x20 {
	case 'a':
		found = isLetter(c)
	case 'c':
		found = c < ' ' || c == 127
	case 'd':
		found = isDigit(c)
	case 'g':
		found = c > ' ' && c < 127
	case 'l':
		found = c >= 'a' && c <= 'z'
	case 'p':
		found = c > ' ' && c < 127 && !isLetter(c) && !isDigit(c)
	case 's':
		found = isSpace(c)
	case 'u':
		found = c >= 'A' && c <= 'Z'
	case 'w':
		found = isLetter(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'f'
	case 'z':
		found = c == 0
	default:
		return c == name
	}
	return found == (name >= 'a')
}
