//go:build unix

package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func TestABoastStaysTextUntilTheSysopRemovesIt(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nname = 'Lone'\nbulletin_dir = 'out'\n")
	b.Found("Ada", "Orion")
	call := b.Resume(rig.Caller{Alias: "Ada"})
	call.Press("n", "today's Gazette")
	call.Press("g", "THE LEADERS")
	call.Press("b", "One boast is printed")
	call.Press("Behold |04 @CLS@ %UN <script>\r", "The editor has your boast")
	call.HangUp()

	b.Clock.Advance(24 * time.Hour)
	b.Run("maint")
	colours := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for name, page := range map[string]string{"gazette.ans": b.Read("out/gazette.ans"), "gazette.asc": b.Read("out/gazette.asc"),
		"--format ansi": b.Run("gazette", "--format", "ansi")} {
		rows := strings.Split(strings.TrimSuffix(colours.ReplaceAllString(page, ""), "\r\n"), "\r\n")
		if len(rows) != 23 || slices.ContainsFunc(rows, func(row string) bool { return len(row) > 79 }) {
			t.Errorf("%s does not fit a screen:\n%s", name, page)
		}
		if !strings.Contains(page, "Behold !04 aCLSa /UN <script>") || strings.ContainsAny(page, "|@") {
			t.Errorf("%s lacks the boast, or has a BBS code:\n%s", name, page)
		}
	}
	if page := b.Read("out/scores.html"); !strings.Contains(page, "%UN &lt;script&gt;") || strings.Contains(page, "<script") {
		t.Error("the web page lacks the boast as text")
	}
	sysopSays(t, b, 0, sysopWords("boast list"), "Behold")
	sysopSays(t, b, 0, sysopWords("boast remove 1"), "out of the Gazette")
	if all := b.Read("out/gazette.asc") + b.Read("out/gazette.ans") + b.Read("out/scores.html"); strings.Contains(all, "Behold") {
		t.Error("the removed boast is still published")
	}
	sysopSays(t, b, 0, sysopWords("gazette --ago 1"), "No. 1,")
	sysopSays(t, b, 2, sysopWords("gazette --format csv"), "text or ansi")
}

func TestClassicHasNoGazette(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nname = 'Lone'\nbulletin_dir = 'out'\n[game]\nrules = 'classic'\n")
	b.Run("maint")
	sysopSays(t, b, 1, sysopWords("gazette"), "has no Gazette")
	if strings.Contains(strings.Join(b.Files("out"), " "), "gazette") || strings.Contains(b.Read("out/scores.html"), "Gazette") {
		t.Error("classic publishes a Gazette")
	}
}
