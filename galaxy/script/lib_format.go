package script

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

var directiveSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^%([-+ #0]{0,9})(\d*)(\.\d*)?((?s:.)?)`)
})

// directive is one of string.format's, such as %-5.2f. The precision includes its dot.
type directive struct{ flags, width, precision, verb string }

func stringFormat(l *lua.LState) int {
	format, arg, given := textArg(l, 1), 1, l.GetTop()
	var out strings.Builder
	for {
		at := strings.IndexByte(format, '%')
		if at < 0 {
			return giveString(l, out.String()+format)
		}
		out.WriteString(format[:at])
		work(l, 8)
		parts := directiveSyntax().FindStringSubmatch(format[at:])
		d := directive{parts[1], parts[2], parts[3], parts[4]}
		format = format[at+len(parts[0]):]
		switch {
		case len(d.width) > 2 || len(d.precision) > 3:
			l.ArgError(1, "a width or precision has at most two digits")
		case d.verb == "%":
			out.WriteByte('%')
		case d.verb == "" || !strings.Contains("aAcdeEfFgGioqsuvxXb", d.verb) || arg == given:
			differs(l, "Lua 5.3 stops at a % in string.format that has no meaning or no value; for a per cent sign write %%")
			out.WriteString(parts[0])
		default:
			arg++
			out.WriteString(d.format(l, l.Get(arg)))
		}
		checkLength(l, out.Len())
	}
}

func (d directive) format(l *lua.LState, v lua.LValue) string {
	if strings.Contains("Fvb", d.verb) {
		differs(l, "Lua 5.3's string.format has no %"+d.verb)
	}
	switch d.verb {
	case "s", "v":
		s := display(l, v)
		if d.precision != "" {
			most, _ := strconv.Atoi(d.precision[1:]) // a bare dot is 0
			s = s[:min(most, len(s))]
		}
		return d.pad(s)
	case "q":
		if s, ok := v.(lua.LString); ok {
			return quoteForLua(string(s))
		}
		return display(l, v)
	}
	n, ok := toNumber(l, v)
	if !ok {
		differs(l, "Lua 5.3 stops when string.format is given something else for a number")
		return d.pad(display(l, v))
	}
	spec := "%" + d.flags + d.width + d.precision
	switch d.verb {
	case "c":
		return d.pad(string([]byte{byte(integer(l, n))}))
	case "d", "i":
		return fmt.Sprintf(spec+"d", integer(l, n))
	case "u", "o", "x", "X", "b":
		return fmt.Sprintf(spec+strings.Replace(d.verb, "u", "d", 1), uint64(integer(l, n)))
	}
	switch {
	case math.IsInf(n, 0) || math.IsNaN(n):
		return d.pad(numberText(n))
	case d.verb == "a" || d.verb == "A":
		// C writes the exponent with as few digits as it can.
		s := fmt.Sprintf("%"+d.precision+strings.NewReplacer("a", "x", "A", "X").Replace(d.verb), n)
		return d.pad(strings.NewReplacer("+0", "+", "p-0", "p-", "P-0", "P-").Replace(s))
	case d.precision == "":
		spec += ".6"
	}
	return fmt.Sprintf(spec+d.verb, n)
}

// pad counts bytes, where Go's own would count characters.
func (d directive) pad(s string) string {
	width, _ := strconv.Atoi(d.width) // none is 0
	gap := strings.Repeat(" ", max(0, width-len(s)))
	if strings.Contains(d.flags, "-") {
		return s + gap
	}
	return gap + s
}

func quoteForLua(s string) string {
	out := []byte{'"'}
	for i, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\' || c == '\n':
			out = append(out, '\\', c)
		case !inNamedClass(c, 'c'):
			out = append(out, c)
		case i+1 < len(s) && isDigit(s[i+1]):
			out = fmt.Appendf(out, `\%03d`, c)
		default:
			out = fmt.Appendf(out, `\%d`, c)
		}
	}
	return string(out) + `"`
}
