package rig

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

// releaseCommit is release 1.0.0.
const releaseCommit = "acc4850"

var errNoHistory = errors.New("release 1.0.0 cannot be built without git and the project's history")

// RunRelease makes the board run release 1.0.0. It is for slow tests, since the first use
// compiles that release. Where the source has no history, it skips the test.
func (b *Board) RunRelease() {
	b.t.Helper()
	program, err := release()
	if test, canSkip := b.t.(interface{ Skip(...any) }); canSkip && errors.Is(err, errNoHistory) {
		test.Skip(err)
	}
	check(b.t, err)
	b.Program = []string{program}
}

// Upgrade makes the board run the present program, from its next command on.
func (b *Board) Upgrade() { b.Program = []string{binary} }

// release returns the path of release 1.0.0, which is kept in the user's cache folder.
var release = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	dir := filepath.Join(cache, "gd-rig", releaseCommit)
	program := filepath.Join(dir, filepath.Base(binary))
	if exists(program) {
		return program, nil
	}
	archive, err := exec.Command("git", "-C", root, "archive", "--format=zip", releaseCommit).Output()
	if err != nil {
		return "", fmt.Errorf("%w: git archive %s: %w", errNoHistory, releaseCommit, err)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	return program, buildArchive(archive, program)
})

// buildArchive compiles zipped source. The program appears whole, since other tests may be waiting for it.
func buildArchive(archive []byte, program string) error {
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	source, err := os.MkdirTemp(filepath.Dir(program), "source-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(source)
	if err := os.CopyFS(source, files); err != nil {
		return err
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", "built", ".")
	build.Dir = source
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building release 1.0.0: %w\n%s", err, output)
	}
	return os.Rename(filepath.Join(source, "built"), program)
}
