package art

import (
	"slices"
	"strings"
	"testing"

	"galacticdynasty/gd/ansi"
)

func TestEveryFileIsNamedAndDiffers(t *testing.T) {
	files, err := builtIn.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]Name{}
	for _, file := range files {
		name := Name(strings.TrimSuffix(file.Name(), ".ans"))
		if !slices.Contains(Names, name) {
			t.Errorf("%s is not in Names, so gd check would pass over a sysop's", name)
		}
		if twin, taken := seen[string(Own(name))]; taken {
			t.Errorf("%s is the same picture as %s", name, twin)
		}
		seen[string(Own(name))] = name
	}
}

func TestPortraitsAreQuickOnASlowLine(t *testing.T) {
	for _, name := range portraits() {
		if size := len(Own(name)); size > 900 {
			t.Errorf("%s takes %d bytes", name, size)
		}
	}
}

func TestAnyNumberHasACrest(t *testing.T) {
	for n, want := range map[int]Name{-1: "crest1", 0: "crest1", 2: "crest2", Crests: "crest12", Crests + 1: "crest1"} {
		if got := Crest(n); got != want {
			t.Errorf("crest %d is %s, want %s", n, got, want)
		}
	}
	if first, last := CrestName(0), CrestName(Crests); first != "the Comet" || last != "the Kraken" {
		t.Errorf("the crests run from %s to %s", first, last)
	}
}

func TestCoronationLeavesRoomForTheCrest(t *testing.T) {
	picture, err := ansi.ParseArt(Own(Coronation))
	if err != nil {
		t.Fatal(err)
	}
	c := ansi.NewCanvas(false)
	picture.Draw(c, 0, CoronationRows)
	for y := CoronationCrestY; y < CoronationCrestY+CrestRows; y++ {
		for x := CoronationCrestX; x < CoronationCrestX+CrestColumns; x++ {
			cell := c.Cell(x, y)
			if _, back, _ := cell.Style.Decompose(); cell.Rune != ' ' || back.Hex() > 0 {
				t.Fatalf("the crest would hide row %d, column %d", y+1, x+1)
			}
		}
	}
}
