package dropfile

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// layout is how to recognise and read one format.
type layout struct {
	format Format
	// prefix starts the file's name, in capitals.
	prefix string
	// lines is the fewest lines that the file may have.
	lines    int
	nameLine int
	matches  func(*file) bool
	read     func(*file) Call
}

// layouts is in order of preference.
var layouts = []layout{
	{BBSDev, "BBSDEV.DRP", 18, 4, looksLikeBBSDev, readBBSDev},
	{Door32, "DOOR32.SYS", 11, 7, looksLikeDoor32, readDoor32},
	{DoorSys, "DOOR.SYS", 20, 10, looksLikeDoorSys, readDoorSys},
	{Chain, "CHAIN.TXT", 16, 2, looksLikeChain, readChain},
	{DorInfo, "DORINFO", 12, 7, looksLikeDorInfo, readDorInfo},
	{CallInfo, "CALLINFO.BBS", 8, 1, looksLikeCallInfo, readCallInfo},
	{SFDoors, "SFDOORS.DAT", 10, 2, looksLikeSFDoors, readSFDoors},
}

func layoutNamed(path string) (layout, bool) {
	name := strings.ToUpper(filepath.Base(path))
	for _, l := range layouts {
		if strings.HasPrefix(name, l.prefix) {
			return l, true
		}
	}
	return layout{}, false
}

func layoutOf(f *file) (layout, bool) {
	for _, l := range layouts {
		if len(f.lines) >= l.lines && l.matches(f) {
			return l, true
		}
	}
	return layout{}, false
}

func looksLikeBBSDev(f *file) bool {
	return f.starts(1, "1.") && f.is(8, "Y", "N") && f.is(9, "Y", "N")
}

func readBBSDev(f *file) Call {
	if !f.starts(1, "1.") {
		f.fail(1, "the version is not 1.x")
	}
	c := Call{
		Socket: f.is(2, "socket"), Handle: f.number(3, "the handle"),
		Alias: f.text(4), hasAlias: true, UserID: f.text(5),
		Columns: f.hint(6), Rows: f.hint(7), ANSI: f.is(8, "Y"),
		UTF8: f.is(12, "UTF-8", "UTF8"), Node: f.hint(18),
	}
	if deadline := f.text(11); deadline != "" {
		var err error
		if c.deadline, err = time.Parse(time.RFC3339, deadline); err != nil {
			f.fail(11, "the deadline is not a time such as 2030-01-01T00:30:00Z")
		}
	}
	return c
}

func looksLikeDoor32(f *file) bool {
	return f.is(1, "0", "1", "2") && f.numeric(2, 5, 9, 10)
}

func readDoor32(f *file) Call {
	f.latin1 = f.starts(4, "BinktermPHP") || looksLatin1(f.raw(6))
	c := Call{
		Socket: f.number(1, "the connection type") == 2, Handle: f.number(2, "the handle"),
		UserID: f.userNumber(5), RealName: f.text(6), Alias: f.text(7), hasAlias: true,
	}
	unit := time.Minute
	if f.starts(4, "WWIV") {
		unit = time.Second
	}
	c.left, c.hasTime = f.duration(9, unit)
	c.ANSI = f.number(10, "the emulation") != 0 || f.text(10) == ""
	c.Node = max(f.number(11, "the node"), 0)
	return c
}

func looksLikeDoorSys(f *file) bool { return f.starts(1, "COM") }

func readDoorSys(f *file) Call {
	if !f.starts(1, "COM") && f.text(1) != "" && !f.is(20, "GR", "NG", "7E") {
		f.fail(1, "the port is not of the form COM1:")
	}
	f.latin1 = looksLatin1(f.raw(10))
	c := Call{
		Node: max(f.number(4, "the node"), 0), Alias: f.text(10),
		ANSI: !f.is(20, "NG", "7E") || f.is(39, "Y"), Rows: f.hint(21), UserID: f.userNumber(26),
	}
	if alias := f.text(36); alias != "" && isLongDoorSys(f) && !holdsChatHandle(f) {
		c.Alias, c.RealName = alias, c.Alias
	}
	// Prefer the seconds, since ViSiON/3 always writes 255 for the minutes. Use the minutes if
	// the seconds are not filled in, or are 32767, which is the most that Synchronet writes.
	c.left, c.hasTime = f.duration(18, time.Second)
	minutes, hasMinutes := f.duration(19, time.Minute)
	switch {
	case !hasMinutes:
	case !c.hasTime, c.left == 0 && !f.is(19, "255"):
		c.left, c.hasTime = minutes, true
	case c.left == 32767*time.Second:
		c.left = max(c.left, minutes)
	}
	return c
}

var dateOrTime = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+[-/.]\d+[-/.]\d+|\d+:\d+)$`) })

// isLongDoorSys tells the 52-line form from a 31-line one with remarks after it. The long form
// has a birthday, an event time or a flag around the alias, or else at least its full length.
func isLongDoorSys(f *file) bool {
	if dateOrTime().MatchString(f.text(32)) || dateOrTime().MatchString(f.text(37)) || f.is(38, "Y", "N") {
		return true
	}
	return len(f.lines) >= 52 && !strings.Contains(f.text(32), " ") && !f.starts(36, ";") && !f.starts(36, "#")
}

// holdsChatHandle reports whether a DOOR.SYS is Synchronet's, whose alias line holds a
// chat handle of 8 characters at most. The handle may be the user's name cut short, but a
// user can change it. So Synchronet is also recognised by the constants that it writes, and
// by its node folder.
func holdsChatHandle(f *file) bool {
	name, handle := f.text(10), f.text(36)
	if len([]rune(handle)) > 8 {
		return false
	}
	rest, isPrefix := strings.CutPrefix(name, handle)
	cutInMidWord := isPrefix && len([]rune(handle)) == 8 && rest != "" && rest[0] != ' '
	inNodeFolder := strings.HasSuffix(strings.ToLower(strings.TrimRight(f.text(33), `/\`)), "node"+f.text(4))
	return cutInMidWord || f.is(37, "00:00") && (inNodeFolder || f.is(46, "32767"))
}

func looksLikeChain(f *file) bool { return f.numeric(1, 9, 10, 16) && f.is(14, "0", "1") }

func readChain(f *file) Call {
	f.latin1 = looksLatin1(f.raw(3))
	c := Call{
		UserID: f.userNumber(1), Alias: f.text(2), hasAlias: true, RealName: f.text(3),
		Columns: f.hint(9), Rows: f.hint(10), ANSI: f.number(14, "the ANSI flag") != 0,
	}
	c.left, c.hasTime = f.duration(16, time.Second)
	return c
}

func looksLikeDorInfo(f *file) bool {
	return (f.starts(4, "COM") || f.is(4, "0")) && f.numeric(10, 12)
}

func readDorInfo(f *file) Call {
	first, last := f.text(7), f.text(8)
	// ENiGMA½ writes the same word as first and last name, for both the sysop and the caller.
	enigma := first == last && f.text(2) == f.text(3)
	if enigma || strings.EqualFold(last, "NLN") {
		last = ""
	}
	c := Call{Alias: strings.TrimSpace(first + " " + last), ANSI: f.number(10, "the graphics code") != 0}
	if f.raw(8) == " " { // ViSiON/3, which writes the real name
		c.Alias, c.RealName = "", c.Alias
	}
	c.left, c.hasTime = f.duration(12, time.Minute)

	synchronet := f.text(13) == "" && !enigma
	if node := dorInfoNode(f.path, synchronet); node != 1 || enigma { // most hosts write 1 on every node
		c.Node = node
	}
	return c
}

// dorInfoNode reads the node from a DORINFO's name, or gives 0. Synchronet counts in
// hexadecimal; others go on from 9 with 0, a, b.
func dorInfoNode(path string, hexadecimal bool) int {
	name, _, _ := strings.Cut(strings.ToUpper(filepath.Base(path)), ".")
	suffix, ok := strings.CutPrefix(name, "DORINFO")
	if !ok {
		return 0
	}
	if suffix == "0" {
		return 10
	}
	base := 10
	if hexadecimal {
		base = 16
	}
	if n, err := strconv.ParseUint(suffix, base, 16); err == nil {
		return int(n)
	}
	if len(suffix) == 1 && suffix[0] >= 'A' && suffix[0] <= 'Z' {
		return int(suffix[0]-'A') + 11
	}
	return 0
}
