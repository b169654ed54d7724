package game

import "testing"

// lateTable is a board whose season is under way, so that a newcomer gets a grant.
func lateTable(t *testing.T) *table {
	b := newTable(t, Dynasty())
	b.power("Draco")
	b.pass(1)
	return b
}

// again has the empire's player abdicate, wait some days and found another.
func (b *table) again(e *Empire, days int, name string) *Empire {
	b.t.Helper()
	b.do(e, Abdicate{})
	b.pass(days)
	legacy := e.Legacy()
	next, _, err := b.FoundAfter(&legacy, name, b.dice, b.now)
	if err != nil {
		b.t.Fatal(err)
	}
	return next
}

func TestFoundingAgainKeepsTheRulerAndTheDaysLimits(t *testing.T) {
	for days := range 2 {
		b := lateTable(t)
		old := b.found("Vega")
		b.do(old, EndTurn{})
		b.do(old, Mute{Sender: far})
		for range BroadcastsPerDay {
			b.do(old, Broadcast{Text: "Hail"})
		}
		old.Reputation = 25
		e := b.again(old, days, "Lyra")
		equal(t, "ruler and heir", [...]string{e.Ruler.Name, e.Heirs[0].Name}, [...]string{old.Ruler.Name, old.Heirs[0].Name})
		equal(t, "traits", [...]int{e.Ruler.Virtue, e.Ruler.Flaw}, [...]int{old.Ruler.Virtue, old.Ruler.Flaw})
		equal(t, "turns and reputation", [...]int64{e.TurnsLeft, e.Reputation}, [...]int64{14 + int64(days), 25 + int64(days)})
		equal(t, "own mute", e.HasMuted(far), true)
		_, err := b.Apply(e, Broadcast{Text: "Hail"}, b.dice, b.now)
		equal(t, "may announce", err == nil, days > 0)
	}
}

func TestAPlayerBeginsAgainOnceADay(t *testing.T) {
	b := lateTable(t)
	e := b.again(b.found("Vega"), 0, "Vega")
	e.People = 0
	b.refused(e, Abdicate{})
	b.refused(e, Restart{})
	b.pass(1)
	b.do(e, Restart{})
	b.refused(e, Abdicate{})
}

func TestAGrantIsSpentOnlyOnce(t *testing.T) {
	b := lateTable(t)
	start, grant := b.Rules.Start.Credits, b.Grant()
	within(t, "grant", grant, 100_000, MaxAmount)
	e := b.again(b.found("Vega"), 0, "Lyra")
	equal(t, "credits after spending none", e.Credits, start+grant)

	e.Today, e.Credits, e.Bank = Today{}, start+1000, -400
	e = b.again(e, 0, "Vega")
	equal(t, "credits after spending all but 600", e.Credits, start+600)

	e.Today, e.Credits = Today{}, 0
	e = b.again(e, 0, "Vega")
	equal(t, "credits after spending all", e.Credits, start)

	e.Today, e.People = Today{}, 0
	b.do(e, Restart{})
	equal(t, "credits after starting again from that", e.Credits, start)
}

func TestMutesAndGrudgesFollowThePlayer(t *testing.T) {
	l, us, them, toUs, toThem := pair(t)
	b := l.boards[0]
	near := b.power("Near")
	b.do(near, Mute{Sender: us.Ref()})
	l.do(1, them, Mute{Sender: toUs})
	b.countWin(near, &near.Grudges, us.Ref(), Plundered)
	for _, name := range []string{"Lyra", "Rigel"} {
		us.Today = Today{}
		us = b.again(us, 0, name)
		l.do(0, us, Write{To: near.Ref(), Text: "Hail"})
		l.do(0, us, Write{To: toThem, Text: "Hail"})
		l.settle()
		equal(t, "letters read", len(l.notices[0])+len(l.notices[1]), 0)
		us.TotalTurns = b.Rules.TurnsInProtection
		equal(t, "a second attack today", b.CanAttack(us, near.Ref(), Invade), error(Refusal(BarRepeat.Explain("Near"))))
	}
	equal(t, "a stranger's letters read", len(b.do(b.found("Vega"), Write{To: near.Ref(), Text: "Hail"}).Notices), 1)
}
