package sysop

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/edit"
)

// everyCommand returns the words of each command that does something.
func everyCommand(prefix string, list []cli.Command) (lines []string) {
	for _, cmd := range list {
		if line := strings.TrimSpace(prefix + " " + cmd.Name); cmd.Setup != nil {
			lines = append(lines, line)
		} else {
			lines = append(lines, everyCommand(line, cmd.Sub)...)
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
	for _, name := range append(config.Keys(), edit.FieldNames()...) {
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
		status := (&cli.App{Stdout: out, Stderr: out}).Run(commands(), strings.Fields(line+" --help"))
		out.Close()
		if help, _ := os.ReadFile(out.Name()); status != 0 || !strings.HasPrefix(string(help), "Usage: gd "+line) {
			t.Errorf("gd %s --help printed %q, with status %d", line, help, status)
		}
	}
}

func TestTheManualNamesEveryOption(t *testing.T) {
	var manual string
	for _, page := range []string{"reference.md", "hosts.md"} {
		text, err := config.ReadText("../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		manual += strings.ToLower(text)
	}
	for _, line := range everyCommand("", commands()) {
		cmd, _, _, _ := cli.Choose(commands(), strings.Fields(line))
		text := regexp.MustCompile("(?m)^\\| `gd " + line + "[ `].*").FindString(manual)
		if line == "play" {
			text = manual
		}
		flags, _ := cmd.Flags(new(string))
		flags.VisitAll(func(f *flag.Flag) {
			if f.Name != "config" && !strings.Contains(text, "-"+strings.ToLower(f.Name)) {
				t.Errorf("the manual does not give gd %s its option %s", line, cli.SpellFlag(f))
			}
		})
	}
}
