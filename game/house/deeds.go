package house

import (
	"cmp"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Clash is a battle as a house remembers it.
type Clash struct {
	Day      int64  `json:"day"`
	Text     string `json:"text"`
	Planets  int64  `json:"planets,omitempty"`  // that changed hands
	Strength int64  `json:"strength,omitempty"` // of the attack
}

func (c Clash) outweighs(o Clash) bool {
	return o.Text == "" || cmp.Or(cmp.Compare(c.Planets, o.Planets), cmp.Compare(c.Strength, o.Strength)) > 0
}

// remember keeps a battle that is the season's greatest victory or defeat so far, and reports whether it was.
func (h *House) remember(won bool, c Clash) bool {
	record := &h.Season.Worst
	if won {
		record = &h.Season.Best
	}
	if !c.outweighs(*record) {
		return false
	}
	*record = c
	return true
}

func toneOf(won bool) game.Tone {
	if won {
		return game.Good
	}
	return game.Bad
}

func (h *House) quarrel(when When, blow Feud) {
	blow.Since = when.Season
	h.Season.Feuds.add(blow)
	if h.Feuds.add(blow) {
		h.write(when, Great, game.Neutral, "A feud began with %s.", blow.Name)
	}
}

func (h *House) tradeBlows(when When, foe Foe, won bool) {
	if won {
		h.quarrel(when, Feud{Foe: foe, Won: 1})
	} else {
		h.quarrel(when, Feud{Foe: foe, Lost: 1})
	}
}

// Fought enters a battle between empires. Strength is the attack's.
func (h *House) Fought(when When, foe Foe, b *game.Battle, attacked bool, strength int64) {
	won, planets := attacked == (b.Outcome == game.Victory), b.Planets.Total()
	c := Clash{Day: when.Day, Planets: planets, Strength: strength}
	taken := text.Count(planets, "planet", "planets")
	switch {
	case attacked && won && planets > 0:
		c.Text = "Took " + taken + " from " + foe.Name
	case attacked && won:
		c.Text = "Broke the defences of " + foe.Name
	case attacked:
		c.Text = "Was thrown back by " + foe.Name
	case won:
		c.Text = "Drove off " + foe.Name
	case planets > 0:
		c.Text = "Lost " + taken + " to " + foe.Name
	default:
		c.Text = "Was overrun by " + foe.Name
	}
	if won && attacked {
		h.count(Victories, 1)
		h.count(Planets, planets)
	} else if won {
		h.count(Defences, 1)
	}
	overrun := !attacked && !won
	switch record := h.remember(won, c); {
	case overrun && planets == 0 && b.Plunder.Credits > 0:
		h.write(when, Notable, game.Bad, "Was plundered of %s by %s.", text.Count(b.Plunder.Credits, "credit", "credits"), foe.Name)
	case record || overrun:
		h.write(when, Slight+Weight(min(planets, 1)), toneOf(won), "%s.", c.Text)
	}
	h.tradeBlows(when, foe, won)
}

// Hunted enters a victory over pirates.
func (h *House) Hunted(when When, band string) {
	h.count(Hunts, 1)
	h.remember(true, Clash{Day: when.Day, Text: "Hunted down the " + band})
	h.write(when, Slight, game.Good, "Hunted down the %s.", band)
}

// Ruled enters the answer to a dilemma. There is one a day, so a full chronicle forgets these early.
func (h *House) Ruled(when When, matter string, ruling *game.Ruling) {
	h.write(when, Slight, ruling.Luck, "%s. The ruling: %s.", matter, ruling.Label)
}

// AnsweredDemand enters a tribute that was paid or refused.
func (h *House) AnsweredDemand(when When, l *game.RivalLetter) {
	tribute := text.Count(l.Terms.Tribute, "credit", "credits")
	if l.Reply == game.Accepted {
		h.write(when, Notable, game.Bad, "Paid %s a tribute of %s.", l.From.Name, tribute)
	} else {
		h.write(when, Notable, game.Neutral, "Refused %s a tribute of %s.", l.From.Name, tribute)
	}
}

// Spied counts a mission. The chronicle, which anyone may read, says nothing of it.
func (h *House) Spied() { h.count(Missions, 1) }

// Heeded lists the news that Hear makes anything of.
var Heeded = []game.NewsKind{game.NewsFounded, game.NewsRestarted, game.NewsSuccession, game.NewsAdvance,
	game.NewsShipLaunched, game.NewsNearWinner, game.NewsForeclosed, game.NewsCouncil}

// Hear enters news whose actor is the house's empire.
func (h *House) Hear(when When, news game.News, e *game.Empire, court *game.Court) {
	switch news.Kind {
	case game.NewsCouncil:
		h.write(when, Notable, game.Neutral, "%s", news.Text)
	case game.NewsFounded:
		h.write(when, Great, game.Neutral, "%s founded %s.", cmp.Or(e.Ruler.Name, "The house"), e.Name)
	case game.NewsRestarted:
		h.write(when, Great, game.Bad, "%s fell, and %s raised it from its ruins.", e.Name, cmp.Or(e.Ruler.Name, "the house"))
	case game.NewsSuccession:
		h.succession(when, e, court)
	case game.NewsAdvance:
		h.count(Advances, 1)
	case game.NewsShipLaunched:
		h.write(when, Notable, game.Good, "Launched the command ship of %s.", e.Name)
	case game.NewsNearWinner:
		h.write(when, Notable, game.Good, "Stood so far ahead that the galaxy took fright.")
	case game.NewsForeclosed:
		h.write(when, Slight, game.Bad, "The bailiffs called, and did not leave empty-handed.")
	}
}

func (h *House) succession(when When, e *game.Empire, court *game.Court) {
	if court == nil || len(e.Chronicle) == 0 {
		return
	}
	h.count(Reigns, 1)
	old := e.Chronicle[len(e.Chronicle)-1]
	virtue, _ := court.Traits(old)
	h.write(when, Notable, game.Neutral, "%s the %s %s after %s. %s was crowned.", old.Name, virtue.Name, old.Fate,
		text.Count(court.Years(old), "year", "years"), e.Ruler.Name)
}

// Betray enters a treaty that the house broke.
func (h *House) Betray(when When, victim Foe) {
	h.count(Betrayals, 1)
	h.write(when, Great, game.Bad, "Broke its word to %s.", victim.Name)
	h.quarrel(when, Feud{Foe: victim, Wronged: 1})
}

// Betrayed enters a treaty that another broke.
func (h *House) Betrayed(when When, traitor Foe) {
	h.write(when, Great, game.Bad, "Was betrayed by %s.", traitor.Name)
	h.quarrel(when, Feud{Foe: traitor, Betrayed: 1})
}

// Abdicated enters the end of an empire that its ruler gave up.
func (h *House) Abdicated(when When, empire string) {
	h.write(when, Great, game.Bad, "Gave up the throne of %s.", empire)
}
