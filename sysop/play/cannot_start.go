package play

import (
	"cmp"
	"io/fs"
	"os"
	"strings"
	"time"
	"unicode"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/door/line"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
)

const (
	// reasonTime is how long the reason stays. Most hosts clear the screen as soon as the door ends.
	reasonTime = 6 * time.Second
	// typedAhead is the time within which a key was pressed before the reason could be seen.
	typedAhead = 600 * time.Millisecond
)

// lineOptions is what the command line and the dropfile say about the line.
func (p *options) lineOptions(call *dropfile.Call) line.Options {
	o := line.Options{Kind: p.kind, Dial: p.dial, Handle: call.Handle, Claimed: call.Socket}
	if p.hasSocket {
		o.Kind, o.Handle = cmp.Or(p.kind, line.Socket), p.socket
	}
	return o
}

// explainBadOptions tells a caller of a mistake in the menu entry. A command line that names no
// dropfile was typed by a person, who can read standard error.
func explainBadOptions(a *cli.App, args []string, cause error) {
	for _, arg := range args {
		if _, err := dropfile.Read(arg, 0); err == nil {
			(&options{dropfile: arg, fromMenu: true}).cannotStart(a, cause)
			return
		}
	}
}

// cannotStart tells the caller, if there is one and any line reaches them, why the door did not open.
func (p *options) cannotStart(a *cli.App, cause error) {
	if !p.fromMenu && p.dropfile == "" && !p.hasSocket && p.dial == "" {
		return
	}
	call, err := dropfile.Read(p.dropfile, p.node)
	if err != nil {
		call = new(dropfile.Call)
	}
	l, err := line.Open(p.lineOptions(call))
	if err != nil {
		if l, err = line.Open(line.Options{Kind: line.Stdio}); err != nil {
			return
		}
	}
	defer l.Close()
	if l.IsStdio() && !couldType(a.Stdin) {
		return
	}
	if l.IsStdio() && sameFile(a.Stdout, a.Stderr) {
		a.Quiet = true // or it would be shown twice
	}
	showReason(l, cause)
}

// couldType is false for the null device and for a file.
func couldType(stdin *os.File) bool {
	info, err := stdin.Stat()
	return cli.IsTerminal(stdin) || err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0
}

func sameFile(a, b *os.File) bool {
	first, firstErr := a.Stat()
	second, secondErr := b.Stat()
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// showReason keeps the reason on the screen until a key, a hang-up or reasonTime.
func showReason(l *line.Line, cause error) {
	text := "\nSorry: Galactic Dynasty cannot open just now. Please tell the sysop:\n\n"
	for reason := range strings.SplitSeq(cause.Error(), "\n") {
		text += cli.Wrap(strings.Join(strings.FieldsFunc(reason, unicode.IsControl), " ")) + "\n"
	}
	if _, err := l.Write(bulletin.ForBBS([]byte(text + "\nPress a key.\n"))); err != nil {
		return
	}
	term := ansi.NewRemote(l, ansi.Mode{Plain: true}) // only for its keys: the title may have asked the terminal its size
	term.Listen()
	defer term.Close()
	for shown, over := time.Now(), time.After(reasonTime); ; {
		select {
		case _, open := <-term.Events():
			if !open || time.Since(shown) >= typedAhead {
				return
			}
		case <-over:
			return
		}
	}
}
