// Package script runs the sysop's events.lua in place of the built-in events.
// A script sees one empire, the game's dice and its clock, and nothing else.
//
// It is the program's own package and may change.
package script

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Script is a compiled events.lua. It is safe for concurrent use.
type Script struct {
	proto *lua.FunctionProto
	// stuck counts runs that were given up on and are still going.
	stuck atomic.Int32
}

// Load compiles the script at path. With no such file it returns nil and no error.
func Load(path string) (*Script, error) {
	source, err := config.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return compile(filepath.Base(path), source)
}

func compile(name, source string) (*Script, error) {
	source, err := fromLua53(name, source)
	if err != nil {
		return nil, err
	}
	chunk, err := parse.Parse(strings.NewReader(source), name)
	if err != nil {
		return nil, errors.New(strings.Join(strings.Fields(err.Error()), " "))
	}
	proto, err := lua.Compile(chunk, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Script{proto: proto}, nil
}

// Run plays the script once, at the end of one of the empire's turns, and returns
// what it printed. After an error the empire is as it was.
func (s *Script) Run(e *game.Empire, protected bool, dice *game.Dice, now time.Time) ([]game.Notice, error) {
	if s.stuck.Load() > 0 {
		return nil, fmt.Errorf("%s: an earlier run has still not ended", s.proto.SourceName)
	}
	// The run shares nothing with the caller, so that it can be abandoned.
	t := &turn{holdings: e.Holdings, protected: protected, dice: game.NewDice(dice.Uint64(), 0), now: now}
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = s.play(t)
	}()

	select {
	case <-done:
		if err != nil {
			return nil, err
		}
		e.Holdings = t.holdings
		return t.notices, nil
	case <-time.After(maxTime):
		s.stuck.Add(1)
		go func() { <-done; s.stuck.Add(-1) }()
		return nil, fmt.Errorf("%s: ran for over %v; make it do less", s.proto.SourceName, maxTime)
	}
}

func (s *Script) play(t *turn) error {
	state := newSandbox(t)
	defer state.Close()
	state.SetContext(newBudget(state))
	state.Push(state.NewFunctionFromProto(s.proto))
	err := state.PCall(0, 0, nil)
	var failure *lua.ApiError
	if errors.As(err, &failure) {
		return errors.New(text.Clean(failure.Object.String(), 300))
	}
	return err
}
