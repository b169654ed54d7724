package door

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/text"
)

// stewardship is what the steward has been told in this call.
type stewardship struct {
	budget advisor.Budget
	day    game.Day // that the budget is for
	toured bool     // the labs have been offered in this call, with so many advances known
	known  int
	byHand bool // the caller has ended turns without the steward, so K takes each suggestion by itself
}

// stewardsTask returns the label of K, if K would call the steward.
func (v *visit) stewardsTask() string {
	if v.rules.Council == nil || v.view.Hold.Holds() || v.thread != nil && v.thread.next != nil && v.thread.next.key != 'R' {
		return ""
	}
	if v.advanceWaits() {
		return "Choose an advance"
	}
	_, suggests := v.suggestion()
	switch planned := v.steward.day == v.state.Board.Day; {
	case v.empire.TurnsLeft == 0:
		if planned && (v.routineOrder() || v.advice.Routine() && !v.advice.ForMap && v.steward.budget.Chore(v.state, v.empire) != nil) {
			return "Leave the rest to the steward"
		}
	case v.advice.NeedsRuler() || v.steward.byHand && suggests:
	case planned:
		return "Let the steward go on"
	default:
		return "Plan the day"
	}
	return ""
}

// advanceWaits reports whether the steward has the labs to show before the day is planned. Declining once is enough.
func (v *visit) advanceWaits() bool {
	s := &v.steward
	return v.empire.TurnsLeft > 0 && !s.byHand && !v.advice.NeedsRuler() && advisor.AdvanceDue(v.state, v.empire) &&
		(!s.toured || s.known != len(v.empire.Advances))
}

// routineOrder reports whether the advice is for the map, where the ruler has already given the day's chief order.
// A siege is never routine.
func (v *visit) routineOrder() bool {
	return !v.advice.Urgent && (v.advice.Cure == advisor.CureFrontier || v.advice.ForMap) && len(v.empire.Front.Tonight.Moves) > 0
}

func (v *visit) callSteward() ansi.Step {
	if v.advanceWaits() {
		v.steward.toured, v.steward.known = true, len(v.empire.Advances)
		return ansi.Open(v.labs())
	}
	if v.steward.day != v.state.Board.Day {
		return ansi.Open(v.budgetMenu())
	}
	return v.setStewardToWork()
}

func (v *visit) budgetMenu() ansi.Screen {
	item := func(b advisor.Budget, label, detail, help string) widget.Item {
		return widget.Item{Key: nthDigit(int(b)), Label: label, Detail: detail, Help: help, Do: func() ansi.Step {
			v.steward.budget, v.steward.day = b, v.state.Board.Day
			return v.setStewardToWork()
		}}
	}
	income := game.Times(game.Clamp(v.ledger.After.Credits-v.empire.Credits), v.empire.TurnsLeft)
	return &widget.Menu{
		Panel: widget.Panel{Title: "The day's budget", Width: 72,
			Note: fmt.Sprintf("%s, about %s credits", text.Count(v.empire.TurnsLeft, "turn", "turns"),
				widget.Compact(roundUp(income, game.MaxAmount), 9))},
		Intro: []string{"Your steward plays the turns, and sees to food, tax, loans and defences as your advisor would. " +
			"What shall the income buy?"},
		Items: []widget.Item{
			item(advisor.AsAdvised, "Growth", "Cities, with the farms and labs that they need",
				"Cities pay tax, which buys more cities. Best while planets are cheap."),
			item(advisor.OnIndustry, "Industry", "Mines and factories, for the command ship",
				"They pay at once, in score and strength. Best once planets are dear."),
			item(advisor.OnScience, "Science", "Research planets, for advances", v.nextAdvanceWords()),
			item(advisor.Kept, "War chest", "Nothing: keep the credits",
				"For a fleet, or to spend yourself. Pirates rob a full purse."),
		},
	}
}

func (v *visit) nextAdvanceWords() string {
	tree, least := v.rules.Research, int64(0)
	for n, advance := range tree.Advances {
		if tree.Progress(v.empire, n) == game.Open && (least == 0 || advance.Cost < least) {
			least = advance.Cost
		}
	}
	if least == 0 {
		return "You know every advance, but science still counts as score."
	}
	return fmt.Sprintf("You have %s science, and the next advance takes %s.",
		widget.Compact(v.empire.Science, 9), widget.Compact(least, 9))
}

// errand is one spell of the steward's work, and the books that it keeps.
type errand struct {
	*visit
	before  game.Empire
	score   int64
	season  int64
	turns   int64
	settled game.Planets
	bought  game.Holdings
	sold    game.Holdings
	orders  []string
	notices []galaxy.StoredNotice
	refusal error
	// landLoan says that it borrowed for planets, which a ruler with credits in hand would not guess.
	landLoan bool
}

// Realm implements advisor.Estate.
func (e *errand) Realm() (*game.State, *game.Empire) { return e.state, e.empire }

// Do implements advisor.Estate.
func (e *errand) Do(action game.Action) bool {
	notices, err := e.do(action)
	e.notices, e.refusal = append(e.notices, notices...), err
	if err != nil {
		return false
	}
	switch a := action.(type) {
	case game.EndTurn:
		e.turns++
	case game.Colonise:
		*e.settled.At(a.Kind) += a.Count
	case game.Withdraw: // once the turns are played, it draws only for the map
		e.landLoan = e.landLoan || e.empire.TurnsLeft > 0
	case game.Buy:
		*e.bought.At(a.Item) += a.Count
	case game.Sell:
		*e.sold.At(a.Item) += a.Count
	}
	return e.sameRealm()
}

func (e *errand) sameRealm() bool {
	return e.view.Empire != nil && e.empire.ID == e.before.ID && e.view.Season == e.season
}

// closeDay gives the map its lesser orders, and spends what is left.
func (e *errand) closeDay() {
	const patience = 12
	for range patience {
		if !e.routineOrder() {
			break
		}
		if e.advice.ForMap {
			if !e.Do(e.advice.Action) {
				return
			}
			continue
		}
		done, err := e.order(e.advice)
		if e.refusal = err; err != nil || !e.sameRealm() {
			return
		}
		e.orders = append(e.orders, done)
	}
	e.steward.budget.Spend(e)
}

func (v *visit) setStewardToWork() ansi.Step {
	e := &errand{visit: v, before: *v.empire, score: v.view.Score, season: v.view.Season}
	v.steward.byHand = false
	if v.empire.TurnsLeft > 0 {
		v.steward.budget.Run(e)
	} else {
		e.closeDay()
	}
	if !e.sameRealm() { // the screens have been replaced
		return ansi.Stay()
	}
	report := e.report()
	if len(report.Body) == 1 && e.turns == 0 && e.settledWords() != "" { // too little for a panel
		v.setStatus("Settled " + e.settledWords())
		return ansi.Stay()
	}
	return ansi.Home().Then(report)
}

func (e *errand) report() *widget.Text {
	page := &widget.Text{Panel: widget.Panel{Title: "The steward's report", Width: 72}}
	add := func(label, words string) {
		if words != "" {
			page.Body = append(page.Body, hangingIn(page.Width, ansi.Accent(label), words)...)
		}
	}
	if e.turns > 0 {
		page.Note = "score " + change(e.view.Score-e.score, 9)
		add("Played", text.Count(e.turns, "turn", "turns")+". You have "+e.creditsText()+".")
	}
	add("Settled", e.settledWords())
	add("Bought", e.itemWords(&e.bought))
	add("Sold", e.itemWords(&e.sold))
	if e.empire.Ship > e.before.Ship {
		add("Built", fmt.Sprintf("The command ship, from %d%% to %d%%.", e.before.Ship, e.empire.Ship))
	}
	if e.empire.TaxRate != e.before.TaxRate {
		add("Tax", fmt.Sprintf("From %d%% to %d%%.", e.before.TaxRate, e.empire.TaxRate))
	}
	add("Bank", e.bankWords())
	add("Frontier", strings.Join(e.orders, " "))
	if len(e.notices) > 0 {
		page.Body = append(page.Body, "")
	}
	for _, d := range e.notices {
		page.Body = append(page.Body, noticeSummary(d.Notice)+".")
	}
	switch {
	case e.refusal != nil:
		page.Body = append(page.Body, "", ansi.Warn(widget.Sentence(e.refusal)))
	case e.empire.TurnsLeft > 0:
		page.Body = append(page.Body, "", ansi.Warn("The steward has stopped, because you are needed."))
	}
	return page
}

func (e *errand) settledWords() string {
	var parts []string
	for _, planet := range e.rules.Planets {
		if n := *e.settled.At(planet.Kind); n > 0 {
			parts = append(parts, ansi.Strong(text.Commas(n))+" "+planet.Name)
		}
	}
	if len(parts) == 0 {
		return ""
	}
	noun := " planets"
	if e.settled.Total() == 1 {
		noun = " planet"
	}
	return text.List(parts, "") + noun + ", making " + text.Commas(e.empire.Planets.Total()) + "."
}

func (e *errand) itemWords(h *game.Holdings) string {
	var parts []string
	for item := game.Troops; item <= game.Sprockets; item++ {
		if n := *h.At(item); n > 0 {
			parts = append(parts, e.count(item, n))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return text.List(parts, "") + "."
}

func (e *errand) bankWords() string {
	was, is := e.before.Bank, e.empire.Bank
	switch {
	case is == was:
		return ""
	case is < min(was, 0) && e.landLoan:
		return "Borrowed while planets are cheap. You owe " + ansi.Warn(widget.Compact(-is, 11)) +
			", at " + text.PerMille(e.rules.DebtPerMille) + " a day."
	case is < 0:
		return "You now owe " + ansi.Warn(widget.Compact(-is, 11)) + " credits."
	case was < 0:
		return "The debt is paid."
	}
	return "Your savings are " + widget.Compact(is, 11) + " credits."
}
