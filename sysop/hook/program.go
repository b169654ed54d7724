// Package hook gives events to the sysop's program, bbs.on_event. That is done by a process of its
// own, "gd hook", which any other starts and need not wait for.
//
// It is the program's own package and may change.
package hook

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"galacticdynasty/gd/data/config"
)

// IsSet reports whether the board has a hook.
func IsSet(cfg *config.Config) bool { return cfg != nil && len(cfg.BBS.OnEvent) > 0 }

// Program returns the hook's file, or why it cannot be run and the cure. A name with
// no folder is looked for beside gd.toml, and then on the PATH.
func Program(cfg *config.Config) (string, error) {
	named := cfg.BBS.OnEvent[0]
	file := named
	if !filepath.IsAbs(named) {
		file = filepath.Join(cfg.Dir, named)
	}
	path, err := exec.LookPath(file)
	if err == nil {
		return path, scriptProblem(path)
	}
	info, err := os.Stat(file)
	switch {
	case err == nil && info.IsDir():
		return "", fmt.Errorf("%s is a folder; name the program in it", file)
	case err == nil && runtime.GOOS == "windows":
		return "", notAProgram(file)
	case err == nil:
		return "", fmt.Errorf("%s is not executable by this user; run: chmod +x %q", file, file)
	case errors.Is(err, fs.ErrPermission):
		return "", fmt.Errorf("%s is in a folder that this user may not enter; move it, or change the folder's permissions", file)
	}
	if path, err := exec.LookPath(named); err == nil {
		return path, nil
	}
	return "", notFound(named, cfg.Dir)
}

func notFound(named, dir string) error {
	written := strings.TrimPrefix(named, dir)
	switch {
	case runtime.GOOS != "windows" && strings.Contains(written, `\`):
		return fmt.Errorf("there is no file %s; write a path on this machine with forward slashes", named)
	case strings.Contains(written, " "):
		return fmt.Errorf("there is no program %q; no shell runs it, so if that includes arguments, "+
			`give each its own quotes, like on_event = ["./post.sh", "--quiet"]`, named)
	case !filepath.IsAbs(named):
		return fmt.Errorf("there is no program %s in %s, or on this user's PATH; write its full path", named, dir)
	}
	return fmt.Errorf("there is no file %s; correct the path, which starts at gd.toml's folder unless it is a full one", named)
}

func notAProgram(file string) error {
	if runtime.GOOS == "windows" {
		return fmt.Errorf("%s is nothing that Windows can start by itself; name what runs it first, like on_event = ['python', 'post.py']", file)
	}
	return fmt.Errorf("%s is no program for this machine; if it is a script, make its very first line #!/bin/sh or the like", file)
}

// scriptProblem finds why a script cannot start. For a mistake in its first line, the system would report a missing file.
func scriptProblem(path string) error {
	if runtime.GOOS == "windows" {
		if !slices.Contains([]string{".exe", ".com", ".bat", ".cmd"}, strings.ToLower(filepath.Ext(path))) {
			return notAProgram(path)
		}
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil // a compiled program need not be readable
	}
	defer file.Close()
	start := make([]byte, 256)
	n, _ := file.Read(start) // starting it reports any fault
	line, _, _ := bytes.Cut(start[:n], []byte("\n"))
	runner, isScript := strings.CutPrefix(string(line), "#!")
	words := strings.Fields(runner)
	switch {
	case !isScript && bytes.IndexByte(start[:n], 0) < 0: // it is text
		return notAProgram(path)
	case !isScript || len(words) == 0:
		return nil
	case strings.HasSuffix(runner, "\r"):
		return fmt.Errorf("%s has Windows line ends; save it with Unix ones, or run dos2unix on it", path)
	}
	if _, err := os.Stat(words[0]); err != nil {
		return fmt.Errorf("the first line of %s names %s, which is not there; install that, or correct the line", path, words[0])
	}
	return nil
}

func explainStart(path string, err error) error {
	if errors.Is(err, syscall.ENOEXEC) {
		return notAProgram(path)
	}
	return fmt.Errorf("%s cannot be started: %w; see that this user can run it", path, err)
}
