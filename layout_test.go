package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "galacticdynasty/gd/"

// The two tables below say what the program's code may import; its tests may import anything.
// Each rule is a list of packages. A name that ends in a slash stands for a folder and everything below it.

// acrossFolders lists what each top folder may import from the others. None lists tools.
var acrossFolders = map[string]string{
	".":      "sysop sysop/cli",
	"game":   "",
	"ibbs":   "",
	"ansi":   "",
	"data":   "game/ ibbs/",
	"galaxy": "data/ game/ ibbs/",
	"door":   galaxyFront + " game/ ansi/ data/config",
	"sysop":  galaxyFront + " door/ data/ game/ ibbs/ ansi/",
	"tools":  "sysop/ door/ galaxy/ data/ game/ ibbs/ ansi/",
	"docs":   "",
}

const (
	galaxyLeaves  = "galaxy/feed galaxy/identity galaxy/script galaxy/wire"
	galaxyFront   = "galaxy galaxy/accounts galaxy/audit " + galaxyLeaves
	commandShared = "sysop/cli sysop/bulletin sysop/edit sysop/hook sysop/logfile sysop/report"
)

// insideFolder lists what each package of game, galaxy and sysop may import from its own top folder.
// A new package there needs a row.
var insideFolder = map[string]string{
	"game/text":     "",
	"game":          "game/text",
	"game/frontier": "game game/text",
	"game/council":  "game game/text",
	"game/house":    "game game/text game/frontier",
	"game/gazette":  "game game/text game/frontier",
	"game/advisor":  "game game/text game/frontier game/bot",
	"game/guide":    "game game/text game/frontier game/house",
	"game/ceiling":  "game",
	"game/rivals":   "game",
	"game/bot":      "game/council game game/text game/frontier game/rivals",
	"game/sim":      "game game/text game/frontier game/advisor game/bot game/council",
	"game/search":   "game game/text game/bot game/sim",

	"galaxy/identity":     "",
	"galaxy/feed":         "",
	"galaxy/heralds":      "",
	"galaxy/script":       "",
	"galaxy/wire":         "",
	"galaxy/accounts":     "galaxy/identity",
	"galaxy/audit":        "galaxy/engine galaxy/feed galaxy/script",
	"galaxy/chamber":      "galaxy/engine",
	"galaxy/watch":        "galaxy/engine",
	"galaxy/engine":       galaxyLeaves + " galaxy/heralds",
	"galaxy/intake":       galaxyLeaves + " galaxy/engine",
	"galaxy/tidings":      galaxyLeaves + " galaxy/engine",
	"galaxy/classic":      galaxyLeaves + " galaxy/audit galaxy/engine",
	"galaxy/closing":      galaxyLeaves + " galaxy/audit galaxy/engine",
	"galaxy/warmap":       galaxyLeaves + " galaxy/audit galaxy/engine galaxy/closing",
	"galaxy/moderation":   galaxyLeaves + " galaxy/engine galaxy/warmap",
	"galaxy/press":        "galaxy/engine galaxy/warmap",
	"galaxy/sealedleague": galaxyLeaves + " galaxy/audit galaxy/engine galaxy/moderation galaxy/closing",
	"galaxy/live":         galaxyLeaves + " galaxy/engine galaxy/intake galaxy/sealedleague",
	"galaxy": galaxyLeaves + " galaxy/audit galaxy/engine galaxy/chamber galaxy/closing galaxy/tidings galaxy/intake galaxy/classic" +
		" galaxy/moderation galaxy/sealedleague galaxy/live galaxy/accounts galaxy/watch galaxy/warmap galaxy/heralds galaxy/press",
	"galaxy/galaxytest": "galaxy/",

	"sysop/edit":     "",
	"sysop/logfile":  "",
	"sysop/report":   "",
	"sysop/bulletin": "sysop/report",
	"sysop/hook":     "",
	"sysop/cli":      "sysop/hook sysop/bulletin sysop/logfile sysop/report",
	"sysop/check":    commandShared,
	"sysop/console":  commandShared,
	"sysop/league":   commandShared,
	"sysop/play":     commandShared,
	"sysop/players":  commandShared,
	"sysop/results":  commandShared,
	"sysop/serve":    commandShared,
	"sysop/setup":    commandShared,
	"sysop/simulate": commandShared,
	"sysop/upkeep":   commandShared,
	"sysop/demo":     commandShared + " sysop/play",
	"sysop":          "sysop/",
}

// barred keeps I/O and dice out of the rules, and SQL in one place.
var barred = map[string]string{
	"game":   "os net io/fs database/sql math/rand crypto/rand",
	"galaxy": "database/sql",
	"door":   "database/sql",
}

// offered is the packages that other authors may rely on.
const offered = "ibbs ibbs/gal door/dropfile"

func lists(rule, pkg string) bool {
	return slices.ContainsFunc(strings.Fields(rule), func(name string) bool {
		return pkg == name || strings.HasSuffix(name, "/") && strings.HasPrefix(pkg+"/", name)
	})
}

func topFolder(pkg string) string {
	top, _, _ := strings.Cut(pkg, "/")
	return top
}

func mayImport(pkg, imported string) bool {
	top := topFolder(pkg)
	ours, isOurs := strings.CutPrefix(imported, module)
	_, ordered := insideFolder[top]
	switch {
	case !isOurs:
		return !lists(barred[top], imported)
	case topFolder(ours) != top:
		return lists(acrossFolders[top], ours)
	}
	return !ordered || lists(insideFolder[pkg], ours)
}

// goFiles returns the paths of each package's Go files, tests included.
func goFiles(t *testing.T) map[string][]string {
	t.Helper()
	files := map[string][]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(file string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(file, ".go") {
			files[path.Dir(file)] = append(files[path.Dir(file)], file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// header is the package comment and the imports of a file that is not a test.
type header struct {
	file, comment string
	imports       []string
}

func headers(t *testing.T, files []string) (list []header) {
	t.Helper()
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.FromSlash(file), nil,
			parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		h := header{file: file, comment: strings.Join(strings.Fields(parsed.Doc.Text()), " ")}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
			h.imports = append(h.imports, imported)
		}
		list = append(list, h)
	}
	return list
}

func TestImportsRunOneWay(t *testing.T) {
	for pkg, files := range goFiles(t) {
		for _, h := range headers(t, files) {
			for _, imported := range h.imports {
				if !mayImport(pkg, imported) {
					t.Errorf("%s may not import %s", h.file, imported)
				}
			}
		}
	}
}

func TestEveryPackageHasItsPlace(t *testing.T) {
	for pkg, files := range goFiles(t) {
		_, known := acrossFolders[topFolder(pkg)]
		_, ordered := insideFolder[topFolder(pkg)]
		_, hasRow := insideFolder[pkg]
		switch {
		case !known:
			t.Errorf("%s is in no top folder of the layout", pkg)
		case ordered && !hasRow && len(headers(t, files)) > 0:
			t.Errorf("%s needs a row in insideFolder, in layout_test.go", pkg)
		}
	}
}

func TestPackageCommentsSayWhichPackagesMayChange(t *testing.T) {
	for pkg, files := range goFiles(t) {
		code := headers(t, files)
		if pkg == "." || len(code) == 0 {
			continue
		}
		own := slices.ContainsFunc(code, func(h header) bool { return strings.Contains(h.comment, "program's own") })
		if own == lists(offered, pkg) {
			t.Errorf("%s: a package comment says \"the program's own\" exactly when the package is not offered", pkg)
		}
	}
}

func TestGalaxyPackagesStaySmall(t *testing.T) {
	const mostFiles = 30
	for pkg, files := range goFiles(t) {
		if topFolder(pkg) == "galaxy" && len(files) > mostFiles {
			t.Errorf("%s has %d Go files with its tests, over the limit of %d; split it by topic", pkg, len(files), mostFiles)
		}
	}
}

// Every command and every caller would pay for it, in time and in memory.
func TestNoPatternIsCompiledAtStart(t *testing.T) {
	atStart := regexp.MustCompile(`(?m)^(var |\t)\w+ += regexp\.MustCompile`)
	for pkg, files := range goFiles(t) {
		for _, h := range headers(t, files) {
			source, err := os.ReadFile(h.file)
			if err != nil {
				t.Fatal(err)
			}
			if topFolder(pkg) != "tools" && atStart.Match(source) {
				t.Errorf("%s compiles a regular expression when the program starts; wrap it in sync.OnceValue", h.file)
			}
		}
	}
}
