package rig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// Clock is the time that boards are given in GD_NOW. It runs, from noon UTC on 15 January 2030.
type Clock struct{ offset atomic.Int64 }

// NewClock starts a clock.
func NewClock() *Clock {
	c := new(Clock)
	c.Set(time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC))
	return c
}

// Now is the clock's time.
func (c *Clock) Now() time.Time { return time.Now().Add(time.Duration(c.offset.Load())).UTC() }

// Set moves the clock for the commands that start afterwards.
func (c *Clock) Set(to time.Time) { c.offset.Store(int64(time.Until(to))) }

// Advance moves the clock on, or back, for the commands that start afterwards.
func (c *Clock) Advance(by time.Duration) { c.offset.Add(int64(by)) }

// Board is one install, in a scratch folder that is also its user's home.
type Board struct {
	Dir   string
	Clock *Clock
	// Name and Node are set in a League.
	Name string
	Node int
	// Program is the command line that stands for "gd".
	Program []string
	// Env is added to each command's environment.
	Env []string

	t     T
	calls atomic.Int32
	seeds atomic.Uint64
}

// NewBoard makes a board with the given gd.toml, or with none if that is empty.
func NewBoard(t T, toml string) *Board {
	t.Helper()
	if binary == "" {
		t.Fatalf("rig.Build has not run")
	}
	b := &Board{Dir: t.TempDir(), Clock: NewClock(), Program: []string{binary}, t: t}
	if toml != "" {
		b.Write("gd.toml", toml)
	}
	return b
}

// Path is the full path of a file of the board's.
func (b *Board) Path(name string) string { return filepath.Join(b.Dir, name) }

// Write makes a file and its folders, and returns its full path.
func (b *Board) Write(name, content string) string {
	b.t.Helper()
	path := b.Path(name)
	check(b.t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(b.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// Read returns a file's content.
func (b *Board) Read(name string) string {
	b.t.Helper()
	content, err := os.ReadFile(b.Path(name))
	check(b.t, err)
	return string(content)
}

// Edit replaces text that must be in a file.
func (b *Board) Edit(name, old, replacement string) {
	b.t.Helper()
	content := b.Read(name)
	if !strings.Contains(content, old) {
		b.t.Fatalf("%s does not hold %q:\n%s", name, old, content)
	}
	b.Write(name, strings.Replace(content, old, replacement, 1))
}

// Files lists the full paths of what a mailer would take from a folder:
// everything but dot-files and subfolders. A missing folder is an empty one.
func (b *Board) Files(folder string) []string {
	b.t.Helper()
	entries, err := os.ReadDir(b.Path(folder))
	if !errors.Is(err, os.ErrNotExist) {
		check(b.t, err)
	}
	var paths []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(b.Path(folder), entry.Name()))
		}
	}
	return paths
}

// nextSeed is for the game that a command may create. It is the same on every run, and differs between a league's
// boards and between one board's games. Set $GD_SEED to try the tests with other dice.
func (b *Board) nextSeed() string {
	other, _ := strconv.ParseUint(os.Getenv("GD_SEED"), 10, 24) // unset is 0
	return fmt.Sprint(other<<40 + uint64(b.Node)<<24 + b.seeds.Add(1))
}

// Command prepares "gd args..." in the board's folder, with the board's clock and seeded dice.
// If it is started, it is killed when the test ends.
func (b *Board) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(b.Program[0], slices.Concat(b.Program[1:], args)...)
	cmd.Dir = b.Dir
	cmd.Env = append([]string{
		"GD_NOW=" + b.Clock.Now().Format(time.RFC3339Nano), "GD_SEED=" + b.nextSeed(), "TZ=UTC", "TERM=xterm", "LANG=C.UTF-8",
		"HOME=" + b.Dir, "AppData=" + b.Dir, "LocalAppData=" + b.Dir,
		"PATH=" + os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0 halt_on_error=1",
	}, b.Env...)
	b.t.Cleanup(func() {
		if cmd.Process != nil {
			_ = cmd.Process.Kill() // it has usually ended already
		}
	})
	return cmd
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Status         int
}

func (r Result) String() string {
	return fmt.Sprintf("exit status %d\nstdout: %s\nstderr: %s", r.Status, r.Stdout, r.Stderr)
}

// Try runs a command to its end, whatever its exit status.
func (b *Board) Try(args ...string) Result {
	b.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := b.Command(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	check(b.t, cmd.Start())
	hung := time.AfterFunc(5*Patience, func() { _ = cmd.Process.Kill() })
	defer hung.Stop()
	if err := cmd.Wait(); !errors.As(err, new(*exec.ExitError)) {
		check(b.t, err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Run runs a command that must succeed, and returns its standard output.
func (b *Board) Run(args ...string) string {
	b.t.Helper()
	result := b.Try(args...)
	if result.Status != 0 {
		b.t.Fatalf("gd %s: %v", strings.Join(args, " "), result)
	}
	return result.Stdout
}

// JSON runs a command that must succeed, and decodes what it prints.
func JSON[V any](b *Board, args ...string) V {
	b.t.Helper()
	var value V
	output := b.Run(args...)
	if err := json.Unmarshal([]byte(output), &value); err != nil {
		b.t.Fatalf("gd %s: %v in %s", strings.Join(args, " "), err, output)
	}
	return value
}
