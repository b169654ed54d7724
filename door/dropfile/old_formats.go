package dropfile

import (
	"regexp"
	"sync"
	"time"
)

// The formats of older hosts. They rank below all the others.
const (
	CallInfo Format = "CALLINFO.BBS"
	SFDoors  Format = "SFDOORS.DAT"
)

// shortDoorSys is DoorWay's file, which shares its name with the long one.
var shortDoorSys = layout{DoorSys, "DOOR.SYS", 5, 1, looksLikeShortDoorSys, readShortDoorSys}

var comPort = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^COM\d*:?(\d+|STDIO|SOCKET\d*)?$`) })

// looksLikeShortDoorSys must not take the start of a long one, or of another format, for it.
func looksLikeShortDoorSys(f *file) bool {
	return len(f.lines) < 20 && f.text(1) != "" && !f.numeric(1) && !comPort().MatchString(f.text(1)) &&
		f.numeric(2, 3, 4) && f.text(5) != "" && !f.numeric(5)
}

func readShortDoorSys(f *file) Call {
	c := Call{Alias: f.text(1), ANSI: f.starts(5, "G")}
	c.left, c.hasTime = f.duration(4, time.Minute)
	return c
}

func looksLikeCallInfo(f *file) bool { return f.numeric(5) && f.is(6, "COLOR", "MONO") }

func readCallInfo(f *file) Call {
	c := Call{Alias: f.text(1), ANSI: f.is(6, "COLOR"), UserID: f.userNumber(8)}
	c.left, c.hasTime = f.duration(5, time.Minute)
	return c
}

func looksLikeSFDoors(f *file) bool { return f.numeric(1, 7) && f.is(10, "TRUE", "FALSE") }

func readSFDoors(f *file) Call {
	c := Call{UserID: f.userNumber(1), Alias: f.text(2), ANSI: f.is(10, "TRUE")}
	c.left, c.hasTime = f.duration(7, time.Minute)
	return c
}
