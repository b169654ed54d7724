package door

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

var (
	update   = flag.Bool("update", false, "rewrite the golden screens")
	pictures = flag.String("pictures", "", "a folder in which to save each golden screen as an .ans file")
)

// album collects the screens of one tour, in one mode, to compare with testdata.
type album struct {
	*call
	name  string
	pages strings.Builder
}

// tour runs in ANSI and in plain mode with the same keys.
func tour(t *testing.T, name string, walk func(t *testing.T, a *album, plain bool)) {
	for mode, plain := range map[string]bool{"ansi": false, "plain": true} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			a := &album{name: name}
			walk(t, a, plain)
			a.compare(t, filepath.Join("testdata", name+"."+mode+".txt"))
		})
	}
}

// see presses keys, proves by a phrase that they reached their screen, and keeps that screen.
func (a *album) see(keys, page, proof string) {
	a.t.Helper()
	frame := a.press(keys).shows(proof).frame()
	for line := range strings.Lines(frame.String()) {
		if ansi.Len(strings.TrimSuffix(line, "\n")) > ansi.Width {
			a.t.Errorf("%s has a line over %d columns: %q", page, ansi.Width, line)
		}
	}
	a.pages.WriteString("=== " + page + "\n" + frame.String())
	if !a.plain {
		a.pages.WriteString(colours(frame))
	}
	if *pictures != "" && !a.plain {
		must(a.t, os.WriteFile(filepath.Join(*pictures, a.name+"-"+page+".ans"), rendered(a.t, frame, ansi.CP437), 0o644))
	}
}

// colours lists a frame's words in each colour that has a meaning, and those under a bar.
func colours(frame *ansi.Canvas) string {
	var legend strings.Builder
	for _, ink := range []struct {
		name   string
		colour tcell.Color
		behind bool
	}{
		{"gain", tcell.ColorLime, false}, {"loss", tcell.ColorRed, false}, {"warning", tcell.ColorFuchsia, false},
		{"key", tcell.ColorYellow, false},
		{"strong", tcell.ColorWhite, false}, {"dim", tcell.ColorGray, false}, {"bar", tcell.ColorNavy, true},
	} {
		var runs []string
		for y := range ansi.Rows {
			row := []rune(strings.Repeat("\n", ansi.Columns))
			for x := range row {
				cell := frame.Cell(x, y)
				colour, background, _ := cell.Style.Decompose()
				if ink.behind {
					colour = background
				}
				if isArt := cell.Rune >= '▀' && cell.Rune <= '▓'; colour == ink.colour && !isArt {
					row[x] = cell.Rune
				}
			}
			for run := range strings.SplitSeq(string(row), "\n") {
				if words := strings.Fields(run); len(words) > 0 {
					runs = append(runs, strings.Join(words, " "))
				}
			}
		}
		if len(runs) > 0 {
			legend.WriteString("~ " + ink.name + ": " + strings.Join(runs, " | ") + "\n")
		}
	}
	return legend.String()
}

// rendered is the bytes that paint a frame on a fresh terminal.
func rendered(t *testing.T, frame *ansi.Canvas, charset ansi.Charset) []byte {
	var out bytes.Buffer
	silent, keyboard := io.Pipe()
	defer keyboard.Close()
	term := ansi.NewRemote(duplex{silent, &out}, ansi.Mode{Charset: charset})
	term.Listen()
	defer term.Close()
	must(t, term.Show(t.Context(), frame))
	return bytes.Clone(out.Bytes())
}

type duplex struct {
	io.Reader
	io.Writer
}

func (a *album) compare(t *testing.T, path string) {
	if *update {
		must(t, os.WriteFile(path, []byte(a.pages.String()), 0o644))
	}
	golden, err := os.ReadFile(path)
	must(t, err)
	got, want := strings.Split(a.pages.String(), "=== "), strings.Split(string(golden), "=== ")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("a screen differs from %s; if that is meant, run: go test ./door -update\ngot %s\nwant %s", path, got[i],
				want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%d screens, but %s has %d", len(got)-1, path, len(want)-1)
	}
}
