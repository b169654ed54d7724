package config

import (
	"errors"
	"strings"
	"testing"
)

func TestATiredSysopIsToldACureThatWorks(t *testing.T) {
	for _, tc := range []struct {
		content string
		line    int
		cure    string
	}{
		{"[serve]\nweb = 8080", 2, `like "0.0.0.0:8080"`},
		{"[serve]\nweb = yes", 2, `like "0.0.0.0:8080"`},
		{"[serve]\nweb = false", 2, "remove the line"},
		{"[serve]\nweb = 127.0.0.1:8080", 2, `web = "127.0.0.1:8080"`},
		{"[serve]\nweb = 'http://127.0.0.1:8080'", 2, "no http:// in front"},
		{"[serve]\nweb = '127.0.0.1:80800'", 2, "65535"},
		{"[serve]\nweb = ['127.0.0.1:8080']", 2, "no brackets"},
		{"[serve]\nssh = '*:22'", 2, `"0.0.0.0:22"`},
		{"[serve]\nssh = '127.0.0:22'", 2, "no IP address or name"},
		{"[serve]\nssh = '127.0.0.1 :22'", 2, "no IP address or name"},
		{"[serve]\nssh = 'me@localhost:22'", 2, "no IP address or name"},
		{"[serve]\nweb = ':8080'\nrlogin = '127.0.0.1:8080'", 3, "same port as serve.web"},
		{"[serve]\nlisten = '127.0.0.1:8080'", 2, "web, ssh and rlogin"},
		{"[serve]\nproxy = 127.0.0.1", 2, `proxy = "127.0.0.1"`},
		{"[serve]\nsign_up = yes", 2, `"open" or "invitation"`},
		{"[serve]\nmax_callers = 1k", 2, "whole number from 1 to 10000"},
		{"[serve\nweb = ':1'\n", 1, "end it with ]"},
		{"[serve]\n[serve]", 2, "join the two"},
		{"[bbs]\non_event_seconds = 30s", 2, "whole number from 1 to 600"},
		{"[bbs]\non_event = ['a'\n# more\n", 2, "end it with ]"},
		{"[bbs]\non_event = yes", 2, `["./post.sh"`},
		{"[bbs]\non_event = ['a'\n\non_event_seconds = 3", 2, "end it with ]"},
		{"[bbs]\non_event = [\n'a',\n'b=c'\n'd']", 5, "commas between"},
		{"[bbs]\non_event = [\n'a',\n\"C:\\gd\"]", 4, "single quotes"},
		{"[bbs]\non_event = ['a', \"C:\\bbs\\\"]\n", 2, "single quotes"},
		{"[league]\ngap_days = no", 2, "whole number from 0 to 90"},
		{"[league]\nname = \"Rim\\Core\"", 2, "single quotes"},
		{"[league]\nname = \"Rim\\north\"", 2, "single quotes"},
		{"[league]\nname = 'Rim'\nnode = 1\nname = 'Comet'", 4, "[[league.link]]"},
	} {
		_, err := Parse("/gd.toml", tc.content)
		var mistake *Error
		if !errors.As(err, &mistake) || mistake.Line != tc.line || !strings.Contains(mistake.Message, tc.cure) {
			t.Errorf("%q: got %v, want line %d and %q", tc.content, err, tc.line, tc.cure)
		}
	}
}

func TestEveryFormOfASoundAddressIsKept(t *testing.T) {
	for typed, want := range map[string]string{
		" 127.0.0.1:80 ": "127.0.0.1:80", ":80": ":80", "[::1]:80": "[::1]:80",
		"LocalHost:80": "LocalHost:80", "my-bbs.lan:0": "my-bbs.lan:0",
	} {
		c := mustLoad(t, t.TempDir(), "[serve]\nweb = '"+typed+"'\nssh = '127.0.0.1:0'\nrlogin = '127.0.0.1:0'")
		if c.Serve.Web != want {
			t.Errorf("%q is read as %q", typed, c.Serve.Web)
		}
	}
	// 1.0.0 did not look at this key's host.
	if c := mustLoad(t, t.TempDir(), "[league]\nlisten = '*:4021'"); c.League.Listen != "*:4021" {
		t.Errorf("listen is %q", c.League.Listen)
	}
}
