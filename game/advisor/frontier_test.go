package advisor

import (
	"strings"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// campaign is an armed empire, out of protection, before an empty map.
func campaign(t *testing.T) (s *game.State, e *game.Empire, m *frontier.State, advise func(target int) Advice) {
	t.Helper()
	r := game.NewDynasty()
	s, e, _ = newGame(t, r)
	e.TotalTurns, e.Troops, e.Credits, e.Planets.Urban = 1000, 2000, 200_000, 60
	m = frontier.New(r)
	return s, e, m, func(target int) Advice {
		side := frontier.SideID(e.ID)
		front := Front{Map: m.Look(r, side, []*game.Empire{e}), Limit: m.Limit(r, side, r.RealmScore(e)),
			Room: m.Room(r, side, e), Target: target}
		return OnFrontier(s, e, front, Advice{Text: "All is well", Cure: CureEndTurn})
	}
}

func TestIdleRoomIsPutToUseOnceADay(t *testing.T) {
	s, e, m, advise := campaign(t)
	rim := len(m.Systems)
	if got := advise(rim); got.System != rim || !strings.Contains(got.Text, "commander") {
		t.Errorf("with a pinned target: %+v", got)
	}
	if got := advise(0); got.Cure != CureEndTurn {
		t.Errorf("with turns left: %+v", got)
	}
	e.TurnsLeft = 0
	orders := 0
	for got := advise(0); got.Cure != CureEndTurn; got = advise(0) {
		if orders++; got.Cure != CureFrontier || got.Urgent || orders > len(m.Systems) {
			t.Fatalf("order %d: %+v", orders, got)
		}
		follow(t, s, e, m, got)
	}
	if orders == 0 || e.Troops < 800 {
		t.Errorf("after %d orders, %d troops are at home", orders, e.Troops)
	}
}

// follow buys what the advice says is lacking, and gives its order.
func follow(t *testing.T, s *game.State, e *game.Empire, m *frontier.State, a Advice) {
	t.Helper()
	e.Credits, e.Forces = e.Credits-frontier.Cost(s.Rules, a.Raise), e.Forces.Plus(a.Raise)
	if err := m.Do(s.Rules, frontier.SideID(e.ID), e, frontier.Send{System: a.System, Forces: a.Send}); err != nil || e.Credits < 0 {
		t.Fatalf("%+v leaves %d credits: %v", a, e.Credits, err)
	}
}

func TestASiegeIsUrgentUntilItIsAnswered(t *testing.T) {
	s, e, m, advise := campaign(t)
	const rival = 99
	sys := &m.Systems[0]
	m.Sides = []frontier.Side{{ID: frontier.SideID(e.ID)}, {ID: rival, Rulers: []frontier.Ruler{{ID: 1}}}}
	sys.Holder, sys.Besieger = frontier.SideID(e.ID), rival
	sys.Fleets = []frontier.Fleet{{Side: rival, Ruler: 1, Forces: game.Forces{Troops: 200}}}
	got := advise(0)
	if !got.Urgent || got.System != sys.ID {
		t.Fatalf("%+v", got)
	}
	follow(t, s, e, m, got)
	if again := advise(0); again.Urgent {
		t.Errorf("after the relief was sent: %+v", again)
	}
}

func TestForcesOnTheMapDoNotCountAsDefence(t *testing.T) {
	s, e, _, _ := campaign(t)
	e.Front.Account.Taken, e.Forces = e.CanSend(), game.Forces{}
	if got := (advisor{s}).adviseDefence(e, nil); !strings.Contains(got.Text, "do not guard home") {
		t.Errorf("%+v", got)
	}
}

func TestAFewForcesOnTheMapAreNotBlamedForAThinDefence(t *testing.T) {
	s, e, _, _ := campaign(t)
	e.Front.Account.Taken, e.Forces = game.Forces{Troops: 1}, game.Forces{}
	if got := (advisor{s}).adviseDefence(e, nil); !strings.Contains(got.Text, "pirates prey") {
		t.Errorf("%+v", got)
	}
}
