// Package rig runs the real program as a sysop, a mailer and a caller would, for the
// tests in tools/e2e and the benchmarks in tools/bench. It is the program's own and may change.
package rig

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// Patience bounds every wait. It is for telling a hang from a busy machine, not for timing.
const Patience = 60 * time.Second

// T is the part of testing.TB that the rig uses. The rig reports a fault by failing it.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

var binary, root string

// Binary is the path of the program that Build made.
func Binary() string { return binary }

// Root is the top folder of the source tree, once Build has run.
func Root() string { return root }

// Build compiles the program, once for a whole run, and returns what removes it.
// Under the race detector the program has it too. $GD_BINARY names one to use instead.
func Build() (remove func(), err error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return nil, fmt.Errorf("finding the source tree: %w", err)
	}
	root = filepath.Dir(strings.TrimSpace(string(module)))
	if named := os.Getenv("GD_BINARY"); named != "" {
		binary, err = filepath.Abs(named)
		return func() {}, err
	}
	if err := touchSources(); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "gd-rig-")
	if err != nil {
		return nil, err
	}
	remove = func() { os.RemoveAll(dir) }
	binary = filepath.Join(dir, "gd")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", fmt.Sprint("-race=", RaceDetecting()),
		"-o", binary, ".")
	build.Dir = root
	if output, err := build.CombinedOutput(); err != nil {
		remove()
		return nil, fmt.Errorf("building gd: %w\n%s", err, output)
	}
	return remove, nil
}

// RaceDetecting reports whether this process was built with -race.
func RaceDetecting() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// touchSources lists the source tree. "go test" watches the folders that a test reads
// itself, and would otherwise repeat a cached result after the program has changed.
func touchSources() error {
	return filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
}

// Eventually waits until holds is true, and fails after Patience.
func Eventually(t T, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; !holds(); pause = min(2*pause, 200*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(pause)
	}
}

// PeakMemory is the most bytes that a running process has had resident, or 0 where
// that cannot be told. The figure in a child's rusage would count its parent's too.
func PeakMemory(pid int) int64 { return memory(pid, "VmHWM:") }

// OwnMemory is the bytes now resident that belong to no file, and so are shared with no other process.
func OwnMemory(pid int) int64 { return memory(pid, "RssAnon:") }

func memory(pid int, field string) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), field)
	var kib int64
	if _, err := fmt.Sscan(rest, &kib); err != nil {
		return 0
	}
	return kib << 10
}

func check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}
