package door

import (
	"cmp"
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

func (v *visit) workName(kind game.WorkKind) string {
	work, _ := v.rules.Frontier.Work(kind)
	return work.Name
}

// workInHand returns the work that the side is building or begins tonight, and where, or else nil.
func (m *mapScreen) workInHand() (*frontier.Seen, frontier.Work) {
	view := m.known.Map
	for i := range view.Systems {
		if seen := &view.Systems[i]; seen.Holder == view.Side && seen.Work != nil && !seen.Work.Done {
			return seen, *seen.Work
		}
	}
	if view.Plan != nil {
		return view.System(view.Plan.System), frontier.Work{Kind: view.Plan.Kind, Cost: view.WorkCost}
	}
	return nil, frontier.Work{}
}

// build takes a gift for the work in hand, or else begins one in the system under the cursor.
func (m *mapScreen) build() ansi.Step {
	if site, _ := m.workInHand(); site != nil {
		m.cursor = site.ID
		return ansi.Open(m.giftForm())
	}
	seen := m.selected()
	switch {
	case seen.Holder != m.shown.Side:
		return m.refuse("A great work is built in a system that " + m.ours("we", "you") + " hold.")
	case seen.Work != nil:
		return m.refuse(seen.Name + " has a great work already.")
	case seen.Besieged():
		return m.refuse("Nothing can be built while " + seen.Name + " is besieged.")
	}
	menu := &widget.Menu{Panel: widget.Panel{Title: "A great work at " + seen.Name, Note: m.creditsText(), Width: widget.MaxWidth},
		Intro: []string{fmt.Sprintf("It costs %s credits%s and takes at least %d nights, in everyone's sight. "+
			"If the system falls, an unfinished work is wrecked and a finished one is captured.",
			figure(m.shown.WorkCost), m.ours(", from anyone's gifts,", ""), m.rules.Frontier.WorkNights)}}
	for _, work := range m.rules.Frontier.Works {
		item := widget.Item{Label: capital(work.Name), Detail: frontier.DescribeWork(m.rules, work.Kind), Do: func() ansi.Step {
			if err := m.order(frontier.Build{Plan: &game.WorkPlan{System: seen.ID, Kind: work.Kind}}); err != nil {
				return ansi.Swap(m.over(refusalPanel(err)))
			}
			return ansi.Swap(m.giftForm())
		}}
		for _, other := range m.shown.Systems {
			if other.Holder == m.shown.Side && other.Has(work.Kind) {
				item.Off = "There is one already, at " + other.Name + "."
			}
		}
		menu.Items = append(menu.Items, item)
	}
	menu.Items = assignKeys(menu.Items)
	return ansi.Open(m.over(menu))
}

func (m *mapScreen) giftForm() ansi.Screen {
	site, work := m.workInHand()
	given := m.empire.Front.Tonight.Gift
	paid := min(work.Cost, work.Paid+m.known.Map.Gifts-given) // with comrades' gifts of today
	stage := game.Clamp(work.NextStageCost(m.rules) - paid)
	purse := func() int64 { return m.empire.Credits + given }
	amount := &widget.Field{Label: "Give tonight", Most: func() int64 { return min(purse(), work.Cost-paid) },
		Suggest: func() int64 {
			if rest := work.Cost - paid; rest <= purse()/4 { // which spares a visit each day
				return cmp.Or(given, rest)
			}
			if stage <= purse() {
				return cmp.Or(given, stage)
			}
			return cmp.Or(given, purse()/2)
		}}
	return m.over(&widget.Form{
		Panel: widget.Panel{Title: "The " + m.workName(work.Kind) + " at " + site.Name, Note: m.creditsText(), Width: 66},
		Intro: []string{fmt.Sprintf("When finished it %s. Built: %d of %d stages, at one a night.",
			frontier.DescribeWork(m.rules, work.Kind), work.Stage, m.rules.Frontier.WorkNights)},
		Fields: []*widget.Field{amount},
		Preview: func() []string {
			n := amount.Amount()
			outlook := ansi.Good("It rises a stage tonight.")
			if site.Besieged() {
				outlook = ansi.Warn("It rises only if the siege is broken.")
			} else if n < stage {
				outlook = ansi.Warn("Tonight's stage needs " + text.Commas(stage-n) + " more.")
			}
			return []string{ansi.Accent(widget.Gauge(paid+n, work.Cost, 24)) + ansi.Drawn(" ") + figure(paid+n) + " of " +
				figure(work.Cost) + " paid.", outlook}
		},
		Submit: func() (ansi.Step, error) {
			n := amount.Amount()
			if err := m.order(frontier.Give{Credits: n}); err != nil {
				return ansi.Stay(), err
			}
			m.setStatus("You give " + figure(n) + " credits to the " + m.workName(work.Kind) + " tonight.")
			return ansi.Close(), nil
		},
	})
}
