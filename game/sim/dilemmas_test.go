package sim

import (
	"testing"

	"galacticdynasty/gd/game/council"
)

func TestTheSampleHasRealmsForEveryDilemma(t *testing.T) {
	realms := Realms(3, ReportedSeed)
	for _, d := range Dilemmas(council.BuiltIn()) {
		if d.Weigh(realms, 1).Realms == 0 {
			t.Errorf("%s arises in no simulated realm; add the trouble that it needs to realms.go", d.Name)
		}
	}
}

// A sample this small can show only a gross fault. The slow test holds every dilemma to the full measure.
func TestNoAnswerIsBestInEveryRealmOfASmallSample(t *testing.T) {
	const realms, oneIn = 24, 6
	for i, d := range Dilemmas(council.BuiltIn()) {
		if i%oneIn != 0 {
			continue
		}
		v := d.Weigh(someRealms(), realms)
		for answer, share := range v.Best {
			if v.Realms == realms && share > 90 {
				t.Errorf("answer %d is nearly always best: %v", answer+1, v)
			}
		}
	}
}

func TestADilemmaWithAPlainlyBetterAnswerIsFoundOut(t *testing.T) {
	book, mistakes := council.Book{}.With([]council.File{{Name: "bait.toml", Text: `
[bait]
title = "Bait"
speaker = "envoy"
text = "One of these comes back with a bill."
default = 1
answer = [{label = "Take", effects = ["reputation -1", "credits +20%", "next bill in 2 days"], after = "Taken."},
  {label = "Leave", effects = ["reputation -1"], after = "Left."}]

[bill]
title = "The bill"
speaker = "envoy"
text = "Here it is."
sequel = true
default = 1
answer = [{label = "Pay", effects = ["credits -90%"], after = "Paid."}, {label = "Haggle", effects = ["credits -1%"], after = "Paid."}]`}})
	if len(mistakes) > 0 {
		t.Fatal(mistakes[0])
	}
	for _, d := range Dilemmas(book) {
		if v := d.Weigh(someRealms(), 30); v.Real() || v.Best[1] < 75 {
			t.Errorf("the second answer should be best in most realms: %v", v)
		}
	}
}
