// Package frozen holds this version to the games and packets that each release left in galaxy/testdata/frozen.
package frozen

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	. "galacticdynasty/gd/galaxy/galaxytest"
)

const frozenDir = "../testdata/frozen"

// frozenGame is what a stored database held, and how its board was set up. Release 1.0.0 stored only the first three.
type frozenGame struct {
	TOML     string          `json:"toml"`
	At       time.Time       `json:"at"`
	Contents json.RawMessage `json:"contents"`
	// Ruler is the empire that plays on. It is Vega unless named.
	Ruler string `json:"ruler,omitempty"`
	// Files are the board's key and the packets that it had set aside, by their paths in its folder.
	Files   map[string][]byte `json:"files,omitempty"`
	Secrets *secrets          `json:"secrets,omitempty"`
}

// secrets are what a board's served callers sign in with. They were made for this game alone.
type secrets struct {
	Account     string `json:"account"`
	Password    string `json:"password"`
	Fingerprint string `json:"fingerprint"`
	Browser     string `json:"browser"`
	Code        string `json:"code"`
	Guest       string `json:"guest"`
}

func load[T any](t *testing.T, name string) (stored T) {
	t.Helper()
	if err := json.Unmarshal(Got(os.ReadFile(filepath.Join(frozenDir, name+".json"))), &stored); err != nil {
		t.Fatal(err)
	}
	return stored
}

// named lists the frozen files that end in a suffix, without it.
func named(t *testing.T, suffix string) (names []string) {
	t.Helper()
	for _, path := range Got(filepath.Glob(filepath.Join(frozenDir, "*"+suffix))) {
		names = append(names, strings.TrimSuffix(filepath.Base(path), suffix))
	}
	if len(names) == 0 {
		t.Fatalf("%s has no *%s", frozenDir, suffix)
	}
	return names
}

// thaw installs a copy of a frozen game, and opens it at the moment of its freezing.
func thaw(t *testing.T, name string) (*Site, frozenGame) {
	t.Helper()
	frozen := load[frozenGame](t, name)
	s := &Site{T: t, Dir: Scratch(t), Toml: frozen.TOML, Clock: &TestClock{At: frozen.At}}
	for _, dir := range []string{"save", "in", "out"} {
		s.Must(os.Mkdir(s.Path(dir), 0o777))
	}
	for path, content := range frozen.Files {
		s.Must(os.MkdirAll(filepath.Dir(s.Path(path)), 0o777))
		s.Must(os.WriteFile(s.Path(path), content, 0o600))
	}
	s.Must(os.WriteFile(data.Path(s.Path("save")), Got(os.ReadFile(filepath.Join(frozenDir, name+".db"))), 0o666))
	s.Open()
	t.Cleanup(func() { s.Close() })
	return s, frozen
}

// tree decodes JSON of any shape, which has no closer type than any. Numbers keep every digit.
func tree(text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		panic(err)
	}
	return value
}

// lacks returns the path of the first value of was that is not in now, which may have gained keys.
func lacks(was, now any, path string) string {
	switch was := was.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for key, value := range was {
			if missing := lacks(value, now[key], path+"."+key); missing != "" {
				return missing
			}
		}
	case []any:
		now, _ := now.([]any)
		for i, value := range was {
			if i >= len(now) {
				return fmt.Sprint(path, "[", i, "]")
			}
			if missing := lacks(value, now[i], fmt.Sprint(path, "[", i, "]")); missing != "" {
				return missing
			}
		}
	default:
		if was != now && !sameMoment(was, now) {
			return fmt.Sprintf("%s: was %v, is %v", path, was, now)
		}
	}
	return ""
}

// sameMoment allows for a stored time being written in the machine's zone.
func sameMoment(was, now any) bool {
	a, errA := time.Parse(time.RFC3339, fmt.Sprint(was))
	b, errB := time.Parse(time.RFC3339, fmt.Sprint(now))
	return errA == nil && errB == nil && a.Equal(b)
}

func TestALossIsFoundAndAGainIsAllowed(t *testing.T) {
	const was = `{"a":[{"id":9007199254740993}],"at":"2030-01-15T12:00:00Z"}`
	for now, want := range map[string]string{
		`{"a":[{"id":9007199254740993,"new":1},2],"at":"2030-01-15T13:00:00+01:00"}`: "",
		`{"a":[],"at":"2030-01-15T12:00:00Z"}`:                                       ".a[0]",
		`{"a":[{"id":9007199254740992}],"at":"2030-01-15T12:00:00Z"}`:                ".a[0].id: was 9007199254740993, is 9007199254740992",
		`{"a":[{"id":9007199254740993}]}`:                                            ".at: was 2030-01-15T12:00:00Z, is <nil>",
	} {
		Equal(t, now, lacks(tree([]byte(was)), tree([]byte(now)), ""), want)
	}
}
