package game

import (
	"errors"
	"testing"
	"time"
)

var far = Ref{Node: 2, Name: "Far"}

// withFleets returns an empire with a fleet out for each count of troops, an hour apart.
func withFleets(b *table, troops ...int64) *Empire {
	e := b.veteran("Vega")
	for _, n := range troops {
		e.Troops, e.Used = n, Used{}
		b.do(e, Attack{Target: far, Forces: Forces{Troops: n}})
		b.now = b.now.Add(time.Hour)
	}
	return e
}

func resultFor(e *Empire, sent time.Time, r Result) Message {
	return Message{From: Ref{Node: 2, Name: "FAR"}, To: Ref{Name: e.Name}, Sent: sent, Body: &r}
}

func noFleet(b *table, m Message) {
	b.t.Helper()
	if _, err := b.Receive(m, b.dice, b.now); !errors.Is(err, ErrNoFleet) {
		b.t.Errorf("got %v, want ErrNoFleet", err)
	}
}

func TestResultSettlesTheSmallestFleetThatCoversIt(t *testing.T) {
	b := newTable(t, Classic())
	e := withFleets(b, 900, 100, 500)
	b.receive(resultFor(e, b.now, Result{Outcome: Victory, Survivors: Forces{Troops: 400}, Plunder: Goods{Credits: 9}}))
	equal(t, "home, away, credits", [...]int64{e.Troops, e.Away().Troops, e.Credits}, [...]int64{400, 1000, 1009})
	noFleet(b, resultFor(e, b.now, Result{Survivors: Forces{Troops: 901}}))
	stranger := resultFor(e, b.now, Result{})
	stranger.From.Node = 3
	noFleet(b, stranger)
	b.receive(resultFor(e, b.now, Result{Fleet: 1, Outcome: Defeat, Plunder: Goods{Credits: 9}}))
	equal(t, "away, credits", [...]int64{e.Away().Troops, e.Credits}, [...]int64{100, 1009})
}

func TestRepeatedResultAnswersOnlyAnEarlierFleet(t *testing.T) {
	b := newTable(t, Classic())
	e := withFleets(b, 100, 100)
	repeat := resultFor(e, noon.Add(time.Minute), Result{Survivors: Forces{Troops: 60}, Repeat: true})
	b.receive(repeat)
	noFleet(b, repeat)
	equal(t, "home and away", [...]int64{e.Troops, e.Away().Troops}, [...]int64{60, 100})
}

func TestRecalledFleetIsNotPaidTwice(t *testing.T) {
	b := newTable(t, Classic())
	e := withFleets(b, 100, 100)
	b.Recall(e, func(f Fleet) bool { return f.ID == 1 }, "No word came.")
	late := resultFor(e, noon.Add(time.Minute),
		Result{Outcome: Victory, Survivors: Forces{Troops: 60}, Plunder: Goods{Credits: 9}})
	equal(t, "notice", b.receive(late).Notices[0].Text, "Late word from FAR")
	equal(t, "home, away, credits", [...]int64{e.Troops, e.Away().Troops, e.Credits}, [...]int64{100, 100, 1000})
}

func TestUnrecordedResultPays(t *testing.T) {
	b := newTable(t, Classic())
	e := b.found("Vega")
	b.receive(resultFor(e, noon, Result{Survivors: Forces{Troops: 60}, Unrecorded: true}))
	equal(t, "troops", e.Troops, 160)
}

func TestInvasionThatCannotBeFoughtGoesHomeWhole(t *testing.T) {
	b := newTable(t, Classic())
	b.found("Young")
	sent := Forces{Troops: 7, Generals: 8, Fighters: 9}
	for _, name := range []string{"young", "Nobody", ""} {
		reply := b.receive(Message{From: far, To: Ref{Name: name}, Body: &Invasion{Fleet: 4, Forces: sent}}).Outbound[0]
		equal(t, "to", reply.To, far)
		result := reply.Body.(*Result)
		equal(t, "result", [...]int64{result.Fleet, int64(result.Outcome)}, [...]int64{4, int64(NotFought)})
		equal(t, "survivors", result.Survivors, sent)
	}
}
