package council

import (
	"strings"
	"testing"
)

const sound = `# A comment that mentions speaker and credits -20%
[toll]
title = "The toll"
speaker = "treasurer"
when = ["not protected", "tax>=10"]
text = "The ferrymen of {world} want a toll."
default = 2

[[toll.answer]]
label = "Pay"
effects = ["credits -20%"]
after = "They bow."

[[toll.answer]]
label = "Swim"
chance = 50
win.after = "It is bracing."
lose.effects = ["approval -3 for 2 days"]
lose.after = "It is cold."
`

func TestAMistakeIsNamedWithItsLineAndSparesTheRest(t *testing.T) {
	for _, c := range []struct {
		was, is string
		line    int
		says    string
	}{
		{`"treasurer"`, `"cook"`, 4, "must be one of chancellor"},
		{`tax>=10`, `taxes > 10`, 5, "taxes is not a fact"},
		{`tax>=10`, `ruler is tall`, 5, "no virtue or flaw"},
		{`{world}`, `{planet}`, 6, "{planet} is not a placeholder"},
		{`{world}`, `{world`, 6, "unpaired"},
		{`a toll.`, `a 橋.`, 6, "not on every terminal"},
		{`a toll.`, `C:\bbs.`, 6, `control character '\b'; take it out, or write \\ for`},
		{`It is cold.`, `It is \u001b[36mcold.`, 19, "after has the control character"},
		{`a toll.`, strings.Repeat("{empire} ", 20), 6, "there is room for 340"},
		{`default = 2`, `default = 3`, 7, "from 1 to 2"},
		{`default = 2`, `default = "2"`, 7, "default has the wrong kind of value"},
		{`default = 2`, ``, 2, "from 1 to 2"},
		{`default = 2`, "default = 2\nweight = 0", 8, "from 1 to 1000"},
		{`default = 2`, "default = 2\nsequel\t= 'yes'", 8, "true or false"},
		{`chance = 50`, `chance=0.5`, 16, "a whole number"},
		{`["approval -3 for 2 days"]`, `"approval -3 for 2 days"`, 18, "a list needs [brackets]"},
		{`["credits -20%"]`, `["credits 20%"]`, 11, "with a + or a -"},
		{`label = "Pay"`, `lable = "Pay"`, 10, "lable is not a key"},
		{`["credits -20%"]`, `["credits -20"]`, 11, "need a % sign"},
		{`["credits -20%"]`, `["credits -2000%"]`, 11, "from -300 to +300"},
		{`["credits -20%"]`, `["credits +20%"]`, 9, "costs nothing"},
		{`["credits -20%"]`, `"credits -20%"`, 11, "a list needs [brackets]"},
		{`["credits -20%"]`, `["credits -20%", "next ferry in 2 days"]`, 2, "leads to ferry"},
		{`after = "They bow."`, ``, 9, "after is missing"},
		{`chance = 50`, `chance = 100`, 14, "from 1 to 99"},
		{`default = 2`, "default = 2\nsequel = true", 2, "no sound dilemma leads to it"},
	} {
		text := strings.Replace(sound, c.was, c.is, 1) + strings.ReplaceAll(sound, "[toll", "[other")
		book, mistakes := Book{}.With([]File{{"ours.toml", text}})
		if len(book) != 1 || len(mistakes) != 1 || mistakes[0].Line != c.line || !strings.Contains(mistakes[0].Problem, c.says) {
			t.Errorf("with %s: %d dilemmas and %v; want line %d and %q", c.is, len(book), mistakes, c.line, c.says)
		}
	}
}

func TestAWordProcessorsPunctuationIsRead(t *testing.T) {
	text := strings.NewReplacer("want a", "\u2018want\u2019\ta", `"credits -20%"`, "\"Credits \u201320 %\"").Replace(sound)
	book, mistakes := Book{}.With([]File{{"ours.toml", text}})
	if len(mistakes) > 0 || book[0].text != "The ferrymen of {world} 'want' a toll." {
		t.Errorf("got %v and %v", book, mistakes)
	}
}

func TestPastedTextAndACapitalSpeakerAreRead(t *testing.T) {
	text := strings.NewReplacer("title =", "title\u00a0=", "The toll", "Zoe\u0308's toll", `"treasurer"`, `"Treasurer"`).Replace(sound)
	book, mistakes := Book{}.With([]File{{"ours.toml", text}})
	if len(mistakes) > 0 || book[0].title != "Zo\u00eb's toll" || book[0].speaker != "treasurer" {
		t.Errorf("got %v and %v", book, mistakes)
	}
}

func TestSignsAreReadHoweverTheyAreTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"credits \u221220%": "credits -20%", "credits \u201420%": "credits -20%", "ore + 5 %": "ore +5%", "tax \u2265 10": "tax >= 10",
	} {
		if got := tidy(typed); got != want {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}

func TestAFlagThatNothingSetsIsDoubted(t *testing.T) {
	text := strings.NewReplacer(`"tax>=10"`, `"not flag paid", "flag pade"`,
		`["credits -20%"`, `["credits -20%", "flag paid"`).Replace(sound)
	book, _ := BuiltIn().With([]File{{"ours.toml", strings.ReplaceAll(text, "[toll", "[our-toll")}})
	if doubts := book.UnsetFlags(); len(doubts) != 1 || !strings.Contains(doubts[0].Problem, "flag pade") {
		t.Errorf("got %v", doubts)
	}
}
