package sysop

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/logfile"
)

// app is what a running command has to work with.
type app struct {
	build                 Build
	stdin, stdout, stderr *os.File
	now                   func() time.Time // the clock, which GD_NOW may have set
	configFlag            string
	// quiet keeps diagnostics in the log alone. The door sets it once a caller is on the line.
	quiet bool

	// Set by loadConfig and loadPlayConfig.
	config *config.Config
	log    *slog.Logger

	logFile   *logfile.File
	answers   *bufio.Reader
	outputErr error
	cleanups  []func() error
}

func newClock(start string) (func() time.Time, error) {
	if start == "" {
		return time.Now, nil
	}
	at, err := time.Parse(time.RFC3339, start)
	if err != nil {
		return nil, fmt.Errorf("GD_NOW is %q; write it like 2030-01-31T18:00:00Z, or unset it", start)
	}
	began := time.Now()
	return func() time.Time { return at.Add(time.Since(began)) }, nil
}

// loadConfig reads gd.toml for a sysop's command. With none, the game that the
// user plays locally will do, if there is one.
func (a *app) loadConfig() error {
	var none *config.NotFoundError
	if err := a.readConfig(); !errors.As(err, &none) {
		return err
	}
	dir, err := config.UserDataDir()
	if err != nil {
		return fmt.Errorf(`%w. Name one with --config, or make one with "gd init"`, none)
	}
	if !galaxy.Exists(config.Default(dir)) {
		return fmt.Errorf(`%w, and for a game in %s. Name one with --config, or make one with "gd init"`, none, dir)
	}
	a.warnf("no %s found, so using your own game in %s", config.FileName, dir)
	a.use(config.Default(dir))
	return nil
}

// loadPlayConfig reads gd.toml for playing, which needs none.
func (a *app) loadPlayConfig() error {
	if err := a.readConfig(); !errors.As(err, new(*config.NotFoundError)) {
		return err
	}
	dir, err := config.UserDataDir()
	if err == nil {
		a.use(config.Default(dir))
	}
	return err
}

func (a *app) readConfig() error {
	if a.config != nil {
		return nil
	}
	path, err := config.Find(a.configFlag)
	if err != nil {
		return err
	}
	cfg, err := config.Load(path)
	if err == nil {
		a.use(cfg)
	}
	return err
}

// use adopts a configuration and starts the log in its data folder.
func (a *app) use(cfg *config.Config) {
	a.config = cfg
	a.logFile = logfile.New(cfg.BBS.DataDir)
	a.log = a.logFile.Logger(a.localNow)
}

func (a *app) localNow() time.Time { return a.now().In(a.config.BBS.TimeZone) }

// onExit has cleanup run when the command has returned, last in first out.
func (a *app) onExit(cleanup func() error) { a.cleanups = append(a.cleanups, cleanup) }

func (a *app) finish(path string, err error) error {
	for _, cleanup := range slices.Backward(a.cleanups) {
		err = cmp.Or(err, cleanup())
	}
	err = cmp.Or(err, a.outputErr)
	if a.logFile == nil {
		return err
	}
	if err != nil && !errors.Is(err, errReported) && !errors.As(err, &usageError{}) {
		a.log.Error("command failed", "command", path, "error", err)
	}
	if logErr := a.logFile.Close(); logErr != nil {
		a.warnf(`cannot write the log: %v; run "gd check"`, logErr)
	}
	return err
}

// printf writes a result. If that fails, so does the command.
func (a *app) printf(format string, args ...any) {
	_, err := fmt.Fprintf(a.stdout, format, args...)
	a.outputErr = cmp.Or(a.outputErr, err)
}

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// warnf writes a diagnostic to standard error.
func (a *app) warnf(format string, args ...any) {
	if a.quiet {
		return
	}
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		fmt.Fprintln(a.stderr, "gd:", line)
	}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// ask puts a question to the person at the terminal; Enter alone gives the suggestion.
func (a *app) ask(question, suggestion string) (string, error) {
	if a.answers == nil {
		a.answers = bufio.NewReader(a.stdin)
	}
	if suggestion != "" {
		question += " [" + suggestion + "]"
	}
	fmt.Fprint(a.stderr, question, ": ")
	answer, err := a.answers.ReadString('\n')
	if err != nil {
		fmt.Fprintln(a.stderr)
		return "", errors.New("no answer; nothing was changed")
	}
	return cmp.Or(strings.TrimSpace(answer), suggestion), nil
}

// confirm returns an error if someone at a terminal says no. A script is never asked.
func (a *app) confirm(question string) error {
	if !isTerminal(a.stdin) {
		return nil
	}
	answer, err := a.ask(question+" (y/N)", "")
	if err == nil && !isYes(answer) {
		err = errors.New("nothing was changed")
	}
	return err
}

func isYes(answer string) bool {
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")
}
