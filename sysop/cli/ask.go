package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"
)

func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Ask puts a question to the person at the terminal; Enter alone gives the suggestion.
func (a *App) Ask(question, suggestion string) (string, error) {
	if a.answers == nil {
		a.answers = bufio.NewReader(a.Stdin)
	}
	if suggestion != "" {
		question += " [" + suggestion + "]"
	}
	fmt.Fprint(a.Stderr, question, ": ")
	answer, err := a.answers.ReadString('\n')
	if err != nil {
		fmt.Fprintln(a.Stderr)
		return "", errors.New("no answer; nothing was changed")
	}
	return cmp.Or(strings.TrimSpace(answer), suggestion), nil
}

// Confirm returns an error if someone at a terminal says no. A script is never asked.
func (a *App) Confirm(question string) error {
	if !IsTerminal(a.Stdin) {
		return nil
	}
	answer, err := a.Ask(question+" (y/N)", "")
	if err == nil && !IsYes(answer) {
		err = errors.New("nothing was changed")
	}
	return err
}

func IsYes(answer string) bool {
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")
}
