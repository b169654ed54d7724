package door

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// The panel is redrawn at every move of the cursor, within 400 bytes, so it is sparing with words and colours.

type panelRowText struct{ label, words string }

// spoken ends with a full stop, without which a narrow screen would run the next row on.
func (row panelRowText) spoken() string {
	return row.label + ": " + strings.TrimSuffix(row.words, ".") + "."
}

func (m *mapScreen) drawPanel(c *ansi.Canvas) {
	seen := m.selected()
	c.Put(0, panelRow, rule(m.systemHeading(seen), m.holderWords(seen)))
	drawRows(c, panelRow+1, m.panel(seen))
}

func drawRows(c *ansi.Canvas, top int, rows []panelRowText) {
	for i, row := range rows {
		c.Put(1, top+i, ansi.Accent(ansi.Left(row.label, labelWidth))+ansi.Cut(row.words, ansi.Width-1-labelWidth))
	}
}

func (m *mapScreen) panel(seen *frontier.Seen) []panelRowText {
	rows := []panelRowText{{"Gives", m.gifts(seen)}}
	if !m.atHome() {
		if seen.Besieged() {
			rows = append(rows, panelRowText{"Tonight", ansi.Bad("BESIEGED") + " by " + m.sideName(seen.Besieger) + "."})
		}
		return append(rows, panelRowText{"You", "can only watch this sector."})
	}
	return append(rows, panelRowText{"Forces", m.forcesAt(seen)}, panelRowText{"Tonight", m.outlook(seen)},
		panelRowText{"You", m.choices(seen)})
}

func (m *mapScreen) sideName(id frontier.SideID) string {
	return shortSideName(frontier.Narrator{Rules: m.rules, View: m.shown}.SideName(id))
}

// ours picks the word for the caller's side, which in a league is the whole board.
func (m *mapScreen) ours(inLeague, alone string) string {
	if m.known.InLeague {
		return inLeague
	}
	return alone
}

func (m *mapScreen) systemHeading(seen *frontier.Seen) string {
	pay := text.Count(frontier.Pay(m.rules, &seen.System), "crown", "crowns")
	return ansi.Strong(seen.Name) + ", " + m.rules.Frontier.Rings[seen.Ring].Name + ": " + pay + " a night"
}

func (m *mapScreen) holderWords(seen *frontier.Seen) string {
	name := ansi.Spoken("held by ") + ansi.Cut(m.sideName(seen.Holder), 24)
	switch seen.Holder {
	case frontier.Nobody:
		return "free"
	case m.shown.Side:
		name = m.ours("ours", "yours")
	}
	return starmap.Style(m.shown.Standing(seen.Holder).Look).Badge(name)
}

func (m *mapScreen) neighbours(seen *frontier.Seen) string {
	var names []string
	for _, id := range seen.Lanes {
		names = append(names, m.shown.System(id).Name)
	}
	return text.List(names, "nowhere")
}

func (m *mapScreen) gifts(seen *frontier.Seen) string {
	words := frontier.DescribeFeature(m.rules, seen.Feature)
	work, plan := seen.Work, m.shown.Plan
	switch {
	case work != nil && work.Done:
		return words + "; has " + text.WithArticle(m.workName(work.Kind))
	case work != nil:
		return fmt.Sprintf("%s; %s %d/%d", words, m.workName(work.Kind), work.Stage, m.rules.Frontier.WorkNights)
	case plan != nil && plan.System == seen.ID:
		return words + "; " + m.workName(plan.Kind) + " planned"
	}
	return capital(m.rules.Frontier.Feature(seen.Feature).Name) + ": " + words
}

func strength(n int64) string { return widget.Compact(n, 7) }

// forcesAt gives the strength of each party before bonuses: the caller's side, its rivals, and the system's own guard.
func (m *mapScreen) forcesAt(seen *frontier.Seen) string {
	var parts []string
	if own := seen.OwnStrength(m.rules, nil, game.Forces{}); own > 0 {
		parts = append(parts, m.ours("ours ", "yours ")+strength(own))
	}
	about := " about "
	if m.shown.Listening {
		about = " "
	}
	natives := "natives " + strength(seen.Natives)
	room := (ansi.Width - 1 - labelWidth - ansi.Len(strings.Join(append(parts, natives), ", "))) / max(len(seen.Rivals), 1)
	for _, rival := range seen.Rivals {
		amount := about + strength(rival.Strength)
		parts = append(parts, ansi.Cut(m.sideName(rival.Side), max(room-len(", ")-len(amount), 8))+amount)
	}
	return strings.Join(append(parts, natives), ", ")
}

func (m *mapScreen) outlook(seen *frontier.Seen) string {
	side := m.shown.Side
	fights := seen.OwnStrength(m.rules, nil, game.Forces{}) > 0
	switch {
	case seen.Holder == side && !seen.Besieged():
		return "Safe: it takes two defeats to lose it."
	case seen.Holder != side && !fights && seen.Besieged():
		return "Besieged: one more defeat and it falls."
	case seen.Holder == frontier.Nobody && !fights:
		return "One win claims it."
	case seen.Holder != side && !fights:
		return "Two wins running take it."
	}
	f := m.shown.Forecast(m.rules, seen, nil, game.Forces{})
	chance := oddsColour(f.Chance)(fmt.Sprint(f.Chance, "%"))
	if seen.Holder == side {
		return ansi.Bad("BESIEGED. It falls if beaten: ") + chance + " to hold."
	}
	return chance + " to " + aim(f.OnWinning) + ", as things stand."
}

// aim is what winning does, after "to".
func aim(win frontier.Outcome) string {
	switch win {
	case frontier.Claimed:
		return "claim it"
	case frontier.Besieged:
		return "lay siege"
	case frontier.Captured:
		return "capture it"
	case frontier.Relieved:
		return "break the siege"
	}
	return "hold it"
}

// choices says what the caller has there, and can do about it.
func (m *mapScreen) choices(seen *frontier.Seen) string {
	own, ordered := m.ownIn(seen), frontier.Ordered(m.empire, seen.ID)
	weigh := func(f game.Forces) string { return strength(frontier.Strength(m.rules, f, own.Bonus)) }
	var words string
	switch here := own.Present != (game.Forces{}); {
	case own.Recalled:
		words = "are recalling " + weigh(own.Present) + ". R keeps them here."
	case ordered != (game.Forces{}):
		words = "send " + weigh(ordered) + ". S changes, C cancels."
	case own.Coming != (game.Forces{}):
		words = "sent " + weigh(own.Coming) + ", and await the result."
	case here:
		words = "have " + weigh(own.Present) + " here. S adds, R recalls."
	case !seen.InReach:
		words = "need a system next to it."
	case m.whyNotSend(seen) != "":
		words = "are protected, so may not attack it."
	default:
		words = "can send forces."
	}
	return words + m.comradesComing(seen)
}

func (m *mapScreen) comradesComing(seen *frontier.Seen) string {
	coming := slices.DeleteFunc(slices.Clone(seen.Own), func(c frontier.Contingent) bool {
		return c.Ruler == m.empire.ID || c.Coming == game.Forces{}
	})
	if len(coming) == 0 {
		return ""
	}
	if len(coming) > 1 {
		return fmt.Sprintf(" %d comrades send more.", len(coming))
	}
	return " " + cmp.Or(coming[0].Name, "A comrade") + " sends " + strength(frontier.Strength(m.rules, coming[0].Coming, coming[0].Bonus)) + "."
}
