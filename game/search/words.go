package search

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/sim"
	"galacticdynasty/gd/game/text"
)

// Describe tells a plan in sentences, as one would to another caller.
func Describe(r *game.Rules, p *sim.Plan) []string {
	t := &teller{rules: r, Plan: p}
	t.tellRealm()
	t.tellArms()
	t.tellMap()
	t.tellTricks()
	return t.words
}

type teller struct {
	*sim.Plan
	rules *game.Rules
	words []string
}

func (t *teller) say(format string, args ...any) {
	t.words = append(t.words, fmt.Sprintf(format, args...))
}

func (t *teller) sayIf(holds bool, sentence string) {
	if holds {
		t.words = append(t.words, sentence)
	}
}

// turns is what follows "every" or "the last".
func turns(n int64) string { return strings.TrimPrefix(text.Count(n, "turn", "turns"), "1 ") }

// shares writes the parts of a whole as percentages.
func shares(names []string, parts []int64, none string) string {
	var total int64
	for _, part := range parts {
		total += part
	}
	var words []string
	for i, part := range parts {
		if percent := (200*part/max(total, 1) + 1) / 2; percent > 0 {
			words = append(words, fmt.Sprintf("%d%% %s", percent, names[i]))
		}
	}
	return text.List(words, none)
}

func (t *teller) tellStage(when string, s *bot.Stage) {
	var names []string
	var parts []int64
	for _, planet := range t.rules.Planets {
		if planet.Kind != game.FoodPlanet {
			names, parts = append(names, planet.Name), append(parts, *s.Mix.At(planet.Kind))
		}
	}
	t.say("%s, tax up to %d%%, and aim for %s planets. Shop every %s. Keep %s credits of forces a planet at home.",
		when, s.Tax, shares(names, parts, "urban"), turns(s.ShopEvery), text.Commas(s.ArmyBudget))
}

func (t *teller) tellRealm() {
	if t.OpeningDays > 0 {
		t.tellStage("Until day "+text.Commas(t.OpeningDays+1), &t.Opening)
	}
	t.tellStage("In mid-season", &t.Middle)
	if t.EndingDays > 0 {
		t.tellStage("From day "+text.Commas(t.rules.Season.Days-t.EndingDays+1), &t.Ending)
	}
	t.say("Tax less as other planets outweigh the cities. Settle mines and factories only while their goods fetch %d%% "+
		"of the usual price.", t.MineAbove)
	t.say("Borrow while land returns over %d%% a day.", t.BorrowAbove)
	t.sayIf(t.Merchant, "Buy goods in a glut, and offer sprockets to neighbours.")
	t.say("Research %s.", text.List(t.researched(), "nothing"))
}

// researched is the advances that the plan's order leads to, since some rule out others.
func (t *teller) researched() (names []string) {
	tree, all, e := t.rules.Research, advanceNames(t.rules), &game.Empire{}
	for {
		next := slices.IndexFunc(t.Advances, func(name string) bool { return tree.Progress(e, slices.Index(all, name)) == game.Open })
		if next < 0 {
			return names
		}
		names, e.Advances = append(names, t.Advances[next]), append(e.Advances, slices.Index(all, t.Advances[next]))
	}
}

func (t *teller) tellArms() {
	mix := t.ArmyMix
	t.say("Spend the army's budget on %s. For each hundred planets, keep %s.", shares([]string{"troops", "generals", "fighters", "stations"},
		[]int64{mix.Troops, mix.Generals, mix.Fighters, mix.Stations}, "nothing"), text.Count(t.Spies, "spy", "spies"))
	if t.Warlike {
		t.say("Make %s a day, given %d%% of the defence's strength.", text.WithArticle(t.rules.Tactic(t.Attack).Name), t.GoodEdge)
	}
	t.sayIf(t.Covert && t.Mission == game.Look, "Send spies to do whatever harm pays best.")
	if t.Covert && t.Mission != game.Look {
		t.say("Send spies on one mission: %s.", t.rules.Operation(t.Mission).Name)
	}
	t.sayIf(t.Relentless && (t.Warlike || t.Covert), "Strike again after the day's first blow.")
	t.sayIf(!t.Warlike && !t.Covert, "Attack nobody but pirates.")
	t.sayIf(t.Watch, "Pay for counter-intelligence.")
	var pacts []string
	for _, kind := range t.Pacts {
		pacts = append(pacts, t.rules.Pact(kind).Name+"s")
	}
	if !t.SignsAll {
		t.say("Sign %s.", text.List(pacts, "no treaty"))
	}
}

func (t *teller) tellMap() {
	f := t.rules.Frontier
	if f == nil {
		return
	}
	if t.Commit == 0 {
		t.say("Ignore the map.")
		return
	}
	var works []string
	for _, kind := range t.Works {
		work, _ := f.Work(kind)
		works = append(works, work.Name+"s")
	}
	t.say("Put up to %d%% of your limit on the map, and hold back %d%% of the home army. Build %s.",
		t.Commit, t.HomeKept, text.List(works, "no great work"))
}

func (t *teller) tellTricks() {
	for setting, name := range [sim.Settings]string{"the tax", "the wage order", "the food order"} {
		if cycle := t.Cycles[setting]; cycle.Turns > 0 {
			t.say("Set %s to %d%% every %s, if approval is at least %d.", name, cycle.Value, turns(cycle.Turns), t.CyclesAbove)
		}
		if squeeze := t.Squeezes[setting]; squeeze.Turns > 0 {
			t.say("Set %s to %d%% for the season's last %s.", name, squeeze.Value, turns(squeeze.Turns))
		}
	}
	t.sayIf(t.WatchesAtNight && !t.Watch, "Turn counter-intelligence on only between calls.")
	t.sayIf(t.SignsAll, "Seek a treaty with everyone.")
	t.sayIf(t.RefusesTribute, "Never pay tribute.")
	t.sayIf(t.EndsInDebt, "Spend the whole overdraft on the last day.")
	t.sayIf(t.Hour == sim.FirstToCall, "Call before anyone else has played.")
	t.sayIf(t.Hour == sim.LastToCall, "Call after everyone else has played.")
	if t.AbdicatesOn > 0 {
		t.say("Abdicate on day %d, and found again.", t.AbdicatesOn)
	}
	if t.FixedAnswer > 0 {
		t.say("Give answer %d to every dilemma, or the last if there are fewer.", t.FixedAnswer)
	}
}
