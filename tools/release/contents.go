package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed FILE_ID.DIZ
var description string

// shipped is the files and folders of the source tree that go in every archive. gd.toml
// is not among them: unpacking a new release would overwrite the sysop's own.
var shipped = []string{"README.md", "LICENSE", "DOOR32.SYS.example", "events.lua.example", "docs",
	"tools/release/install-xtrn.ini"}

// file is one entry of an archive.
type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func (r release) contents(t target, program, notices []byte) ([]file, error) {
	diz := strings.NewReplacer("{version}", r.version, "{system}", t.title, "\n", "\r\n").Replace(description)
	files := []file{
		{"FILE_ID.DIZ", 0o644, []byte(diz)}, // at the top, where a BBS's file area looks
		{product + "/" + t.program(), 0o755, program},
		{product + "/NOTICES.txt", 0o644, notices},
	}
	tree := os.DirFS(r.root)
	for _, top := range shipped {
		err := fs.WalkDir(tree, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(tree, name)
			files = append(files, file{product + "/" + strings.TrimPrefix(name, path.Dir(top)+"/"), 0o644, content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// notices gathers the licences of everything that is linked into the program.
func (r release) notices(t target) ([]byte, error) {
	const eachModule = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`
	modules, err := output(r.goCommand(t, "list", "-deps", "-tags", buildTags, "-f", eachModule, "."))
	if err != nil {
		return nil, err
	}
	goRoot, err := output(r.goCommand(t, "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	parts := strings.Split(modules, "\n")
	slices.Sort(parts)
	parts = append(slices.Compact(parts), "Go|"+goRoot, "The browser page's font|"+filepath.Join(r.root, "door/serve/web/font"),
		"The C library ("+t.library+")|/usr/share/doc/"+t.library)

	notices := bytes.NewBufferString("This program includes SQLite, which is in the public domain, and the following.\n")
	for _, part := range parts {
		name, dir, _ := strings.Cut(part, "|")
		licence, err := readLicence(dir)
		if err != nil {
			fmt.Fprintf(os.Stderr, "release: NOTICES.txt will name %s without its licence: %v\n", name, err)
		}
		fmt.Fprintf(notices, "\n======== %s\n\n%s", name, licence)
	}
	return notices.Bytes(), nil
}

func readLicence(dir string) ([]byte, error) {
	entries, _ := os.ReadDir(dir) // a missing folder holds no licence either
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if strings.HasPrefix(name, "licen") || strings.HasPrefix(name, "copy") {
			return os.ReadFile(filepath.Join(dir, entry.Name()))
		}
	}
	return nil, fmt.Errorf("there is none in %s", dir)
}
