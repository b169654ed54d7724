package rivals

import (
	"slices"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

func TestEveryTemperHasWordsForEveryOccasion(t *testing.T) {
	long := &game.Empire{Name: strings.Repeat("W", game.MaxName), Ruler: game.Ruler{Name: "Casimir VIII"}}
	seen, occasions := map[uint32]bool{}, map[game.Occasion]bool{}
	for v, lines := range voices() {
		occasions[v.occasion] = true
		for _, line := range lines {
			filled := line.Fill(long, long, "999,999,999 credits")
			if seen[line.ID()] || len(filled) > 220 || strings.ContainsFunc(filled, func(r rune) bool { return r > 'z' || r == '\r' }) {
				t.Errorf("repeated, too long or not plain: %s", filled)
			}
			seen[line.ID()] = true
		}
	}
	if len(seen) < 250 || len(occasions) != 29 {
		t.Errorf("%d lines for %d occasions", len(seen), len(occasions))
	}
	for occasion := range occasions {
		for _, temper := range []game.Temper{game.Proud, game.Craven, game.Honourable, game.Sly, game.Cold} {
			if len(Lines(occasion, temper)) < 2 && (occasion != game.ItBetrayed || faithless[temper] > 0) {
				t.Errorf("the %s have too little to say on %s", temper, occasion)
			}
		}
	}
}

func TestTheLargestBoardHasEveryFaceAndNoNameTwice(t *testing.T) {
	dice, faces := game.NewDice(1, 1), map[string]bool{}
	var cast []game.Persona
	for n := range 54 {
		p := Cast(roles[n%6].character, true, cast, dice)
		if slices.ContainsFunc(cast, func(o game.Persona) bool { return o.Name == p.Name }) || p.Temper == game.Honourable && p.Faithless {
			t.Errorf("ruler %d is %+v", n, p)
		}
		cast, faces[p.Face] = append(cast, p), true
	}
	if len(faces) != 8 {
		t.Errorf("the faces are %v", faces)
	}
}
