package bulletin

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game/gazette"
)

// publishedGazette is a bulletin as a caller reads it, without its colours.
func publishedGazette(t *testing.T, p Gazette, ext string) string {
	t.Helper()
	dir := t.TempDir()
	p.Number = 1
	if err := p.publish(dir); err != nil {
		t.Fatal(err)
	}
	file := Got(charmap.CodePage437.NewDecoder().Bytes(Got(os.ReadFile(filepath.Join(dir, gazetteName+ext)))))
	return colourCode().ReplaceAllString(string(file), "")
}

func drawMasthead(t *testing.T, dir, picture string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, "MASTHEAD.ANS"), []byte(picture), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestAHeadlineKeepsTheLettersThatCP437HasOnlyInLowerCase(t *testing.T) {
	for _, ext := range extensions() {
		page := publishedGazette(t, Gazette{Page: gazette.Page{Headline: "Zoë beats María, René and %ëë"}}, ext)
		if !strings.Contains(page, "ZOE BEATS MARIA, RENÉ AND /EE") {
			t.Errorf("gazette%s is\n%s", ext, page)
		}
	}
}

func TestTheSysopsMastheadIsPublishedAsTheDoorShowsIt(t *testing.T) {
	dir := t.TempDir()
	drawMasthead(t, dir, "\r\n\r\n\r\n\r\n|_| @ \x10 THE \x03 POST \x11")
	page := publishedGazette(t, Gazette{gazette.Page{Paper: "|04Red"}, dir}, ".ans")
	if !strings.Contains(page, "|_| @ > THE * POST <") || !strings.Contains(page, "!04Red") {
		t.Errorf("gazette.ans is\n%s", page)
	}
}

func TestANewMastheadIsNoticedInAnyLetterCase(t *testing.T) {
	files := bulletinDir{dir: t.TempDir(), artDir: t.TempDir()}
	before := files.stamp()
	drawMasthead(t, files.artDir, "THE POST")
	Equal(t, "the stamp changed", files.stamp() != before, true)
}
