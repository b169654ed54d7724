package bot

import (
	"strings"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// theatre is a court with a map, and one system on its rim to fight over.
type theatre struct {
	*court
	war    *frontier.State
	system int
	league frontier.SideID
}

func newTheatre(c *court, league frontier.SideID) *theatre {
	w := &theatre{court: c, war: frontier.New(c.Rules), league: league}
	w.night()
	for _, sys := range w.war.Systems {
		if sys.Ring == frontier.Rim {
			w.system = sys.ID
		}
	}
	return w
}

func (w *theatre) side(e *game.Empire) frontier.SideID {
	if w.league != frontier.Nobody {
		return w.league
	}
	return frontier.SideID(e.ID)
}

// send orders a percentage of what the empire may still send.
func (w *theatre) send(e *game.Empire, percent int64) {
	w.t.Helper()
	troops := w.war.Room(w.Rules, w.side(e), e) * percent / 100 / frontier.Cost(w.Rules, game.Forces{Troops: 1})
	e.Troops += troops
	if err := w.war.Do(w.Rules, w.side(e), e, frontier.Send{System: w.system, Forces: game.Forces{Troops: troops}}); err != nil {
		w.t.Fatal(err)
	}
}

// night closes the day as a board does, and begins the next.
func (w *theatre) night() {
	night, members := frontier.Night{Number: w.war.Night + 1, Seed: 5}, map[frontier.SideID][]*game.Empire{}
	for _, e := range w.Empires.All() {
		if members[w.side(e)] == nil {
			night.Sides = append(night.Sides, frontier.Attendance{ID: w.side(e), Name: e.Name})
		}
		members[w.side(e)] = append(members[w.side(e)], e)
	}
	for i, side := range night.Sides {
		night.Sides[i].Sheets = []frontier.Sheet{w.war.Close(w.Rules, side.ID, members[side.ID], night.Number)}
	}
	var report frontier.Report
	w.war, report = frontier.Resolve(w.Rules, w.war, night)
	for side, empires := range members {
		w.war.Settle(w.Rules, side, empires)
	}
	HearNight(w.State, w.war, &report, w.league)
	w.dawn()
}

// besiege has the person win a first night against a rival's system.
func besiege(t *testing.T, character string) (*theatre, *game.Empire) {
	t.Helper()
	w := newTheatre(loneCourt(t), frontier.Nobody)
	rival := w.rivals[character]
	w.war.System(w.system).Holder = w.side(rival)
	w.send(w.you, 80)
	w.night()
	if sys := w.war.System(w.system); sys.Besieger != w.side(w.you) {
		t.Fatalf("no siege: %+v", sys)
	}
	return w, rival
}

func TestAWithdrawalIsPaidForIfItIsKept(t *testing.T) {
	w, rival := besiege(t, "builder")
	had, ours := wealth(rival), wealth(w.you)
	l := w.letter(rival, game.YouBesiege)
	w.send(w.you, 50)
	w.answer(l, true)
	w.wantWealth(w.you, ours)
	w.night()
	w.wantReply(l, game.Kept)
	w.wantWealth(w.you, ours+l.Terms.Purse)
	w.wantWealth(rival, had-l.Terms.Purse)
	if sys := w.war.System(w.system); l.Terms.Purse <= 0 || sys.Besieged() || w.you.Front.Out() != (game.Assets{}) {
		t.Errorf("for %d credits, %+v are still out at %+v", l.Terms.Purse, w.you.Front.Out(), sys)
	}
	w.letter(rival, game.YouKept)
}

func TestABrokenWithdrawalEarnsNothingAndIsResented(t *testing.T) {
	w, rival := besiege(t, "builder")
	had, ours := wealth(rival), wealth(w.you)
	l := w.letter(rival, game.YouBesiege)
	w.answer(l, true)
	if err := w.war.Do(w.Rules, w.side(w.you), w.you, frontier.Recall{System: w.system, Cancel: true}); err != nil {
		t.Fatal(err)
	}
	w.night()
	w.wantReply(l, game.NotKept)
	w.wantWealth(w.you, ours)
	w.wantWealth(rival, had)
	if w.regard(rival) > -15 {
		t.Errorf("regard is %d", w.regard(rival))
	}
	w.letter(rival, game.YouFailed)
}

func TestAThreatOverASiegeIsCarriedOutOnlyIfThePromiseIsBroken(t *testing.T) {
	for _, kept := range []bool{true, false} {
		w, rival := besiege(t, "raider")
		rival.Fighters, rival.Spies, rival.Credits = 100_000, 1000, 1e6
		w.you.Spies = 0
		w.do(rival, game.Spy{Target: w.you.Ref(), Agents: 200})
		l := w.letter(rival, game.YouBesiege)
		if !l.Terms.Threat || l.Terms.Purse > 0 {
			t.Fatalf("no threat: %+v", l)
		}
		w.answer(l, true)
		if !kept {
			w.send(w.you, 90)
		}
		w.night()
		left := w.AttacksLeft(rival)
		playerOf(w.State, rival, nil, w.dice, w.now).keepThreats()
		if attacked := w.AttacksLeft(rival) < left; attacked == kept || w.you.Threat() != nil {
			t.Errorf("kept %v, attacked %v, and the threat is %+v", kept, attacked, w.you.Threat())
		}
	}
}

// A board that nobody calls for some days closes several nights before the rivals write.
func TestNobodyIsPaidToLeaveASiegeThatIsOver(t *testing.T) {
	w, rival := besiege(t, "builder")
	w.night()
	if sys := w.war.System(w.system); sys.Holder != w.side(w.you) {
		t.Fatalf("not taken: %+v", sys)
	}
	for _, m := range w.you.Rivalry.Unsaid {
		if m.Occasion == game.YouBesiege {
			t.Error("the siege is still to be written about")
		}
	}
	w.letter(rival, game.YouTookSystem)
}

func TestTheStrongestComradeWritesAfterAWinSideBySide(t *testing.T) {
	for _, joined := range []bool{true, false} {
		w := newTheatre(newCourt(t, game.Chart{Seed: 3, Sides: 2, Nodes: []int{1, 2}}), us)
		strong, weak := w.rivals["builder"], w.rivals["trader"]
		w.send(strong, 100)
		w.send(weak, 30)
		if joined {
			w.send(w.you, 100)
		}
		w.night()
		sys := w.war.System(w.system)
		if sys.Holder != us || w.regard(weak) != 0 || (w.regard(strong) > 0) != joined {
			t.Fatalf("joined %v: regard is %d and %d after %+v", joined, w.regard(strong), w.regard(weak), sys)
		}
		if !joined {
			if l := w.post(strong); l != nil {
				t.Errorf("thanked for staying home: %+v", l)
			}
		} else if l := w.letter(strong, game.WonTogether); !strings.Contains(l.Text, sys.Name) || l.Open() {
			t.Errorf("after %s: %+v", sys.Name, l)
		}
	}
}
