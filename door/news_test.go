package door

import (
	"slices"
	"strings"
	"testing"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// litNews returns the lines of a caller's news in which their empire's name is lit, with stars around it there.
func litNews(b *board, alias string) (lit []string) {
	c := b.call(alias, false)
	for _, line := range c.news().(*widget.Text).Body {
		if starred := strings.ReplaceAll(line, ansi.Strong(c.empire.Name), "*"+c.empire.Name+"*"); starred != line {
			lit = append(lit, ansi.Strip(starred))
		}
	}
	return lit
}

func TestTheNewsLightsAnEmpireOnlyWhereItIsMeant(t *testing.T) {
	home, away := sealedLeague(t)
	victim, traitor := home.grow("Nova", "e", 10), away.grow("Rex", "e", 10)
	home.grow("Kit", "Green Fleet", 10)
	home.roundTrip(away)
	victim.ref.Node, traitor.ref.Node = 1, 2
	traitor.do(game.Propose{To: victim.ref})
	away.roundTrip(home)
	victim.do(game.AnswerTreaty{From: traitor.ref, Accept: true})
	home.roundTrip(away)
	traitor.do(game.BreakTreaty{With: victim.ref})
	away.roundTrip(home)

	want := []string{
		"e breaks its word to *e*.",
		"e and *e* sign a non-aggression pact.",
		"The sysop changed *e*: a gift.",
		"*e* claims its place among the stars.",
	}
	if got := litNews(home, "Nova"); !slices.Equal(got, want) {
		t.Errorf("the victim sees %q, want %q", got, want)
	}
	if got := litNews(away, "Rex")[0]; got != "*e* breaks its word to e." {
		t.Errorf("the traitor sees %q", got)
	}
}
