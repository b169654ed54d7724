package warmap_test

import (
	"fmt"
	"testing"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func passNight(l *Star) {
	l.Clock.Advance(day)
	l.Settle()
}

func TestANewLeaguesMapFollowsTheBoardsThatJoin(t *testing.T) {
	l := NewStar(t, 5)
	at := claim(l.Node(5), "Empire 5")
	Equal(t, "the systems before the first night", at, 23)
	passNight(l)
	late := l.Install()
	late.Must(late.Join(l.Invite(galaxy.Invite{Name: "Board 6"})))
	l.Settle()
	passNight(l)
	for _, s := range l.Sites {
		Equal(t, "the systems after a sixth board came", len(Got(s.Frontier()).Sectors[0].Systems), 25)
		Equal(t, "the holder", holder(s, at), 5)
		Equal(t, "the disputes", inNews(s, "the referee"), 0)
	}
}

func TestANewcomerHasTheBoonsOfItsBoardAtOnce(t *testing.T) {
	l := NewStar(t, 2)
	s := l.Node(2)
	v := s.Visit("Empire 2")
	for _, sys := range Got(v.Frontier()).Map.Systems {
		if sys.Ring == frontier.Rim && len(game.DynastyFrontier().Feature(sys.Feature).Boons) > 0 {
			s.Must(v.Order(frontier.Send{System: sys.ID, Forces: game.Forces{Troops: 400}}))
			break
		}
	}
	passNight(l)
	boons := empireOf(v).Front.Boons
	Equal(t, "whether the system gives boons", len(boons) > 0, true)
	Equal(t, "a newcomer's", fmt.Sprint(empireOf(s.Found("Draco")).Front.Boons), fmt.Sprint(boons))
	Equal(t, "those of a newcomer elsewhere", len(empireOf(l.Node(1).Found("Lyra")).Front.Boons), 0)
}

func TestTheWarRoomPoolsTheNewestReportOnEachForeignRival(t *testing.T) {
	l := NewStar(t, 2)
	s := l.Node(1)
	s.Settle("Draco")
	reader := s.Found("Lyra")
	for _, spy := range []string{"Empire 1", "Draco"} {
		s.Set(spy, func(e *game.Empire) { e.Spies = 500 })
		l.Later()
		s.Do(spy, game.Spy{Target: s.Ref("Empire 2"), Agents: 100})
		l.Settle()
		s.Do(spy, game.Spy{Target: s.Ref("Lyra"), Agents: 100})
		Equal(t, "the spy's own reports", len(empireOf(s.Visit(spy)).Intel), 2)
		pool := Got(reader.WarRoom()).Intel
		Equal(t, "the pooled reports", len(pool), 1)
		Equal(t, "the report", pool[0].Of.Name+" by "+pool[0].By.Name, "Empire 2 by "+spy)
	}
	Equal(t, "the rival's pool", len(Got(l.Node(2).Visit("Empire 2").WarRoom()).Intel), 0)
}

func TestEveryBoardsNewsTellsOfASiegeAndACapture(t *testing.T) {
	l := NewStar(t, 3)
	at := claim(l.Node(2), "Empire 2")
	passNight(l)
	attacker := l.Node(1)
	attacker.Set("Empire 1", func(e *game.Empire) { e.Troops = 50_000 })
	attacker.Must(attacker.Visit("Empire 1").Order(frontier.Send{System: at, Forces: game.Forces{Troops: 3000}}))
	passNight(l)
	passNight(l)
	name := Got(attacker.Frontier()).Sectors[0].System(at).Name
	for _, s := range l.Sites {
		for _, news := range []string{"Board 2 takes the lead on the Frontier, with 1 crown.",
			"Board 1 lays siege to " + name + ", which Board 2 holds.", "Board 1 has captured " + name + " from Board 2."} {
			Equal(t, news, inNews(s, news), 1)
		}
	}
}

func TestLateOrdersThatNoLongerHoldAreRefusedInADispatch(t *testing.T) {
	l := NewStar(t, 2)
	s, rival := l.Node(2), l.Node(1)
	at := claim(s, "Empire 2")
	passNight(l)
	v := s.Visit("Empire 2")
	rival.Set("Empire 1", func(e *game.Empire) { e.Troops = 50_000 })
	rival.Must(rival.Visit("Empire 1").Order(frontier.Send{System: at, Forces: game.Forces{Troops: 3000}}))
	l.Clock.Advance(day)
	s.Maint()
	s.Must(v.Order(frontier.Build{Plan: &game.WorkPlan{System: at}})) // before the news of the siege
	s.Must(v.Order(frontier.Give{Credits: 1000}))
	credits := empireOf(v).Credits
	l.Settle()
	passNight(l)
	Equal(t, "the dispatches", s.Told("Empire 2", "night 3 on the Frontier were refused"), 1)
	Equal(t, "the rival's", rival.Told("Empire 1", "were refused"), 0)
	Equal(t, "the credits", empireOf(v).Credits, credits+1000)
	Mentions(t, "the reasons", fmt.Sprint(s.Notices("Empire 2")), "besieged")
}

func TestAnOpenDoorLooksAgainWhenAComradeOrdersOrANightLands(t *testing.T) {
	l := NewStar(t, 2)
	s := l.Node(2)
	s.Found("Draco")
	door := Got(galaxy.Open(s.Config(), s.Options())) // a door has its own connection
	defer door.Close()
	open := Got(door.Enter(galaxy.Caller{Alias: "Ruler of Draco"}))
	changed := func() bool {
		defer func() { Got(open.View()) }()
		return Got(open.Changed())
	}
	changed()
	Equal(t, "a change with nothing done", changed(), false)
	at := claim(s, "Empire 2")
	Equal(t, "a change after the order", changed(), true)
	s.Must(s.Visit("Empire 2").Order(frontier.Send{System: at, Forces: game.Forces{Troops: 500}}))
	Equal(t, "a change after it is amended", changed(), true)
	l.Clock.Advance(day)
	Equal(t, "a change at the close", changed(), true)
	Equal(t, "whether the result is awaited", Got(open.View()).Nightfall.Awaited, true)
	s.Maint()
	changed()
	Equal(t, "a change while it is", changed(), false)
	l.Settle()
	Equal(t, "a change with the result", changed(), true)
	Equal(t, "the nights unseen", Got(open.View()).Nightfall.Unseen, 1)
}
