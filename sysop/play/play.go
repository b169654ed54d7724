// Package play holds the commands that let a caller into the game.
//
// It is the program's own package and may change.
package play

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"os/user"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/door"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/door/line"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
)

// hangUpLimit is how long a visit may take to end once its line has dropped.
const hangUpLimit = 800 * time.Millisecond

// Command is "gd play".
func Command() cli.Command {
	return cli.Command{
		Name:     "play",
		Operands: "[DROPFILE]",
		Summary:  "Play at this terminal, or be the door for a dropfile's caller",
		Details: `The word "play" may be left out. DROPFILE is a DOOR32.SYS, DOOR.SYS, DORINFOx.DEF,
CHAIN.TXT or BBSDEV.DRP, or a folder that holds one. The default is $BBSDEV_DRP.`,
		BadOptions: explainBadOptions,
		Setup: func(flags *flag.FlagSet) cli.Action {
			p := new(options)
			flags.StringVar(&p.dropfile, "D", "", "read the caller from `DROPFILE`")
			flags.IntVar(&p.node, "N", 0, "the caller is on `NODE`, whatever the dropfile says")
			flags.IntVar(&p.socket, "socket", 0, "talk over the inherited socket `HANDLE`")
			flags.BoolVar(&p.full, "full", false, "run maintenance after the caller has left")
			flags.StringVar(&p.user, "user", "", "play as `NAME`, with no dropfile")
			flags.StringVar(&p.dial, "dial", "", "connect to the BBS at a loopback port or Unix socket, `PORT|PATH`")
			flags.Func("line", "the `KIND` of line: auto, stdio or socket",
				cli.OneOf(&p.kind, line.Auto, line.Stdio, line.Socket))
			flags.Func("charset", "send the character set `NAME`: cp437 or utf-8",
				cli.OneOf(&p.charset, config.CharsetCP437, config.CharsetUTF8))
			flags.BoolVar(&p.plain, "plain", false, "send lines and prompts, with no escape codes")
			return func(a *cli.App, operands []string) error {
				flags.Visit(func(f *flag.Flag) {
					p.hasSocket = p.hasSocket || f.Name == "socket"
					p.fromMenu = p.fromMenu || f.Name == "D" || f.Name == "N"
				})
				err := p.run(a, operands)
				if err != nil && !p.connected {
					p.cannotStart(a, err)
				}
				return err
			}
		},
	}
}

// options is the door's command line.
type options struct {
	dropfile, user, dial, charset string
	node, socket                  int
	kind                          line.Kind
	hasSocket, full, plain        bool
	fromMenu                      bool // it has a dropfile, -D or -N, as only a BBS's menu entry would
	connected                     bool // the line was opened
}

func (p *options) run(a *cli.App, operands []string) error {
	if len(operands) > 0 {
		if p.dropfile != "" {
			return cli.Usagef("name one dropfile, not both %s and %s", p.dropfile, operands[0])
		}
		p.dropfile, p.fromMenu = operands[0], true
	}
	if p.dropfile == "" && p.user == "" {
		p.dropfile = cmp.Or(os.Getenv("BBSDEV_DRP"), dropfileInFolder(a, p.node))
	}
	remote := p.hasSocket || p.dial != "" || p.kind != ""
	switch {
	case p.dropfile != "" && p.user != "":
		return cli.Usagef("--user is for playing with no dropfile; leave out one of the two")
	case p.dropfile == "" && p.user == "" && (remote || p.fromMenu):
		// Otherwise a mistake in a menu entry would give every caller the same empire.
		return cli.Usagef("name the dropfile that says who is calling")
	}
	go prepareTitle()
	if err := a.LoadPlayConfig(); err != nil {
		return err
	}
	if err := a.RefuseOldGame(); err != nil {
		return err
	}
	if p.dropfile == "" && !remote {
		g, err := a.OpenGalaxy()
		if err != nil {
			return err
		}
		return p.atTerminal(a, visitTo(a, g, door.Options{Caller: galaxy.Caller{Alias: cmp.Or(p.user, SystemUser())}}))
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

// prepareTitle does, on another core, the first screen's work that needs neither the settings nor the database.
func prepareTitle() {
	art.OwnPicture(art.Title)
	data.PrepareDecoding()
}

// SystemUser is the alias of someone who plays with no dropfile.
func SystemUser() string {
	if current, err := user.Current(); err == nil && current.Username != "" {
		return current.Username[strings.LastIndex(current.Username, `\`)+1:] // Windows puts the domain first
	}
	return cmp.Or(os.Getenv("USER"), "Player")
}

func (p *options) asDoor(a *cli.App, call *dropfile.Call) error {
	l, err := line.Open(p.lineOptions(call))
	if err != nil {
		return err
	}
	defer l.Close()
	p.connected = true
	onLine := callOn(l, sizedFor(call, p.mode(a.Config.BBS.Charset, call.UTF8, !call.ANSI)))
	onLine.ShowTitle(a.Config, a.Build.Version)
	visit := door.Options{
		Caller: galaxy.Caller{Alias: call.Alias, RealName: call.RealName, UserID: call.UserID,
			Line: cmp.Or(p.node, call.Node)},
		IdleLimit: time.Duration(a.Config.BBS.IdleMinutes) * time.Minute,
		TimeLeft:  a.Kit.Limit(call.Limit(a.Now())),
		Hosted:    true,
	}
	a.Log.Info("call", "caller", call.Name(), "node", visit.Caller.Line, "dropfile", call.Path, "line", l.String())
	// Keep diagnostics off the caller's screen, unless the log cannot be written and they would be lost.
	a.Quiet = a.LogFile.Flush() == nil

	opened := exitIfDropped(a, l, call.Alias)
	g, err := a.OpenGalaxy()
	opened()
	if err != nil {
		onLine.Abandon()
		showReason(l, err)
		return err
	}
	return p.overLine(a, l, onLine, visitTo(a, g, visit))
}

// AtTerminal lets a player visit a game from this terminal.
func AtTerminal(a *cli.App, g *galaxy.Galaxy, player galaxy.Caller, plain bool, closeNight func() error) error {
	return (&options{plain: plain}).atTerminal(a, visitTo(a, g, door.Options{Caller: player, CloseNight: closeNight}))
}

// atTerminal plays full screen if it can, and otherwise in plain text.
func (p *options) atTerminal(a *cli.App, visit door.Options) error {
	dumb := !cli.IsTerminal(a.Stdin) || !cli.IsTerminal(a.Stdout) || os.Getenv("TERM") == "dumb"
	if dumb || p.plain || p.charset != "" || !tcellCanOpen() {
		l, err := line.Open(line.Options{Kind: line.Stdio})
		if err != nil {
			return err
		}
		return p.overLine(a, l, callOn(l, p.localMode(a.Stdout, dumb)), visit)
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

func visitTo(a *cli.App, g *galaxy.Galaxy, visit door.Options) door.Options {
	visit.Galaxy, visit.Config, visit.Log, visit.Version = g, a.Config, a.Log, a.Build.Version
	return visit
}

// mode takes the character set from the command line, else from gd.toml, else from what is known of the terminal.
func (p *options) mode(configured string, utf8, plain bool) ansi.Mode {
	mode := ansi.Mode{Charset: ansi.CP437, Plain: plain || p.plain}
	charset := cmp.Or(p.charset, configured)
	if charset == config.CharsetUTF8 || charset == config.CharsetAuto && utf8 {
		mode.Charset = ansi.UTF8
	}
	return mode
}

func callOn(l *line.Line, mode ansi.Mode) *door.Call {
	if l.NeedsUTF8() {
		mode.Charset = ansi.UTF8
	}
	return door.NewCall(l, mode)
}

// overLine runs the visit and closes the line.
func (p *options) overLine(a *cli.App, l *line.Line, call *door.Call, visit door.Options) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		<-l.Dropped()
		cancel()
	}()
	ended := exitIfDropped(a, l, visit.Caller.Alias)
	err := call.Play(ctx, visit)
	ended()
	if closeErr := l.Close(); closeErr != nil {
		a.Log.Warn("the terminal's settings could not be restored", "error", closeErr)
	}
	if err != nil {
		return fmt.Errorf("the visit ended in a fault: %w", err)
	}
	p.afterVisit(a, visit.Galaxy)
	return nil
}

// exitIfDropped ends the program if the line drops, and done is not called within hangUpLimit of that.
func exitIfDropped(a *cli.App, l *line.Line, caller string) (done func()) {
	ended := make(chan struct{})
	go func() {
		select {
		case <-ended:
			return
		case <-l.Dropped():
		}
		select {
		case <-ended:
		case <-time.After(hangUpLimit):
			// Another process has the database. Every action so far is committed, and
			// one still waiting has not happened, so the host need not wait for its node.
			a.Log.Warn("the line dropped while the game was busy", "caller", caller)
			l.Close()
			a.LogFile.Flush()
			os.Exit(0)
		}
	}()
	return func() { close(ended) }
}

func (p *options) afterVisit(a *cli.App, g *galaxy.Galaxy) {
	if p.full {
		a.MaintainQuietly(g)
	} else {
		a.UpdateBulletins(g)
	}
}
