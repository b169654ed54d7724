// Package script runs the sysop's events.lua in place of the built-in events.
// A script sees one empire, the game's dice and its clock, and nothing else.
//
// Scripts are written in Lua 5.3, and the interpreter is a Lua 5.1. So source.go rewrites a script's text and tree.go
// its syntax tree, and the lib files stand in for the interpreter's standard library.
//
// It is the program's own package and may change.
package script

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Script is a compiled events.lua. It is safe for concurrent use.
type Script struct {
	Hash string // of its file, as the function Hash gives it

	proto       *lua.FunctionProto
	unicode     bool
	differences []Difference
	timeAllowed time.Duration
}

// Load compiles the script at path. With no such file it returns nil and no error.
func Load(path string) (*Script, error) {
	raw, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	s, err := compile(filepath.Base(path), decodeSource(raw))
	if err == nil {
		s.Hash = hashOf(raw)
	}
	return s, err
}

func compile(name, source string) (*Script, error) {
	found := &findings{file: name}
	rewriter := &sourceRewriter{findings: found}
	rewritten := rewriter.rewrite(source)
	if found.err != nil {
		return nil, found.err
	}
	chunk, err := parse.Parse(strings.NewReader(rewritten), name)
	if err != nil {
		return nil, syntaxError(name, err)
	}
	chunk = (&treeRewriter{findings: found}).rewrite(chunk)
	if found.err != nil {
		return nil, found.err
	}
	proto, err := lua.Compile(chunk, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Script{proto: proto, unicode: rewriter.unicode || isUnicode(source), differences: found.differences,
		timeAllowed: maxTime}, nil
}

// syntaxError leaves out the column, which is one in the rewritten text.
func syntaxError(name string, err error) error {
	var failure *parse.Error
	switch {
	case !errors.As(err, &failure):
		return fmt.Errorf("%s: %w", name, err)
	case failure.Pos.Line == parse.EOF:
		return fmt.Errorf("%s: %s at the end of the file; look for a missing end or bracket", name, failure.Message)
	}
	return fmt.Errorf("%s:%d: %s near '%s'", name, failure.Pos.Line, failure.Message, text.CleanLine(failure.Token, 40))
}

// Run plays the script once, at the end of one of the empire's turns, and returns
// what it printed. After an error the empire is as it was.
func (s *Script) Run(e *game.Empire, protected bool, dice *game.Dice, now time.Time) ([]game.Notice, error) {
	t := s.newTurn(e, protected, dice, now)
	if err := s.play(t, newBudget(s.timeAllowed)); err != nil {
		return nil, err
	}
	e.Holdings = t.holdings
	return t.notices, nil
}

// Try plays the script as Run does, but changes nothing. It returns where Lua 5.3 would differ, in the script's text
// and in this run.
func (s *Script) Try(e *game.Empire, protected bool, dice *game.Dice, now time.Time) ([]Difference, error) {
	b := newBudget(s.timeAllowed)
	err := s.play(s.newTurn(e, protected, dice, now), b)
	return slices.Concat(s.differences, b.differences), err
}

func (s *Script) newTurn(e *game.Empire, protected bool, dice *game.Dice, now time.Time) *turn {
	return &turn{holdings: e.Holdings, protected: protected, unicode: s.unicode,
		dice: game.NewDice(dice.Uint64(), 0), now: now}
}

func (s *Script) play(t *turn, b *budget) error {
	state := newSandbox(t, b)
	defer state.Close()
	state.Push(state.NewFunctionFromProto(s.proto))
	for _, op := range operators {
		state.Push(state.NewFunction(op.run))
	}
	err := state.PCall(len(operators), 1, nil)
	if err == nil {
		err = state.PCall(0, 0, nil)
	}
	var failure *lua.ApiError
	if !errors.As(err, &failure) {
		return err
	}
	message := failure.Object.String()
	if name := s.proto.SourceName + ":"; !strings.HasPrefix(message, name) {
		if strings.HasPrefix(b.failedAt, name) {
			name = b.failedAt
		}
		message = name + " " + message
	}
	return errors.New(text.Clean(message, 300))
}
