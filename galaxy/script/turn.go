package script

import (
	"math"
	"time"

	lua "github.com/yuin/gopher-lua"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// turn is all that one run can see and change.
type turn struct {
	holdings  game.Holdings
	protected bool
	unicode   bool
	dice      *game.Dice
	now       time.Time
	notices   []game.Notice
}

// whole reads an argument with its fraction cut off, within the game's ceiling.
// math.huge means "the most", but the infinity of a division by 0 is refused.
func whole(l *lua.LState, arg int) int64 {
	n := numberArg(l, arg)
	if math.IsNaN(n) || math.IsInf(n, 0) && budgetOf(l).dividedByZero {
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
		state.Register("gd_get_"+name, func(l *lua.LState) int { return giveNumber(l, *held) })
		state.Register("gd_set_"+name, func(l *lua.LState) int {
			*held = game.Clamp(whole(l, 1))
			return 0
		})
	}
	state.Register("gd_get_planets", func(l *lua.LState) int { return giveNumber(l, t.holdings.Planets.Total()) })
	state.Register("gd_destroy_planets", func(l *lua.LState) int {
		each, before := game.Clamp(whole(l, 1))/5, t.holdings.Planets
		t.holdings.Planets = before.Minus(game.Planets{Food: each, Ore: each, Soldier: each, Industrial: each, Urban: each})
		return giveNumber(l, before.Total()-t.holdings.Planets.Total())
	})
	state.Register("gd_in_protection", func(l *lua.LState) int {
		if t.protected {
			return giveNumber(l, 1)
		}
		return giveNumber(l, 0)
	})
	state.Register("gd_print_green", t.printer(game.Good))
	state.Register("gd_print_yellow", t.printer(game.Neutral))
	state.Register("gd_print_red", t.printer(game.Bad))
}

func (t *turn) printer(tone game.Tone) lua.LGFunction {
	return func(l *lua.LState) int {
		message := textArg(l, 1)
		if len(t.notices) == maxLines {
			return 0
		}
		work(l, len(message))
		if line := text.CleanLine(decodeMessage(message, t.unicode), 300); line != "" {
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
			for arg := 1; arg <= l.GetTop() && arg <= 2; arg++ {
				integer(l, numberArg(l, arg)) // it notes a fraction
			}
			low, high := int64(1), whole(l, 1)
			if l.GetTop() > 1 {
				low, high = high, whole(l, 2)
			}
			if low > high {
				l.ArgError(l.GetTop(), "interval is empty")
			}
			return giveNumber(l, t.dice.Roll(low, high))
		},
	})
}
