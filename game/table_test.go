package game

import (
	"errors"
	"testing"
	"time"
)

var noon = time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)

// table is one board under test, with its own dice and clock.
type table struct {
	*State
	t    testing.TB
	dice *Dice
	now  time.Time
}

// newTable returns a board with no random events.
func newTable(t testing.TB, rules *Rules) *table {
	rules.EventPercent = 0
	return &table{t: t, dice: NewDice(1, 1), now: noon,
		State: &State{Rules: rules, Board: &BoardState{Day: DayOf(noon), FirstDay: DayOf(noon)}, Empires: &Roster{}}}
}

func (b *table) found(name string) *Empire {
	b.t.Helper()
	e, _, err := b.Found(name, b.dice, b.now)
	if err != nil {
		b.t.Fatal(err)
	}
	return e
}

// veteran founds an empire that is out of protection.
func (b *table) veteran(name string) *Empire {
	e := b.found(name)
	e.TotalTurns = b.Rules.TurnsInProtection
	return e
}

func (b *table) do(e *Empire, a Action) Effects {
	b.t.Helper()
	fx, err := b.Apply(e, a, b.dice, b.now)
	if err != nil {
		b.t.Fatalf("%T%+v: %v", a, a, err)
	}
	return fx
}

func (b *table) refused(e *Empire, a Action) {
	b.t.Helper()
	if _, err := b.Apply(e, a, b.dice, b.now); !errors.As(err, new(Refusal)) {
		b.t.Fatalf("%T%+v: got %v, want a refusal", a, a, err)
	}
}

func (b *table) receive(m Message) Effects {
	b.t.Helper()
	fx, err := b.Receive(m, b.dice, b.now)
	if err != nil {
		b.t.Fatal(err)
	}
	return fx
}

func (b *table) pass(days int) {
	b.now = b.now.AddDate(0, 0, days)
	b.Dawn(b.dice, b.now)
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func within(t testing.TB, what string, got, low, high int64) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %d, want %d to %d", what, got, low, high)
	}
}
