package play

import (
	"os"

	"golang.org/x/term"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/dropfile"
)

// sizedFor adds what the dropfile says of the caller's screen. If it gives no width, the terminal is asked.
func sizedFor(call *dropfile.Call, mode ansi.Mode) ansi.Mode {
	mode.Size, mode.AskSize = ansi.Size{Columns: call.Columns, Rows: call.Rows}, call.Columns == 0
	if call.Format == dropfile.DoorSys && call.Rows == ansi.Rows-1 {
		mode.Size.Rows = ansi.Rows // DOOR.SYS has the lines between pauses, which is often one less
	}
	return mode
}

// localMode is for the program's own terminal, where tcell is not in use.
func (p *options) localMode(screen *os.File, dumb bool) ansi.Mode {
	mode := p.mode("", false, dumb)
	if p.charset == "" {
		mode.Charset = ansi.LocaleCharset()
	}
	mode.Size.Columns, mode.Size.Rows, _ = term.GetSize(int(screen.Fd())) // a pipe has no size
	return mode
}
