package chaos_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// plan is the size of a simulation, and how much goes wrong in it.
type plan struct {
	seed   uint64
	boards int
	hub    int // the node through which all mail passes
	days   int // of play, at least ten
	// setbacks is how many strike other boards. The coordinator and the hub have one of each kind besides.
	setbacks int
	// badDaysAfter is how long the mail stays bad once play has stopped.
	badDaysAfter int
}

// badLeague is a season of a sealed league with dreadful mail.
type badLeague struct {
	*Star
	plan     plan
	day      int
	dice     *rand.Rand
	orders   *rand.Rand  // for the Frontier
	offline  map[int]int // by node: the first of its seven days away
	delayed  []Hop
	setbacks setbacks
	planets  int64          // at the start
	letters  map[string]int // by text: the node that it is for
	launched []int          // attacks, by node
	faults   map[string]int
	clocks   wrongClocks
	mishaps  map[mishap]bool
}

// mishap is something that has happened to a board.
type mishap struct {
	node int
	kind string
}

const (
	runsPerDay  = 3
	coordinator = 1
	daysAway    = 7
)

func TestSealedLeagueSurvivesBadMail(t *testing.T) {
	t.Parallel()
	simulateSealed(t, plan{seed: 1, boards: 4, hub: coordinator, days: 10, setbacks: 4, badDaysAfter: 50})
}

func newBadLeague(t *testing.T, p plan) *badLeague {
	l := &badLeague{Star: NewStar(t, p.boards), plan: p, dice: rand.New(rand.NewPCG(p.seed, 0)), offline: map[int]int{},
		letters: map[string]int{}, launched: make([]int, p.boards+1), faults: map[string]int{}, mishaps: map[mishap]bool{}}
	l.clocks.dice = rand.New(rand.NewPCG(p.seed, 7))
	l.orders, l.setbacks = rand.New(rand.NewPCG(p.seed, 13)), newSetbacks(p)
	for i, s := range l.Sites {
		s.Set(fmt.Sprint("Empire ", i+1), func(e *game.Empire) { e.Planets.Ore += 30; l.planets += e.Planets.Total() })
	}
	for range max(p.boards/5, 1) {
		l.offline[p.hub+1+l.dice.IntN(p.boards-p.hub)] = l.dice.IntN(p.days - daysAway)
	}
	return l
}

// simulateSealed plays a plan. A new part of the game gets its moves in play, and its sums in audit.
func simulateSealed(t *testing.T, p plan) {
	l := newBadLeague(t, p)
	for run := 0; run < p.days*runsPerDay || l.unsettled(); run++ {
		if l.day = run / runsPerDay; l.day > p.days+50 {
			t.Fatal("events are still open fifty days later")
		}
		l.run(run)
	}
	// The stream is never resent, so the tables agree after one refresh that arrives.
	for _, h := range l.delayed {
		l.Node(h.To).Drop(h.Packet)
	}
	l.Clock.Advance(7 * OneDay)
	l.Settle()
	l.Clock.Advance(OneDay) // for a night that takes the orders which came late
	l.Settle()
	for _, s := range l.Sites { // what that night did to the scores would wait for the next report
		s.Must(s.Engine().Update(func(t *engine.Tx) error { return t.DB.SetNeedScores(true) }))
	}
	l.Settle()
	l.AtRest()
	l.audit()
	l.auditMishaps()
	Equal(t, "packets from a league at rest", l.Settle(), 0)

	l.Node(1).Must(l.Node(1).Reset())
	l.Settle()
	for _, s := range l.Sites {
		Equal(t, "hall of fame", fmt.Sprint(Got(s.HallOfFame())), fmt.Sprint(Got(l.Node(1).HallOfFame())))
	}
	t.Logf("%d boards, %d days and %d more to drain; packets: %v", p.boards, p.days, l.day-p.days+1, l.faults)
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
func (l *badLeague) run(run int) {
	playing := l.day < l.plan.days
	l.Clock.Advance(OneDay / runsPerDay)
	l.clocks.misset(l, playing)
	late := l.delayed
	l.delayed = nil
	for _, h := range late {
		l.carry(h)
	}
	for node := len(l.Sites); node >= 1; node-- {
		if first, away := l.offline[node]; away && l.day >= first && l.day < first+daysAway {
			continue
		}
		if playing {
			l.setbacks.strike(l, node, run)
			l.play(node)
		}
		l.Node(node).Maint()
		l.Node(node).Logged.Reset()
		for _, packet := range l.Node(node).TakeOutbox() {
			next := l.plan.hub
			if node == next {
				next = Got(sealed.Peek(packet)).Dest
			}
			l.carry(Hop{To: next, Packet: packet})
		}
	}
}

func (l *badLeague) suffer(node int, kind string) {
	l.mishaps[mishap{node, kind}] = true
	l.faults[kind]++
}

// auditMishaps checks that the simulation was as bad as it claims.
func (l *badLeague) auditMishaps() {
	for _, kind := range append(slices.Collect(maps.Keys(Setbacks)), clockAhead, clockBehind, "lost", "repeated", "reordered", "cut") {
		for _, node := range []int{coordinator, l.plan.hub} {
			Equal(l.T, fmt.Sprintf("node %d met %q", node, kind), l.mishaps[mishap{node, kind}], true)
		}
	}
	Equal(l.T, "setbacks that never struck", len(l.setbacks.planned), 0)
}

// carry loses 30% of packets, on each hop, and mistreats 10% more.
func (l *badLeague) carry(h Hop) {
	to, fault := l.Node(h.To), "delivered"
	switch roll := l.dice.IntN(30); {
	case l.day >= l.plan.days+l.plan.badDaysAfter:
		to.Drop(h.Packet)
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
	l.suffer(h.To, fault)
}

func (l *badLeague) play(node int) {
	other := 1 + (node+l.dice.IntN(len(l.Sites)-1))%len(l.Sites)
	s, name := l.Node(node), fmt.Sprint("Empire ", node)
	target, visit := s.Ref(fmt.Sprint("Empire ", other)), s.Visit(name)
	campaign(s, visit, l.orders)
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
	Equal(l.T, "troops at home, killed and on the Frontier", troops+killed+l.auditFrontier(), int64(len(l.Sites))*StartingTroops)
	if battles < len(l.Sites) || killed == 0 {
		l.T.Fatalf("only %d battles were fought", battles)
	}
	l.T.Logf("%d battles", battles)
}
