package galaxy_test

import (
	"strings"
	"testing"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
)

func empireOf(s *Site, c galaxy.Caller) string {
	if e := Got(Got(s.Enter(c)).View()).Empire; e != nil {
		return e.Name
	}
	return ""
}

func TestWhoGetsAnEmpire(t *testing.T) {
	t.Parallel()
	full := galaxy.Caller{Alias: "Void Queen", RealName: "Dana Reyes", UserID: "42"}
	for name, c := range map[string]struct {
		founder, caller galaxy.Caller
		same            bool
	}{
		"alias in capitals":        {full, galaxy.Caller{Alias: "VOID QUEEN", RealName: "DANA REYES", UserID: "42"}, true},
		"new alias":                {full, galaxy.Caller{Alias: "Star Queen", RealName: "Dana Reyes", UserID: "42"}, true},
		"new real name":            {full, galaxy.Caller{Alias: "Void Queen", RealName: "Dana Holt", UserID: "42"}, true},
		"renumbered":               {full, galaxy.Caller{Alias: "Void Queen", RealName: "Dana Reyes", UserID: "41"}, true},
		"to a file with the alias": {full, galaxy.Caller{Alias: "VOID QUEEN"}, true},
		"to an opaque key":         {full, galaxy.Caller{Alias: "Void Queen", UserID: "a3f1"}, true},
		"to a file with the name":  {full, galaxy.Caller{Alias: "Dana Reyes", UserID: "42"}, true},
		"to a real name alone":     {full, galaxy.Caller{RealName: "Dana Reyes"}, true},
		"from the alias alone":     {galaxy.Caller{Alias: "VOID QUEEN"}, full, true},
		"from the name alone":      {galaxy.Caller{Alias: "Dana Reyes"}, full, true},
		"recycled number":          {full, galaxy.Caller{Alias: "Pulsar", RealName: "Kit Lowell", UserID: "42"}, false},
		"recycled number, no name": {galaxy.Caller{Alias: "Void Queen", UserID: "42"}, galaxy.Caller{Alias: "Pulsar", UserID: "42"},
			false},
		"recycled alias":         {full, galaxy.Caller{Alias: "Void Queen", RealName: "Kit Lowell", UserID: "43"}, false},
		"namesake":               {full, galaxy.Caller{Alias: "Pulsar", RealName: "Dana Reyes", UserID: "43"}, false},
		"alias is her name":      {full, galaxy.Caller{Alias: "Dana Reyes", UserID: "43"}, false},
		"real name is her alias": {full, galaxy.Caller{Alias: "Pulsar", RealName: "Void Queen", UserID: "42"}, false},
		"wildcards":              {full, galaxy.Caller{Alias: "%", RealName: "%", UserID: "42"}, false},
		"one wildcard":           {full, galaxy.Caller{Alias: "Void_Queen"}, false},
		"long aliases": {galaxy.Caller{Alias: strings.Repeat("x", 40) + "1"},
			galaxy.Caller{Alias: strings.Repeat("x", 40) + "2"}, false},
	} {
		s := NewSite(t, NewClock(), LoneTOML)
		s.Must(Got(s.Enter(c.founder)).Found("Vega"))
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
	s := NewSite(t, NewClock(), LoneTOML)
	long := strings.Repeat("Longname ", 5)
	for empire, names := range map[string][2]string{
		"Both": {"Ada Quill", "Nightowl"}, "Name": {"Cleo Van Dam", ""}, "Chat": {"Void Queen", "Void Que"},
		"Cut": {long[:35], "Lofty"}, "Twin A": {"Eli", "Red"}, "Twin B": {"Eli", "Blue"},
	} {
		s.Must(s.Engine().Update(func(t *engine.Tx) error {
			player := data.Player{RealName: names[0], Alias: names[1], Imported: true}
			if err := t.DB.SavePlayer(&player); err != nil {
				return err
			}
			return galaxy.FoundEmpire(t, empire, player)
		}))
	}
	for _, c := range []struct {
		caller galaxy.Caller
		want   string
	}{
		{galaxy.Caller{Alias: "NightOwl", RealName: "Someone Else", UserID: "9"}, ""},
		{galaxy.Caller{Alias: "NightOwl", RealName: "ADA QUILL", UserID: "1"}, "Both"},
		{galaxy.Caller{Alias: "Comet", RealName: "cleo van dam", UserID: "2"}, "Name"},
		{galaxy.Caller{Alias: "Void Queen", RealName: "Dana Reyes", UserID: "3"}, "Chat"},
		{galaxy.Caller{Alias: "Lofty", RealName: long, UserID: "4"}, "Cut"},
		{galaxy.Caller{Alias: "Eli"}, ""},
	} {
		Equal(t, c.caller.Alias+"'s empire", empireOf(s, c.caller), c.want)
	}
	Mentions(t, "log", s.Logged.String(), "owner=ALIAS")
	s.Must(s.Edit("Twin B", galaxy.Edit{Owner: "eli"}))
	Equal(t, "after the sysop's word", empireOf(s, galaxy.Caller{Alias: "Eli"}), "Twin B")
	Mentions(t, "a second empire", s.Edit("Twin A", galaxy.Edit{Owner: "Eli"}).Error(), "already rules Twin B")
}

func TestDorInfoCallersKeepTheEmpiresThatTheOriginalGaveThem(t *testing.T) {
	t.Parallel()
	zed, zap := OldEmpire("Vega"), OldEmpire("Lyra")
	zed.RealName, zed.Handle, zap.RealName, zap.Handle = "Zed Zed", "", "Zap!", ""
	s := ImportedSite(t, zed, zap)
	for range 2 {
		for alias, want := range map[string]string{"Zed": "Vega", "Zap!": "Lyra", "Zap": ""} {
			Equal(t, alias+"'s empire", empireOf(s, galaxy.Caller{Alias: alias}), want)
		}
	}
}
