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
