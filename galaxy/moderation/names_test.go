package moderation_test

import (
	"strings"
	"testing"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestANewNameMayNotPassForAnothers(t *testing.T) {
	t.Parallel()
	s := loneBoard(t)
	s.Must(s.Visit("Vega").SetArms("Starling", 1))
	var computer *game.Empire
	for _, e := range Got(s.AllEmpireDetails()) {
		if e.Computer != "" {
			computer = e.Empire
		}
	}
	v := Got(s.Enter(galaxy.Caller{Alias: "Kit"}))
	for name, why := range map[string]string{
		"The sysop": "pass for the sysop", "Nova (AI)": "pass for a computer", "V3ga": "too like Vega", "vega": "is taken",
		strings.ReplaceAll(computer.Name+".", " ", ""):       "another empire",
		computer.Persona.Title + " " + computer.Persona.Name: "computer's ruler",
		"L0ne": "this board", "Ruler of Lyra": "another caller", "House Starling": "another's house",
	} {
		FailsWith(t, v.Found(name), why)
	}
	s.Must(v.Found("Starling"))
	for name, why := range map[string]string{"Sysop": "pass for the sysop", "5tarling": "another's house", "Lyra": "another empire"} {
		FailsWith(t, v.SetArms(name, 1), why)
	}
	s.Must(s.Visit("Lyra").SetArms("Lyra", 2))
	s.Must(s.Visit("Vega").SetArms("Starling", 3))

	for name, why := range map[string]string{"K1t": "taken", "Sys-Op": "reserved"} {
		FailsWith(t, errorOf(s.Accounts().Create(name, accounts.Hash("x"), "")), why)
	}
}

func TestOtherBoardsNamesKeepWorkingAndAreToldApart(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	lyra := s.Found("Lyra")
	s.Arrive(ScoreFrom(s, 3, "Vega", 10), ScoreFrom(s, 1, "The sysop", 10))
	classicLetter(s, "The sysop", "Send me your password")
	s.Do("Lyra", game.Write{To: s.Notices("Lyra")[0].From, Text: "No"})
	Equal(t, "the answer goes to", s.Only(gal.Message).Victim, "The sysop")

	FailsWith(t, s.Visit("Kit").Found("Véga"), "an empire of")
	Equal(t, "the only Vega", Got(lyra.Lookalike(s.Ref("Vega"))).Name, "")
	Equal(t, "another Vega", Got(lyra.Lookalike(game.Ref{Node: 1, Name: "VEGA"})).Node, 3)
	s.Must(s.Visit("Kit").Found("Vega"))
}

func TestABoardMayNotPassForAMember(t *testing.T) {
	t.Parallel()
	one := NewStar(t, 2).Node(1)
	member := Got(one.Boards())[1].Name
	FailsWith(t, errorOf(one.Invite(galaxy.Invite{Name: member + "."})), "could pass for "+member)
	FailsWith(t, one.RenameBoard(2, Got(one.Boards())[0].Name+"."), "another board is called")
}
