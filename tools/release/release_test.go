package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnArchiveHoldsWhatASysopNeedsAndNoSettings(t *testing.T) {
	r := must(newRelease(t.TempDir(), ""))
	for _, target := range targets {
		var names []string
		files := must(r.contents(target, []byte("program"), nil))
		for _, f := range files {
			names = append(names, strings.TrimPrefix(f.name, product+"/"))
		}
		for _, want := range []string{"FILE_ID.DIZ", target.program(), "LICENSE", "install-xtrn.ini",
			"DOOR32.SYS.example", "docs/hosts.md"} {
			if !slices.Contains(names, want) {
				t.Errorf("%s lacks %s: %q", target.name, want, names)
			}
		}
		if slices.Contains(names, "gd.toml") {
			t.Errorf("%s would overwrite the sysop's gd.toml", target.name)
		}
		// File areas show ten lines of 45 characters.
		diz := strings.Split(strings.TrimSuffix(string(files[0].content), "\r\n"), "\r\n")
		if len(diz) > 10 || !strings.HasSuffix(diz[0], r.version) ||
			slices.ContainsFunc(diz, func(line string) bool { return len(line) > 45 }) {
			t.Errorf("%s's FILE_ID.DIZ is %q", target.name, diz)
		}
	}
}

func TestTheProgramUnpacksExecutable(t *testing.T) {
	files := []file{{"folder/gd", 0o755, []byte("program")}}
	var tarred, zipped bytes.Buffer
	must(0, writeTarGz(&tarred, files, time.Now()))
	must(0, writeZip(&zipped, files, time.Now()))

	entries := tar.NewReader(must(gzip.NewReader(&tarred)))
	header := must(entries.Next())
	if header.Name != "folder/gd" || header.Mode != 0o755 || string(must(io.ReadAll(entries))) != "program" {
		t.Errorf("the tar file holds %+v", header)
	}
	tree := must(zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len())))
	if content := must(fs.ReadFile(tree, "folder/gd")); string(content) != "program" || tree.File[0].Mode() != 0o755 {
		t.Errorf("the zip file holds %q with mode %v", content, tree.File[0].Mode())
	}
}

func TestMistakesAreNamedBeforeAnythingIsBuilt(t *testing.T) {
	if _, err := chooseTargets([]string{"amiga"}); err == nil || !strings.Contains(err.Error(), "linux-armv7") {
		t.Errorf("an unknown target gave %v", err)
	}
	if _, err := newRelease("dist", "1.0 beta"); err == nil {
		t.Error("a version with a space was taken")
	}
	t.Setenv("PATH", t.TempDir())
	if err := run(targets[:1], "dist", ""); err == nil || !strings.Contains(err.Error(), "apt-get install musl-tools") {
		t.Errorf("a missing compiler gave %v", err)
	}
}
