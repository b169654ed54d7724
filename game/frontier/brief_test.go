package frontier

import (
	"testing"

	"galacticdynasty/gd/game"
)

func TestTheCouncilHearsHowASiegeEnded(t *testing.T) {
	s := &State{Night: 5, Systems: []System{
		{Name: "Alder", Holder: 1, Since: 1, Work: &Work{}}, {Name: "Brume", Holder: 1, Since: 2, Besieger: 2},
		{Name: "Cairn", Holder: 1, Since: 5}, {Name: "Drift", Holder: 2, Besieger: 1},
	}}
	besieged := s.brief(1, game.FrontBrief{})
	want := game.FrontBrief{Night: 5, Systems: 3, Oldest: "Alder", Building: "Alder", Besieged: "Brume", Won: "Cairn", Besieging: "Drift"}
	if besieged != want {
		t.Fatalf("got %+v", besieged)
	}
	s.Night, s.Systems[1].Besieger = 6, Nobody
	if b := s.brief(1, besieged); b.Relieved != "Brume" || b.Lost != "" || b.Won != "" {
		t.Errorf("after a relief: %+v", b)
	}
	s.Systems[1].Holder = 2
	if b := s.brief(1, besieged); b.Lost != "Brume" || b.Relieved != "" || s.brief(1, b) != b {
		t.Errorf("after a loss, settled twice: %+v and %+v", b, s.brief(1, b))
	}
}
