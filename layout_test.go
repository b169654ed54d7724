package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "galacticdynasty/gd/"

// mayImport lists what each top folder may use of the program, besides itself.
// A name that ends in a slash stands for a folder and everything below it.
var mayImport = map[string][]string{
	"game":   {},
	"ibbs":   {},
	"ansi":   {},
	"data":   {"game/", "ibbs/"},
	"galaxy": {"data/", "game/", "ibbs/"},
	"door":   {"galaxy/", "game/", "ansi/", "data/config"},
	"sysop":  {"door/", "galaxy/", "data/", "game/", "ibbs/", "ansi/"},
	"tools":  {"sysop/", "door/", "galaxy/", "data/", "game/", "ibbs/", "ansi/"},
	"docs":   {},
}

// The rules do no I/O, and SQL stays in one place.
var barred = map[string][]string{
	"game":   {"os", "net", "io/fs", "database/sql", "math/rand", "crypto/rand"},
	"galaxy": {"database/sql"},
	"door":   {"database/sql"},
}

var offered = []string{"ibbs", "ibbs/gal", "door/dropfile"}

func TestImportsRunOneWay(t *testing.T) {
	comments := map[string]string{}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		path = filepath.ToSlash(path)
		top, _, inFolder := strings.Cut(path, "/")
		if err != nil || !inFolder || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return err
		}
		comments[filepath.ToSlash(filepath.Dir(path))] += strings.Join(strings.Fields(file.Doc.Text()), " ")
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			ours, isOurs := strings.CutPrefix(imported, module)
			allowed := slices.ContainsFunc(append([]string{top + "/"}, mayImport[top]...), func(rule string) bool {
				return ours == rule || strings.HasSuffix(rule, "/") && strings.HasPrefix(ours+"/", rule)
			})
			if isOurs && !allowed || slices.Contains(barred[top], imported) {
				t.Errorf("%s may not import %s", path, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for dir, comment := range comments {
		if own := strings.Contains(comment, "program's own"); own == slices.Contains(offered, dir) {
			t.Errorf("%s: a package comment says \"the program's own\" exactly when the package is not offered", dir)
		}
	}
}

func TestNoOtherTopFolderHoldsCode(t *testing.T) {
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		code, _ := filepath.Glob(filepath.Join(entry.Name(), "*.go"))
		if _, known := mayImport[entry.Name()]; !known && len(code) > 0 {
			t.Errorf("%s is not part of the layout", entry.Name())
		}
	}
}
