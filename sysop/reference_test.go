package sysop

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"galacticdynasty/gd/data/config"
)

// everyCommand returns the words of each command that does something.
func everyCommand(prefix string, list []command) (lines []string) {
	for _, cmd := range list {
		if line := strings.TrimSpace(prefix + " " + cmd.name); cmd.setup != nil {
			lines = append(lines, line)
		} else {
			lines = append(lines, everyCommand(line, cmd.sub)...)
		}
	}
	return lines
}

func TestTheReferenceListsEveryCommandKeyAndField(t *testing.T) {
	reference, err := config.ReadText("../docs/reference.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range everyCommand("gd", commands()) {
		if !regexp.MustCompile("(?m)^\\| [^|]*`" + line + "[ `]").MatchString(reference) {
			t.Errorf("docs/reference.md has no row for %s", line)
		}
	}
	for _, name := range append(config.Keys(), fieldNames()...) {
		if !strings.Contains(reference, "`"+name+"`") {
			t.Errorf("docs/reference.md does not list %s", name)
		}
	}
}

func TestTheManualsConfigurationIsValid(t *testing.T) {
	manual, err := config.ReadText("../docs/sysop.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(manual, "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	if cfg, err := config.Parse("/bbs/gd.toml", example); err != nil || len(cfg.League.Links) != 2 {
		t.Errorf("got %+v, %v", cfg, err)
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	for _, line := range append(everyCommand("", commands()), "league", "empire") {
		out, err := os.Create(filepath.Join(t.TempDir(), "help"))
		if err != nil {
			t.Fatal(err)
		}
		_, err = (&app{stdout: out}).run(strings.Fields(line + " --help"))
		out.Close()
		if help, _ := os.ReadFile(out.Name()); err != nil || !strings.HasPrefix(string(help), "Usage: gd "+line) {
			t.Errorf("gd %s --help printed %q, %v", line, help, err)
		}
	}
}
