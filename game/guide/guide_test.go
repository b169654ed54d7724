package guide

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

var update = flag.Bool("update", false, "rewrite docs/player.md")

func TestHelpTablesFitAScreen(t *testing.T) {
	for _, topic := range append(Topics(game.Classic()), Topics(game.NewDynasty())...) {
		for _, table := range topic.Tables {
			width := -2
			for column, head := range table.Head {
				widest := len(head)
				for _, row := range table.Rows {
					widest = max(widest, len(row[column]))
				}
				width += widest + 2
			}
			if width < 1 || width > 74 {
				t.Errorf("a table of %s is %d columns wide", topic.Title, width)
			}
		}
	}
}

// The guide is a fixed opening, and then the door's own help.
func TestPlayersGuideIsCurrent(t *testing.T) {
	const path, marker = "../../docs/player.md", "<!-- The rest is generated from the rules: go test ./game/guide -update -->\n"
	old, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	opening, _, _ := strings.Cut(string(old), marker)
	var guide strings.Builder
	guide.WriteString(opening + marker)
	for _, rules := range []*game.Rules{game.NewDynasty(), game.Classic()} {
		fmt.Fprintf(&guide, "\n## The %s rules\n", rules.Name)
		for _, topic := range Topics(rules) {
			fmt.Fprintf(&guide, "\n### %s\n", topic.Title)
			for _, paragraph := range topic.Text {
				guide.WriteString("\n" + wrapped(paragraph))
			}
			for _, table := range topic.Tables {
				fmt.Fprintf(&guide, "\n| %s |\n%s|\n", strings.Join(table.Head, " | "), strings.Repeat("|---", len(table.Head)))
				for _, row := range table.Rows {
					fmt.Fprintf(&guide, "| %s |\n", strings.Join(row, " | "))
				}
			}
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(guide.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if guide.String() != string(old) {
		t.Errorf("%s is out of date; run go test ./game/guide -update", path)
	}
}

func wrapped(paragraph string) (text string) {
	var line string
	for word := range strings.FieldsSeq(paragraph) {
		if len(line)+len(word) > 110 {
			text, line = text+strings.TrimSpace(line)+"\n", ""
		}
		line += word + " "
	}
	return text + strings.TrimSpace(line) + "\n"
}
