package dropfile

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode"
)

func TestFormatsOfOlderHosts(t *testing.T) {
	for _, c := range []struct{ name, lines, want string }{
		{"door.sys", "Comet,0,38400,60,G", "DOOR.SYS Comet  1h0m0s true"},
		{"DOOR.SYS", "Ann Lee,1,2400,5,M", "DOOR.SYS Ann Lee  5m0s false"},
		{"callinfo.bbs", "Ann Lee,5,Town,50,60,COLOR,secret,7,0", "CALLINFO.BBS Ann Lee 7 1h0m0s true"},
		{"sfdoors.dat", "7,Ann Lee,secret,Ann,38400,0,60,100,x,FALSE", "SFDOORS.DAT Ann Lee 7 1h0m0s false"},
		{"door.sys", "COM1:,38400,8,1,N", "refused"}, // a long one, cut short
		{"door.sys", "Ann Lee,0,38400,60", "refused"},
		{"callinfo.bbs", "Ann Lee,5,Town,50,60,COLOR,x,secret", "refused"},
	} {
		got := "refused"
		call, err := Parse(c.name, []byte(strings.ReplaceAll(c.lines, ",", "\r\n")))
		if err == nil {
			left, _ := call.TimeLeft(time.Time{})
			got = fmt.Sprintf("%s %s %s %v %v", call.Format, call.Name(), call.UserID, left, call.ANSI)
		}
		if got != c.want || strings.Contains(fmt.Sprint(call, err), "secret") {
			t.Errorf("%s as %q: got %s, %v; want %s", c.name, c.lines, got, err, c.want)
		}
	}
}

func FuzzFormatsOfOlderHosts(f *testing.F) {
	for _, lines := range []string{"Comet,0,38400,60,G", "Ann Lee,5,Town,50,60,COLOR,secret,7,0",
		"7,Ann Lee,secret,Ann,38400,0,60,100,x,FALSE", "Ann\x1b[2J,0,38400,99999999999999999,G"} {
		f.Add([]byte(strings.ReplaceAll(lines, ",", "\r\n")))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		for _, name := range []string{"DOOR.SYS", "CALLINFO.BBS", "SFDOORS.DAT"} {
			call, err := Parse(name, content)
			if err != nil {
				continue
			}
			if left, _ := call.TimeLeft(time.Time{}); left < 0 || call.Name() == "" || strings.ContainsFunc(call.Name(), unicode.IsControl) {
				t.Errorf("%s: accepted %+v", name, call)
			}
		}
	})
}
