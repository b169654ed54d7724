package galaxy

import (
	"strings"
	"testing"

	"galacticdynasty/gd/data"
)

func empireOf(s *site, c Caller) string {
	if e := got(got(s.Enter(c)).View()).Empire; e != nil {
		return e.Name
	}
	return ""
}

func TestWhoGetsAnEmpire(t *testing.T) {
	t.Parallel()
	full := Caller{Alias: "Void Queen", RealName: "Dana Reyes", UserID: "42"}
	for name, c := range map[string]struct {
		founder, caller Caller
		same            bool
	}{
		"alias in capitals":        {full, Caller{Alias: "VOID QUEEN", RealName: "DANA REYES", UserID: "42"}, true},
		"new alias":                {full, Caller{Alias: "Star Queen", RealName: "Dana Reyes", UserID: "42"}, true},
		"new real name":            {full, Caller{Alias: "Void Queen", RealName: "Dana Holt", UserID: "42"}, true},
		"renumbered":               {full, Caller{Alias: "Void Queen", RealName: "Dana Reyes", UserID: "41"}, true},
		"to a file with the alias": {full, Caller{Alias: "VOID QUEEN"}, true},
		"to an opaque key":         {full, Caller{Alias: "Void Queen", UserID: "a3f1"}, true},
		"to a file with the name":  {full, Caller{Alias: "Dana Reyes", UserID: "42"}, true},
		"to a real name alone":     {full, Caller{RealName: "Dana Reyes"}, true},
		"from the alias alone":     {Caller{Alias: "VOID QUEEN"}, full, true},
		"from the name alone":      {Caller{Alias: "Dana Reyes"}, full, true},
		"recycled number":          {full, Caller{Alias: "Pulsar", RealName: "Kit Lowell", UserID: "42"}, false},
		"recycled number, no name": {Caller{Alias: "Void Queen", UserID: "42"}, Caller{Alias: "Pulsar", UserID: "42"}, false},
		"recycled alias":           {full, Caller{Alias: "Void Queen", RealName: "Kit Lowell", UserID: "43"}, false},
		"namesake":                 {full, Caller{Alias: "Pulsar", RealName: "Dana Reyes", UserID: "43"}, false},
		"alias is her name":        {full, Caller{Alias: "Dana Reyes", UserID: "43"}, false},
		"real name is her alias":   {full, Caller{Alias: "Pulsar", RealName: "Void Queen", UserID: "42"}, false},
		"wildcards":                {full, Caller{Alias: "%", RealName: "%", UserID: "42"}, false},
		"one wildcard":             {full, Caller{Alias: "Void_Queen"}, false},
		"long aliases":             {Caller{Alias: strings.Repeat("x", 40) + "1"}, Caller{Alias: strings.Repeat("x", 40) + "2"}, false},
	} {
		s := newSite(t, newClock(), loneTOML)
		s.must(got(s.Enter(c.founder)).Found("Vega"))
		if same := empireOf(s, c.caller) == "Vega"; same != c.same {
			t.Errorf("%s: gets the empire = %v", name, same)
		}
		if empireOf(s, c.founder) != "Vega" {
			t.Errorf("%s: the founder lost the empire", name)
		}
	}
}

func TestImportedPlayersFindTheirEmpiresOrWaitForTheSysop(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	long := strings.Repeat("Longname ", 5)
	for empire, names := range map[string][2]string{
		"Both": {"Ada Quill", "Nightowl"}, "Name": {"Cleo Van Dam", ""}, "Chat": {"Void Queen", "Void Que"},
		"Cut": {long[:35], "Lofty"}, "Twin A": {"Eli", "Red"}, "Twin B": {"Eli", "Blue"},
	} {
		s.must(s.update(func(t *tx) error {
			player := data.Player{RealName: names[0], Alias: names[1], Imported: true}
			if err := t.SavePlayer(&player); err != nil {
				return err
			}
			return t.found(empire, player)
		}))
	}
	for _, c := range []struct {
		caller Caller
		want   string
	}{
		{Caller{Alias: "NightOwl", RealName: "Someone Else", UserID: "9"}, ""},
		{Caller{Alias: "NightOwl", RealName: "ADA QUILL", UserID: "1"}, "Both"},
		{Caller{Alias: "Comet", RealName: "cleo van dam", UserID: "2"}, "Name"},
		{Caller{Alias: "Void Queen", RealName: "Dana Reyes", UserID: "3"}, "Chat"},
		{Caller{Alias: "Lofty", RealName: long, UserID: "4"}, "Cut"},
		{Caller{Alias: "Eli"}, ""},
	} {
		equal(t, c.caller.Alias+"'s empire", empireOf(s, c.caller), c.want)
	}
	mentions(t, "log", s.logged.String(), "owner=ALIAS")
	s.must(s.Edit("Twin B", Edit{Owner: "eli"}))
	equal(t, "after the sysop's word", empireOf(s, Caller{Alias: "Eli"}), "Twin B")
	mentions(t, "a second empire", s.Edit("Twin A", Edit{Owner: "Eli"}).Error(), "already rules Twin B")
}
