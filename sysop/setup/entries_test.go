package setup

import (
	"strings"
	"testing"
)

func TestEntriesHaveWhatEachHostNeeds(t *testing.T) {
	unix := install{program: "/doors/gd/gd", config: "/doors/gd/gd.toml", bulletins: "/doors/gd/save"}
	windows := install{windows: true, program: `C:\My Doors\gd.exe`, config: `C:\My Doors\gd.toml`, bulletins: `C:\text`}
	percent := install{windows: true, program: `C:\100%\gd.exe`, config: `C:\100%\gd.toml`, bulletins: `C:\text`}
	for _, c := range []struct {
		host string
		in   install
		want []string
	}{
		{"synchronet", unix, []string{" ./gd %f\n", "cmd=./gd maint\n", "startup_dir=/doors/gd\n", "[/doors/gd/save/scores.ans]"}},
		{"synchronet", windows, []string{" gd.exe %f\n", `startup_dir=C:\My Doors`}},
		{"enigma", unix, []string{"io: stdio", "action: @menu:doorGalacticDynasty", `"@execute:/doors/gd/gd"`}},
		{"enigma", windows, []string{"io: socket", `"--dial", "{srvPort}" ]`, `art: "C:\\text\\scores.ans"`}},
		{"wwiv", unix, []string{" /doors/gd/gd %E\n", "ANSI         No", "ln -s /doors/gd/save/scores.ans gfiles/logon.ans"}},
		{"wwiv", windows, []string{`"C:\My Doors\gd.exe" %E`, "DOOR32 (Socket)"}},
		{"wwiv", percent, []string{`@"C:\100%%\gd.exe" %*`, ".bat %E\n"}},
		{"other", windows, []string{`/RU "%USERDOMAIN%\%USERNAME%" /RP * /TR "\"C:\My Doors\gd.exe\" maint"`}},
	} {
		host, _ := findHost(c.host)
		steps := host.steps(c.in)
		for _, want := range c.want {
			if !strings.Contains(steps, want) {
				t.Errorf("%s lacks %q:\n%s", c.host, want, steps)
			}
		}
	}
}
