package door

import (
	"fmt"
	"slices"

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
	if canReplay(n.Battle) {
		return v.replayBattle(n)
	}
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
	if v.rules.Postures != nil && b.Plan == game.NoPlan {
		lines = append(lines, ansi.Accent("Plans and postures did not count: one side ran an older version of the game."))
	}
	if b.Defence == nil {
		lines = append(lines, ansi.Accent("Their galaxy does not report the defender's side."))
	}
	return lines
}

// rounds tells each round in the colour of how it went for the reader.
func (v *visit) rounds(b *game.Battle) []string {
	var lines []string
	for _, round := range b.Rounds {
		tone := game.Bad
		if round.Won() == b.Attacker.Is(v.empire.Ref()) {
			tone = game.Good
		}
		lines = append(lines, toned(tone, round.Name+":")+" "+b.DescribeRound(round))
	}
	return lines
}

func (v *visit) spoils(b *game.Battle) string {
	taken, ours := v.describeGoods(b.Plunder, b.Planets), b.Attacker.Is(v.empire.Ref())
	var line string
	switch {
	case b.Outcome != game.Victory && slices.ContainsFunc(b.Rounds, game.Round.Won):
		return "The last round decides, and the defence won it. Nothing was taken."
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
