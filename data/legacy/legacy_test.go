package legacy

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/legacy/legacytest"
	"galacticdynasty/gd/game"
)

// install builds an install, then replaces files; an empty content removes one.
func install(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "100% #1")
	err := legacytest.Write(dir)
	for name, content := range files {
		if path := filepath.Join(dir, name); err == nil && content == "" {
			err = os.Remove(path)
		} else if err == nil {
			err = os.WriteFile(path, []byte(content), 0o600)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

var settings = Settings{
	TurnsPerDay: 12, TurnsInProtection: 10, Enabled: true, Name: "Amber Lantern BBS", Format: "00009",
	League: 21, Node: 1, GameID: 4242, Inbox: `mail\in`, DefaultOutbox: "out",
	Links: []config.Link{{Node: 2, Name: "Blue Comet BBS", Outbox: "out2"}, {Node: 3, Name: "Copper Kettle BBS"}},
}

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func read(t *testing.T, files map[string]string) *Install {
	t.Helper()
	in, err := Read(install(t, files))
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestRead(t *testing.T) {
	in := read(t, nil)
	expect(t, in.Settings, settings)
	expect(t, in.Notes, nil)
	expect(t, in.Counter, &Counter{Minute: 0x2a76, Next: 7})
	expect(t, in.Empires[0], Empire{
		Name: "Vega Union", RealName: "Ada Quill", Handle: "Nightowl",
		Holdings: game.Holdings{
			Goods:   game.Goods{Credits: 3_000_000_000, Food: 207, People: 674, Ore: 700, Sprockets: 1400},
			Forces:  game.Forces{Troops: 159, Generals: 5, Fighters: 9, Stations: 3, Spies: 11},
			Planets: game.Planets{Food: 7, Ore: 1, Industrial: 2, Soldier: 4, Urban: 14},
			Ship:    6, Bank: -4008,
		},
		TurnsLeft: 8, TotalTurns: 19, LastScore: 30077, LastPlayed: time.Unix(legacytest.LastPlayed, 0),
	})
	expect(t, []any{in.Empires[1].RealName, in.Empires[1].Spies}, []any{"René Roux", int64(0)})
	expect(t, in.Mail, []Mail{
		{To: "Vega Union", From: "Orion League", Node: 2, Sent: time.Unix(1709641809, 0), Body: strings.Repeat("0", 256)},
		{To: "Vega Union", Sent: time.Unix(1709642546, 0), Seen: true, Body: "A fleet came home."},
		{To: "vega union", From: "Caf\x82 Noir", Sent: time.Unix(1709730353, 0), Body: "A truce?"},
	})
	expect(t, in.Scores[0], Score{Node: 2, Name: "Orion League", Score: 50, At: time.Unix(1709642814, 0)})
}

func TestSettingsFromWindows(t *testing.T) {
	crlf := strings.NewReplacer("\n", " \r\n").Replace
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(legacytest.INI))
	in := read(t, map[string]string{"galactic.ini": wide, "BBS.CFG": "\ufeffgameid\t77\r\n" + crlf(legacytest.Links) + "\x1a"})
	want := settings
	want.Format, want.GameID = "00010", 77
	expect(t, in.Settings, want)
}

func TestABareInstall(t *testing.T) {
	in := read(t, map[string]string{"galactic.ini": "[main]\nColour = red", "BBS.CFG": "", "game_id.dat": "",
		"ibbssync.dat": "x", "msgs.db3": "", "interbbs.db3": ""})
	expect(t, in.Settings, Settings{TurnsPerDay: 5, Format: "00009"})
	expect(t, []int{len(in.Empires), len(in.Mail), len(in.Notes)}, []int{2, 0, 2})
}

func TestSettingsAreReadAsTheOriginalReadsThem(t *testing.T) {
	const ini, links = "galactic.ini", "BBS.CFG"
	alone := func(s *Settings) { s.Enabled = false }
	same := func(*Settings) {}
	for _, tc := range []struct {
		file, old, replacement string
		change                 func(*Settings)
		note                   string
	}{
		{ini, "= 12", "= 12;was 10", same, ""},
		{ini, "= 12", "= 12 turns", same, "taken as 12"},
		{ini, "= 12", "= 0", func(s *Settings) { s.TurnsPerDay = 15 }, "-GID"},
		{ini, "= 12", "= 99999999999999999999", func(s *Settings) { s.TurnsPerDay = config.MaxTurnsPerDay }, "taken as"},
		{ini, "= 10", "= -1", func(s *Settings) { s.TurnsInProtection = 0 }, "taken as 0"},
		{ini, "Turns Per", "Turns  Per", func(s *Settings) { s.TurnsPerDay = 5 }, "no key"},
		{ini, "[InterBBS]", "REM the league\n[InterBBS]", same, "line 6"},
		{ini, "True", "yes", alone, "anything but true"},
		{ini, "True", "true # on", alone, "anything but true"},
		{ini, "True", "", alone, "anything but true"},
		{ini, "Lantern BBS", "Lantern BBS;ours", same, ""},
		{ini, "League Number = 21", "", func(s *Settings) { s.League = 0 }, ""},
		{links, "out2", "out2;Fay, 555-0100", same, ""},
		{links, "Kettle BBS", "Kettle BBS ; Fay", same, ""},
		{links, "Comet BBS", "Comet BBS\nLinkFileOutbox other", same, "twice"},
		{links, "LinkNodeNumber 1", "LinkName Lost\nLinkNodeNumber 1", same, "line 1"},
		{links, "Number 3", "Number 256", func(s *Settings) { s.Links = s.Links[:1] }, "Copper Kettle"},
		{links, "LinkNodeNumber 1", "GameID 7;third\nLinkNodeNumber 1", func(s *Settings) { s.Format, s.GameID = "00010", 7 }, ""},
		{links, legacytest.Links, "", func(s *Settings) { s.Enabled, s.Links = false, nil }, "plays alone"},
	} {
		content := map[string]string{ini: legacytest.INI, links: legacytest.Links}[tc.file]
		in, want := read(t, map[string]string{tc.file: strings.Replace(content, tc.old, tc.replacement, 1)}), settings
		tc.change(&want)
		notes := strings.Join(in.Notes, "\n")
		if !reflect.DeepEqual(in.Settings, want) || !strings.Contains(notes, tc.note) || tc.note == "" && notes != "" {
			t.Errorf("with %q: got %+v and notes %q; want %+v and %q", tc.replacement, in.Settings, notes, want, tc.note)
		}
	}
}

func TestFilesThatTheOriginalDidWithout(t *testing.T) {
	in := read(t, map[string]string{"galactic.ini": ""})
	expect(t, []any{in.TurnsPerDay, in.Enabled, len(in.Empires), len(in.Notes)}, []any{5, false, 2, 1})
	in = read(t, map[string]string{"galactic.ini": "[InterBBS]\nEnabled = false", "BBS.CFG": "SystemName Home\nLinkName Far"})
	expect(t, in.Notes, nil)
}

func TestWhatIsNoInstallIsNamed(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"no galactic.ini": {"galactic.ini": "", "users.db3": "another program's"},
		"table users":     {"users.db3": "this is no database"},
	} {
		if _, err := Read(install(t, files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add([]byte(legacytest.INI), []byte(legacytest.Links))
	f.Add([]byte("\xff\xfe[\x00m\x00"), []byte("GameID 1\nLinkNodeNumber 3 ; hub\nLinkFileOutbox \"C:\\out\""))
	f.Add([]byte("[main]\n=\n["), []byte("\u00a0LinkName\n\""))
	f.Fuzz(func(t *testing.T, ini, links []byte) {
		var in Install
		in.parseINI("", config.DecodeText(ini))
		in.parseLinks("", config.DecodeText(links))
		seen := map[int]bool{0: true, in.Node: true}
		for _, link := range in.Links {
			if seen[link.Node] || link.Node > config.MaxNode {
				t.Errorf("node %d among %+v", link.Node, in.Links)
			}
			seen[link.Node] = true
		}
		if in.TurnsPerDay < 1 || in.Enabled && in.Node == 0 {
			t.Errorf("accepted %+v", in.Settings)
		}
	})
}
