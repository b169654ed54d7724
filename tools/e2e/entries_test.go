//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

// hostRules is how a host reads the command in its door entry.
type hostRules struct {
	label, dropfileCode string
	length              int
	inFolder, shell     bool
}

func TestPrintedEntriesStartTheDoorFromAnyFolder(t *testing.T) {
	t.Parallel()
	hosts := map[string]hostRules{
		"synchronet": {label: "Command Line", dropfileCode: "%f", length: 100, inFolder: true},
		"wwiv":       {label: "Filename", dropfileCode: "%E", length: 79},
		"mystic":     {label: "Data", dropfileCode: "%P", length: 160, shell: true},
	}
	for _, folder := range []string{"doors", "Nan's (new) doors", "100%fun", strings.Repeat("d", 80)} {
		for host, rules := range hosts {
			for _, beside := range []bool{true, false} {
				home, err := os.MkdirTemp("/tmp", "h") // short, as a real one is
				if err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { os.RemoveAll(home) })
				b := rig.NewBoard(t, "")
				b.Env = []string{"HOME=" + home}
				dropfile := b.Dropfile(vega)
				b.Dir = filepath.Dir(b.Write(folder+"/.keep", ""))
				if beside {
					if err := os.Link(rig.Binary(), b.Path("gd")); err != nil {
						t.Skip(err)
					}
					b.Program = []string{b.Path("gd")}
				}
				printed := b.Run("init", "--host", host, "--rules", "classic")
				startAsPrinted(t, b, printed, rules, dropfile)
				if log, _ := os.ReadFile(b.Path("save/gd.log")); !strings.Contains(string(log), "Vega") {
					t.Errorf("no call was logged in %s after:\n%s", b.Dir, printed)
				}
			}
		}
	}
}

func startAsPrinted(t *testing.T, b *rig.Board, printed string, host hostRules, dropfile string) {
	t.Helper()
	run := func(dir string, words ...string) {
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir, cmd.Env = dir, b.Command().Env
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%q: %v\n%s", words, err, out)
		}
	}
	if step := regexp.MustCompile(`(?m)^ +printf .*`).FindString(printed); step != "" {
		run("/", "/bin/sh", "-c", step)
	}
	line := regexp.MustCompile(`(?m)^ +` + host.label + ` +(.*)`).FindStringSubmatch(printed)[1]
	line = regexp.MustCompile(`%Pdoor32\.sys|%.?`).ReplaceAllStringFunc(line[:min(len(line), host.length)], func(code string) string {
		if strings.HasPrefix(code, host.dropfileCode) {
			return dropfile
		}
		return ""
	})
	switch {
	case host.shell:
		run("/", "/bin/sh", "-c", line)
	case host.inFolder:
		run(b.Dir, strings.Split(line, " ")...)
	default:
		run("/", strings.Split(line, " ")...)
	}
}
