package game

import "testing"

func TestARulerIsNumberedAfterNamesakes(t *testing.T) {
	b := newTable(t, Dynasty())
	e := b.found("Vega")
	e.Ruler.Name, e.Ruler.Given = "Anna I", "Anna"
	for _, c := range [][2]string{{"Anna Lise", "Anna Lise I"}, {"Anna", "Anna II"}, {"Anna Lise", "Anna Lise II"}} {
		e.Ruler.Age, e.Heirs[0].Name = b.Rules.Court.OldAge, c[0]
		b.do(e, NameHeir{})
		b.do(e, Retire{})
		equal(t, "ruler", e.Ruler.Name, c[1])
	}
}

func TestAMatterThatWouldChangeAnHeirLapsesWhenTheCrownPasses(t *testing.T) {
	for _, c := range []struct {
		upshot Upshot
		lapses bool
	}{{Upshot{Fate: HeirLeaves}, true}, {Upshot{Heir: Makeover{Years: 10}}, true}, {Upshot{Renown: 5}, false}} {
		b := newTable(t, NewDynasty())
		e := b.found("Vega")
		e.Ruler.Age = b.Rules.Court.OldAge
		b.do(e, Convene{&Matter{ID: "tape", Title: "A tape measure", Heir: e.Heirs[0].Name,
			Options: []Option{{}, {Chance: 50, Won: &Upshot{}, Lost: &c.upshot}}}})
		b.do(e, NameHeir{})
		told := len(b.do(e, Retire{}).Notices) > 1
		equal(t, "lapsed, told, and drawn again", [...]bool{e.Council.Matter == nil, told, b.CouncilDue(e)}, [...]bool{c.lapses, c.lapses, false})
	}
}
