// Package setup holds the commands that make a new board: init and import.
//
// It is the program's own package and may change.
package setup

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/sysop/cli"
)

// InitCommand is "gd init".
func InitCommand() cli.Command {
	return cli.Command{
		Name:    "init",
		Summary: "Write gd.toml here, and print the lines for your BBS and scheduler",
		Details: "At a terminal it asks a few questions; with any option, or from a script, it asks none.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			name := flags.String("name", "", "your board's `NAME`")
			rules := flags.String("rules", "", "the `RULES`: dynasty or classic")
			host := flags.String("host", "", "your BBS `PACKAGE`: "+strings.Join(hostNames(), ", "))
			printOnly := flags.Bool("print", false, "only print the lines, for a gd.toml that exists")
			return func(a *cli.App, _ []string) error {
				if _, known := findHost(*host); !known {
					return cli.Usagef("--host cannot be %q; it is one of %s", *host, strings.Join(hostNames(), ", "))
				}
				if *printOnly {
					if err := a.ReadConfig(); err != nil {
						return err
					}
					return printEntries(a, *host, a.Config)
				}
				s := &firstRun{App: a, host: *host, draft: config.NewDraft(a.Build.DefaultConfig)}
				return s.run(*name, *rules, flags.NFlag() == 0 && cli.IsTerminal(a.Stdin))
			}
		},
	}
}

// firstRun builds a new board's gd.toml.
type firstRun struct {
	*cli.App
	path  string
	host  string
	draft *config.Draft
}

func (s *firstRun) run(name, rules string, interview bool) (err error) {
	if s.path, err = newConfigPath(s.App); err != nil {
		return fmt.Errorf(`%w, or see its menu entry with "gd init --print"`, err)
	}
	if err := refuseInitOverOldGame(s.path); err != nil {
		return err
	}
	for key, value := range map[string]string{"bbs.name": name, "game.rules": rules} {
		if value == "" {
			continue
		}
		if err := s.set(key, value); err != nil {
			return cli.Usagef("%v", err)
		}
	}
	if interview {
		if err := s.interview(); err != nil {
			return err
		}
	}
	cfg, err := config.Parse(s.path, s.draft.String())
	if err != nil {
		return err
	}
	if err := writeConfig(s.path, s.draft); err != nil {
		return err
	}
	s.Printf("Wrote %s.\n", s.path)
	if cfg.League.Classic() {
		if err := cmp.Or(os.MkdirAll(cfg.League.Inbox, 0o777), os.MkdirAll(cfg.League.DefaultOutbox, 0o777)); err != nil {
			s.Warnf("%v; make that folder yourself", err)
		}
		s.Printf("Add a [[league.link]] at its end for each other board.\n")
	}
	return printEntries(s.App, s.host, cfg)
}

// newConfigPath returns where a new gd.toml goes. It may replace only an unedited copy of the default one.
func newConfigPath(a *cli.App) (string, error) {
	path := cmp.Or(a.ConfigFlag, config.FileName)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, config.FileName)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	existing, err := config.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && existing == config.DecodeText([]byte(a.Build.DefaultConfig)) {
		return path, nil
	}
	return "", fmt.Errorf("%s already exists and was left as it is; move it away to start afresh", path)
}

func writeConfig(path string, draft *config.Draft) error {
	if err := data.WriteDurably(path, strings.NewReader(draft.String())); err != nil {
		return fmt.Errorf("%w; run this in a folder that you can write to", err)
	}
	data.ForgetWhereabouts(path)
	return nil
}

// set checks one key by the file's own rules, and then keeps it.
func (s *firstRun) set(key string, value any) error {
	alone := config.NewDraft(s.Build.DefaultConfig)
	alone.Set(key, value)
	var mistake *config.Error
	if _, err := config.Parse(s.path, alone.String()); errors.As(err, &mistake) {
		return errors.New(mistake.Message)
	}
	s.draft.Set(key, value)
	return nil
}

// askUntil repeats a question until accept takes the answer.
func (s *firstRun) askUntil(question, suggestion string, accept func(string) error) error {
	for {
		answer, err := s.Ask(question, suggestion)
		if err != nil {
			return err
		}
		if err = accept(answer); err == nil {
			return nil
		}
		fmt.Fprintf(s.Stderr, "  %v\n", err)
	}
}

func (s *firstRun) askText(question, suggestion, key string) error {
	return s.askUntil(question, suggestion, func(answer string) error { return s.set(key, answer) })
}

func (s *firstRun) askNumber(question, suggestion, key string) error {
	return s.askUntil(question, suggestion, func(answer string) error {
		n, err := strconv.ParseInt(answer, 10, 64)
		if err != nil {
			return errors.New("type a whole number")
		}
		return s.set(key, n)
	})
}

func (s *firstRun) interview() error {
	fmt.Fprintf(s.Stderr, "A few questions, to write %s.\nEnter takes the answer in brackets.\n\n", s.path)
	if err := s.askText("Your board's name", "My BBS", "bbs.name"); err != nil {
		return err
	}
	if err := s.askUntil("Your BBS package ("+strings.Join(hostNames(), ", ")+")", "other", func(answer string) error {
		if _, known := findHost(answer); !known {
			return errors.New("type one of those names, or its first letters")
		}
		s.host = answer
		return nil
	}); err != nil {
		return err
	}
	answer, err := s.Ask("Are you joining a league that has boards on the original game? (y/N)", "")
	if err != nil {
		return err
	}
	if cli.IsYes(answer) {
		return s.interviewLeague()
	}
	return s.askText("Rules: dynasty (deep, with seasons and computer rivals) or classic", config.RulesDynasty, "game.rules")
}

func (s *firstRun) interviewLeague() error {
	s.draft.Set("league.enabled", true)
	fmt.Fprintln(s.Stderr, "The league's coordinator has the next answers.")
	for {
		for _, q := range []struct {
			ask                       func(question, suggestion, key string) error
			question, suggestion, key string
		}{
			{s.askText, "Packet format: 00009 (version 0.4) or 00010 (0.5)", config.Format00009, "league.format"},
			{s.askNumber, "League number", "", "league.number"},
			{s.askNumber, "Your node number", "", "league.node"},
			{s.askNumber, "Game id (in 00009, 0 learns it from the first packet)", "0", "league.game_id"},
			{s.askNumber, "Turns a day", "15", "game.turns_per_day"},
			{s.askNumber, "Turns in protection", "90", "game.turns_in_protection"},
			{s.askText, "The folder where your mailer leaves packets", "in", "league.inbox"},
			{s.askText, "The folder where it collects them", "out", "league.default_outbox"},
		} {
			if err := q.ask(q.question, q.suggestion, q.key); err != nil {
				return err
			}
		}
		var mistake *config.Error
		if _, err := config.Parse(s.path, s.draft.String()); !errors.As(err, &mistake) {
			return nil
		}
		fmt.Fprintf(s.Stderr, "  %s\n", mistake.Message)
	}
}
