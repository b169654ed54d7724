package main

import (
	"slices"

	"galacticdynasty/gd/game/bot"
)

// inCharacter gives the character a plan, but for what makes it who it is. Left free, all six would become one.
func (t *trainer) inCharacter(c bot.Character, plan bot.Plan) bot.Character {
	was := c.Plan
	c.Plan = plan.Clone()
	c.Warlike, c.Attack, c.Covert, c.Merchant, c.Pacts = was.Warlike, was.Attack, was.Covert, was.Merchant, was.Pacts
	c.Mission, c.Bearing, c.Works = was.Mission, was.Bearing, was.Works
	if t.rules.Frontier == nil {
		c.Manner = was.Manner
	}
	keepTrade(&c)
	keepHabits(&c)
	return c
}

// keepTrade holds a character to what it lives by.
func keepTrade(c *bot.Character) {
	const boldness, wariness = 80, 260
	planets := &c.Middle.Mix
	switch c.Name {
	case "raider", "conqueror":
		prefer(c.Advances, "Jump Assault", "Planet Shields")
		c.Greed, c.Guard = max(c.Greed, boldness), min(c.Guard, wariness)
	case "trader":
		prefer(c.Advances, "Robot Foundries", "Merchant Guilds")
		planets.Ore = max(planets.Ore, planets.Urban/3)
		planets.Industrial = max(planets.Industrial, planets.Ore/3)
	case "scientist":
		prefer(c.Advances, "Open Academies", "Arcologies")
		planets.Research = max(planets.Research, planets.Urban/3)
	case "spy":
		prefer(c.Advances, "Sleeper Cells", "Secret Police")
		c.Spies = max(c.Spies, 25)
	}
}

// keepHabits leaves each character proof against one kind of attack and open to another, so that they counter each other.
func keepHabits(c *bot.Character) {
	army := &c.ArmyMix
	switch c.Name {
	case "builder":
		prefer(c.Advances, "Arcologies", "Open Academies")
		prefer(c.Advances, "Planet Shields", "Jump Assault")
		prefer(c.Advances, "Sleeper Cells", "Secret Police")
		army.Stations = max(army.Stations, 3*(army.Troops+army.Generals+army.Fighters))
		c.Spies, c.Watch = min(c.Spies, 5), false
		keepArmed(&c.Plan, 6500, 9000)
	case "raider":
		army.Fighters = max(army.Fighters, 2*(army.Troops+army.Generals+army.Stations))
		keepArmed(&c.Plan, 5000, 8000)
	case "trader":
		army.Stations, army.Fighters = min(army.Stations, army.Troops/2), min(army.Fighters, army.Troops/8)
	case "conqueror":
		army.Troops = max(army.Troops, 3*(army.Fighters+army.Stations))
		keepArmed(&c.Plan, 5000, 9000)
	case "scientist":
		prefer(c.Advances, "Secret Police", "Sleeper Cells")
		army.Stations = max(army.Stations, 3*(army.Troops+army.Generals+army.Fighters))
		c.Spies, c.Watch = max(c.Spies, 10), true
	case "spy":
		army.Troops = max(army.Troops, army.Stations+army.Fighters)
		keepArmed(&c.Plan, 7000, 9000)
	}
}

// keepArmed holds the army at home to a range of credits a planet.
func keepArmed(p *bot.Plan, least, most int64) {
	for _, stage := range p.Stages() {
		stage.ArmyBudget = min(max(stage.ArmyBudget, least), most)
	}
}

// prefer puts one of two advances that rule each other out in the earlier of their places.
func prefer(order []string, wanted, other string) {
	if at, rival := slices.Index(order, wanted), slices.Index(order, other); rival >= 0 && rival < at {
		order[at], order[rival] = other, wanted
	}
}
