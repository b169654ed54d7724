package sysop

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/edit"
)

func orderCommands() (list []command) {
	for _, kind := range edit.OrderKinds() {
		list = append(list, command{
			name: kind.Name, operands: kind.Operands, summary: kind.Summary,
			details: "Only the coordinator, node 1, gives this order. Its own board obeys it too.",
			setup: noFlags(func(a *app, operands []string) error {
				order, done, err := kind.Parse(operands)
				if err != nil {
					return usagef("%v", err)
				}
				return changing(func(a *app, g *galaxy.Galaxy, _ []string) error {
					if err := a.done(g.Order(order), "%s", done); err != nil {
						return err
					}
					a.warnOfWaiting(g)
					return nil
				})(a, nil)
			}),
		})
	}
	return list
}

// warnOfWaiting tells the sysop when an order's packets could not leave.
func (a *app) warnOfWaiting(g *galaxy.Galaxy) {
	health, _ := g.Health() // the order stands; maintenance reports a fault
	for _, h := range health {
		if h.Waiting > 0 && g.Config().League.Classic() {
			a.warnf("%s for node %d must wait for a working outbox; gd maint says why", text.Count(int64(h.Waiting), "packet", "packets"), h.Node)
		}
	}
}
