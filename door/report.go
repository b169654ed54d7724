package door

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
)

// battleReport is a battle under its picture, for either side.
type battleReport struct {
	picture *ansi.Art
	title   string
	lines   []string
}

func (v *visit) battleReport(n game.Notice) ansi.Screen {
	r := &battleReport{title: toned(n.Tone, n.Text), lines: ansi.Wrap(widget.MaxWidth, v.battleLines(n.Battle)...)}
	if n.Tone == game.Good {
		r.picture = v.picture(art.Victory)
	} else {
		r.picture = v.picture(art.Defeat)
	}
	return r
}

func (r *battleReport) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		return ansi.Stay()
	}
	return ansi.Close()
}

func (r *battleReport) Draw(c *ansi.Canvas) {
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	height := len(r.lines) + 2
	top := max(0, min(r.picture.Height(), ansi.Rows-1-height))
	r.picture.Draw(c, 0, top)
	c.Say(r.title)
	c.Lines(widget.Box(c, ansi.Rect{Y: top, W: ansi.Width, H: height}, r.title, ""), r.lines...)
	anyKey(c, "continue")
}

func anyKey(c *ansi.Canvas, does string) {
	c.Put(0, ansi.Rows-1, ansi.Centre("Press "+ansi.Key("Enter")+" to "+does, ansi.Width))
	c.Ask("Press Enter to "+does+": ", "")
}

func (v *visit) battleLines(b *game.Battle) []string {
	const labelWidth, width = 18, 12
	attacked := b.Attacker.Is(v.empire.Ref())
	losses := func(n int64, ours bool) string {
		if ours && n > 0 {
			return ansi.Bad(column(n, width))
		}
		return column(n, width)
	}
	lines := []string{
		ansi.Left("", labelWidth) + ansi.Strong(heads(2*width, b.Attacker.Name)+"    "+heads(2*width, b.Defender.Name)),
		ansi.Left("", labelWidth) + ansi.Accent(heads(width, "sent", "lost")+"    "+heads(width, "had", "lost")),
	}
	for _, unit := range units(v.rules) {
		sent, attacker, defender := *b.Sent.At(unit.Item), heads(width, "", ""), heads(width, "?", "?")
		if sent > 0 {
			attacker = column(sent, width) + losses(*b.AttackerLosses.At(unit.Item), attacked)
		}
		had := int64(0)
		if b.Defence != nil && unit.Item != game.Spies {
			had = *b.Defence.Forces.At(unit.Item)
			defender = column(had, width) + losses(*b.Defence.Losses.At(unit.Item), !attacked)
		}
		if sent > 0 || had > 0 {
			lines = append(lines, ansi.Left(capital(unit.Many), labelWidth)+attacker+"    "+defender)
		}
	}
	lines = append(append(lines, ""), v.rounds(b)...)
	lines = append(lines, v.spoils(b))
	if b.Defence == nil {
		lines = append(lines, ansi.Accent("Their galaxy does not report the defender's side."))
	}
	return lines
}

// rounds tells each round in the colour of how it went for the reader.
func (v *visit) rounds(b *game.Battle) []string {
	lines := b.Story()
	for i, round := range b.Rounds {
		name, rest, _ := strings.Cut(lines[i], ":")
		tone := game.Bad
		if round.Won() == b.Attacker.Is(v.empire.Ref()) {
			tone = game.Good
		}
		lines[i] = toned(tone, name+":") + rest
	}
	return lines
}

func (v *visit) spoils(b *game.Battle) string {
	taken, ours := v.describeGoods(b.Plunder, b.Planets), b.Attacker.Is(v.empire.Ref())
	var line string
	switch {
	case b.Outcome != game.Victory:
		return "The defences held, and nothing was taken."
	case b.Kind == game.Bombard:
		line = "The barrage got through to the stations."
	case taken == "":
		line = "The defences broke, and nothing was carried off."
	case !ours:
		line = "They took " + ansi.Bad(taken) + "."
	case b.Allies > 0:
		line = "Your share of the spoils is " + ansi.Good(taken) + "."
	default:
		line = "You took " + ansi.Good(taken) + "."
	}
	if ours && len(b.Rounds) > 0 && b.Spoils < 100 {
		line += fmt.Sprintf(" (%d%% of full spoils.)", b.Spoils)
	}
	if ours && b.Renown > 0 {
		line += " Renown: " + widget.Change(b.Renown, 12) + "."
	}
	return line
}

func (v *visit) describeGoods(held game.Goods, planets game.Planets) string {
	var parts []string
	for _, g := range goods {
		if n := *held.At(g.item); n > 0 {
			parts = append(parts, game.Commas(n)+" "+g.noun)
		}
	}
	for _, planet := range v.rules.Planets {
		if n := *planets.At(planet.Kind); n > 0 {
			parts = append(parts, game.Count(n, planet.Name+" planet", planet.Name+" planets"))
		}
	}
	return listed(parts)
}

// intelLines sets out a spy's report in three columns: goods, forces and planets.
func (v *visit) intelLines(intel game.Intel) []string {
	h := intel.Holdings
	strength := fmt.Sprintf("Their forces defend at %s. All that you could send attacks at %s.",
		figure(v.rules.DefenceStrength(h.Forces)), figure(v.rules.AttackStrength(v.empire.CanSend())))
	if intel.Source != game.FromSpy {
		return []string{"They had " + v.rules.Describe(h.Forces) + ". Only a spy can tell more.", "", strength}
	}
	entry := func(label string, n int64, labelWidth int) string {
		return ansi.Left(label, labelWidth) + ansi.Strong(column(n, 10))
	}
	var realm, forces, planets []string
	for _, g := range goods {
		realm = append(realm, entry(g.label, *h.At(g.item), 11))
	}
	realm = append(realm, entry("Bank", h.Bank, 11))
	for _, unit := range units(v.rules) {
		forces = append(forces, entry(capital(unit.Many), *h.At(unit.Item), 16))
	}
	forces = append(forces, entry("Command ship (%)", h.Ship, 16))
	for _, planet := range v.rules.Planets {
		planets = append(planets, entry(capital(planet.Name), *h.Planets.At(planet.Kind), 10))
	}
	row := func(a, b, c string) string { return ansi.Left(a, 25) + ansi.Left(b, 30) + c }
	at := func(list []string, i int) string { return append(list, "", "", "")[i] }
	lines := []string{ansi.Accent(row("Realm", "Forces", "Planets"))}
	for i := range max(len(realm), len(forces), len(planets)) {
		lines = append(lines, row(at(realm, i), at(forces, i), at(planets, i)))
	}
	lines = append(lines, "", strength)
	if v.rules.War != nil {
		lines = append(lines, fmt.Sprintf("Militia %s, defence bonus %s%%, security %s, approval %s.",
			figure(intel.Militia), figure(intel.Bonus), figure(intel.Guard), figure(h.Approval)))
	}
	return lines
}
