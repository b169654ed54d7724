package game

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"
)

// league is two boards and the mail between them. Messages travel as JSON, so
// the boards share no memory.
type league struct {
	boards  [2]*table
	mail    []Message // From.Node is the sender's board, counted from 1
	notices [2][]Notice
}

func newLeague(t testing.TB, rules func() *Rules) *league {
	l := &league{}
	for i := range l.boards {
		l.boards[i] = newTable(t, rules())
		l.boards[i].dice, l.boards[i].League = NewDice(1, uint64(i)), &League{}
	}
	return l
}

// afar names an empire of a board, counted from 0, as the other board knows it.
func afar(board int, e *Empire) Ref { return Ref{Node: board + 1, ID: e.ID, Name: e.Name} }

func (l *league) post(board int, fx Effects) {
	l.notices[board] = append(l.notices[board], fx.Notices...)
	for _, m := range fx.Outbound {
		wire, _ := json.Marshal(m.Body)
		copied := m
		copied.Body = reflect.New(bodyTypes[KeyOf(m.Body)].Elem()).Interface().(Body)
		if err := json.Unmarshal(wire, copied.Body); err != nil {
			l.boards[board].t.Fatal(err)
		}
		copied.From.Node, copied.To.Node = board+1, 0
		l.mail = append(l.mail, copied)
	}
}

func (l *league) do(board int, e *Empire, a Action) {
	l.boards[board].t.Helper()
	l.post(board, l.boards[board].do(e, a))
}

func (l *league) deliver(at int) {
	m := l.mail[at]
	l.mail = slices.Delete(l.mail, at, at+1)
	board := 2 - m.From.Node
	b := l.boards[board]
	fx, _ := b.Receive(m, b.dice, b.now) // an answer to someone gone is dropped
	l.post(board, fx)
}

func (l *league) settle() {
	for len(l.mail) > 0 {
		l.deliver(0)
	}
}

func (l *league) wait(d time.Duration) {
	for i, b := range l.boards {
		b.now = b.now.Add(d)
		l.post(i, b.Tick(b.dice, b.now))
		l.post(i, b.Dawn(b.dice, b.now))
	}
}

const oneDay = 24 * time.Hour

// power founds an empire of some size, out of protection.
func (b *table) power(name string) *Empire {
	e := b.veteran(name)
	e.Goods = Goods{Credits: 1_000_000, Food: 5000, People: 6000, Ore: 2000, Sprockets: 1000}
	e.Forces = Forces{Troops: 5000, Generals: 25, Fighters: 400, Stations: 600, Spies: 40}
	e.Planets = Planets{Urban: 120, Food: 40, Ore: 10, Industrial: 5, Soldier: 5, Research: 20}
	e.Ruler = Ruler{Age: 30} // with no traits
	return e
}
