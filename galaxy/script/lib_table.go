package script

import (
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func tableLibrary() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"concat": tableConcat, "insert": tableInsert, "move": tableMove, "pack": tablePack,
		"remove": tableRemove, "sort": tableSort, "unpack": tableUnpack,
		"getn": func(l *lua.LState) int { return giveNumber(l, listArg(l, 1).Len()) },
		"maxn": func(l *lua.LState) int { return giveNumber(l, l.CheckTable(1).MaxN()) },
	}
}

// list reads and writes a table by position, as a script would, with its metamethods.
type list struct {
	l     *lua.LState
	table *lua.LTable
}

func listArg(l *lua.LState, arg int) list { return list{l, l.CheckTable(arg)} }

func (s list) Len() int {
	if method := s.l.GetMetaField(s.table, "__len"); method != lua.LNil {
		n, _ := toNumber(s.l, call(s.l, method, s.table))
		return int(min(max(integer(s.l, n), 0), 1<<29))
	}
	return rawLength(s.l, s.table)
}

func (s list) get(i int) lua.LValue {
	work(s.l, 1)
	return s.l.GetTable(s.table, lua.LNumber(i))
}

func (s list) set(i int, v lua.LValue) { store(s.l, s.table, lua.LNumber(i), v) }

func tableConcat(l *lua.LState) int {
	s, separator := listArg(l, 1), optionalText(l, 2, "")
	first, last := optionalInt(l, 3, 1), optionalInt(l, 4, s.Len())
	if first <= last && (last > s.Len() && s.get(last) == lua.LNil || first < 1 && s.get(first) == lua.LNil) {
		differs(l, "Lua 5.3 stops when table.concat goes outside the list")
		first, last = max(first, 1), min(last, s.Len())
	}
	var out strings.Builder
	for i := first; i <= last; i++ {
		v := s.get(i)
		item, ok := toText(v)
		if !ok {
			l.RaiseError("invalid value (%s) at index %d in table for 'concat'", v.Type(), i)
		}
		out.WriteString(item)
		if i < last {
			out.WriteString(separator)
		}
		checkLength(l, out.Len())
	}
	return giveString(l, out.String())
}

func tableInsert(l *lua.LState) int {
	s := listArg(l, 1)
	end := s.Len() + 1
	if l.GetTop() < 3 {
		s.set(end, l.CheckAny(2))
		return 0
	}
	place := intArg(l, 2)
	if place < 1 || place > end || l.GetTop() > 3 {
		differs(l, "Lua 5.3 stops when table.insert is given a place outside the list, or over three arguments")
	}
	for i := end; i > place && place > 0; i-- {
		s.set(i, s.get(i-1))
	}
	s.set(place, l.Get(3))
	return 0
}

func tableRemove(l *lua.LState) int {
	s := listArg(l, 1)
	size := s.Len()
	place := optionalInt(l, 2, size)
	if place != size && (place < 1 || place > size+1) {
		differs(l, "Lua 5.3 stops when table.remove is given a place outside the list")
		if place > size {
			return give(l, lua.LNil)
		}
		place = size
	}
	removed := s.get(place)
	for ; place < size; place++ {
		s.set(place, s.get(place+1))
	}
	s.set(place, lua.LNil)
	return give(l, removed)
}

func tableMove(l *lua.LState) int {
	from, first, last, place := listArg(l, 1), intArg(l, 2), intArg(l, 3), intArg(l, 4)
	to := from
	if l.Get(5) != lua.LNil {
		to = listArg(l, 5)
	}
	for n := 0; n <= last-first; n++ {
		i := n
		if to == from && place > first {
			i = last - first - n
		}
		to.set(place+i, from.get(first+i))
	}
	return give(l, to.table)
}

func tablePack(l *lua.LState) int {
	count := l.GetTop()
	charge(l, tableCost+3*entryCost+count*slotCost)
	t := l.CreateTable(count, 1)
	for i := 1; i <= count; i++ {
		t.RawSetInt(i, l.Get(i))
	}
	t.RawSetString("n", lua.LNumber(count))
	return give(l, t)
}

func tableUnpack(l *lua.LState) int {
	s := listArg(l, 1)
	first, last := optionalInt(l, 2, 1), optionalInt(l, 3, s.Len())
	if last-first >= maxValues {
		l.RaiseError("too many results to unpack")
	}
	for i := first; i <= last; i++ {
		l.Push(s.get(i))
	}
	return max(0, last-first+1)
}

type sorter struct {
	list
	before lua.LValue
}

func (s sorter) Less(i, j int) bool {
	a, b := s.get(i+1), s.get(j+1)
	if s.before == lua.LNil {
		return s.l.LessThan(a, b)
	}
	return lua.LVAsBool(call(s.l, s.before, a, b))
}

func (s sorter) Swap(i, j int) {
	a, b := s.get(i+1), s.get(j+1)
	s.set(i+1, b)
	s.set(j+1, a)
}

func tableSort(l *lua.LState) int {
	sort.Sort(sorter{listArg(l, 1), l.Get(2)})
	return 0
}
