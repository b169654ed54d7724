package frozen

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// Each release adds its games with: go test ./galaxy/frozen -freeze VERSION
// The other tests are parallel, so they run afterwards, on the new files.
var freeze = flag.String("freeze", "", "play a game of each kind, and store it as this version's")

// released lists the versions whose files must never change.
var released = []string{"1.0.0", "2.0.0"}

// freezer gathers a release's files, which are kept only if they pass every check.
type freezer struct {
	t            *testing.T
	dir, version string
}

func TestFreeze(t *testing.T) {
	if *freeze == "" {
		t.Skip("no -freeze")
	}
	if slices.Contains(released, *freeze) {
		t.Fatalf("%s is released, so its files must stay as they are; give -freeze the version that is being prepared", *freeze)
	}
	f := freezer{t, t.TempDir(), *freeze}
	playClassic(f)
	playLoneDynasty(f)
	playSealedLeague(f)
	if checkTables(t, f.dir, f.version); t.Failed() {
		return
	}
	for _, file := range Got(os.ReadDir(f.dir)) {
		if err := os.WriteFile(filepath.Join(frozenDir, file.Name()), Got(os.ReadFile(filepath.Join(f.dir, file.Name()))), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func (f freezer) path(name string) string { return filepath.Join(f.dir, f.version+"-"+name) }

func (f freezer) write(name string, text []byte) {
	if err := os.WriteFile(f.path(name+".json"), append(text, '\n'), 0o666); err != nil {
		f.t.Fatal(err)
	}
}

func (f freezer) game(kind string, s *Site, g frozenGame) {
	g.TOML, g.At, g.Contents, g.Files = s.Toml, s.Clock.Now(), contents(s), map[string][]byte{}
	for _, dir := range []string{s.KeyDir(), s.AsideDir()} {
		for _, path := range Got(filepath.Glob(filepath.Join(dir, "*"))) {
			g.Files[filepath.ToSlash(Got(filepath.Rel(s.Dir, path)))] = Got(os.ReadFile(path))
		}
	}
	Got(s.Backup(f.path(kind + ".db")))
	f.write(kind, Got(json.Marshal(g)))
}

// mail stores the packets that are in flight, and each other one that is the first to fill some field.
func (f freezer) mail(m frozenMail) {
	filled, all := map[string]bool{}, m.Packets
	m.Packets = nil
	for _, p := range all {
		p.Reading = m.read(f.t, p.Bytes)
		known := len(filled)
		if noteFields(tree(p.Reading), "", filled); p.InFlight || len(filled) > known {
			m.Packets = append(m.Packets, p)
		}
	}
	wanted := []string{".join.Key", ".verdict.Key", ".verdict.Refusal", ".acks.Epoch", ".streams.standings.Score"}
	for _, kind := range eventKinds() {
		wanted = append(wanted, ".events.kind="+kind)
	}
	for key := range game.BodyTypes() {
		wanted = append(wanted, ".events.body_0."+key)
	}
	for _, path := range wanted {
		if !filled[path] {
			f.t.Errorf("no packet has %s; have playSealedLeague send one", path)
		}
	}
	f.write("packets", Got(json.Marshal(m)))
}

// noteFields enters the path of every value that is set. An event's kind is entered with its value.
func noteFields(value any, path string, filled map[string]bool) {
	switch value := value.(type) {
	case map[string]any:
		filled[path] = true
		for key, inner := range value {
			noteFields(inner, path+"."+key, filled)
		}
	case []any:
		for _, inner := range value {
			noteFields(inner, path, filled)
		}
	default:
		if text := fmt.Sprint(value); path == ".events.kind" {
			filled[path+"="+text] = true
		} else if !slices.Contains([]string{"<nil>", "", "0", "false"}, text) {
			filled[path] = true
		}
	}
}

// eventKinds returns the value of every constant of type sealed.Kind. Only the source lists them.
func eventKinds() (kinds []string) {
	for _, path := range Got(filepath.Glob("../../ibbs/sealed/*.go")) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(Got(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(node ast.Node) bool {
			if spec, is := node.(*ast.ValueSpec); is && fmt.Sprint(spec.Type) == "Kind" {
				kinds = append(kinds, spec.Values[0].(*ast.BasicLit).Value)
			}
			return true
		})
	}
	if len(kinds) == 0 {
		panic("ibbs/sealed declares no Kind")
	}
	return kinds
}
