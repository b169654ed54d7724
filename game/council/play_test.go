package council

import (
	"slices"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

// put convenes the council on the sound dilemma, with other effects for its first answer.
func put(t *testing.T, r *Realm, effects string, dice *game.Dice) {
	t.Helper()
	text := strings.NewReplacer(`["credits -20%"]`, effects, `"not protected", `, "", "default = 2", "default = 1").Replace(sound)
	book, mistakes := Book{}.With([]File{{"ours.toml", text}})
	if len(mistakes) > 0 {
		t.Fatal(mistakes)
	}
	do(t, r, game.Convene{Matter: book.Draw(r, nil, dice)}, dice)
}

func nextDay(r *Realm, dice *game.Dice) game.Effects { return r.Dawn(dice, (r.Board.Day + 1).Date()) }

func TestWhatARealmLacksItPaysFromIncome(t *testing.T) {
	dice := game.NewDice(1, 1)
	r := newRealm(t, dice)
	e := r.Empire
	e.Ore, e.Credits, e.Bank = 40, 5000, 3000
	put(t, r, `["ore -20%", "troops +10%"]`, dice) // a day's income is 120,000
	before := r.Rules.Score(e)
	ruling := do(t, r, game.Decide{Matter: "toll"}, dice).Notices[0].Ruling
	want := []game.Change{{Text: "-20,000 credits", Tone: game.Bad}, {Text: "-40 ore", Tone: game.Bad}, {Text: "+120 troops", Tone: game.Good}}
	if !slices.Equal(ruling.Changes, want) || e.Ore+e.Credits+e.Bank != 0 || e.Troops != 320 || e.Council.Arrears != 12_000 {
		t.Fatalf("told %v, and left %+v with arrears of %d", ruling.Changes, e.Holdings, e.Council.Arrears)
	}
	if lost := before - r.Rules.Score(e); lost < 12 {
		t.Errorf("the score fell by only %d, so arrears do not count against it", lost)
	}
	var paid int64
	for e.TurnsLeft > 0 {
		paid += do(t, r, game.EndTurn{}, dice).Ledger.Instalment
	}
	if paid != 12_000 || e.Council.Arrears != 0 || e.Bank != 0 {
		t.Errorf("paid %d, leaving arrears of %d and %d in the bank", paid, e.Council.Arrears, e.Bank)
	}
}

func TestAnAbsentRulerTakesOneDefaultAndItsBoonEnds(t *testing.T) {
	dice := game.NewDice(1, 1)
	r := newRealm(t, dice)
	put(t, r, `["ship cost +10% for 2 days"]`, dice)
	var costs []int64
	rulings := 0
	for range 4 {
		for _, n := range nextDay(r, dice).Notices {
			rulings += int(yes(n.Ruling != nil))
		}
		costs = append(costs, r.Rules.Perks(r.Empire)[game.OnShip])
	}
	if rulings != 1 || !slices.Equal(costs, []int64{10, 10, 0, 0}) {
		t.Errorf("%d rulings, and the boon ran %v", rulings, costs)
	}
}

func TestAbdicatingDrawsNoSecondDilemma(t *testing.T) {
	dice := game.NewDice(1, 1)
	r := newRealm(t, dice)
	put(t, r, `["credits -5%"]`, dice)
	legacy := r.Empire.Legacy()
	do(t, r, game.Abdicate{}, dice)
	again, _, err := r.FoundAfter(&legacy, "Vega Again", dice, noon)
	if err != nil || r.CouncilDue(again) {
		t.Errorf("the council sits again (%v)", err)
	}
}

func TestAnswersChangeTheCourt(t *testing.T) {
	dice := game.NewDice(1, 1)
	r := newRealm(t, dice)
	e := r.Empire
	put(t, r, `["heir becomes cruel", "heir is crowned"]`, dice)
	heir := e.Council.Matter.Heir
	do(t, r, game.Decide{Matter: "toll"}, dice)
	if _, flaw := r.Rules.Court.Traits(e.Ruler); e.Ruler.Given != heir || flaw.Name != "Cruel" || len(e.Chronicle) != 1 {
		t.Errorf("%s should reign, cruelly: %+v", heir, e.Ruler)
	}
}

func TestAChainReturnsOnItsDayWithTheSameNames(t *testing.T) {
	dice := game.NewDice(1, 1)
	r := newRealm(t, dice)
	r.Empire.TotalTurns, r.Empire.Food, r.Empire.Planets.Food = 15, 0, 0
	first := BuiltIn().find("empty-silos").Put(r, nil)
	do(t, r, game.Convene{Matter: first}, dice)
	do(t, r, game.Decide{Matter: first.ID, Option: 1}, dice)
	for day := 1; day <= 3; day++ {
		nextDay(r, dice)
		m := BuiltIn().Draw(r, nil, dice)
		if returned := m.ID == "factors-return"; returned != (day == 3) || returned && !strings.Contains(m.Text, cast(first.Cast).name("world")) {
			t.Errorf("day %d brought %s: %s", day, m.ID, m.Text)
		}
	}
}
