package door

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// good is something that an empire holds besides forces and planets.
type good struct {
	item  game.Item
	label string // in a table
	noun  string // after a figure
}

var goods = [...]good{
	{game.Credits, "Credits", "credits"},
	{game.Food, "Food", "food"},
	{game.People, "People (m)", "million people"},
	{game.Ore, "Ore", "ore"},
	{game.Sprockets, "Sprockets", "sprockets"},
}

// units is the shop's rows for the forces.
func units(rules *game.Rules) []game.Ware {
	return slices.DeleteFunc(slices.Clone(rules.Wares), func(w game.Ware) bool { return !w.IsUnit() })
}

func planetCount(planet game.Planet, n int64) string {
	return text.Count(n, planet.Name+" planet", planet.Name+" planets")
}

func (v *visit) describeGoods(held game.Goods, planets game.Planets) string {
	var parts []string
	for _, g := range goods {
		if n := *held.At(g.item); n > 0 {
			parts = append(parts, text.Commas(n)+" "+g.noun)
		}
	}
	for _, planet := range v.rules.Planets {
		if n := *planets.At(planet.Kind); n > 0 {
			parts = append(parts, planetCount(planet, n))
		}
	}
	return text.List(parts, "")
}

// count writes an amount of anything that is bought or sold.
func (v *visit) count(item game.Item, n int64) string {
	if ware, sold := v.rules.Ware(item); sold {
		return ware.Count(n)
	}
	good, _ := v.rules.Commodity(item)
	return text.Commas(n) + " " + good.Name
}
