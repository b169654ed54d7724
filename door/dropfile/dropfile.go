// Package dropfile reads the file in which a BBS tells a door who is calling.
//
// It reads DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT and BBSDEV.DRP, in any
// letter case, with any line ending, in UTF-8, UTF-16, CP437 or Latin-1. It corrects for
// hosts that depart from a format. For example, WWIV writes seconds on the minutes line,
// and Synchronet writes a chat handle on the alias line.
//
// It also reads the five-line DOOR.SYS, CALLINFO.BBS and SFDOORS.DAT of older hosts.
//
// Some formats carry the caller's password. No value or error of this package holds it.
package dropfile

import (
	"fmt"
	"time"
)

// MaxSize is the largest dropfile that is read, in bytes. Real ones are under 1 KiB.
const MaxSize = 64 << 10

// Format is a kind of dropfile.
type Format string

// The formats, in order of how well they identify a caller, best first.
const (
	BBSDev  Format = "BBSDEV.DRP"
	Door32  Format = "DOOR32.SYS"
	DoorSys Format = "DOOR.SYS"
	Chain   Format = "CHAIN.TXT"
	DorInfo Format = "DORINFO.DEF"
)

// Call is what a dropfile says about one call. A field is zero where the file does
// not say. Text is UTF-8, trimmed and free of control characters.
type Call struct {
	Format Format
	// Path is the file that was read.
	Path string

	// Alias and RealName are never both empty. DORINFO and the 31-line DOOR.SYS
	// have room for one name, which is taken for the alias unless the host is
	// known to write the real one.
	Alias, RealName string
	// UserID is the user number in decimal, or BBSDEV.DRP's opaque key.
	// Boards give a deleted user's number to somebody else.
	UserID string
	Node   int

	ANSI bool
	// UTF8 reports that the caller's terminal, not the file, is UTF-8.
	UTF8          bool
	Columns, Rows int

	// Socket reports that the host claims to pass a socket, and Handle is the
	// number it gives. Many hosts misreport both, so try the handle before using it.
	Socket bool
	Handle int

	hasAlias bool
	hasTime  bool
	left     time.Duration // negative for no limit
	deadline time.Time
}

// Name is what to call the caller: the alias, or else the real name.
func (c *Call) Name() string {
	if c.Alias != "" {
		return c.Alias
	}
	return c.RealName
}

// TimeLeft returns how long the call may last if it starts at now, and false if the file
// does not say. It is never negative. [Call.Limit] says what to make of zero.
func (c *Call) TimeLeft(now time.Time) (time.Duration, bool) {
	if !c.deadline.IsZero() {
		return max(c.deadline.Sub(now), 0), true
	}
	return max(c.left, 0), c.hasTime
}

// Limit returns the time that a door should allow a call that starts at now, or 0 for no limit.
// Hosts round the last minute or two down to zero, so a written zero allows one minute. For a
// user with no limit, they write nothing, a negative number or several days.
func (c *Call) Limit(now time.Time) time.Duration {
	switch {
	case !c.deadline.IsZero():
		return max(c.deadline.Sub(now), time.Second)
	case c.hasTime && c.left == 0:
		return time.Minute
	}
	return max(c.left, 0)
}

// Error is a dropfile that cannot be used. It never quotes the file's content.
type Error struct {
	Path string
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line    int
	Problem string
	Cure    string
	// Err is the system's error, if there was one.
	Err error
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("%s, line %d: %s; %s", e.Path, e.Line, e.Problem, e.Cure)
	}
	return fmt.Sprintf("%s: %s; %s", e.Path, e.Problem, e.Cure)
}

func (e *Error) Unwrap() error { return e.Err }

// Parse reads a dropfile's content. The format is taken from the file name in path,
// or from the content if the name is not a dropfile's. Its errors are of type [*Error].
func Parse(path string, content []byte) (*Call, error) {
	if len(content) > MaxSize {
		return nil, &Error{Path: path,
			Problem: fmt.Sprintf("over %d KiB is too large for a dropfile", MaxSize>>10), Cure: cureName}
	}
	f := &file{path: path, lines: splitLines(content)}
	if f.blank() {
		return nil, &Error{Path: path, Problem: "the file is empty", Cure: cureWrite}
	}
	layout, ok := layoutNamed(path)
	if !ok {
		layout, ok = layoutOf(f)
		if !ok {
			return nil, &Error{Path: path,
				Problem: "this is not DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP", Cure: cureName}
		}
	}
	if layout.format == DoorSys && shortDoorSys.matches(f) {
		layout = shortDoorSys
	}
	f.format = layout.format
	if len(f.lines) < layout.lines {
		f.fail(len(f.lines)+1, fmt.Sprintf("the file ends here, but a %s needs %d lines", layout.format, layout.lines))
	}
	call := layout.read(f)
	if call.Name() == "" {
		f.fail(layout.nameLine, "the caller's name is missing")
	}
	if f.err != nil {
		if actual, ok := layoutOf(f); ok && actual.format != layout.format {
			f.err.Cure = fmt.Sprintf("it looks like a %s, so give it that name", actual.format)
		}
		return nil, f.err
	}
	call.Format, call.Path = layout.format, path
	return &call, nil
}

const (
	cureName  = "pass the path of the dropfile that the BBS writes for this door"
	cureWrite = "set the BBS's entry for this door to write a DOOR32.SYS, and pass that file's path"
)
