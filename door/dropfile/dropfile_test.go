package dropfile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"galacticdynasty/gd/door/dropfile"
)

const (
	samples  = "testdata/hosts"
	password = "NOTAREALPW"
)

var now = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func samplePaths() []string { return must(filepath.Glob(samples + "/*/*")) }

// edited is a host's sample with some lines replaced.
func edited(host string, lines map[int]string) (name string, content []byte) {
	path := must(filepath.Glob(filepath.Join(samples, host, "*")))[0]
	all := strings.Split(strings.ReplaceAll(string(must(os.ReadFile(path))), "\r", ""), "\n")
	for n, text := range lines {
		all[n-1] = text
	}
	return filepath.Base(path), []byte(strings.Join(all, "\n"))
}

func summary(c *dropfile.Call) string { return string(must(json.Marshal(c.Summary(now)))) }

func TestEverySampleGivesItsExpectedValues(t *testing.T) {
	var expected struct {
		Cases map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal(must(os.ReadFile(samples+"/expected.json")), &expected); err != nil {
		t.Fatal(err)
	}
	if len(expected.Cases) != len(samplePaths()) || len(expected.Cases) == 0 {
		t.Fatalf("%d cases for %d samples", len(expected.Cases), len(samplePaths()))
	}
	for host, want := range expected.Cases {
		call, err := dropfile.Read(filepath.Join(samples, host), 0)
		if err != nil {
			t.Errorf("%s: %v", host, err)
			continue
		}
		var got map[string]json.RawMessage
		if err := json.Unmarshal([]byte(summary(call)), &got); err != nil {
			t.Fatal(err)
		}
		if string(want["handle"]) != "null" {
			got["handle"] = must(json.Marshal(call.Handle))
		}
		delete(got, "format")
		for key, value := range got {
			if !bytes.Equal(value, want[key]) {
				t.Errorf("%s: %s is %s, want %s", host, key, value, want[key])
			}
		}
		if kind := string(want["comm_type"]); call.Socket != (kind == "2" || kind == `"socket"`) {
			t.Errorf("%s: Socket is %v for type %s", host, call.Socket, kind)
		}
		if strings.Contains(fmt.Sprintf("%#v", call), password) {
			t.Errorf("%s: the password was kept", host)
		}
	}
}

func TestSpellingOfTheFileDoesNotMatter(t *testing.T) {
	wide := func(text string, bigEndian bool) string {
		if !utf8.ValidString(text) {
			return text
		}
		var out []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
			if bigEndian {
				unit = unit<<8 | unit>>8
			}
			out = append(out, byte(unit), byte(unit>>8))
		}
		return string(out)
	}
	for _, path := range samplePaths() {
		want := summary(must(dropfile.Read(path, 0)))
		text := strings.NewReplacer("\r", "", "\x1a", "").Replace(string(must(os.ReadFile(path))))
		for how, content := range map[string]string{
			"LF": text, "CR": strings.ReplaceAll(text, "\n", "\r"), "CR CR LF": strings.ReplaceAll(text, "\n", "\r\r\n"),
			"mixed": strings.Replace(text, "\n", "\r\n", 4), "no last line end": strings.TrimRight(text, "\n"),
			"blank tail": text + "\n\n", "Ctrl-Z": text + "\x1a\x1ajunk", "NUL padding": text + "\x00\x00",
			"BOM": "\uFEFF" + text, "UTF-16LE": wide(text, false), "UTF-16BE": wide(text, true),
		} {
			names := []string{strings.ToLower(path), strings.ToUpper(path), path + ".example"}
			if !strings.Contains(path, "dorinfo") { // whose name holds the node
				names = append(names, "caller.tmp")
			}
			for _, name := range names {
				if call, err := dropfile.Parse(name, []byte(content)); err != nil || summary(call) != want {
					t.Errorf("%s as %s, %s: got %+v, %v; want %s", path, name, how, call, err, want)
				}
			}
		}
	}
}

func TestQuirks(t *testing.T) {
	type lines = map[int]string
	for _, c := range []struct {
		quirk, host string
		lines       lines
		name, want  string
	}{
		{"a chat handle of the user's own", "synchronet-doorsys-52", lines{36: "vq"}, "", `"alias":"Void Queen","real_name":null`},
		{"a short alias that starts the real name", "enigma-doorsys", lines{10: "Jonathan Hale", 36: "Jonathan"}, "",
			`"alias":"Jonathan","real_name":"Jonathan Hale"`},
		{"seconds at their ceiling", "synchronet-doorsys-52", lines{18: "32767", 19: "900"}, "", `"minutes_left":900`},
		{"constant minutes", "wwiv-doorsys", lines{19: "255"}, "", `"minutes_left":59`},
		{"blank numbers", "wwiv-doorsys", lines{2: "", 4: "", 18: "", 21: "", 26: ""}, "",
			`"user_number":null,"node":null,"minutes_left":59`},
		{"user zero", "wwiv-doorsys", lines{26: "000"}, "", `"user_number":0`},
		{"no graphics", "wwiv-doorsys", lines{20: "NG"}, "", `"ansi":false`},
		{"ANSI despite NG", "wwiv-doorsys", lines{20: "NG", 39: "Y"}, "", `"ansi":true`},
		{"padded seconds", "synchronet-chain", lines{16: "    3600.00"}, "", `"minutes_left":60`},
		{"RIP", "magicka-door32", lines{10: "3"}, "", `"ansi":true`},
		{"negative minutes", "magicka-door32", lines{9: "-5"}, "", `"minutes_left":0`},
		{"minutes past any limit", "magicka-door32", lines{9: "99999999999999999999"}, "", `"minutes_left":153722867`},
		{"Latin-1 from any host", "magicka-door32", lines{6: "Ren\xe9 Holt", 7: "Zo\xeb"}, "",
			`"alias":"Zoë","real_name":"René Holt"`},
		{"CP437's sharp s and blocks", "magicka-door32", lines{6: "Ann Strau\xe1", 7: "\xdbAnn\xdb"}, "",
			`"alias":"█Ann█","real_name":"Ann Strauß"`},
		{"controls in a name", "magicka-door32", lines{7: "\x1b[2JKit\x07\x00junk"}, "", `"alias":"[2JKit"`},
		{"an alias split in two", "wwiv-dorinfo", lines{7: "Duran", 8: "Duran"}, "", `"alias":"Duran Duran"`},
		{"a port that is a bare 0", "enigma-dorinfo", lines{4: "0"}, "drop", `"alias":"Star"`},
		{"node 10 as 0", "enigma-dorinfo", nil, "DORINFO0.DEF", `"node":10`},
		{"node 11 as a", "enigma-dorinfo", nil, "DORINFOa.DEF", `"node":11`},
		{"node 10 in hexadecimal", "wwiv-dorinfo", nil, "DORINFOA.DEF", `"node":10`},
		{"no node at all", "wwiv-dorinfo", nil, "dorinfo.def", `"node":null`},
		{"a later version", "generic-bbsdev-socket", lines{1: "1.3", 20: "more\nlines"}, "", `"minutes_left":30`},
		{"a deadline that has passed", "generic-bbsdev-socket", lines{11: "2020-01-01T00:00:00Z"}, "", `"minutes_left":0`},
	} {
		name, content := edited(c.host, c.lines)
		if c.name != "" {
			name = c.name
		}
		call, err := dropfile.Parse(name, content)
		if err != nil {
			t.Errorf("%s: %v", c.quirk, err)
		} else if got := summary(call); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.quirk, got, c.want)
		}
	}
}

func TestTerminal(t *testing.T) {
	call := must(dropfile.Read(samples+"/generic-bbsdev-socket", 0))
	if !call.UTF8 || call.Columns != 132 || call.Rows != 37 {
		t.Errorf("got %+v, want UTF-8 and 132x37", call)
	}
	if must(dropfile.Read(samples+"/vision3-door32-utf8", 0)).UTF8 {
		t.Error("a UTF-8 file was taken for a UTF-8 terminal")
	}
}

func TestErrorsNameTheLineAndKeepThePassword(t *testing.T) {
	type lines = map[int]string
	for _, c := range []struct {
		host, name string
		lines      lines
		line       int
		want       string
	}{
		{"magicka-door32", "", lines{6: "", 7: " "}, 7, "name is missing"},
		{"magicka-door32", "", lines{5: "Kit"}, 5, "user number is not a number"},
		{"magicka-door32", "", lines{4: "Magicka\x1a"}, 5, "needs 11 lines"},
		{"magicka-door32", "", lines{1: "\x1a"}, 0, "empty"},
		{"magicka-door32", "", lines{4: strings.Repeat("x", dropfile.MaxSize)}, 0, "too large"},
		{"magicka-door32", "notes.txt", lines{1: "Dear sysop"}, 0, "this is not DOOR32.SYS"},
		{"synchronet-doorsys-52", "", lines{18: password}, 18, "time left is not a number"},
		{"synchronet-doorsys-52", "door32.sys", nil, 1, "looks like a DOOR.SYS"},
		{"enigma-bbsdev", "", lines{1: "2.0"}, 1, "version"},
		{"enigma-bbsdev", "", lines{11: "soon"}, 11, "deadline"},
	} {
		name, content := edited(c.host, c.lines)
		if c.name != "" {
			name = c.name
		}
		_, err := dropfile.Parse(name, content)
		fault, ok := errors.AsType[*dropfile.Error](err)
		if !ok || fault.Line != c.line || fault.Path != name || fault.Cure == "" || !strings.Contains(err.Error(), c.want) ||
			strings.Contains(err.Error(), password) {
			t.Errorf("got %v; want %q at line %d", err, c.want, c.line)
		}
	}
}

func TestFolderSearch(t *testing.T) {
	folder := t.TempDir()
	write := func(host, name string, age time.Duration) {
		_, content := edited(host, nil)
		path := filepath.Join(folder, name)
		if err := errors.Join(os.WriteFile(path, content, 0o644), os.Chtimes(path, now, now.Add(-age))); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(why, path string, node int, want string) {
		t.Helper()
		if call, err := dropfile.Read(path, node); err != nil || !strings.EqualFold(filepath.Base(call.Path), want) {
			t.Errorf("%s: got %+v, %v; want %s", why, call, err, want)
		}
	}
	write("magicka-door32", "DOOR32.SYS.example", 0)
	for _, path := range []string{folder, filepath.Join(folder, "door.sys")} {
		if _, err := dropfile.Read(path, 0); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v, want a missing file", path, err)
		}
	}
	write("enigma-dorinfo", "DORINFO1.DEF", time.Hour)
	write("enigma-dorinfo", "DORINFO2.DEF", 2*time.Hour)
	write("enigma-dorinfo", "DORINFO3.DEF", time.Minute)
	expect("nodes share the folder", folder, 2, "DORINFO2.DEF")
	expect("every node writes number 1", folder, 4, "DORINFO1.DEF")
	write("magicka-door32", "Door32.sys", time.Hour)
	write("wwiv-doorsys", "door.sys", 0)
	expect("an earlier caller's file is left", folder, 0, "door.sys")
	write("magicka-door32", "Door32.sys", time.Second)
	expect("one call wrote both", folder, 0, "Door32.sys")
	expect("wrong letter case", filepath.Join(folder, "DOOR.SYS"), 0, "door.sys")
}

func FuzzParse(f *testing.F) {
	for _, path := range samplePaths() {
		f.Add(filepath.Base(path), must(os.ReadFile(path)))
		f.Add("unnamed", must(os.ReadFile(path)))
	}
	f.Add("DORINFO.DEF", []byte("\xff\xfe1"))
	f.Fuzz(func(t *testing.T, name string, content []byte) {
		call, err := dropfile.Parse(name, content)
		if err != nil {
			if reflect.TypeOf(err) != reflect.TypeFor[*dropfile.Error]() {
				t.Fatalf("error of type %T", err)
			}
			return
		}
		text := call.Alias + call.RealName + call.UserID
		left, _ := call.TimeLeft(now)
		if call.Name() == "" || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || left < 0 ||
			call.Node < 0 {
			t.Fatalf("accepted %+v", call)
		}
		if _, err := json.Marshal(call.Summary(now)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestRemarksAfterAShortDoorSysAreNotTheAlias(t *testing.T) {
	name, content := edited("generic-doorsys-31-short", nil)
	short := strings.Join(strings.Split(string(content), "\n")[:31], "\n") + "\n"
	want := summary(must(dropfile.Parse(name, []byte(short))))
	for _, remarks := range []string{"\n\n; a remark\n; of three\n; lines\n", "Written\nby\nour\nown\nscript\n",
		strings.Repeat("# remark\n", 30), strings.Repeat("A long notice from the sysop.\n", 30)} {
		if got := summary(must(dropfile.Parse(name, []byte(short+remarks)))); got != want {
			t.Errorf("after %.30q: got %s, want %s", remarks, got, want)
		}
	}
}

func TestLessThanAMinuteIsNotUnlimited(t *testing.T) {
	type lines = map[int]string
	for _, c := range []struct {
		host  string
		lines lines
		want  time.Duration
	}{
		{"synchronet-door32-stdio-lf", lines{9: "0"}, time.Minute},
		{"synchronet-door32-stdio-lf", lines{9: "-1"}, 0},
		{"synchronet-door32-stdio-lf", lines{9: ""}, 0},
		{"wwiv-door32-linux", lines{9: "0"}, time.Minute},
		{"wwiv-door32-linux", lines{9: "40"}, 40 * time.Second},
		{"wwiv-dorinfo", lines{12: "0"}, time.Minute},
		{"synchronet-chain", lines{16: "0.00"}, time.Minute},
		{"wwiv-doorsys", lines{18: "0", 19: "0"}, time.Minute},
		{"wwiv-doorsys", lines{18: "0", 19: "255"}, time.Minute},
		{"wwiv-doorsys", lines{18: "0", 19: "45"}, 45 * time.Minute},
		{"wwiv-doorsys", lines{18: "", 19: "-1"}, 0},
		{"generic-bbsdev-socket", lines{11: "2020-01-01T00:00:00Z"}, time.Second},
		{"generic-bbsdev-socket", lines{11: ""}, 0},
	} {
		if got := must(dropfile.Parse(edited(c.host, c.lines))).Limit(now); got != c.want {
			t.Errorf("%s with %v: got %v, want %v", c.host, c.lines, got, c.want)
		}
	}
}
