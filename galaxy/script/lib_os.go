package script

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// clockLibrary is os: the game's clock, in the game's time zone.
func (t *turn) clockLibrary() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"date":     t.date,
		"time":     t.time,
		"difftime": func(l *lua.LState) int { return giveNumber(l, numberArg(l, 1)-numberArg(l, 2)) },
		// It goes by steps, so that the same dice give the same turn.
		"clock": func(l *lua.LState) int { return giveNumber(l, float64(budgetOf(l).steps)/1e6) },
	}
}

func (t *turn) date(l *lua.LState) int {
	when := t.now
	if l.Get(2) != lua.LNil {
		when = time.Unix(integer(l, numberArg(l, 2)), 0).In(t.now.Location())
	}
	format, universal := strings.CutPrefix(optionalText(l, 1, "%c"), "!")
	if universal {
		when = when.In(time.FixedZone("GMT", 0))
	}
	if strings.HasPrefix(format, "*t") {
		charge(l, tableCost)
		fields := l.CreateTable(0, 9)
		setDateFields(l, fields, when)
		return give(l, fields)
	}
	var out strings.Builder
	for i := 0; i < len(format); i++ {
		checkLength(l, out.Len())
		if format[i] != '%' {
			out.WriteByte(format[i])
			continue
		}
		work(l, 8)
		code := format[i+1:]
		if len(code) > 1 && (code[0] == 'E' || code[0] == 'O') {
			code = code[1:] // these ask for a locale's own forms
		}
		field, known := "", false
		if code != "" {
			field, known = dateField(when, code[0])
		}
		if !known || code[0] == 'P' {
			differs(l, "Lua 5.3 stops at a % that os.date does not know")
		}
		if !known {
			out.WriteByte('%')
			continue
		}
		out.WriteString(field)
		i = len(format) - len(code)
	}
	return giveString(l, out.String())
}

var dateLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'c': "Mon Jan _2 15:04:05 2006", 'd': "02", 'D': "01/02/06",
	'e': "_2", 'F': "2006-01-02", 'h': "Jan", 'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'n': "\n",
	'p': "PM", 'P': "pm", 'r': "03:04:05 PM", 'R': "15:04", 'S': "05", 't': "\t", 'T': "15:04:05", 'x': "01/02/06",
	'X': "15:04:05", 'y': "06", 'Y': "2006", 'z': "-0700", 'Z': "MST", '%': "%",
}

func dateField(when time.Time, code byte) (string, bool) {
	if layout, ok := dateLayouts[code]; ok {
		return when.Format(layout), true
	}
	isoYear, isoWeek := when.ISOWeek()
	sinceSunday := int(when.Weekday())
	sinceMonday := (sinceSunday + 6) % 7
	if n, ok := map[byte]int{'G': isoYear, 'u': sinceMonday + 1, 'w': sinceSunday}[code]; ok {
		return strconv.Itoa(n), true
	}
	n, ok := map[byte]int{
		'C': when.Year() / 100, 'g': isoYear % 100, 'V': isoWeek,
		'U': (when.YearDay() + 6 - sinceSunday) / 7, 'W': (when.YearDay() + 6 - sinceMonday) / 7,
	}[code]
	return fmt.Sprintf("%02d", n), ok
}

func setDateFields(l *lua.LState, fields *lua.LTable, when time.Time) {
	values := []int{when.Year(), int(when.Month()), when.Day(), when.Hour(), when.Minute(), when.Second(),
		int(when.Weekday()) + 1, when.YearDay()}
	for i, name := range []string{"year", "month", "day", "hour", "min", "sec", "wday", "yday"} {
		store(l, fields, lua.LString(name), lua.LNumber(values[i]))
	}
	store(l, fields, lua.LString("isdst"), lua.LBool(when.IsDST()))
}

func (t *turn) time(l *lua.LState) int {
	if l.Get(1) == lua.LNil {
		return giveNumber(l, t.now.Unix())
	}
	fields := l.CheckTable(1)
	field := func(name string, absent int) int {
		if n, ok := toNumber(l, l.GetField(fields, name)); ok {
			return int(integer(l, n))
		}
		if absent < 0 {
			differs(l, "Lua 5.3 stops when the date given to os.time has no "+name)
		}
		return absent
	}
	when := time.Date(field("year", -1), time.Month(field("month", -1)), field("day", -1),
		field("hour", 12), field("min", 0), field("sec", 0), 0, t.now.Location())
	if summer := l.GetField(fields, "isdst"); summer != lua.LNil && lua.LVAsBool(summer) != when.IsDST() {
		when = inOtherSeason(when)
	}
	setDateFields(l, fields, when)
	return giveNumber(l, when.Unix())
}

// inOtherSeason reads a time on the clock as summer time if it is not, and the other way round.
func inOtherSeason(when time.Time) time.Time {
	_, offset := when.Zone()
	start, end := when.ZoneBounds()
	for _, other := range []time.Time{end, start.Add(-time.Second)} {
		if _, otherOffset := other.Zone(); other.Year() > 1 && other.IsDST() != when.IsDST() {
			return when.Add(time.Duration(offset-otherOffset) * time.Second)
		}
	}
	return when
}
