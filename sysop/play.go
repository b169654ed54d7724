package sysop

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"os/user"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/door"
	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/door/line"
	"galacticdynasty/gd/galaxy"
)

// windUpLimit is how long a visit may take to end once its line has dropped.
const windUpLimit = 800 * time.Millisecond

func playCommand() command {
	return command{
		name:     "play",
		operands: "[DROPFILE]",
		summary:  "Play at this terminal, or be the door for a dropfile's caller",
		details: `The word "play" may be left out. DROPFILE is a DOOR32.SYS, DOOR.SYS, DORINFOx.DEF,
CHAIN.TXT or BBSDEV.DRP, or a folder that holds one. The default is $BBSDEV_DRP.`,
		setup: func(flags *flag.FlagSet) action {
			p := new(play)
			flags.StringVar(&p.dropfile, "D", "", "read the caller from `DROPFILE`")
			flags.IntVar(&p.node, "N", 0, "the caller is on `NODE`, whatever the dropfile says")
			flags.IntVar(&p.socket, "socket", 0, "talk over the inherited socket `HANDLE`")
			flags.BoolVar(&p.full, "full", false, "run maintenance after the caller has left")
			flags.StringVar(&p.user, "user", "", "play as `NAME`, with no dropfile")
			flags.StringVar(&p.dial, "dial", "", "connect to the BBS at a loopback port or Unix socket, `PORT|PATH`")
			flags.Func("line", "the `KIND` of line: auto, stdio or socket", oneOf(&p.kind, line.Auto, line.Stdio, line.Socket))
			flags.Func("charset", "send the character set `NAME`: cp437 or utf-8", oneOf(&p.charset, config.CharsetCP437, config.CharsetUTF8))
			flags.BoolVar(&p.plain, "plain", false, "send lines and prompts, with no escape codes")
			return func(a *app, operands []string) error {
				flags.Visit(func(f *flag.Flag) {
					p.hasSocket = p.hasSocket || f.Name == "socket"
					p.fromMenu = p.fromMenu || f.Name == "D" || f.Name == "N"
				})
				return p.run(a, operands)
			}
		},
	}
}

func oneOf[S ~string](chosen *S, choices ...S) func(string) error {
	return func(word string) error {
		var names []string
		for _, choice := range choices {
			if strings.EqualFold(strings.ReplaceAll(word, "-", ""), strings.ReplaceAll(string(choice), "-", "")) {
				*chosen = choice
				return nil
			}
			names = append(names, string(choice))
		}
		return errors.New("choose from " + strings.Join(names, ", "))
	}
}

// play is the door's command line.
type play struct {
	dropfile, user, dial, charset string
	node, socket                  int
	kind                          line.Kind
	hasSocket, full, plain        bool
	fromMenu                      bool // it has words that only a BBS's entry would
}

func (p *play) run(a *app, operands []string) error {
	if len(operands) > 0 {
		if p.dropfile != "" {
			return usagef("name one dropfile, not both %s and %s", p.dropfile, operands[0])
		}
		p.dropfile, p.fromMenu = operands[0], true
	}
	if p.dropfile == "" && p.user == "" {
		p.dropfile = os.Getenv("BBSDEV_DRP")
	}
	remote := p.hasSocket || p.dial != "" || p.kind != ""
	switch {
	case p.dropfile != "" && p.user != "":
		return usagef("--user is for playing with no dropfile; leave out one of the two")
	case p.dropfile == "" && p.user == "" && (remote || p.fromMenu):
		// Otherwise a mistake in a menu entry would give every caller the same empire.
		return usagef("name the dropfile that says who is calling")
	}
	if err := a.loadPlayConfig(); err != nil {
		return err
	}
	if p.dropfile == "" && !remote {
		g, err := a.openGalaxy()
		if err != nil {
			return err
		}
		return p.atTerminal(a, a.visitTo(g, door.Options{Caller: galaxy.Caller{Alias: cmp.Or(p.user, systemUser())}}))
	}
	call := &dropfile.Call{Alias: p.user, ANSI: true}
	if p.dropfile != "" {
		var err error
		if call, err = dropfile.Read(p.dropfile, p.node); err != nil {
			return err
		}
	}
	return p.asDoor(a, call)
}

func systemUser() string {
	if current, err := user.Current(); err == nil && current.Username != "" {
		return current.Username[strings.LastIndex(current.Username, `\`)+1:] // Windows puts the domain first
	}
	return cmp.Or(os.Getenv("USER"), "Player")
}

func (p *play) asDoor(a *app, call *dropfile.Call) error {
	options := line.Options{Kind: p.kind, Dial: p.dial, Handle: call.Handle, Claimed: call.Socket}
	if p.hasSocket {
		options.Kind, options.Handle = cmp.Or(p.kind, line.Socket), p.socket
	}
	l, err := line.Open(options)
	if err != nil {
		return err
	}
	defer l.Close()
	visit := door.Options{
		Caller:    galaxy.Caller{Alias: call.Alias, RealName: call.RealName, UserID: call.UserID, Line: cmp.Or(p.node, call.Node)},
		IdleLimit: time.Duration(a.config.BBS.IdleMinutes) * time.Minute,
	}
	visit.TimeLeft, _ = call.TimeLeft(a.now())
	a.log.Info("call", "caller", call.Name(), "node", visit.Caller.Line, "dropfile", call.Path, "line", l.String())
	// Closing the log flushes it. If it cannot be written, a fault had better reach the host than nobody.
	a.quiet = a.logFile.Close() == nil

	g, err := a.openGalaxy()
	if err != nil {
		_, _ = io.WriteString(l, "\r\nSorry: Galactic Dynasty cannot open just now. Please tell the sysop.\r\n")
		return err
	}
	return p.overLine(a, l, p.mode(a.config.BBS.Charset, call.UTF8, !call.ANSI), a.visitTo(g, visit))
}

// atTerminal plays full screen if it can, and otherwise in plain text.
func (p *play) atTerminal(a *app, visit door.Options) error {
	dumb := !isTerminal(a.stdin) || !isTerminal(a.stdout) || os.Getenv("TERM") == "dumb"
	if dumb || p.plain || p.charset != "" || !tcellCanOpen() {
		l, err := line.Open(line.Options{Kind: line.Stdio})
		if err != nil {
			return err
		}
		return p.overLine(a, l, p.mode(config.CharsetAuto, true, dumb), visit)
	}
	// The signals stay caught to the end: a closed terminal's SIGHUP may come after its end of input.
	ctx, _ := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	if err := door.PlayLocal(ctx, visit); err != nil {
		return err
	}
	p.afterVisit(a, visit.Galaxy)
	return nil
}

// tcellCanOpen is false under "su -c", which leaves no controlling terminal, and for a
// $TERM that this system does not know. The callers' renderer needs neither.
func tcellCanOpen() bool {
	if runtime.GOOS == "windows" {
		return true
	}
	tty, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil {
		return false
	}
	defer tty.Close()
	_, err = tcell.LookupTerminfo(os.Getenv("TERM"))
	return err == nil
}

func (a *app) visitTo(g *galaxy.Galaxy, visit door.Options) door.Options {
	visit.Galaxy, visit.Config, visit.Log, visit.Version = g, a.config, a.log, a.build.Version
	return visit
}

// mode puts the command line before gd.toml, and that before what is known of the terminal.
func (p *play) mode(configured string, utf8, plain bool) ansi.Mode {
	mode := ansi.Mode{Charset: ansi.CP437, Plain: plain || p.plain}
	if charset := cmp.Or(p.charset, configured); charset == config.CharsetUTF8 || charset == config.CharsetAuto && utf8 {
		mode.Charset = ansi.UTF8
	}
	return mode
}

// overLine runs the visit and closes the line.
func (p *play) overLine(a *app, l *line.Line, mode ansi.Mode, visit door.Options) error {
	if l.NeedsUTF8() {
		mode.Charset = ansi.UTF8
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	ended := make(chan struct{})
	go func() {
		<-l.Dropped()
		cancel()
		select {
		case <-ended:
		case <-time.After(windUpLimit):
			// Another process has the database. Every action so far is committed, and
			// one still waiting has not happened, so the host need not wait for its node.
			a.log.Warn("the line dropped while the game was busy", "caller", visit.Caller.Alias)
			l.Close()
			a.logFile.Close()
			os.Exit(0)
		}
	}()
	err := door.Play(ctx, l, mode, visit)
	close(ended)
	if closeErr := l.Close(); closeErr != nil {
		a.log.Warn("the terminal's settings could not be restored", "error", closeErr)
	}
	if err != nil {
		return fmt.Errorf("the visit ended in a fault: %w", err)
	}
	p.afterVisit(a, visit.Galaxy)
	return nil
}

func (p *play) afterVisit(a *app, g *galaxy.Galaxy) {
	if p.full {
		a.maintainQuietly(g)
	} else {
		a.updateBulletins(g)
	}
}
