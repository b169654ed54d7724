package intake_test

import (
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/ibbs/gal"
)

func TestClassicPacketForADamagedEmpireWaitsForItsRepair(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	s.Found("Lyra")
	s.Maint()
	Damage(t, s, "UPDATE empires SET state = '' WHERE name = 'Vega'")
	s.Arrive(s.From(1, gal.Message, "Draco", "Vega"), s.From(1, gal.Message, "Draco", "Lyra"))
	s.MaintWant(galaxy.Summary{Applied: 1, SetAside: 1})
	Mentions(t, "reason", s.LastAside(), "gd repair")
	Got(s.Repair())
	s.Must(s.Retry(Got(s.SetAside())[0].ID))
	s.MaintWant(galaxy.Summary{Applied: 1})
	Equal(t, "letters", s.Empire("Vega").Unread, 1)
}

func TestNoFleetIsLostToOrFromADamagedEmpireInASealedLeague(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.Attack("Empire 2", "Empire 1", 10)
	l.Clock.Advance(time.Minute)
	Got(two.Backup(""))
	one.Attack("Empire 1", "Empire 2", 500)
	Damage(t, two, "UPDATE empires SET state = '' WHERE name = 'Empire 2'")
	l.Settle()
	Equal(t, "the attacker's fleets away", len(one.Empire("Empire 1").Fleets), 0)
	Equal(t, "its troops are home", one.Empire("Empire 1").Troops > StartingTroops-500, true)
	Got(two.Repair())
	l.Settle()
	Equal(t, "the repaired empire's troops", two.Empire("Empire 2").Troops, StartingTroops)
	l.AtRest()
}
