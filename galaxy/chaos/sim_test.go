package chaos_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// badLeague is a season of a sealed league with dreadful mail.
type badLeague struct {
	*Star
	dice     *rand.Rand
	offline  map[int]int // by node: the first of its seven days away
	delayed  []Hop
	setbacks setbacks
	planets  int64          // at the start
	letters  map[string]int // by text: the node that it is for
	launched []int          // attacks, by node
	faults   map[string]int
	clocks   wrongClocks
}

const runsPerDay = 3

func TestSealedLeagueSurvivesBadMail(t *testing.T) {
	t.Parallel()
	simulateSealed(t, 1, 4, 10)
}

func simulateSealed(t *testing.T, seed uint64, boards, days int) {
	l := &badLeague{Star: NewStar(t, boards), dice: rand.New(rand.NewPCG(seed, 0)), offline: map[int]int{},
		letters: map[string]int{}, launched: make([]int, boards+1), faults: map[string]int{}}
	l.clocks.dice = rand.New(rand.NewPCG(seed, 7))
	l.setbacks = newSetbacks(seed)
	for i, s := range l.Sites {
		s.Set(fmt.Sprint("Empire ", i+1), func(e *game.Empire) { e.Planets.Ore += 30; l.planets += e.Planets.Total() })
	}
	for range max(boards/5, 1) {
		l.offline[2+l.dice.IntN(boards-1)] = l.dice.IntN(days - 7)
	}
	for run := range days * runsPerDay {
		l.run(run/runsPerDay, true)
	}
	// Play stops, but the mail stays as bad until every event has got through.
	day := days
	for run := 0; l.unsettled(); run++ {
		if day = days + run/runsPerDay; day > days+50 {
			t.Fatal("events are still open fifty days later")
		}
		l.run(day, false)
	}
	// The stream is never resent, so the tables agree after one refresh that arrives.
	for _, h := range l.delayed {
		l.Node(h.To).Drop(h.Packet)
	}
	l.Clock.Advance(7 * OneDay)
	l.Settle()
	l.AtRest()
	l.audit()
	Equal(t, "packets from a league at rest", l.Settle(), 0)

	l.Node(1).Must(l.Node(1).Reset())
	l.Settle()
	for _, s := range l.Sites {
		Equal(t, "hall of fame", fmt.Sprint(Got(s.HallOfFame())), fmt.Sprint(Got(l.Node(1).HallOfFame())))
	}
	t.Logf("%d boards, %d days and %d more to drain; packets: %v", boards, days, day-days+1, l.faults)
}

func (l *badLeague) unsettled() bool {
	for _, s := range l.Sites {
		if s.OpenDealings() > 0 || len(Got(s.Flights())) > 0 {
			return true
		}
	}
	return false
}

// run gives each board that is up its callers, its maintenance and a mail call.
func (l *badLeague) run(day int, playing bool) {
	l.Clock.Advance(OneDay / runsPerDay)
	l.clocks.misset(l, playing)
	late := l.delayed
	l.delayed = nil
	for _, h := range late {
		l.carry(h)
	}
	for node := len(l.Sites); node >= 1; node-- {
		if first, away := l.offline[node]; away && day >= first && day < first+7 {
			continue
		}
		if playing {
			l.setbacks.strike(l, node)
			l.play(node)
		}
		l.Node(node).Maint()
		l.Node(node).Logged.Reset()
		for _, h := range l.PickUp(node) {
			l.carry(h)
		}
	}
}

// carry loses 30% of packets, on each hop, and mistreats 10% more.
func (l *badLeague) carry(h Hop) {
	to, fault := l.Node(h.To), "delivered"
	switch roll := l.dice.IntN(30); {
	case roll < 9:
		fault = "lost"
	case roll == 9:
		fault, l.delayed = "repeated", append(l.delayed, h)
		to.Drop(h.Packet)
	case roll == 10:
		fault, l.delayed = "reordered", append(l.delayed, h)
	case roll == 11:
		fault = "cut"
		to.Drop(h.Packet[:l.dice.IntN(len(h.Packet))])
	default:
		to.Drop(h.Packet)
	}
	l.faults[fault]++
}

func (l *badLeague) play(node int) {
	other := 1 + (node+l.dice.IntN(len(l.Sites)-1))%len(l.Sites)
	s, name := l.Node(node), fmt.Sprint("Empire ", node)
	target, visit := s.Ref(fmt.Sprint("Empire ", other)), s.Visit(name)
	attack := game.Attack{Target: target, Kind: game.AttackKind(l.dice.IntN(2)),
		Forces: game.Forces{Troops: 1 + l.dice.Int64N(100)}}
	var action game.Action
	switch l.dice.IntN(6) {
	case 0:
		action = game.Aid{To: target, Forces: game.Forces{Troops: 1 + l.dice.Int64N(5)}}
	case 1:
		action = game.Muster{Attack: attack, Hours: 1}
	case 2, 3:
		action = attack
	default:
		text := fmt.Sprint("Letter ", len(l.letters))
		action, l.letters[text] = game.Write{To: target, Text: text}, other
		l.setbacks.written[node] = append(l.setbacks.written[node], text)
	}
	_, err := visit.Do(action)
	if !galaxy.Refused(err) {
		s.Must(err)
	}
	switch action.(type) {
	case game.Attack, game.Muster:
		if err == nil {
			l.launched[node]++
		}
	}
	l.Clock.Advance(time.Millisecond)
}

// audit checks each board's own records against the others'.
func (l *badLeague) audit() {
	var troops, killed, planets int64
	fought := map[string]int{} // reports of the attacker less those of the defender
	battles := 0
	for i, s := range l.Sites {
		name, homecomings := fmt.Sprint("Empire ", i+1), 0
		e := s.Empire(name)
		troops, planets = troops+e.Troops-e.Owed.Forces.Troops, planets+e.Planets.Total()-e.Owed.Planets.Total()
		for _, d := range s.Notices(name) {
			b := d.Battle
			switch {
			case d.Kind == game.Mail:
				Equal(l.T, d.Text+" arrived, once, at node", i+1, l.letters[d.Text])
				delete(l.letters, d.Text)
			case b == nil:
			case b.Attacker.Local():
				if homecomings++; b.Outcome == game.NotFought {
					continue
				}
				killed += b.AttackerLosses.Troops + b.Defence.Losses.Troops
				battles++
				// A defender that forgot a battle is told what it lost, without the report.
				if !l.setbacks.suffered[b.Defender.Node] {
					fought[fmt.Sprint(name, b.Defender.Name, b.Sent, b.AttackerLosses, b.Plunder)]++
				}
			case b.Defence != nil && !l.setbacks.suffered[i+1]:
				fought[fmt.Sprint(b.Attacker.Name, name, b.Sent, b.AttackerLosses, b.Plunder)]--
			}
		}
		if !l.setbacks.suffered[i+1] { // or a launch that never arrived may be forgotten too
			Equal(l.T, name+"'s fleets that came home", homecomings, l.launched[i+1])
		}
	}
	l.setbacks.auditJournals(l)
	for text := range l.setbacks.forgotten {
		delete(l.letters, text)
	}
	Equal(l.T, "planets", planets, l.planets)
	for battle, surplus := range fought {
		Equal(l.T, "unmatched reports of "+battle, surplus, 0)
	}
	Equal(l.T, "letters that never arrived", len(l.letters), 0)
	Equal(l.T, "troops at home and killed", troops+killed, int64(len(l.Sites))*StartingTroops)
	if battles < len(l.Sites) || killed == 0 {
		l.T.Fatalf("only %d battles were fought", battles)
	}
	l.T.Logf("%d battles", battles)
}
