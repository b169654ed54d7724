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
	e.TotalTurns, e.Troops = 1000, 2000
	m = frontier.New(r)
	return s, e, m, func(target int) Advice {
		side := frontier.SideID(e.ID)
		front := Front{Map: m.Look(r, side, []*game.Empire{e}), Limit: m.Limit(r, side, r.RealmScore(e)),
			Room: m.Room(r, side, e), Target: target}
		return OnFrontier(r, e, front, Advice{Text: "All is well", Cure: CureEndTurn})
	}
}

func TestIdleRoomIsPutToUseOnceADay(t *testing.T) {
	s, e, m, advise := campaign(t)
	rim := len(m.Systems)
	if got := advise(rim); got.System != rim || !strings.Contains(got.Text, "commander") {
		t.Errorf("with a pinned target: %+v", got)
	}
	got := advise(0)
	if got.Cure != CureFrontier || got.Urgent {
		t.Fatalf("%+v", got)
	}
	if err := m.Do(s.Rules, frontier.SideID(e.ID), e, frontier.Send{System: got.System, Forces: got.Send}); err != nil {
		t.Fatal(err)
	}
	if again := advise(0); again.Cure != CureEndTurn || e.Troops < 800 {
		t.Errorf("%d troops are at home, and the advice is %+v", e.Troops, again)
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
	if err := m.Do(s.Rules, sys.Holder, e, frontier.Send{System: got.System, Forces: got.Send}); err != nil {
		t.Fatal(err)
	}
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
