// Command release builds the static archives, and a list of their checksums.
//
//	go run ./tools/release [-out DIR] [-version VERSION] [TARGET...]
//
// With no target it builds all five. docs/releases.md says what it needs.
// It is the program's own and may change.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// product names the archives, and the folder inside each. The folder has no
// version in its name, so that a new release unpacks over the old one.
const product = "galactic-dynasty"

// release is what all the archives of one run share.
type release struct {
	root    string // the source tree
	out     string
	version string
	date    time.Time
}

func main() {
	out := flag.String("out", "dist", "write the archives to `DIR`")
	version := flag.String("version", "", "call this release `VERSION` (default: the one in main.go)")
	flag.Parse()
	chosen, err := chooseTargets(flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(2)
	}
	if err := run(chosen, *out, *version); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(chosen []target, out, version string) error {
	if err := checkCompilers(chosen); err != nil {
		return err
	}
	r, err := newRelease(out, version)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, t := range chosen {
		if err := r.pack(t); err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		fmt.Println(r.archivePath(t))
	}
	return r.writeChecksums()
}

func newRelease(out, version string) (release, error) {
	module, err := output(exec.Command("go", "env", "GOMOD"))
	if err != nil {
		return release{}, err
	}
	r := release{root: filepath.Dir(module), out: out, version: version, date: time.Now()}
	if version == "" {
		source, err := os.ReadFile(filepath.Join(r.root, "main.go"))
		if err != nil {
			return release{}, err
		}
		_, rest, _ := strings.Cut(string(source), `var version = "`)
		r.version, _, _ = strings.Cut(rest, `"`)
	}
	if !regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]{0,26}$`).MatchString(r.version) {
		return release{}, fmt.Errorf("%q is no version; give one such as -version 1.2.0", r.version)
	}
	// Dating the files by the commit makes two builds of it the same, byte for byte.
	if committed, err := output(exec.Command("git", "-C", r.root, "log", "-1", "--format=%ct")); err == nil {
		if seconds, err := strconv.ParseInt(committed, 10, 64); err == nil {
			r.date = time.Unix(seconds, 0).UTC()
		}
	}
	return r, nil
}

func (r release) archivePath(t target) string {
	extension := ".tar.gz"
	if t.windows() {
		extension = ".zip"
	}
	return filepath.Join(r.out, product+"-"+r.version+"-"+t.name+extension)
}

func (r release) pack(t target) error {
	program, err := r.compile(t)
	if err != nil {
		return err
	}
	notices, err := r.notices(t)
	if err != nil {
		return err
	}
	files, err := r.contents(t, program, notices)
	if err != nil {
		return err
	}
	write := writeTarGz
	if t.windows() {
		write = writeZip
	}
	var archive bytes.Buffer
	if err := write(&archive, files, r.date); err != nil {
		return err
	}
	return os.WriteFile(r.archivePath(t), archive.Bytes(), 0o644)
}

// writeChecksums lists this version's archives, also those that an earlier run built.
func (r release) writeChecksums() error {
	var list bytes.Buffer
	for _, t := range targets {
		archive, err := os.ReadFile(r.archivePath(t))
		if errors.Is(err, os.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		fmt.Fprintf(&list, "%x  %s\n", sha256.Sum256(archive), filepath.Base(r.archivePath(t)))
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), list.Bytes(), 0o644)
}

// output runs a tool, and puts its complaint in the error.
func output(cmd *exec.Cmd) (string, error) {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args[:2], " "), err, &complaint)
	}
	return strings.TrimSpace(string(text)), nil
}
