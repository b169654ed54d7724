package edit

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

// An OrderKind is one of the coordinator's orders, as a command and in the console.
type OrderKind struct {
	Name, Operands, Summary string
	Labels                  []string // of the operands, in the console
	// Parse returns the order, and the line that confirms it.
	Parse func(operands []string) (galaxy.Order, string, error)
}

// OrderKinds returns every order but the reset.
func OrderKinds() []OrderKind {
	return []OrderKind{
		{"add", "NODE NAME", "Add a board to the league", []string{"Node", "Name"}, parseAdd},
		{"remove", "NODE", "Remove a board from the league", []string{"Node"}, parseRemove},
		{"turns", "PER-DAY IN-PROTECTION", "Change the league's turn settings",
			[]string{"Turns a day", "Turns in protection"}, parseTurns},
		{"game-id", "ID", "Change the game id, in format 00010", []string{"Game id"}, parseGameID},
	}
}

// FitsFormat reports whether a league of that format has the order.
func (k OrderKind) FitsFormat(format string) bool {
	return k.Name != "add" && k.Name != "game-id" || format == gal.V10 || k.Name == "add" && format != config.FormatSealed
}

// WholeNumber reads a number within bounds. The error calls the number by the name in what.
func WholeNumber(what, text string, lowest, highest int64) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < lowest || n > highest {
		return 0, fmt.Errorf("%s cannot be %q; it is a whole number from %d to %d", what, text, lowest, highest)
	}
	return n, nil
}

func parseAdd(operands []string) (galaxy.Order, string, error) {
	node, err := WholeNumber("the node", operands[0], 1, config.MaxNode)
	return galaxy.Order{Add: &galaxy.RosterEntry{Node: int(node), Name: operands[1]}},
		fmt.Sprintf("Added node %d. Its packets go to the default outbox unless gd.toml has a link for it.", node), err
}

func parseRemove(operands []string) (galaxy.Order, string, error) {
	node, err := WholeNumber("the node", operands[0], 1, config.MaxNode)
	return galaxy.Order{Remove: int(node)}, fmt.Sprintf("Removed node %d.", node), err
}

func parseTurns(operands []string) (galaxy.Order, string, error) {
	var turns galaxy.Turns
	var err error
	if turns.PerDay, err = WholeNumber("turns a day", operands[0], 1, config.MaxTurnsPerDay); err == nil {
		turns.InProtection, err = WholeNumber("turns in protection", operands[1], 0, config.MaxTurnsInProtection)
	}
	return galaxy.Order{Turns: &turns}, fmt.Sprintf("The league plays %v.", turns), err
}

func parseGameID(operands []string) (galaxy.Order, string, error) {
	id, err := WholeNumber("the game id", operands[0], 1, math.MaxInt32)
	return galaxy.Order{GameID: uint32(id)}, fmt.Sprintf("The game id is %d.", id), err
}

// Retry has the next maintenance try the set-aside packets with these numbers, or with none given, all.
func Retry(g *galaxy.Galaxy, numbers []int64) error {
	numbers, err := OrAllAside(g, numbers)
	if err != nil {
		return err
	}
	return g.Retry(numbers...)
}

// OrAllAside returns the numbers or, if there are none, those of all the packets that are set aside.
func OrAllAside(g *galaxy.Galaxy, numbers []int64) ([]int64, error) {
	if len(numbers) > 0 {
		return numbers, nil
	}
	packets, err := g.SetAside()
	for _, p := range packets {
		numbers = append(numbers, p.ID)
	}
	return numbers, err
}

// ResumingDay reads the date on which a pause ends. It is 0 if none is given.
func ResumingDay(date string) (game.Day, error) {
	if date == "" {
		return 0, nil
	}
	at, err := time.Parse(time.DateOnly, date)
	if err != nil || game.DayOf(at) < 1 {
		return 0, errors.New("write the day that play resumes as year-month-day, such as 2030-12-27")
	}
	return game.DayOf(at), nil
}
