package chamber_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"galacticdynasty/gd/galaxy/chamber"
	"galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game/council"
)

// example returns the dilemma in the manual, under another name.
func example(id string) string {
	_, rest, _ := strings.Cut(string(galaxytest.Got(os.ReadFile("../../docs/dilemmas.md"))), "```toml")
	toml, _, _ := strings.Cut(strings.ReplaceAll(rest, "\r", ""), "```")
	return strings.NewReplacer("lost-convoy", id, "cook", "café cook").Replace(toml)
}

func TestTheFolderIsReadAsPeopleSaveIt(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"plain.toml":       example("ours-a"),
		"NOTEPAD.TOML.txt": "\ufeff" + strings.ReplaceAll(example("ours-b"), "\n", "\r\n"),
		"wide.toml":        galaxytest.Got(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(example("ours-c"))),
		"western.toml":     galaxytest.Got(charmap.Windows1252.NewEncoder().String(example("ours-d"))),
		"._plain.toml":     "\x00\x05junk",
		"plain.toml.bak":   example("ours-a"),
		"x-twice.toml":     example("ours-a"),
		"y-broken.toml":    "[a]\n\ntitle = The toll",
		"z-deep.toml":      "\na = " + strings.Repeat("[", 50),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	book, mistakes := chamber.Read(dir)
	galaxytest.Equal(t, "dilemmas", len(book)-len(council.BuiltIn()), 4)
	galaxytest.Equal(t, "mistakes", len(mistakes), 3)
	for _, want := range []string{"x-twice.toml, line 2: ours-a", "y-broken.toml, line 3", "z-deep.toml, line 2: brackets"} {
		galaxytest.Mentions(t, "the mistakes", fmt.Sprint(mistakes), want)
	}
}

func TestAFileThatIsNotTOMLGetsALineAndACure(t *testing.T) {
	for _, c := range []struct{ was, is, line, cure string }{
		{`"The lost convoy"`, `“The lost convoy”`, "line 3:", "straight quotes"},
		{`"marshal"`, `marshal`, "line 4:", `speaker = "marshal"`},
		{`5"]`, `5"`, "line 5:", "end it with ]"},
		{`hats."""`, `hats."`, "line 6:", "three straight quotes"},
		{`new hats`, `new\hats`, "line 7:", "write it twice"},
		{`default = 1`, `sequel = yes`, "line 8:", "true or false"},
		{`%", "ore`, `%" "ore`, "line 12:", "commas between"},
		{`[[ours.answer]]`, `[ours.answer]`, "line 15:", "double brackets"},
		{`chance = 60`, `chance = 60%`, "line 18:", "digits only"},
	} {
		dir := t.TempDir()
		content := strings.ReplaceAll(example("ours"), c.was, c.is) + example("more")
		if err := os.WriteFile(filepath.Join(dir, "ours.toml"), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		_, mistakes := chamber.Read(dir)
		galaxytest.Mentions(t, c.is, fmt.Sprint(mistakes), c.line)
		galaxytest.Mentions(t, c.is, fmt.Sprint(mistakes), c.cure)
	}
}

func TestNoDilemmaComesTwiceInSixtyDaysAcrossSeasons(t *testing.T) {
	clock := galaxytest.NewClock()
	site := galaxytest.NewSite(t, clock, "[game]\nrules = \"dynasty\"\nseason_days = 10\ncomputer_empires = 0\n")
	visit := site.Found("Vega")
	met, seasons := map[string]int{}, map[int64]bool{}
	for day := range 70 {
		if galaxytest.Got(visit.View()).Empire == nil {
			site.Must(visit.Found("Vega"))
		}
		site.Must(visit.Convene())
		view := galaxytest.Got(visit.View())
		if view.Empire.Council.Matter == nil {
			t.Fatalf("no dilemma is left for day %d", day)
		}
		id := view.Empire.Council.Matter.ID
		site.Must(visit.Convene())
		galaxytest.Equal(t, "the dilemma, when asked again", galaxytest.Got(visit.View()).Empire.Council.Matter.ID, id)
		if earlier, twice := met[id]; twice && day-earlier < 60 {
			t.Errorf("%s came on days %d and %d", id, earlier, day)
		}
		met[id], seasons[view.Season] = day, true
		clock.Advance(24 * time.Hour)
		site.Maint()
	}
	galaxytest.Equal(t, "seasons", len(seasons), 7)
}
