package script

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
)

var noon = time.Date(2030, 1, 2, 12, 0, 0, 0, time.FixedZone("east", 3600))

func newEmpire() *game.Empire { return &game.Empire{Holdings: game.Classic().Start} }

func run(source string, e *game.Empire) ([]game.Notice, error) {
	s, err := compile("events.lua", source)
	if err != nil {
		return nil, err
	}
	s.timeAllowed = time.Hour // so that a busy machine meets the same limit
	return s.Run(e, true, game.NewDice(1, 1), noon)
}

func TestTheOriginalsFunctions(t *testing.T) {
	e := newEmpire()
	notices, err := run(`
		math.randomseed(os.time())
		gd_set_troops(gd_get_troops() * 1.059)
		gd_set_food(-5)
		local most = math.huge
		gd_set_credits(math.random(most, most) + 8 / 2)
		gd_set_credits(most)
		gd_set_credits(1e300)
		gd_set_defence_stations(gd_in_protection())
		gd_print_red("lost \27[31m" .. gd_destroy_planets(24) .. " of them\r\n")
		gd_print_green(gd_get_planets())`, e)
	want := game.Holdings{
		Goods:   game.Goods{Credits: game.MaxAmount, People: 250},
		Forces:  game.Forces{Troops: 105, Stations: 1},
		Planets: game.Planets{Urban: 2},
	}
	if err != nil || !reflect.DeepEqual(e.Holdings, want) {
		t.Fatalf("got %+v, %v", e.Holdings, err)
	}
	if len(notices) != 2 || notices[0].Text != "lost 7 of them" || notices[0].Tone != game.Bad || notices[1].Text != "2" {
		t.Errorf("got %+v", notices)
	}
}

func TestExpressions(t *testing.T) {
	for expression, want := range map[string]string{
		`1 + 2 * 7 // 4 * 10`:               "31",
		`-7 // 2`:                           "-4",
		`100 // 7 // 2^2`:                   "3",
		`"a//b|\"//" .. [=[//]=] --[[ & ]]`: `a//b|"////`,
		`math.type(1.5) .. math.tointeger(4.0) .. tostring(math.tointeger(4.5))`: "float4nil",
		`string.format("%5.1f %d%%", table.unpack({2, 3}))`:                      "2.0 3%",
		`os.date("%H:%M ") .. os.time()`:                                         "12:00 1893582000",
		`math.random(7, 7) .. math.floor(math.random())`:                         "70",
	} {
		notices, err := run("#!/bin/lua\ngd_print_yellow("+expression+")", newEmpire())
		if err != nil || notices[0].Text != want {
			t.Errorf("%s: got %v, %v; want %s", expression, notices, err, want)
		}
	}
}

func TestAFailedScriptCostsNothing(t *testing.T) {
	for source, want := range map[string]string{
		`gd_set_food(1/0)`:               "not a finite number",
		`gd_set_food(0/0)`:               "events.lua:2",
		`if x then`:                      "events.lua",
		`io.open("x")`:                   "events.lua:2",
		`os.execute("true")`:             "non-function",
		`dofile("x")`:                    "non-function",
		`require("os")`:                  "non-function",
		`local function f() f() end f()`: "stack overflow",
		`while true do pcall(function() while true do end end) end`: "steps",
		`s = "x" while true do s = s .. s end`:                      "4096 bytes",
		`s = ("x"):rep(1e10)`:                                       "4096 bytes",
		`s = string.format("%999999d", 1)`:                          "two digits",
		`t = {} for i = 1, 1e9 do t[i] = {}; t[i][16000] = 1 end`:   "memory",
	} {
		e := newEmpire()
		notices, err := run("gd_set_credits(0) gd_print_red('robbed')\n"+source, e)
		if err == nil || !strings.Contains(err.Error(), want) || notices != nil || !reflect.DeepEqual(e, newEmpire()) {
			t.Errorf("%s: got %v, %v, %+v", source, notices, err, e.Holdings)
		}
	}
}

func TestTheExampleFollowsTheDice(t *testing.T) {
	s, err := Load("../../events.lua.example")
	if err != nil {
		t.Fatal(err)
	}
	play := func(seed uint64) (texts []string) {
		e, dice := newEmpire(), game.NewDice(seed, 0)
		e.Planets.Food = 200
		for range 100 {
			notices, err := s.Run(e, false, dice, noon)
			if err != nil {
				t.Fatal(err)
			}
			for _, n := range notices {
				texts = append(texts, n.Text)
			}
		}
		return texts
	}
	if first := play(1); len(first) < 10 || !reflect.DeepEqual(first, play(1)) || reflect.DeepEqual(first, play(2)) {
		t.Errorf("got %q", first)
	}
	if s, err := Load("absent.lua"); s != nil || err != nil {
		t.Errorf("an absent script gave %v, %v", s, err)
	}
}
