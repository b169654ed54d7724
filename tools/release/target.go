package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// target is a system that gets an archive.
type target struct {
	name, title  string
	goos, goarch string
	compiler     string
	// packages are Debian's, for the compiler and its C library.
	packages string
	// library is the package whose copyright file covers the C library that is linked in.
	library string
}

var targets = []target{
	{"linux-amd64", "Linux, x86-64", "linux", "amd64", "musl-gcc", "musl-tools", "musl"},
	{"linux-arm64", "Linux, 64-bit ARM", "linux", "arm64", "aarch64-linux-gnu-gcc",
		"gcc-aarch64-linux-gnu libc6-dev-arm64-cross", "libc6-arm64-cross"},
	{"linux-armv7", "Linux, 32-bit ARMv7", "linux", "arm", "arm-linux-gnueabihf-gcc",
		"gcc-arm-linux-gnueabihf libc6-dev-armhf-cross", "libc6-armhf-cross"},
	{"windows-amd64", "Windows, 64-bit", "windows", "amd64", "x86_64-w64-mingw32-gcc",
		"gcc-mingw-w64-x86-64-win32", "mingw-w64-common"},
	{"windows-386", "Windows, 32-bit", "windows", "386", "i686-w64-mingw32-gcc", "gcc-mingw-w64-i686-win32", "mingw-w64-common"},
}

// buildTags leave out everything that would load a shared library at run time.
const buildTags = "sqlite_omit_load_extension,osusergo,netgo"

func (t target) windows() bool { return t.goos == "windows" }

func (t target) program() string {
	if t.windows() {
		return "gd.exe"
	}
	return "gd"
}

func chooseTargets(names []string) ([]target, error) {
	if len(names) == 0 {
		return targets, nil
	}
	var known []string
	for _, t := range targets {
		known = append(known, t.name)
	}
	var chosen []target
	for _, name := range names {
		i := slices.Index(known, name)
		if i < 0 {
			return nil, fmt.Errorf("no target is called %q; choose from %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, targets[i])
	}
	return chosen, nil
}

// checkCompilers fails at the start, and not minutes into the builds.
func checkCompilers(chosen []target) error {
	var compilers, packages []string
	for _, t := range chosen {
		if _, err := exec.LookPath(t.compiler); err != nil {
			compilers, packages = append(compilers, t.compiler), append(packages, t.packages)
		}
	}
	if len(compilers) == 0 {
		return nil
	}
	return fmt.Errorf("cannot find %s; on Debian, run: apt-get install %s", strings.Join(compilers, ", "),
		strings.Join(packages, " "))
}

func (r release) goCommand(t target, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir = r.root
	cmd.Env = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+t.goos, "GOARCH="+t.goarch, "GOARM=7", "CC="+t.compiler)
	return cmd
}

func (r release) compile(t target) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "gd-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, t.program())
	link := "-s -w -linkmode external -extldflags -static -X main.version=" + r.version
	build := r.goCommand(t, "build", "-trimpath", "-buildvcs=false", "-tags", buildTags, "-ldflags", link, "-o", path, ".")
	if _, err := output(build); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
