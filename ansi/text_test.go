package ansi

import (
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestMarksTakeNoRoom(t *testing.T) {
	s := Good("+5 "+Strong("food")) + Drawn("██") + Spoken(" a turn")
	if Len(s) != 9 || Strip(s) != "+5 food a turn" {
		t.Errorf("%d cells, said as %q", Len(s), Strip(s))
	}
	if got := Strip(Left(Bad("Iron Reach"), 7)) + "|" + Strip(Right(Key("7"), 3)); got != "Iron ..|  7" {
		t.Errorf("fitted as %q", got)
	}
}

func TestWrapCarriesColourAcrossLines(t *testing.T) {
	lines := Wrap(8, "so "+Bad("many were lost")+" ok\nunbreakableword", "")
	var said []string
	for _, line := range lines {
		said = append(said, Strip(line))
	}
	if want := []string{"so many", "were", "lost ok", "unbreaka", "bleword", ""}; !slices.Equal(said, want) {
		t.Fatalf("wrapped as %q", said)
	}
	c := NewCanvas(false)
	c.Lines(Rect{W: 8, H: 3}, lines...)
	for x, want := range map[int]tcell.Color{0: tcell.ColorRed, 5: tcell.ColorDefault} {
		if got, _, _ := c.Cell(x, 2).Style.Decompose(); got != want {
			t.Errorf("column %d is %v, want %v", x, got, want)
		}
	}
}
