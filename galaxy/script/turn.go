package script

import (
	"math"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// turn is all that one run can see and change.
type turn struct {
	holdings  game.Holdings
	protected bool
	dice      *game.Dice
	now       time.Time
	notices   []game.Notice
}

func push(l *lua.LState, n int64) int {
	l.Push(lua.LNumber(n))
	return 1
}

// whole reads an argument with its fraction cut off, within the game's ceiling.
func whole(l *lua.LState, arg int) int64 {
	n := float64(l.CheckNumber(arg))
	if math.IsNaN(n) || math.IsInf(n, 0) {
		l.ArgError(arg, "not a finite number")
	}
	return int64(min(max(n, -float64(game.MaxAmount)), float64(game.MaxAmount)))
}

func (t *turn) addEmpire(state *lua.LState) {
	for name, item := range map[string]game.Item{
		"troops": game.Troops, "generals": game.Generals, "fighters": game.Fighters,
		"defence_stations": game.Stations, "spies": game.Spies,
		"population": game.People, "food": game.Food, "credits": game.Credits,
	} {
		held := t.holdings.At(item)
		state.Register("gd_get_"+name, func(l *lua.LState) int { return push(l, *held) })
		state.Register("gd_set_"+name, func(l *lua.LState) int {
			*held = game.Clamp(whole(l, 1))
			return 0
		})
	}
	state.Register("gd_get_planets", func(l *lua.LState) int { return push(l, t.holdings.Planets.Total()) })
	state.Register("gd_destroy_planets", func(l *lua.LState) int {
		each, before := game.Clamp(whole(l, 1))/5, t.holdings.Planets
		t.holdings.Planets = before.Minus(game.Planets{Food: each, Ore: each, Soldier: each, Industrial: each, Urban: each})
		return push(l, before.Total()-t.holdings.Planets.Total())
	})
	state.Register("gd_in_protection", func(l *lua.LState) int {
		if t.protected {
			return push(l, 1)
		}
		return push(l, 0)
	})
	state.Register("gd_print_green", t.printer(game.Good))
	state.Register("gd_print_yellow", t.printer(game.Neutral))
	state.Register("gd_print_red", t.printer(game.Bad))
	// Standard output is the caller's line, so a leftover print goes nowhere.
	state.Register("print", func(*lua.LState) int { return 0 })
}

func (t *turn) printer(tone game.Tone) lua.LGFunction {
	return func(l *lua.LState) int {
		line := text.CleanLine(l.CheckString(1), 300)
		if line != "" && len(t.notices) < maxLines {
			t.notices = append(t.notices, game.Notice{Kind: game.Event, Tone: tone, Text: line})
		}
		return 0
	}
}

func (t *turn) addDice(state *lua.LState) {
	state.SetFuncs(library(state, "math"), map[string]lua.LGFunction{
		// Scripts seed from the clock, which would repeat an event for a whole second.
		"randomseed": func(*lua.LState) int { return 0 },
		"random": func(l *lua.LState) int {
			if l.GetTop() == 0 {
				l.Push(lua.LNumber(float64(t.dice.Uint64()>>11) / (1 << 53)))
				return 1
			}
			low, high := int64(1), whole(l, 1)
			if l.GetTop() > 1 {
				low, high = high, whole(l, 2)
			}
			if low > high {
				l.ArgError(l.GetTop(), "interval is empty")
			}
			return push(l, t.dice.Roll(low, high))
		},
	})
}

func (t *turn) addClock(state *lua.LState) {
	os := library(state, "os")
	timeOfDate := os.RawGetString("time").(*lua.LFunction).GFunction
	os.RawSetString("time", state.NewFunction(func(l *lua.LState) int {
		if l.Get(1) != lua.LNil {
			return timeOfDate(l)
		}
		return push(l, t.now.Unix())
	}))
	precede(state, "os", "date", func(l *lua.LState) {
		format, at := l.OptString(1, "%c"), l.OptInt64(2, t.now.Unix())
		// The library knows only UTC and the machine's zone; the game may have another.
		if !strings.HasPrefix(format, "!") {
			_, offset := time.Unix(at, 0).In(t.now.Location()).Zone()
			format, at = "!"+format, at+int64(offset)
		}
		l.SetTop(0)
		l.Push(lua.LString(format))
		push(l, at)
	})
}
