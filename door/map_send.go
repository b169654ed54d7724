package door

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// sendPanel asks how much to send to the system under the cursor, below the picture.
type sendPanel struct {
	recruiter
	amount           widget.Stepper
	limit, suggested int64
	problem          string
}

func (m *mapScreen) send() ansi.Step {
	if why := m.whyNotSend(m.selected()); why != "" {
		return m.refuse(why)
	}
	p := &sendPanel{recruiter: recruiter{mapScreen: m, system: m.cursor}}
	if troop, _ := m.rules.Ware(game.Troops); p.most() < troop.Price {
		if m.known.Room < 2*troop.Price {
			return m.refuse("You are at your limit. Cancel an order, or recall forces for tomorrow.")
		}
		return m.refuse("You have no forces at home, and no credits to buy any.")
	}
	p.amount = widget.Stepper{Step: func() int64 { return roundUp(p.limit/20, p.limit) }, Field: widget.Field{
		Label: "Send", Unit: " credits' worth", Most: func() int64 { return p.limit }, Suggest: func() int64 { return p.suggested }}}
	// Where the sensible amount would strip the realm and the purse can bear it, new forces go instead.
	wanted := p.suggest()
	p.buyFirst = p.ordered() == game.Forces{} && wanted > p.cost(p.atHand())/2 && wanted <= p.purse()/2
	return ansi.Open(p)
}

func (p *sendPanel) Update(ev ansi.Event) ansi.Step {
	if !ev.Refresh {
		p.problem = ""
	}
	switch {
	case ev.Refresh:
		p.refresh()
		if p.known.Map.System(p.system) == nil {
			return ansi.Close()
		}
		p.limit, p.suggested = p.most(), p.suggest()
	case ev.Key == tcell.KeyEscape, ev.Letter() == 'Q':
		return ansi.Close()
	case ev.Key == tcell.KeyTab, ev.Letter() == 'N':
		p.buyFirst = !p.buyFirst
		p.limit = p.most()
	case ev.Key == tcell.KeyEnter:
		err := p.submit()
		if err == nil {
			return ansi.Close()
		}
		p.problem, p.limit = widget.Sentence(err), p.most()
		p.amount.Reset()
	default:
		p.amount.Update(ev)
	}
	return ansi.Stay()
}

func (p *sendPanel) submit() error {
	credits, err := p.amount.Value()
	if err != nil {
		return err
	}
	l, was, name := p.levy(credits), p.ordered(), p.selected().Name
	if credits > 0 && p.rules.AttackStrength(l.forces()) == 0 {
		return game.Refusal("That is too little for one troop.")
	}
	send := frontier.Send{System: p.system, Forces: l.forces()}
	if err := p.afterOrder(p.session.BuyAndSend(l.bought, send)); err != nil {
		return err
	}
	switch {
	case credits > 0:
		p.setStatus(ansi.Good("Ordered to "+name+": ") + p.rules.Describe(l.forces()) + ".")
	case was != (game.Forces{}):
		p.setStatus("The order is cancelled, and the forces are at home.")
	default:
		p.setStatus("Nothing was sent.")
	}
	return nil
}

func (p *sendPanel) Draw(c *ansi.Canvas) {
	seen := p.selected()
	p.drawPicture(c)
	limit := fmt.Sprintf("%s of your limit of %s is used", strength(p.cost(p.empire.Front.Out().Forces)), strength(p.known.Limit))
	c.Put(0, panelRow, rule("To "+ansi.Strong(seen.Name), limit))
	c.Say("To " + seen.Name + ". " + limit + ".")
	credits, err := p.amount.Value()
	l := p.levy(credits)
	note := p.problem
	if err != nil {
		note = widget.Sentence(err)
	} else {
		rows := p.preview(l)
		drawRows(c, panelRow+2, rows)
		var spoken []string
		for _, row := range rows {
			if row.words != "" {
				spoken = append(spoken, row.spoken())
			}
		}
		c.Say(spoken...)
	}
	c.Reply(p.problem)
	if note != "" {
		note = ansi.Bad(note)
	} else if p.forecast(l.forces()).Against > 0 {
		note = p.caveat()
		c.Say(note)
	}
	c.Put(0, noteRow+1, rule(note, ""))
	enter, source := "send", "ew forces first"
	if l.bought != (game.Forces{}) {
		enter = "buy and send"
	}
	if p.buyFirst {
		source = "o buying unless needed"
	}
	source = ansi.Key("[N]") + source
	c.Put(1, noteRow+2, widget.Hint("Enter", enter)+"  "+widget.Hint("Arrows", "more or less")+"  "+source+"  "+widget.Hint("Esc", "back"))
	c.Say("Enter to " + enter + ". " + source + ".")
	p.amount.Draw(c, 1, panelRow+1, labelWidth)
}

// caveat says what the odds leave out.
func (p *sendPanel) caveat() string {
	if p.selected().Holder == frontier.Nobody {
		return ansi.Warn("The odds count only the natives. Any rival may land here and outdo you.")
	}
	return "The odds assume that no rival sends more."
}

func (p *sendPanel) preview(l levy) []panelRowText {
	f := p.forecast(l.forces())
	forces := "none"
	if l.forces() != (game.Forces{}) {
		forces = p.rules.Describe(l.forces())
	}
	odds := oddsColour(f.Chance)(widget.Gauge(f.Chance, 100, 10)+ansi.Drawn(" ")+fmt.Sprint(f.Chance, "%")) + " to " + aim(f.OnWinning) +
		": " + ansi.Strong(strength(f.Strength)) + " against " + ansi.Strong(strength(f.Against)) + " in sight"
	risk := fmt.Sprintf("A win costs %d%% of them, a defeat %d%%.", f.LossIfWon, f.LossIfLost)
	if p.known.Map.Overreacher == p.known.Map.Side && len(p.selected().Rivals) > 0 {
		risk = fmt.Sprintf("A win costs %d%%, a defeat %d%%. Your lead makes rivals %d%% stronger.",
			f.LossIfWon, f.LossIfLost, p.rules.Frontier.OverreachBonus)
	}
	if leader := p.known.Map.Overreacher; leader != p.known.Map.Side && fightsAt(leader, p.selected()) {
		risk = fmt.Sprintf("A win costs %d%%, a defeat %d%%. You fight the leader %d%% harder.",
			f.LossIfWon, f.LossIfLost, p.rules.Frontier.OverreachBonus)
	}
	if f.Against == 0 {
		odds = "No enemy is in sight. It would stand at " + ansi.Strong(strength(f.Strength)) + " against a surprise."
		risk = "They stay until you recall them."
	}
	if l.forces() == (game.Forces{}) && f.Against > 0 {
		risk = fmt.Sprintf("The most that you can send gives a chance of %d%%.", p.forecast(p.levy(p.limit).forces()).Chance)
	}
	if warnings := p.warnings(p.state.Forecast(&l.after)); len(warnings) > 0 && l.bought != (game.Forces{}) {
		risk = warnings[0]
	}
	return []panelRowText{{"Forces", forces}, {"Tonight", odds}, {"Risk", risk}, {"Home", p.leftAtHome(l)}}
}

func fightsAt(side frontier.SideID, seen *frontier.Seen) bool {
	return side != frontier.Nobody && (seen.Holder == side || seen.Besieger == side)
}

func (p *sendPanel) leftAtHome(l levy) string {
	home := p.empire.Forces.Plus(p.ordered())
	before, after := p.rules.DefenceStrength(home), p.rules.DefenceStrength(home.Minus(l.fromHome))
	words := "Defence stays " + strength(before) + "."
	if after < before {
		words = "Defence falls from " + strength(before) + " to " + ansi.Bad(strength(after)) + "."
	}
	if price := p.cost(l.bought); price > 0 {
		words += " Buying costs " + ansi.Bad(text.Commas(price)) + " of " + strength(p.empire.Credits) + "."
	}
	return words
}

// recall orders the caller's forces home from the system under the cursor, or takes that order back.
func (m *mapScreen) recall() ansi.Step {
	seen := m.selected()
	own, undo := m.ownIn(seen), m.recalledToday(seen.ID)
	if own.Present == (game.Forces{}) && frontier.Ordered(m.empire, seen.ID) != (game.Forces{}) {
		return m.cancel()
	}
	if err := m.order(frontier.Recall{System: seen.ID, Cancel: undo}); err != nil {
		return m.refuse(widget.Sentence(err))
	}
	if undo {
		m.setStatus("Your forces stay at " + ansi.Strong(seen.Name) + ".")
	} else {
		m.setStatus("Recalled from " + ansi.Strong(seen.Name) + ". They miss tonight, and are home tomorrow.")
	}
	return ansi.Stay()
}

func (m *mapScreen) recalledToday(system int) bool {
	return slices.Contains(m.empire.Front.Tonight.Recalls, system)
}

// cancel takes back all of today's orders for the system under the cursor.
func (m *mapScreen) cancel() ansi.Step {
	seen, today := m.selected(), m.empire.Front.Tonight
	var undo []frontier.Command
	if frontier.Ordered(m.empire, seen.ID) != (game.Forces{}) {
		undo = append(undo, frontier.Send{System: seen.ID})
	}
	if m.recalledToday(seen.ID) {
		undo = append(undo, frontier.Recall{System: seen.ID, Cancel: true})
	}
	if site, _ := m.workInHand(); site == seen && today.Gift > 0 {
		undo = append(undo, frontier.Give{})
	}
	if today.Build != nil && today.Build.System == seen.ID {
		undo = append(undo, frontier.Build{})
	}
	if len(undo) == 0 {
		return m.refuse("You have given no order for " + seen.Name + " today.")
	}
	for _, command := range undo {
		if err := m.order(command); err != nil {
			return m.refuse(widget.Sentence(err))
		}
	}
	m.setStatus("Today's orders for " + ansi.Strong(seen.Name) + " are cancelled.")
	return ansi.Stay()
}
