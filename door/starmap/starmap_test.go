package starmap

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game/frontier"
)

func eachWar(t *testing.T, check func(*testing.T, *frontier.View)) {
	for _, sides := range []int{3, 6, 7, 10, 13, 20} {
		for seed := range uint64(6) {
			t.Run(fmt.Sprintf("%d sides, seed %d", sides, seed), func(t *testing.T) { check(t, war(sides, seed, 20*int(seed))) })
		}
	}
}

func (p *Picture) row(y int) string {
	var row []rune
	for _, cell := range p[y] {
		row = append(row, cell.Rune)
	}
	return string(row)
}

func TestEverySystemShowsItsNameHolderAndBesiegerInSafeCharacters(t *testing.T) {
	eachWar(t, func(t *testing.T, v *frontier.View) {
		p, ascii := Draw(v, Options{Cursor: 2, Target: 3, Ruler: 1}), ASCII(v)
		for _, sys := range v.Systems {
			left, right := span(&sys)
			if got := string([]rune(p.row(sys.Y))[left+2 : right]); !strings.EqualFold(got, sys.Name) {
				t.Errorf("%s is shown as %q", sys.Name, got)
			}
			if look := lookOf(v, sys.Holder); sys.Holder != 0 && (p[sys.Y][left].Rune != look.Mark || rune(ascii[sys.Y][left]) != look.Letter) {
				t.Errorf("%s lacks its holder's mark", sys.Name)
			}
			near := p.row(min(sys.Y+1, Height-1)) + p.row(max(sys.Y-1, 0))
			if sys.Besieged() && !strings.Contains(near, "!"+string(lookOf(v, sys.Besieger).Mark)+"!") {
				t.Errorf("%s lacks its besieger's mark", sys.Name)
			}
		}
		for y := range p {
			for _, cell := range p[y] {
				if b, ok := charmap.CodePage437.EncodeRune(cell.Rune); !ok || b < ' ' || b == 0x7F || b == 0xFF || cell.Back > silver {
					t.Fatalf("%+v is not safe", cell)
				}
			}
			if strings.ContainsFunc(ascii[y], func(r rune) bool { return r > '~' }) {
				t.Errorf("%q is not ASCII", ascii[y])
			}
		}
	})
}

func TestALaneIsDrawnJustWhereThereIsOne(t *testing.T) {
	eachWar(t, func(t *testing.T, v *frontier.View) {
		p := Draw(v, Options{})
		for _, a := range v.Systems {
			for _, b := range v.Systems {
				x, y := (a.X+b.X)/2, a.Y+1
				if a.Y == b.Y && b.X-a.X == 13 {
					y = a.Y
				} else if b.Y <= a.Y || b.Y > a.Y+3 || abs(a.X-b.X) > 7 {
					continue
				}
				drawn := strings.ContainsAny(string([]rune(p.row(y))[x-1:x+2]), `─└┐┌┘/\`)
				joined := slices.Contains(a.Lanes, b.ID)
				if drawn != joined {
					t.Errorf("from %s to %s: drawn %v, joined %v\n%s", a.Name, b.Name, drawn, joined, p.row(y))
				}
			}
		}
	})
}

func TestThePictureLeavesBytesForThePanel(t *testing.T) {
	eachWar(t, func(t *testing.T, v *frontier.View) {
		for charset, most := range map[ansi.Charset]int{ansi.CP437: 2400, ansi.UTF8: 2700} {
			frames := sent(t, charset, Draw(v, Options{Cursor: 1, Target: 3, Ruler: 1}), Draw(v, Options{Cursor: 2, Target: 3, Ruler: 1}))
			if len(frames[0]) > most || len(frames[1]) > 160 {
				t.Errorf("character set %d: %d bytes to draw, and %d to move", charset, len(frames[0]), len(frames[1]))
			}
		}
	})
}

func TestArrowsReachEverySystem(t *testing.T) {
	eachWar(t, func(t *testing.T, v *frontier.View) {
		reached, queue := map[int]bool{1: true}, []int{1}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, d := range []Direction{Up, Down, Left, Right} {
				from, to := v.System(queue[0]), v.System(Toward(v, queue[0], d))
				if to != from && (to.X-from.X)*d.dx+(to.Y-from.Y)*d.dy <= 0 {
					t.Errorf("%v leads from %s to %s", d, from.Name, to.Name)
				}
				if !reached[to.ID] {
					reached[to.ID], queue = true, append(queue, to.ID)
				}
			}
		}
		if len(reached) != len(v.Systems) {
			t.Errorf("%d of %d are reached", len(reached), len(v.Systems))
		}
	})
}

func TestTwentySidesDifferWithoutColour(t *testing.T) {
	marks, letters := map[rune]bool{}, map[rune]bool{}
	for look := range 20 {
		marks[Style(look).Mark], letters[Style(look).Letter] = true, true
	}
	if len(marks) != 20 || len(letters) != 20 {
		t.Errorf("there are %d marks and %d letters", len(marks), len(letters))
	}
	if n := ansi.Len(Legend()); n > Width {
		t.Errorf("the legend takes %d cells", n)
	}
}
