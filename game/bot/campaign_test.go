package bot

import (
	"slices"
	"strings"
	"testing"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

const us, them frontier.SideID = 1, 2

// front is a board of four grown computers, on a league's empty map.
type front struct {
	*game.State
	war  *frontier.State
	dice *game.Dice
}

func newFront() *front {
	r := game.NewDynasty()
	r.Council = nil // or each new dilemma would grow other realms
	r.Frontier.Chart = game.Chart{Seed: 3, Sides: 2, Nodes: []int{1, 2}}
	s := &game.State{Rules: r, Board: &game.BoardState{Day: game.DayOf(opening) - 1, FirstDay: game.DayOf(opening)}, Empires: &game.Roster{}}
	f := &front{State: s, war: frontier.New(r), dice: game.NewDice(7, 7)}
	for day := range 12 {
		Dawn(s, 4, f.dice, opening.AddDate(0, 0, day))
	}
	f.war.Middling = r.RealmScore(s.Empires.All()[0])
	return f
}

// garrison puts a side's first ruler's troops in a system, as a percentage of a middling limit.
func (f *front) garrison(sys *frontier.System, side frontier.SideID, percent int64) {
	forces := game.Forces{Troops: f.war.Limit(f.Rules, side, f.war.Middling) * percent / 100 / 100}
	sys.Fleets = append(sys.Fleets, frontier.Fleet{Side: side, Ruler: 1, Forces: forces})
	f.war.Side(side).Rulers = []frontier.Ruler{{ID: 1, Account: game.Account{Taken: forces}}}
	if side == us {
		f.Empires.All()[0].Front.Account.Taken = forces
	}
}

func (f *front) campaign(target int) *frontier.View {
	Campaign(f.State, f.war, us, f.Empires.All(), target, f.dice)
	return f.war.Look(f.Rules, us, f.Empires.All())
}

func TestComputersRelieveASiegeAndFinishTheirOwn(t *testing.T) {
	for holder, besieger := range map[frontier.SideID]frontier.SideID{us: them, them: us} {
		f := newFront()
		throne := f.war.System(1)
		throne.Holder, throne.Besieger = holder, besieger
		f.garrison(throne, them, 25) // at 40, the free systems of an empty map are as good a bargain
		for _, e := range f.Empires.All() {
			e.Credits += 100 * f.Rules.RealmScore(e) // enough to fill its room
		}
		v := f.campaign(0)
		if odds := v.Forecast(f.Rules, v.System(1), nil, game.Forces{}); odds.Chance < 75 {
			t.Errorf("held by %d: %+v", holder, odds)
		}
		if system, words := Target(f.Rules, v); system != 1 || !strings.Contains(words, throne.Name) {
			t.Errorf("held by %d: the target is %d, %q", holder, system, words)
		}
	}
}

func TestComputersFollowTheirCommanderWhereTheyWouldNotGo(t *testing.T) {
	for pinned, want := range map[bool]int{false: 0, true: 4} {
		f, target := newFront(), 0
		fortress := f.war.System(len(f.war.Systems))
		fortress.Holder = them
		f.garrison(fortress, them, 900)
		if pinned {
			target = fortress.ID
		}
		if got := len(f.campaign(target).System(fortress.ID).Own); got != want {
			t.Errorf("pinned %v: %d went, want %d", pinned, got, want)
		}
	}
}

func TestAComputerLeavesAHopelessSiege(t *testing.T) {
	f := newFront()
	sys := f.war.System(len(f.war.Systems))
	sys.Holder, sys.Besieger = us, them
	f.garrison(sys, us, 20)
	f.garrison(sys, them, 2000)
	if own := f.campaign(0).System(sys.ID).Own; len(own) != 1 || !own[0].Recalled {
		t.Errorf("at the siege: %+v", own)
	}
}

func TestComputersPreferTheLeadersSystems(t *testing.T) {
	f, manner := newFront(), usualManner()
	f.war.System(1).Holder = them
	worth := func(ours, theirs int64) int64 {
		f.war.Side(us).Crowns, f.war.Side(them).Crowns = ours, theirs
		v := f.war.Look(f.Rules, us, nil)
		return newSurvey(f.Rules, v).worth(v.System(1), &manner)
	}
	if leading, trailing := worth(50, 51), worth(51, 50); leading <= trailing {
		t.Errorf("worth %d from the leader, and %d from another", leading, trailing)
	}
}

func TestComputersKeepTheirHomeGuardAndLeavePeopleAlone(t *testing.T) {
	f := newFront()
	all := f.Empires.All()
	all[3].Computer = ""
	var guards []game.Forces
	for _, e := range all {
		guards = append(guards, e.Forces.Minus((&Player{Character: characterOf(e), State: f.State, Empire: e}).spare()))
	}
	f.campaign(0)
	for i, e := range all {
		if sent := len(e.Front.Tonight.Moves) > 0; sent != (e.Computer != "") || !e.Covers(guards[i]) {
			t.Errorf("%q sent %+v, and left %+v of %+v", e.Computer, e.Front.Tonight.Moves, e.Forces, guards[i])
		}
	}
}

func TestABoardWithNoCallersTakesSystemsAndFinishesAWork(t *testing.T) {
	f := newFront()
	for night := int64(1); night <= 8; night++ {
		f.campaign(0)
		sheet := f.war.Close(f.Rules, us, f.Empires.All(), night)
		var report frontier.Report
		f.war, report = frontier.Resolve(f.Rules, f.war, frontier.Night{Number: night, Seed: uint64(night),
			Sides: []frontier.Attendance{{ID: us, Sheets: []frontier.Sheet{sheet}}}})
		f.war.Settle(f.Rules, us, f.Empires.All())
		if len(report.Refused) > 0 {
			t.Errorf("night %d: %+v", night, report.Refused)
		}
		Dawn(f.State, 4, f.dice, opening.AddDate(0, 0, 11+int(night)))
	}
	built := slices.ContainsFunc(f.war.Systems, func(s frontier.System) bool { return s.Work != nil && s.Work.Done })
	if held := f.war.Standings(f.Rules)[0].Systems; held < 10 || !built {
		t.Errorf("%d systems held; a work finished: %v", held, built)
	}
}

func TestNoTwoBoardsShareAComputersName(t *testing.T) {
	taken := map[string]bool{}
	for node := 1; node <= config.MaxNode; node++ {
		for _, c := range Characters() {
			for nth := range c.EmpireNames {
				name := empireName(&game.State{League: &game.League{Node: node}}, &c, nth)
				if _, err := game.CheckName(name); err != nil || taken[name] {
					t.Fatalf("node %d: %q is taken, or %v", node, name, err)
				}
				taken[name] = true
			}
		}
	}
}
