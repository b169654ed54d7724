package door

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game/text"
)

// frameHeads is the heads of a box's two columns, to sit on its frame.
func frameHeads(first, second string) string {
	return ansi.Accent(first) + " " + ansi.Frame(strings.Repeat("─", changeWidth-len(second)-3)) + " " + ansi.Accent(second)
}

func (d *dashboard) realm() widget.Figures {
	e, after := d.empire, &d.ledger.After
	f := widget.Figures{Title: "Realm", Note: frameHeads("now", "next"),
		ValueWidth: valueWidth, ExtraWidth: changeWidth, ExtraName: "next"}
	add := func(label string, now, next int64) {
		value := widget.Compact(now, valueWidth-1)
		if now < 0 {
			value = ansi.Bad(value)
		}
		f.Rows = append(f.Rows, widget.Figure{Label: label, Value: value, Extra: widget.Change(next-now, changeWidth-1)})
	}
	for _, g := range goods {
		add(g.label, *e.At(g.item), *after.At(g.item))
	}
	if d.rules.Research != nil {
		add("Science", e.Science, after.Science)
	}
	add("Bank", e.Bank, after.Bank)
	if d.rules.Economy != nil {
		add("Approval", e.Approval, after.Approval)
		f.Rows[len(f.Rows)-1].Value = d.approvalWord(e.Approval) + " " + text.Commas(e.Approval)
	}
	if d.rules.Court != nil {
		f.Title = ansi.Spoken("Realm of ") + fmt.Sprintf("%s, %s%d", e.Ruler.Name, ansi.Spoken("aged "), e.Ruler.Age)
	}
	return f
}

func (v *visit) approvalWord(approval int64) string {
	if approval < v.rules.Economy.Unrest {
		return ansi.Bad(v.rules.Economy.ApprovalName(approval))
	}
	return ansi.Accent(v.rules.Economy.ApprovalName(approval))
}

func (d *dashboard) forces() widget.Figures {
	e, away := d.empire, d.empire.Away()
	f := widget.Figures{Title: "Forces", Note: frameHeads("home", "away"),
		ValueWidth: changeWidth, ExtraWidth: changeWidth, ExtraName: "away"}
	add := func(label string, home, away int64) {
		row := widget.Figure{Label: label, Value: widget.Compact(home, changeWidth-1)}
		if away > 0 {
			row.Extra = widget.Compact(away, changeWidth-1)
		}
		f.Rows = append(f.Rows, row)
	}
	for _, unit := range units(d.rules) {
		add(capital(unit.Many), *e.At(unit.Item), *away.At(unit.Item))
	}
	f.Rows = append(f.Rows, widget.Figure{Label: "Command ship", Value: fmt.Sprint(e.Ship, "%"),
		Extra: ansi.Accent(widget.Gauge(e.Ship, 100, changeWidth-2))})
	if d.rules.War != nil {
		add("Attack strength", d.rules.AttackStrength(e.CanSend()), 0)
		add("Defence strength", d.rules.DefenceStrength(e.Forces), 0)
	}
	return f
}

func (d *dashboard) planets() widget.Figures {
	const barWidth = 15
	held := d.empire.Planets
	f := widget.Figures{Title: "Planets", Note: shortFigure(held.Total()), ValueWidth: 6, ExtraWidth: barWidth + 2}
	// The scale moves in steps, so that one new planet does not redraw every bar.
	scale := int64(barWidth)
	for _, planet := range d.rules.Planets {
		for *held.At(planet.Kind) > scale {
			scale += scale / 2
		}
	}
	for _, planet := range d.rules.Planets {
		n := *held.At(planet.Kind)
		f.Rows = append(f.Rows, widget.Figure{Label: capital(planet.Name), Value: widget.Compact(n, 6),
			Extra: ansi.Left(ansi.Accent(widget.Bar(n, scale, barWidth)), barWidth)})
	}
	return f
}

func (d *dashboard) drawNotices(c *ansi.Canvas, r ansi.Rect) {
	var unread string
	if d.view.Unread > 0 {
		unread = ansi.Warn(text.Commas(d.view.Unread) + " unread")
		c.Say("Dispatches: " + unread + ".")
	}
	r = widget.Box(c, r, "Dispatches", unread)
	if len(d.view.Recent) == 0 {
		c.Put(r.X, r.Y, ansi.Dim("All is quiet."))
	}
	for i, notice := range d.view.Recent[:min(r.H, len(d.view.Recent))] {
		c.Put(r.X, r.Y+i, ansi.Cut(noticeSummary(notice.Notice), r.W))
		if !notice.Seen {
			c.Put(r.X-1, r.Y+i, ansi.Warn("»"))
		}
	}
}

// safety says what keeps the empire from attack, or draws it.
func (d *dashboard) safety() string {
	switch left := d.rules.ProtectionLeft(d.empire); {
	case left > 0:
		return "Protected for " + text.Count(left, "turn", "turns")
	case d.state.Shielded(d.empire):
		return "Shielded for " + d.dayLeft()
	case d.state.IsNearWinner(d.empire.Ref()):
		return ansi.Warn("All eyes are on your lead")
	}
	return ""
}
