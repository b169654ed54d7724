package rig

import (
	"cmp"
	"fmt"
	"strings"

	"galacticdynasty/gd/door/dropfile"
)

// Password is on line 14 of every DOOR.SYS that the rig writes.
const Password = "NOTAREALPW"

// Via is a kind of line.
type Via string

// The kinds of line.
const (
	Pipe   Via = "pipe"
	PTY    Via = "pty"
	Socket Via = "socket" // inherited as descriptor 3
	Dial   Via = "dial"   // the door dials a loopback port
)

// Caller is somebody who calls a board, and how. Only Alias is needed.
type Caller struct {
	Alias    string
	RealName string // the default is made from the alias
	Number   int    // the default is made from the alias
	Minutes  string // the default is "60"
	Plain    bool   // the terminal has no ANSI
	UTF8     bool   // the terminal is UTF-8, which only BBSDEV.DRP tells the door

	Format dropfile.Format // the default is DOOR32.SYS
	Via    Via             // the default is Pipe
}

// Dropfile writes the caller's dropfile in a new node's folder, and returns its path.
func (b *Board) Dropfile(c Caller) string {
	b.t.Helper()
	node := int(b.calls.Add(1))
	name, lines := c.dropfile(node)
	return b.Write(fmt.Sprintf("node%d/%s", node, name), strings.ReplaceAll(lines, "|", "\r\n")+"\r\n")
}

// dropfile returns a file's name, and its lines joined by bars.
func (c Caller) dropfile(node int) (name, lines string) {
	number := 0
	for _, r := range strings.ToLower(c.Alias) {
		number = (number*31 + int(r)) % 999_983
	}
	number = cmp.Or(c.Number, number+1)
	realName, minutes := cmp.Or(c.RealName, c.Alias+" Example"), cmp.Or(c.Minutes, "60")
	ansi, socket := !c.Plain, c.Via == Socket
	switch c.Format {
	case dropfile.BBSDev:
		return "BBSDEV.DRP", fmt.Sprintf("1.0|%s|%s|%d|80|24|%s|N|||%s|en-US|Rig|Rig BBS|Sysop|50|%d|N",
			either(socket, "socket|3", "stdio|"), c.Alias, number, either(ansi, "Y", "N"),
			either(c.UTF8, "UTF-8", "IBM437"), node)
	case dropfile.DoorSys:
		return "DOOR.SYS", fmt.Sprintf("COM1:|38400|8|%d|38400|Y|Y|Y|Y|%s|Port Vega|555-0100|"+
			"555-0100|%s|50|1|01/15/30||%s|%s|24|N||0|12/31/99|%d|Z|0|0|0|0|"+
			"01/01/80|||Sysop|%s|00:05|Y|N|Y|7|0|01/15/30|12:00|12:00|99|0|0|0||0|0", node, realName,
			Password, minutes, either(ansi, "GR", "NG"), number, c.Alias)
	case dropfile.Chain:
		return "CHAIN.TXT",
			fmt.Sprintf("%d|%s|%s||40|M|0|01/15/30|80|24|50|0|0|%s|1|3600|||log|38400|1|Rig BBS|Sysop|0|0|0|0|0|0|8N1",
				number, strings.ToUpper(c.Alias), strings.ToUpper(realName), either(ansi, "1", "0"))
	case dropfile.DorInfo:
		first, last, _ := strings.Cut(strings.ToUpper(c.Alias), " ")
		return "DORINFO1.DEF", fmt.Sprintf("RIG BBS|THE|SYSOP|COM1|38400 BAUD,N,8,1|0|%s|%s|PORT VEGA|%s|50|%s",
			first, last, either(ansi, "1", "0"), minutes)
	}
	return "DOOR32.SYS", fmt.Sprintf("%s|38400|Rig|%d|%s|%s|50|%s|%s|%d",
		either(socket, "2|3", "0|0"), number, realName, c.Alias, minutes, either(ansi, "1", "0"), node)
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
