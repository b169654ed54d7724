package sysop

import (
	"fmt"
	"math"
	"strconv"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// An orderKind is one of the coordinator's orders, as a command and in the console.
type orderKind struct {
	name, operands, summary string
	labels                  []string // of the operands, in the console
	// parse returns the order, and the line that confirms it.
	parse func(operands []string) (galaxy.Order, string, error)
}

func orderKinds() []orderKind {
	return []orderKind{
		{"add", "NODE NAME", "Add a board to the league", []string{"Node", "Name"}, parseAdd},
		{"remove", "NODE", "Remove a board from the league", []string{"Node"}, parseRemove},
		{"turns", "PER-DAY IN-PROTECTION", "Change the league's turn settings", []string{"Turns a day", "Turns in protection"}, parseTurns},
		{"game-id", "ID", "Change the game id, in format 00010", []string{"Game id"}, parseGameID},
	}
}

func orderCommands() (list []command) {
	for _, kind := range orderKinds() {
		list = append(list, command{
			name: kind.name, operands: kind.operands, summary: kind.summary,
			details: "Only the coordinator, node 1, gives this order. Its own board obeys it too.",
			setup: noFlags(func(a *app, operands []string) error {
				order, done, err := kind.parse(operands)
				if err != nil {
					return usagef("%v", err)
				}
				return changing(func(a *app, g *galaxy.Galaxy, _ []string) error {
					if err := a.report(g.Order(order), "%s", done); err != nil {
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

func wholeNumber(what, text string, lowest, highest int64) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < lowest || n > highest {
		return 0, fmt.Errorf("%s cannot be %q; it is a whole number from %d to %d", what, text, lowest, highest)
	}
	return n, nil
}

func parseAdd(operands []string) (galaxy.Order, string, error) {
	node, err := wholeNumber("the node", operands[0], 1, config.MaxNode)
	return galaxy.Order{Add: &galaxy.Member{Node: int(node), Name: operands[1]}},
		fmt.Sprintf("Added node %d. Its packets go to the default outbox unless gd.toml has a link for it.", node), err
}

func parseRemove(operands []string) (galaxy.Order, string, error) {
	node, err := wholeNumber("the node", operands[0], 1, config.MaxNode)
	return galaxy.Order{Remove: int(node)}, fmt.Sprintf("Removed node %d.", node), err
}

func parseTurns(operands []string) (galaxy.Order, string, error) {
	var turns galaxy.Turns
	var err error
	if turns.PerDay, err = wholeNumber("turns a day", operands[0], 1, config.MaxTurnsPerDay); err == nil {
		turns.InProtection, err = wholeNumber("turns in protection", operands[1], 0, config.MaxTurnsInProtection)
	}
	return galaxy.Order{Turns: &turns}, fmt.Sprintf("The league plays %v.", turns), err
}

func parseGameID(operands []string) (galaxy.Order, string, error) {
	id, err := wholeNumber("the game id", operands[0], 1, math.MaxInt32)
	return galaxy.Order{GameID: uint32(id)}, fmt.Sprintf("The game id is %d.", id), err
}

// warnOfWaiting tells the sysop when an order's packets could not leave.
func (a *app) warnOfWaiting(g *galaxy.Galaxy) {
	health, _ := g.Health() // the order stands; maintenance reports a fault
	for _, h := range health {
		if h.Waiting > 0 && h.OutboxErr != nil && g.Config().League.Classic() {
			a.warnf("%s for node %d must wait: %v; see gd check", game.Count(int64(h.Waiting), "packet", "packets"), h.Node, h.OutboxErr)
		}
	}
}
