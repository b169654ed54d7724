package script

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// The original runs Lua 5.3; the library's parser reads 5.1 with goto. So an operator that it lacks is written as a
// marker between two that it has, at the same precedence, and tree.go makes a call of it.
const (
	floorMarker = "__gd_floor" // a // b is a / marker / b
	notMarker   = "__gd_not"   // ~a is marker ^ a
	// a & b is a .. marker .. b, and so is a .. b. The marker ends in a rank, which is the operator's place in
	// chained, plus len(chained) for each open bracket, as the tree keeps no brackets.
	chainMarker = "__gd_chain"
)

// chained is in order of precedence, but that the two shifts are equal.
var chained = []string{"|", "~", "&", "<<", ">>", ".."}

var keywords = strings.Fields("and break do else elseif for function goto if in local not or repeat return then " +
	"until while end")

const numeralSyntax = `(0[xX]([0-9a-fA-F]+\.?[0-9a-fA-F]*|\.[0-9a-fA-F]+)([pP][-+]?\d+)?|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)`

var (
	numeral = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + numeralSyntax) })
	escape  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\\(x[0-9a-fA-F]{2}|u\{[0-9a-fA-F]{1,8}\}|\d{1,3}|z[\s\v]*|(?s:.))`)
	})
)

// sourceRewriter turns Lua 5.3 into text that the parser reads, line for line.
type sourceRewriter struct {
	*findings
	rest         string
	out          strings.Builder
	line, depth  int
	afterOperand bool
	// waiting counts the operators of an expression, which the parser may have to hold all at once.
	waiting int
	// unicode says that a string has a \u escape.
	unicode bool
}

func (r *sourceRewriter) rewrite(source string) string {
	r.rest, r.line = source, 1
	if strings.HasPrefix(source, "#") {
		r.rest = "--" + source[1:]
	}
	for r.rest != "" && r.err == nil {
		before := r.rest
		afterOperand := r.afterOperand
		written := r.token()
		r.countWaiting(before[:len(before)-len(r.rest)], afterOperand)
		lines := strings.Count(before[:len(before)-len(r.rest)], "\n")
		r.out.WriteString(written + strings.Repeat("\n", lines))
		r.line += lines
	}
	return r.out.String()
}

func (r *sourceRewriter) countWaiting(token string, afterOperand bool) {
	switch token {
	case "#", "-", "+", "^", "not", "|", "~", "&", "<<", ">>", "..":
		if r.waiting++; r.waiting > 4*maxNesting {
			r.refuseNesting(r.line)
		}
	case ",", ";":
		r.waiting = 0
	default:
		if afterOperand && (isLetter(token[0]) || token[0] == '_') {
			r.waiting = 0 // a keyword, or the next statement
		}
	}
}

func (r *sourceRewriter) take(n int) string {
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// token consumes one token and returns its replacement, which has no line break.
func (r *sourceRewriter) token() string {
	c := r.rest[0]
	if isSpace(c) {
		r.take(1)
		return " "
	}
	if strings.HasPrefix(r.rest, "--") {
		r.take(2)
		if _, ok := r.longString(); !ok {
			comment, _, _ := strings.Cut(r.rest, "\n")
			r.take(len(comment))
		}
		return " "
	}
	afterOperand := r.afterOperand
	r.afterOperand = true
	if s, ok := r.longString(); ok {
		return quoteForParser(s)
	}
	switch {
	case c == '"' || c == '\'':
		return quoteForParser(r.shortString())
	case isLetter(c) || c == '_':
		return r.word()
	case isDigit(c) || c == '.' && len(r.rest) > 1 && isDigit(r.rest[1]):
		n, _ := parseNumber(r.take(len(numeral().FindString(r.rest))))
		if math.IsInf(n, 0) {
			return "(1/0)"
		}
		return strconv.FormatFloat(n, 'g', -1, 64) + " "
	case strings.HasPrefix(r.rest, "..."):
		return r.take(3)
	}
	return r.symbol(afterOperand)
}

func (r *sourceRewriter) nest(by int) {
	if r.depth = max(0, r.depth+by); r.depth > maxNesting {
		r.refuseNesting(r.line)
	}
}

func (r *sourceRewriter) word() string {
	n := 1
	for n < len(r.rest) && (isLetter(r.rest[n]) || isDigit(r.rest[n]) || r.rest[n] == '_') {
		n++
	}
	word := r.take(n)
	r.afterOperand = word == "end" || !slices.Contains(keywords, word)
	switch word {
	case "break":
		return "do break end" // Lua 5.1 allows it only at the end of a block
	case "do", "if", "function", "repeat":
		r.nest(1)
	case "end", "until":
		r.nest(-1)
	}
	if strings.HasPrefix(word, "__gd_") {
		return "__gd__" + word // never a marker
	}
	return word
}

func (r *sourceRewriter) symbol(afterOperand bool) string {
	n := 1
	if slices.Contains([]string{"//", "~=", "<<", ">>", ".."}, r.rest[:min(2, len(r.rest))]) {
		n = 2
	}
	symbol := r.take(n)
	r.afterOperand = false
	switch symbol {
	case "//":
		return "/" + floorMarker + "/"
	case "(":
		r.nest(1)
		if afterOperand {
			return " --[[]](" // the comment stops Lua 5.1 refusing a bracket that starts a line
		}
	case "[", "{":
		r.nest(1)
		return symbol + " "
	case ")", "]", "}":
		r.nest(-1)
		r.afterOperand = true
	}
	if symbol == "~" && !afterOperand {
		return " " + notMarker + "^"
	}
	if place := slices.Index(chained, symbol); place >= 0 {
		return fmt.Sprintf(" ..%s%d.. ", chainMarker, r.depth*len(chained)+place)
	}
	return symbol
}

func (r *sourceRewriter) longString() (string, bool) {
	bracket, ok := strings.CutPrefix(r.rest, "[")
	if !ok {
		return "", false
	}
	body, ok := strings.CutPrefix(strings.TrimLeft(bracket, "="), "[")
	if !ok {
		return "", false
	}
	closer := "]" + bracket[:len(bracket)-len(body)-1] + "]"
	if body, r.rest, ok = strings.Cut(body, closer); !ok {
		r.refusef(r.line, "a long string or comment starts here and never ends; close it with %.20s", closer)
	}
	return strings.TrimPrefix(body, "\n"), true
}

func (r *sourceRewriter) shortString() string {
	quote := r.take(1)[0]
	var s []byte
	for r.rest != "" && r.rest != `\` && r.rest[0] != '\n' {
		switch r.rest[0] {
		case quote:
			r.take(1)
			return string(s)
		case '\\':
			s = r.appendEscape(s, r.take(len(escape().FindString(r.rest)))[1:])
		default:
			s = append(s, r.take(1)...)
		}
	}
	r.refusef(r.line, "a string starts here and never ends; close it with %c", quote)
	return ""
}

func (r *sourceRewriter) appendEscape(s []byte, code string) []byte {
	if at := strings.IndexByte("abfnrtv\\\"'\n", code[0]); at >= 0 {
		return append(s, "\a\b\f\n\r\t\v\\\"'\n"[at])
	}
	// The expression that found the escape has checked its digits.
	switch {
	case code[0] == 'z':
		return s
	case code[0] == 'x' && len(code) > 1:
		n, _ := strconv.ParseUint(code[1:], 16, 8)
		return append(s, byte(n))
	case code[0] == 'u' && len(code) > 1:
		n, _ := strconv.ParseInt(code[2:len(code)-1], 16, 32)
		r.unicode = true
		return utf8.AppendRune(s, rune(n))
	case isDigit(code[0]):
		n, _ := strconv.Atoi(code)
		if n > 255 {
			r.differ(r.line, `Lua 5.3 refuses an escape above \255`)
		}
		return append(s, byte(n))
	}
	r.differ(r.line, "Lua 5.3 refuses an unknown escape in a string; here the backslash is dropped")
	return append(s, code...)
}

func quoteForParser(s string) string {
	out := []byte{'"'}
	for _, c := range []byte(s) {
		if c == '"' || c == '\\' || c == '\n' || c == '\r' {
			out = fmt.Appendf(out, `\%03d`, c)
		} else {
			out = append(out, c)
		}
	}
	return string(out) + `"`
}

func isSpace(c byte) bool  { return c == ' ' || c >= '\t' && c <= '\r' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
