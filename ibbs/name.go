package ibbs

import (
	"fmt"
	"strings"
	"time"
)

// MaxNode is the highest node number that a file name can hold. The lowest is 1.
const MaxNode = 255

const namesPerMinute = 256

// Counter hands out file names. It only moves forward, so a clock set back
// reuses no name, and a minute that runs out of names borrows the next one's.
// The zero value is ready to use. Keep it on disk.
type Counter struct {
	Minute int64 // minutes since the Unix epoch
	Next   int   // the next packet number in that minute
}

// Name returns the next name, MMMMNNPP.EXT in hexadecimal: the minute of the
// month in UTC, the node that writes the file, and the packet number.
func (c *Counter) Name(now time.Time, node int, ext string) string {
	if minute := now.Unix() / 60; minute > c.Minute {
		*c = Counter{Minute: minute}
	}
	if c.Next >= namesPerMinute || c.Next < 0 {
		*c = Counter{Minute: c.Minute + 1}
	}
	ofMonth := c.Minute - monthStart(time.Unix(c.Minute*60, 0), 0)
	c.Next++
	return fmt.Sprintf("%04X%02X%02X.%s", ofMonth, node, c.Next-1, strings.ToUpper(ext))
}

// ResumeCounter continues from another program's counter, which gives only a
// minute of the month and may run up to three days ahead of UTC.
func ResumeCounter(now time.Time, minuteOfMonth, next int) Counter {
	const lead = 3 * 24 * 60
	for months := 1; months >= -1; months-- {
		minute := monthStart(now, months) + int64(minuteOfMonth)
		if minute <= now.Unix()/60+lead {
			return Counter{Minute: minute, Next: next}
		}
	}
	return Counter{}
}

// monthStart is the first minute of the month that is some months after t's.
func monthStart(t time.Time, months int) int64 {
	year, month, _ := t.UTC().Date()
	return time.Date(year, month+time.Month(months), 1, 0, 0, 0, 0, time.UTC).Unix() / 60
}

// IsPacketName reports whether a file could be a packet with this extension.
// Mailers change the letter case, and rename X.GAL to X.GAL.1 or X.GA0 when the
// name is taken. After X.GA9 binkd goes on to X.GAa and then X.G00; other kinds of
// file have such extensions, so these count only after a Counter's eight digits.
// Dot-files are never packets.
func IsPacketName(name, ext string) bool {
	stem, last, ok := cutExtension(name)
	if !ok || ext == "" || name[0] == '.' {
		return false
	}
	if strings.EqualFold(last, ext) {
		return true
	}
	if n := len(ext) - 1; len(last) == len(ext) && strings.EqualFold(last[:n], ext[:n]) && allDigits(last[n:]) {
		return true
	}
	if len(last) == 3 && len(ext) == 3 && writtenStem().MatchString(stem) {
		if strings.EqualFold(last[:2], ext[:2]) || strings.EqualFold(last[:1], ext[:1]) && allDigits(last[1:2]) {
			return true
		}
	}
	_, inner, ok := cutExtension(stem)
	return ok && allDigits(last) && strings.EqualFold(inner, ext)
}

func cutExtension(name string) (stem, ext string, ok bool) {
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		return name, "", false
	}
	return name[:dot], name[dot+1:], true
}

func allDigits(s string) bool {
	return s != "" && strings.Trim(s, "0123456789") == ""
}
