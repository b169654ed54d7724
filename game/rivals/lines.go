// Package rivals holds the names of computer rulers and the words of their letters.
// The rules are in package game, and their choices in package bot.
//
// The package is the program's own and may change.
package rivals

import (
	_ "embed"
	"hash/crc32"
	"strings"
	"sync"

	"galacticdynasty/gd/game"
)

// In these files "[occasion]" begins a section, and "temper: words" is a line. In the words,
// {you} is the reader, {realm} their empire, {mine} the writer's, and {thing} what the occasion concerns.
var (
	//go:embed war.txt
	warLines string
	//go:embed peace.txt
	peaceLines string
)

// Line is the wording of a letter, before names are put in.
type Line string

type voice struct {
	occasion game.Occasion
	temper   game.Temper
}

var voices = sync.OnceValue(func() map[voice][]Line {
	all := map[voice][]Line{}
	var occasion game.Occasion
	for row := range strings.Lines(warLines + peaceLines) {
		row = strings.TrimSpace(row)
		temper, words, isLine := strings.Cut(row, ": ")
		switch {
		case strings.HasPrefix(row, "["):
			occasion = game.Occasion(strings.Trim(row, "[]"))
		case isLine && !strings.HasPrefix(row, "#"):
			v := voice{occasion, game.Temper(temper)}
			all[v] = append(all[v], Line(words))
		}
	}
	return all
})

// Lines returns what a temper may say on an occasion. The caller must not change it.
func Lines(occasion game.Occasion, temper game.Temper) []Line {
	return voices()[voice{occasion, temper}]
}

// ID is the line's mark in a stored letter.
func (l Line) ID() uint32 { return crc32.ChecksumIEEE([]byte(l)) }

// Fill puts the names in.
func (l Line) Fill(writer, reader *game.Empire, thing string) string {
	return strings.NewReplacer("{you}", reader.Ruler.Name, "{realm}", reader.Name, "{mine}", writer.Name, "{thing}", thing).
		Replace(string(l))
}
