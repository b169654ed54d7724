package council

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func newRealm(t *testing.T, dice *game.Dice) *Realm {
	t.Helper()
	today := game.DayOf(noon)
	s := &game.State{Rules: game.NewDynasty(), Board: &game.BoardState{Day: today - 1, FirstDay: today}, Empires: &game.Roster{}}
	s.Dawn(dice, noon)
	r := &Realm{State: s}
	for _, name := range []string{"Umbra", "Vega"} {
		var err error
		if r.Empire, _, err = s.Found(name, dice, noon); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

// anyRealm returns a realm in which every fact has a value that play can give it.
func anyRealm(t *testing.T, dice *game.Dice, flags []string) *Realm {
	t.Helper()
	r := newRealm(t, dice)
	e, b, other := r.Empire, r.Board, r.Empires.All()[0].Ref()
	some := func(most int64) int64 { return dice.Roll(0, most) >> dice.Roll(0, 3) * yes(dice.Chance(75)) }
	age := dice.Roll(0, 29)
	b.FirstDay -= game.Day(age)
	e.TotalTurns = 15 * (age - some(age))
	for _, p := range r.Rules.Planets {
		*e.Planets.At(p.Kind) += some(4 + 4*age)
	}
	e.People = 50 * e.Planets.Urban
	for _, item := range []game.Item{game.Troops, game.Generals, game.Fighters, game.Stations, game.Spies,
		game.Food, game.Credits, game.Ore, game.Sprockets} {
		*e.At(item) = some(2*r.DayIncome()) / r.Rules.UsualPrice(item)
	}
	saved, borrowed := some(r.DayIncome()), some(r.DayIncome())
	e.Bank, e.Science, e.Ship = saved-borrowed, some(r.DayIncome()/50), min(some(200), 100)
	e.TaxRate, e.Approval, e.Reputation = dice.Roll(0, 60), dice.Roll(10, 100), dice.Roll(0, 100)
	e.Ruler.Age, e.Ruler.Turns, e.Heirs[0].Named = dice.Roll(20, 80), some(150), dice.Chance(50)
	e.Advances, e.Chronicle = []int{0, 4, 8, 12, 1, 5, 9, 13}[:some(8)], slices.Repeat([]game.Ruler{{Name: "Rhea I"}}, int(some(5)))
	e.Grudges = slices.Repeat(game.Feuds{{With: other, Day: b.Day}}, int(some(4)))
	e.Victories = slices.Repeat(game.Feuds{{With: other, Day: b.Day}}, int(some(4)))
	e.Treaties = slices.Repeat([]game.Treaty{{With: game.Ref{ID: 9, Name: "Lyra"}, Stage: game.InForce}}, int(some(3)))
	e.Fleets, e.Front.Crowns, e.Front.Account.Taken.Troops = make([]game.Fleet, some(2)), some(300), some(r.DayIncome()/50)
	b.MiddleScore, b.NearWinner = r.Rules.Score(e)*dice.Roll(40, 220)/100, []game.Ref{{}, other, e.Ref()}[dice.Roll(0, 2)]
	for i := range b.Market {
		b.Market[i].Open = r.Rules.Market.Goods[i].Price * dice.Roll(60, 160) / 100
	}
	place := func() string { return strings.Repeat("Mizar", int(dice.Roll(0, 1))) }
	e.Council.Front = game.FrontBrief{Systems: some(12), Oldest: place(), Won: place(), Lost: place(), Relieved: place(),
		Besieged: place(), Besieging: place(), Building: place(), Built: place()}
	e.Council.Flags = slices.DeleteFunc(slices.Clone(flags), func(string) bool { return dice.Chance(50) })
	return r
}

func do(t *testing.T, r *Realm, a game.Action, dice *game.Dice) game.Effects {
	t.Helper()
	fx, err := r.Apply(r.Empire, a, dice, noon)
	if err != nil {
		t.Fatalf("%T: %v", a, err)
	}
	return fx
}

func TestBuiltInDilemmasHaveNoMistakes(t *testing.T) {
	_, mistakes := Book{}.With(builtInFiles())
	for _, m := range mistakes {
		t.Error(m)
	}
}

func TestTheIndexAgreesWithTheParser(t *testing.T) {
	parsed, _ := Book{}.With(builtInFiles())
	listed := BuiltIn()
	if len(listed) != len(parsed) {
		t.Fatalf("%d dilemmas are listed, and %d parsed", len(listed), len(parsed))
	}
	describe := func(entry, whole *Dilemma) string {
		return fmt.Sprintln(entry.ID, entry.File, entry.Line, entry.weight, entry.sequel, whole.text, len(whole.when), len(whole.answers))
	}
	for i, d := range listed {
		if got, want := describe(d, d.whole()), describe(parsed[i], parsed[i]); got != want {
			t.Errorf("listed as %sparsed as %s", got, want)
		}
	}
}

// A sequel counts as reached only through an answer that leads to it, and a flag only once an answer has raised it.
func TestEveryDilemmaAndAnswerIsReached(t *testing.T) {
	book, dice := BuiltIn(), game.NewDice(1, 1)
	reached := map[string]bool{}
	var flags []string
	var sequels []game.Sequel
	for round := 0; round < 20_000 && len(reached) < len(book); round++ {
		r := anyRealm(t, dice, flags)
		for _, q := range sequels {
			q.Cast = slices.DeleteFunc(slices.Clone(q.Cast), func(role game.Casting) bool { return role.Part == "heir" })
			r.Empire.Council.Sequels = append(r.Empire.Council.Sequels, game.Sequel{ID: q.ID, Due: r.Board.Day, Cast: q.Cast})
		}
		for id := range reached {
			r.Empire.Council.Met = append(r.Empire.Council.Met, game.Mark{ID: id, Day: r.Board.Day - 1})
		}
		m := book.Draw(r, nil, dice)
		if m == nil {
			continue
		}
		reached[m.ID] = true
		do(t, r, game.Convene{Matter: m}, dice)
		r.Empire.Council.Sequels = nil
		for _, after := range everyEnding(t, r, dice) {
			flags = slices.Compact(slices.Sorted(slices.Values(append(flags, after.Council.Flags...))))
			sequels = append(sequels, after.Council.Sequels...)
		}
	}
	for _, d := range book {
		if !reached[d.ID] {
			t.Errorf("%s, line %d: no realm meets %s", d.File, d.Line, d.ID)
		}
	}
}

// everyEnding gives each answer, and each gamble until it has gone both ways. It returns the empires that result.
func everyEnding(t *testing.T, r *Realm, dice *game.Dice) (endings []*game.Empire) {
	t.Helper()
	m := r.Empire.Council.Matter
	for i, o := range m.Options {
		for told := map[game.Tone]bool{}; len(told) < 1+int(yes(o.Chance > 0)); {
			after := &Realm{r.State, r.Empire.Clone()}
			ruling := last(do(t, after, game.Decide{Matter: m.ID, Option: i}, dice).Notices).Ruling
			told[ruling.Luck], endings = true, append(endings, after.Empire)
			if ruling.Aftermath == "" || strings.ContainsAny(m.Title+m.Text+o.Label+ruling.Aftermath, "{}") {
				t.Errorf("%s, answer %d: badly worded: %+v", m.ID, i+1, ruling)
			}
			before := r.Empire.Clone()
			before.Council.Matter = nil
			if ruling.Luck == game.Neutral && reflect.DeepEqual(before, after.Empire) {
				t.Errorf("%s, answer %d changes nothing", m.ID, i+1)
			}
		}
	}
	return endings
}
