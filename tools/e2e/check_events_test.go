package e2e

import "testing"

func TestCheckTriesAScriptOnRealAndMadeUpEmpires(t *testing.T) {
	t.Parallel()
	b := sysopBoard(t)
	b.Write("events.lua", "\nif gd_get_defence_stations() == 77 then gd_set_troops(misspelt * 2) end")
	sysopSays(t, b, 0, sysopWords("check"), "without an error, on made-up empires and 2 of this board's")
	b.Set("Vega Union", "defence_stations=77")
	sysopSays(t, b, 1, sysopWords("check"), "events.lua:2", "on a turn of Vega")

	b.Write("events.lua", "if gd_get_defence_stations() >= 100 then gd_set_troops(misspelt * 2) end")
	sysopSays(t, b, 0, sysopWords("check"), "warning  events.lua:1", "an empire with 150 of everything")
	b.Write("events.lua", "gd_set_food(100 / gd_get_troops())")
	sysopSays(t, b, 0, sysopWords("check"), "warning  events.lua:1", "an empire with 0 of everything")
	b.Write("events.lua", "\n\ngd_print_red(('%d'):format(gd_get_troops() / 7))")
	sysopSays(t, b, 0, sysopWords("check"), "warning  events.lua:3: Lua 5.3 stops at a fraction")
}
