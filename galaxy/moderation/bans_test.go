package moderation_test

import (
	"errors"
	"fmt"
	"testing"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
)

func barred(s *Site, c galaxy.Caller) bool { return errors.Is(errorOf(s.Enter(c)), galaxy.ErrBanned) }

func TestABanFollowsThePerson(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	first := galaxy.Caller{Alias: "Void Queen", RealName: "Dana Reyes", UserID: "42"}
	second := galaxy.Caller{Alias: "Spare", RealName: "Dana Reyes", UserID: "43"}
	s.Must(Got(s.Enter(first)).Found("Vega"))
	online := Got(s.Enter(second))
	s.Must(online.Found("Lyra"))

	ban := Got(s.Moderation().Ban("vega", true))
	Equal(t, "the ban", fmt.Sprintln(ban.Caller, ban.Empire, ban.Others, ban.Stranger), "Void Queen Vega [Spare] false\n")
	Equal(t, "her other line", online.Boast("Still here"), error(galaxy.ErrBanned))
	s.Must(s.Reset())
	ways := []galaxy.Caller{first, second,
		{Alias: "Fresh", RealName: "DANA  REYÉS", UserID: "44"},
		{Alias: "V0id_Queen"},
		accounts.Caller(Got(s.Accounts().Create("Dana.Reyes", accounts.Hash("x"), ""))),
		Got(s.Accounts().GuestCaller("COMET", "Void Queen")),
	}
	for _, c := range ways {
		Equal(t, c.Alias+" is barred", barred(s, c), true)
	}
	Equal(t, "one who was given her alias", barred(s, galaxy.Caller{Alias: "Void Queen", RealName: "Kit Lowell", UserID: "50"}), false)
	Equal(t, "listed", Got(s.Moderation().Bans())[4], galaxy.Barred{PlayerID: 5, Caller: "Fresh", RealName: "DANA REYÉS", With: "Void Queen"})

	s.Must(s.Ban("Fresh", false))
	Equal(t, "a namesake who was let in", barred(s, ways[2]), false)
	Equal(t, "she herself", barred(s, first), true)
	s.Must(s.Ban("Void Queen", false))
	for _, c := range ways {
		Equal(t, c.Alias+" is still barred", barred(s, c), false)
	}
}

func TestABanBeforeAFirstCallLearnsTheRealName(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	Equal(t, "a stranger", Got(s.Moderation().Ban("Mallory", true)).Stranger, true)
	for _, alias := range []string{"Mallory", "Renamed"} {
		Equal(t, alias, barred(s, galaxy.Caller{Alias: alias, RealName: "Kit Lowell", UserID: "7"}), true)
	}
	s.Must(s.Ban("Mallory", false))
	Equal(t, "shown the way", Got(s.Enter(galaxy.Caller{Alias: "Renamed", RealName: "Kit Lowell", UserID: "7"})).Newcomer(), true)
}

func TestABanDoesNotFollowARealNameThatMeansNothing(t *testing.T) {
	t.Parallel()
	for realName, callers := range map[string]int{"Anonymous": 2, "Dockside User": 5} {
		s := NewSite(t, NewClock(), LoneTOML)
		caller := func(n int) galaxy.Caller {
			return galaxy.Caller{Alias: fmt.Sprint("Caller ", n), RealName: realName, UserID: fmt.Sprint(n)}
		}
		for n := range callers {
			s.Must(Got(s.Enter(caller(n))).Found(fmt.Sprint("Realm ", n)))
		}
		s.Must(s.Ban("Realm 0", true))
		Equal(t, realName, [3]bool{barred(s, caller(0)), barred(s, caller(1)), barred(s, caller(9))}, [3]bool{true, false, false})
	}
}

func TestTheSysopIsToldWhomANameHasMet(t *testing.T) {
	t.Parallel()
	s := loneBoard(t)
	s.Must(s.Rename("Lyra", "Ruler of Vega"))
	ban := Got(s.Moderation().Ban("Ruler of Vega", true))
	Equal(t, "the alias comes first", [2]string{ban.Empire, ban.Namesake.Name}, [2]string{"Vega", "Ruler of Vega"})
	s.Must(s.Ban("Vega", false))
	FailsWith(t, s.Ban("Vega", false), "is not banned")
	for _, row := range Got(s.BoardScores()) {
		if row.Computer {
			FailsWith(t, s.Ban(row.Name, true), "no caller to ban")
			FailsWith(t, errorOf(s.Moderation().Mute(row.Name, 0)), "is a computer")
		}
	}

	account := accounts.Caller(Got(s.Accounts().Create("Kit", accounts.Hash("x"), "")))
	s.Must(Got(s.Enter(account)).Found("Draco"))
	Got(s.Moderation().BanPlayer(Got(s.Accounts().Meant("Draco")).Player.ID, true))
	Equal(t, "an account, by its empire", barred(s, account), true)
}

func TestAGuestsCallerWhoWasBannedBeforeTheirFirstCallIsOneCaller(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	s.Must(s.Ban("spica@comet", true))
	spica := Got(s.Accounts().GuestCaller("COMET", "Spica"))
	Equal(t, "barred", barred(s, spica), true)
	Equal(t, "listed", len(Got(s.Moderation().Bans())), 1)
	s.Must(s.Ban("Spica@COMET", false))
	Equal(t, "still listed", len(Got(s.Moderation().Bans())), 0)
	Equal(t, "shown the way", Got(s.Enter(spica)).Newcomer(), true)
}

func TestLiftingABanMeansTheNamesakeWhoIsBanned(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	account := accounts.Caller(Got(s.Accounts().Create("Kit", accounts.Hash("x"), "")))
	s.Must(Got(s.Enter(account)).Found("Draco"))
	s.Must(Got(s.Enter(galaxy.Caller{Alias: "Kit", RealName: "Kit Lowell"})).Found("Lyra"))
	s.Must(s.Ban("Draco", true))
	s.Must(s.Ban("Kit", false))
	Equal(t, "the account is barred", barred(s, account), false)
}

func TestAnImportedPlayerOutlivesTheLossOfTheirEmpire(t *testing.T) {
	t.Parallel()
	s := ImportedSite(t, OldEmpire("Vega"), OldEmpire("Lyra"), OldEmpire("Draco"))
	account := accounts.Caller(Got(s.Accounts().Create("Hunter", accounts.Hash("x"), Got(s.Visit("Lyra").AccountCode()))))
	s.Must(s.Ban("Vega", true))
	Got(s.Moderation().Mute("Draco", 0))
	if err := s.Edit("Vega", galaxy.Edit{Owner: "Ruler of Lyra"}); err == nil {
		t.Error("a player with an account was given a second empire")
	}
	for _, empire := range []string{"Vega", "Lyra", "Draco"} {
		s.Must(s.Edit(empire, galaxy.Edit{Owner: "Heir of " + empire}))
	}
	Equal(t, "the ban holds", barred(s, galaxy.Caller{Alias: "Ruler of Vega"}), true)
	Equal(t, "the muted caller", Got(s.Moderation().Mutes())[0].Caller, "Ruler of Draco")
	Equal(t, "the account's player", Got(s.Enter(account)).Name(), "Ruler of Lyra")
}

func TestTheSysopCanNameAnAccountOrAGuestsCaller(t *testing.T) {
	t.Parallel()
	s := loneBoard(t)
	account := accounts.Caller(Got(s.Accounts().Create("Hunter", accounts.Hash("x"), Got(s.Visit("Lyra").AccountCode()))))
	if muted, err := s.Moderation().Mute("hunter", galaxy.AnyBoard); muted.Empire != "Lyra" {
		t.Errorf("muted %+v: %v", muted, err)
	}
	if _, err := s.Moderation().Unmute("hunter", galaxy.AnyBoard); err != nil {
		t.Error(err)
	}
	rules := func(c galaxy.Caller) bool { return Got(Got(s.Enter(c)).View()).Empire != nil }
	s.Must(s.Delete("Lyra"))
	s.Must(s.Edit("Vega", galaxy.Edit{Owner: "hunter"}))
	Equal(t, "the account rules", rules(account), true)

	Got(s.Accounts().AddGuest("COMET"))
	s.Must(s.Edit("Vega", galaxy.Edit{Owner: "Spica@comet"}))
	Equal(t, "a caller of the BBS with that alias rules", rules(galaxy.Caller{Alias: "Spica@COMET"}), false)
	spica := Got(s.Accounts().GuestCaller("COMET", "spica"))
	Equal(t, "the guest's caller rules", rules(spica), true)
	s.Must(s.Ban("Spica", true))
	Equal(t, "a ruler is taken for a banned stranger", barred(s, spica), false)
}
