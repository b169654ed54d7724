package sim

import (
	"fmt"
	"slices"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/ceiling"
)

// These tests prove that a league's audit does not accuse honest play. They allow none of the audit's spare day.

// safeShare is the most of the ceiling that any play may reach, in percent.
const safeShare = 33

// A ceilingCase is a kind of season.
type ceilingCase struct {
	name        string
	rules       func() *game.Rules
	days        int64
	turnsPerDay []int64 // each for an equal part of the season
}

func ceilingCases(days int64) []ceilingCase {
	return []ceilingCase{
		{"a new season", game.NewDynasty, days, []int64{15}},
		{"a season that 1.0.0 began", game.Dynasty, days, []int64{15}},
		{"one turn a day", game.NewDynasty, days, []int64{1}},
		{"turns cut", game.NewDynasty, days / 2, []int64{60, 5}},
		{"turns raised", game.NewDynasty, days / 2, []int64{5, 60}},
	}
}

// peak is the nearest that play has come to the ceiling.
type peak struct {
	share float64
	where string
}

func (p *peak) note(r *game.Rules, span ceiling.Span, e *game.Empire) {
	highest := ceiling.Score(r, span)
	amount := max(r.Score(e), ceiling.Worth(r, e.Forces.Plus(e.Away())))
	if share := 100 * float64(amount) / float64(highest); share > p.share {
		*p = peak{share, fmt.Sprintf("%s on day %d, with %d of %d", e.Name, span.Days, amount, highest)}
	}
}

func checkPeaks(t *testing.T, name string, peaks []peak) {
	t.Helper()
	top := slices.MaxFunc(peaks, func(a, b peak) int { return int(1000 * (a.share - b.share)) })
	t.Logf("%s: %.1f%% of the ceiling, by %s", name, top.share, top.where)
	if top.share > safeShare || top.share == 0 {
		t.Errorf("%s should come to at most %d%%", name, safeShare)
	}
}

// watch has a board follow the case's turns a day, and note each dawn's scores against the day before's ceiling.
// It returns the function that does so for the last day.
func (c ceilingCase) watch(s *season, p *peak) (finish func()) {
	var days, mostTurns int64
	finish = func() {
		for _, e := range s.state.Empires.All() {
			p.note(s.state.Rules, ceiling.Span{Days: days, Turns: days * mostTurns}, e)
		}
	}
	s.atDawn = func() {
		finish()
		days, mostTurns = days+1, max(mostTurns, s.state.Rules.TurnsPerDay)
		s.state.Rules.TurnsPerDay = c.turnsPerDay[min(days, c.days-1)*int64(len(c.turnsPerDay))/c.days]
	}
	return finish
}

func (c ceilingCase) config() Config {
	rules := c.rules()
	rules.Season.Days, rules.TurnsPerDay, rules.TurnsInProtection = c.days, c.turnsPerDay[0], 0
	return Config{Rules: rules, Strategies: bot.Characters()}
}

// playBoard has every strategy play all its turns, beside a latecomer and each of the abuses that the rules allow.
func (c ceilingCase) playBoard(seed uint64) (p peak) {
	cfg := c.config()
	s := emptySeason(cfg.Rules, seed)
	for _, character := range cfg.Strategies {
		s.add(character.Name, character)
	}
	s.add("latecomer", cfg.Strategies[seed%uint64(len(cfg.Strategies))]).joins = c.days / 3
	for i, cheat := range Cheats() {
		base := cfg.Strategies[slices.IndexFunc(cfg.Strategies, func(c bot.Character) bool { return c.Name == cheat.Base })]
		cheat.arrange(s.add(fmt.Sprint("abuser ", i), base), s.add(fmt.Sprint("second ", i), base))
	}
	finish := c.watch(s, &p)
	s.play()
	finish()
	return p
}

// playFedLeague has a board of keen rulers give another all the aid that they may, and lie open to its raids.
func (c ceilingCase) playFedLeague(seed uint64) (p peak) {
	cfg, plans := c.config(), boardsWithAFriend(true)[:3]
	var finish func()
	plans[0].arrange = func(s *season) { finish = c.watch(s, &p) }
	cfg.playLeague(plans, seed)
	finish()
	return p
}

func proveDynastyCeiling(t *testing.T, cases []ceilingCase, seeds int) {
	t.Helper()
	for _, c := range cases {
		checkPeaks(t, c.name, PlaySeeds(seeds, ReportedSeed, c.playBoard))
		if c.rules().Frontier != nil {
			checkPeaks(t, c.name+", in a league with gifts of aid", PlaySeeds(seeds, ReportedSeed, c.playFedLeague))
		}
	}
}

func TestHonestPlayStaysFarBelowTheCeiling(t *testing.T) {
	proveDynastyCeiling(t, ceilingCases(12), 1)
}

// playClassic has empires grow as fast as people are born. The first few also attack the most populous every turn.
// The computers cannot play these rules.
func playClassic(seed uint64, turnsPerDay, days int64, empires, raiders int) (p peak) {
	r := game.Classic()
	r.TurnsPerDay, r.TurnsInProtection = turnsPerDay, 0
	s := emptySeason(r, seed)
	for i := range empires {
		s.add(fmt.Sprint("Empire ", i), bot.Character{}).found()
	}
	for day := range days {
		s.state.Dawn(s.dice, opening.AddDate(0, 0, int(day)))
		for i, st := range s.seats {
			for st.Empire.TurnsLeft > 0 {
				playClassicTurn(s, st.Empire, i < raiders)
			}
			p.note(r, ceiling.Span{Days: day + 1, Turns: (day + 1) * turnsPerDay, Empires: int64(empires)}, st.Empire)
		}
	}
	return p
}

func playClassicTurn(s *season, e *game.Empire, raids bool) {
	do := func(a game.Action) { _, _ = s.state.Apply(e, a, s.dice, opening) } // what it cannot afford is refused
	colonise := func(kind game.PlanetKind, wanted int64) {
		do(game.Colonise{Kind: kind, Count: min(wanted-*e.Planets.At(kind), s.state.CanColonise(e, kind))})
	}
	do(game.SetOrders{Orders: game.Orders{Wages: 0, Food: 100}})
	if others := slices.DeleteFunc(slices.Clone(s.state.Empires.All()), func(o *game.Empire) bool { return o == e }); raids {
		prey := slices.MaxFunc(others, func(a, b *game.Empire) int { return int(a.People - b.People) })
		do(game.Buy{Item: game.Troops, Count: 1})
		do(game.Attack{Target: prey.Ref(), Forces: e.CanSend()})
	}
	colonise(game.FoodPlanet, e.People/100+1)
	colonise(game.UrbanPlanet, e.People/50+1)
	do(game.Buy{Item: game.Generals, Count: s.state.CanBuy(e, game.Generals) / 2}) // they score, and stay when unpaid
	do(game.EndTurn{})
}

func proveClassicCeiling(t *testing.T, seeds int) {
	t.Helper()
	for _, turnsPerDay := range []int64{1, 15, 50} {
		for _, board := range [][2]int{{1, 0}, {2, 2}, {6, 1}, {6, 6}, {20, 20}} {
			checkPeaks(t, fmt.Sprintf("%d turns a day, %d empires, %d raiders", turnsPerDay, board[0], board[1]),
				PlaySeeds(seeds, ReportedSeed, func(seed uint64) peak { return playClassic(seed, turnsPerDay, 12, board[0], board[1]) }))
		}
	}
}

func TestClassicPlayStaysFarBelowTheCeiling(t *testing.T) { proveClassicCeiling(t, 1) }
