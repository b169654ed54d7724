package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/hook"
	"galacticdynasty/gd/sysop/logfile"
)

// App is what a running command has to work with.
type App struct {
	Build                 Build
	Stdin, Stdout, Stderr *os.File
	Now                   func() time.Time // the clock, which GD_NOW may have set
	Seed                  uint64           // of a new game's dice, if GD_SEED has set it
	ConfigFlag            string
	Kit                   KitOptions
	// Quiet keeps diagnostics in the log alone. The door sets it once a caller is on the line.
	Quiet bool
	// RunsHook says that this process gives bbs.on_event its events, and so starts no other to do that.
	RunsHook bool

	// Set by LoadConfig and LoadPlayConfig.
	Config *config.Config
	Log    *slog.Logger

	LogFile   *logfile.File
	answers   *bufio.Reader
	outputErr error
	waker     *hook.Waker // nil unless the board has a hook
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

func parseSeed(word string) (uint64, error) {
	if word == "" {
		return 0, nil
	}
	seed, err := strconv.ParseUint(word, 10, 64)
	if err != nil || seed == 0 {
		return 0, fmt.Errorf("GD_SEED is %q; make it a whole number above 0, or unset it", word)
	}
	return seed, nil
}

// LoadConfig reads gd.toml for a sysop's command. If there is no such file,
// it uses the game that this user plays locally, if there is one.
func (a *App) LoadConfig() error {
	var none *config.NotFoundError
	if err := a.ReadConfig(); !errors.As(err, &none) {
		return err
	}
	dir, err := config.UserDataDir()
	if err != nil {
		return fmt.Errorf(`%w. Name one with --config, or make one with "gd init"`, none)
	}
	oldGame := OldGameBeside(none.Looked...)
	if own := config.Default(dir); !galaxy.Exists(own) && !galaxy.Missing(own) {
		if oldGame != nil {
			return oldGame
		}
		return fmt.Errorf(`%w, and for a game in %s. Name one with --config, or make one with "gd init"`, none, dir)
	}
	a.Warnf("no %s found, so using your own game in %s", config.FileName, dir)
	if oldGame != nil {
		a.Warnf("%v", oldGame)
	}
	a.UseConfig(config.Default(dir))
	return nil
}

// LoadPlayConfig reads gd.toml for playing. If there is no such file, it uses the default settings.
func (a *App) LoadPlayConfig() error {
	if err := a.ReadConfig(); !errors.As(err, new(*config.NotFoundError)) {
		return err
	}
	dir, err := config.UserDataDir()
	if err == nil {
		a.UseConfig(config.Default(dir))
	}
	return err
}

func (a *App) ReadConfig() error {
	if a.Config != nil {
		return nil
	}
	path, err := config.Find(a.ConfigFlag)
	if err != nil {
		return err
	}
	cfg, err := config.Load(path)
	if err == nil {
		a.UseConfig(cfg)
	}
	return err
}

// UseConfig adopts a configuration and starts the log in its data folder.
func (a *App) UseConfig(cfg *config.Config) {
	a.Config = cfg
	a.LogFile = logfile.New(cfg.BBS.DataDir)
	a.Log = a.LogFile.Logger(a.LocalNow)
}

func (a *App) LocalNow() time.Time { return a.Now().In(a.Config.BBS.TimeZone) }

// OnExit has cleanup run when the command has returned, last in first out.
func (a *App) OnExit(cleanup func() error) { a.cleanups = append(a.cleanups, cleanup) }

func (a *App) finish(path string, err error) error {
	for _, cleanup := range slices.Backward(a.cleanups) {
		err = cmp.Or(err, cleanup())
	}
	err = cmp.Or(err, a.outputErr)
	if a.LogFile == nil {
		return err
	}
	if err != nil && !errors.Is(err, ErrReported) && !IsUsage(err) {
		a.Log.Error("command failed", "command", path, "error", err)
	}
	if logErr := a.LogFile.Flush(); logErr != nil {
		a.Warnf(`cannot write the log: %v; run "gd check"`, logErr)
	}
	return err
}

// Printf writes a result. If that fails, so does the command.
func (a *App) Printf(format string, args ...any) {
	_, err := fmt.Fprintf(a.Stdout, format, args...)
	a.outputErr = cmp.Or(a.outputErr, err)
}

func (a *App) PrintJSON(value any) error {
	encoder := json.NewEncoder(a.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// Warnf writes a diagnostic to standard error.
func (a *App) Warnf(format string, args ...any) {
	if a.Quiet {
		return
	}
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		fmt.Fprintln(a.Stderr, "gd:", line)
	}
}
