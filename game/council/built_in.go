package council

import (
	"embed"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed dilemmas/*.toml
var builtIn embed.FS

// BuiltIn returns the game's own dilemmas. A call needs only a few of them, so each is parsed when it is first put.
var BuiltIn = sync.OnceValue(func() (book Book) {
	for _, f := range builtInFiles() {
		book = append(book, index(f)...)
	}
	return book
})

func builtInFiles() (files []File) {
	entries, _ := builtIn.ReadDir("dilemmas") // what is embedded can be read
	for _, entry := range entries {
		content, _ := builtIn.ReadFile("dilemmas/" + entry.Name())
		files = append(files, File{entry.Name(), string(content)})
	}
	return files
}

// index lists a file's dilemmas in the order of parse, with only what a draw goes by. It is no TOML parser:
// a test holds that it agrees with one about the game's own files, and that they have no mistake.
func index(f File) (listed Book) {
	var starts []int
	at, number := 0, 0
	for whole := range strings.Lines(f.Text) {
		number++
		line := strings.TrimSpace(whole)
		if strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") && !strings.Contains(line, ".") {
			listed = append(listed, &Dilemma{ID: line[1 : len(line)-1], File: f.Name, Line: number, weight: usualWeight})
			starts = append(starts, at)
		} else if weight, is := strings.CutPrefix(line, "weight = "); is {
			listed[len(listed)-1].weight, _ = strconv.ParseInt(weight, 10, 64)
		} else if line == "sequel = true" {
			listed[len(listed)-1].sequel = true
		}
		at += len(whole)
	}
	starts = append(starts, at)
	for i, d := range listed {
		d.parsed = sync.OnceValue(func() *Dilemma {
			one, _ := parse(File{f.Name, f.Text[starts[i]:starts[i+1]]})
			one[0].Line = d.Line
			return one[0]
		})
	}
	slices.SortFunc(listed, func(a, b *Dilemma) int { return strings.Compare(a.ID, b.ID) })
	return listed
}

// whole returns the dilemma with its conditions, words and answers.
func (d *Dilemma) whole() *Dilemma {
	if d.parsed == nil {
		return d
	}
	return d.parsed()
}
