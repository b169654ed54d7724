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

// nightStory words one night for one ruler.
type nightStory struct {
	frontier.Narrator
	report *frontier.Report
	ruler  int64
}

// episode is one event of a night: a sentence, and the detail that is shown where there is room.
type episode struct {
	frontier.Line
	detail []string
}

// weightPersonal is added to what befell the ruler's own forces or orders, and to a capture by or from their side.
const weightPersonal = 100

func (v *visit) story(report *frontier.Report) nightStory {
	m := v.front.Map
	paint := func(id frontier.SideID, name string) string { return starmap.Style(m.Standing(id).Look).Paint(name) }
	return nightStory{frontier.Narrator{Rules: v.rules, View: m, MarkSide: paint, MarkSystem: ansi.Strong}, report, v.empire.ID}
}

// episodes lists the night's events, the weightiest first.
func (s nightStory) episodes() (all []episode) {
	for i := range s.report.Battles {
		if b := &s.report.Battles[i]; s.View.System(b.System) != nil {
			line := s.Battle(b)
			ours := b.Party(s.View.Side)
			changedHands := b.Outcome == frontier.Captured && (b.Holder == s.View.Side || b.Winner() == s.View.Side)
			if changedHands || ours != nil && slices.ContainsFunc(ours.Fleets, s.isOwn) {
				line.Weight += weightPersonal
			}
			all = append(all, episode{line, append(s.bars(b), indented(s.hindsight(b))...)})
		}
	}
	for _, strike := range s.report.Strikes {
		if s.View.System(strike.System) != nil {
			line := s.Strike(strike)
			if strike.Victim == s.View.Side {
				line.Text = strings.TrimSpace(line.Text + " " + s.ownLoss(strike.Fleets))
			}
			all = append(all, episode{Line: line})
		}
	}
	for _, line := range s.Lines(&frontier.Report{Works: s.report.Works}) {
		all = append(all, episode{Line: line})
	}
	personal := func(tone game.Tone, words string) {
		all = append(all, episode{Line: frontier.Line{Text: words, Tone: tone, Weight: 2 * weightPersonal}})
	}
	for _, r := range s.report.Refused {
		if r.Side == s.View.Side && (r.Ruler == s.ruler || r.Ruler == 0) {
			personal(game.Bad, ansi.Warn("An order was not carried out: ")+r.Reason)
		}
	}
	for _, h := range s.report.Recalled {
		if seen := s.View.System(h.System); seen != nil && h.Side == s.View.Side && h.Ruler == s.ruler {
			personal(game.Neutral, fmt.Sprintf("Your %s came home from %s.", s.Rules.Describe(h.Forces), ansi.Strong(seen.Name)))
		}
	}
	slices.SortStableFunc(all, func(a, b episode) int { return cmp.Compare(b.Weight, a.Weight) })
	return all
}

func indented(paragraph string) (lines []string) {
	if paragraph == "" {
		return nil
	}
	for _, line := range ansi.Wrap(widget.MaxWidth-2, paragraph) {
		lines = append(lines, "  "+line)
	}
	return lines
}

func (e episode) sentence() []string {
	mark := map[game.Tone]string{game.Good: ansi.Good("+"), game.Bad: ansi.Bad("!"), game.Neutral: ansi.Accent("·")}[e.Tone]
	lines := indented(e.Text)
	lines[0] = ansi.Drawn(mark+" ") + lines[0][2:]
	return lines
}

// fit tells the night in so many rows. Room goes first to the side's two weightiest events in detail, then to a line
// for each of the rest, and then to their detail. Plain mode, which has no bars, leaves other sides' detail to inFull.
func (s nightStory) fit(rows int, plain bool) []string {
	s.Brief = true
	all := s.episodes()
	if len(all) == 0 {
		return []string{"Not a shot was fired. Every side kept what it had."}
	}
	own := len(all)
	if at := slices.IndexFunc(all, func(e episode) bool { return e.Weight < weightPersonal }); at >= 0 {
		own = at
	}
	told, left := make([][]string, len(all)), rows-1 // one is kept to say what is left out
	grow := func(from, to int, more func(i int) []string) {
		for i := from; i < to; i++ {
			if lines := more(i); len(lines) <= left {
				told[i], left = append(told[i], lines...), left-len(lines)
			}
		}
	}
	sentence := func(i int) []string { return all[i].sentence() }
	detail := func(i int) []string {
		if told[i] == nil {
			return nil
		}
		return all[i].detail
	}
	grow(0, min(own, 2), sentence)
	grow(0, min(own, 2), detail)
	grow(min(own, 2), own, sentence)
	grow(own, min(own+3, len(all)), sentence)
	grow(min(own, 2), own, detail)
	grow(min(own+3, len(all)), len(all), sentence)
	untold := int64(len(all))
	for _, lines := range told {
		untold -= int64(min(len(lines), 1))
	}
	if untold > 0 {
		return append(slices.Concat(told...), ansi.Accent("  And "+text.Count(untold, "more event", "more events")+"."))
	}
	if left++; !plain {
		grow(own, len(all), detail)
	}
	for i := 0; i < len(all) && left > 0; i++ {
		if len(told[i]) > 2 {
			told[i], left = append(told[i], ""), left-1
		}
	}
	return slices.Concat(told...)
}

func (s nightStory) inFull() (lines []string) {
	for _, e := range s.episodes() {
		lines = slices.Concat(lines, e.sentence(), e.detail, []string{""})
	}
	if len(lines) == 0 {
		return []string{"Not a shot was fired."}
	}
	return lines[:len(lines)-1]
}

// bars draws each party's strength against the winner's, where the side may know them.
func (s nightStory) bars(b *frontier.Battle) (lines []string) {
	const nameWidth, barWidth = 22, 18
	if _, known := b.Margin(); !known {
		return nil
	}
	for _, p := range b.Parties {
		name, paint := ansi.Drawn("  ")+"Natives", ansi.Dim
		if p.Side != frontier.Nobody {
			look := starmap.Style(s.View.Standing(p.Side).Look)
			name, paint = look.Badge(capital(s.SideName(p.Side))), look.Paint
		}
		note := fmt.Sprintf("luck %+d%%", p.Luck)
		if p.Spurred {
			note += fmt.Sprintf(", zeal +%d%%", s.Rules.Frontier.OverreachBonus)
		}
		lines = append(lines, "  "+ansi.Left(name, nameWidth)+" "+paint(widget.Gauge(p.Strength, b.Parties[0].Strength, barWidth))+
			ansi.Strong(column(p.Strength, 8))+" "+ansi.Accent(note))
	}
	return lines
}

// hindsight says what decided a battle of the ruler's side, and what it cost the ruler.
func (s nightStory) hindsight(b *frontier.Battle) string {
	ours := b.Party(s.View.Side)
	if ours == nil {
		return ""
	}
	var parts []string
	won, present := b.Winner() == s.View.Side, slices.ContainsFunc(ours.Fleets, s.isOwn)
	decisive := b.Decisive(s.View.System(b.System).Natives)
	switch {
	case won && len(ours.Fleets) > 1 && slices.ContainsFunc(decisive, s.isOwn):
		parts = append(parts, ansi.Good("Your fleet turned the battle."))
	case won && len(ours.Fleets) > 1 && len(decisive) > 0:
		parts = append(parts, "The fleet of "+ansi.Strong(decisive[0].Name)+" turned the battle.")
	case len(ours.Fleets) == 0 && b.Outcome != frontier.Lifted:
		parts = append(parts, "It had no garrison.")
	case !present && len(ours.Fleets) > 0:
		var names []string
		for _, f := range ours.Fleets[:min(len(ours.Fleets), 3)] {
			names = append(names, f.Name)
		}
		if more := len(ours.Fleets) - len(names); more > 0 {
			names = append(names, text.Count(int64(more), "other", "others"))
		}
		parts = append(parts, text.List(names, "")+" fought without you.")
	}
	if b.WonByLuck() && (won || b.Parties[1].Side == s.View.Side) {
		parts = append(parts, "Luck decided it.")
	}
	if loss := s.ownLoss(ours.Fleets); loss != "" {
		parts = append(parts, loss)
	}
	if present && ours.WentHome {
		parts = append(parts, "The rest came home.")
	}
	return strings.Join(parts, " ")
}

func (s nightStory) isOwn(f frontier.Engaged) bool { return f.Ruler == s.ruler }

func (s nightStory) ownLoss(fleets []frontier.Engaged) string {
	at := slices.IndexFunc(fleets, s.isOwn)
	switch {
	case at < 0:
		return ""
	case fleets[at].Lost == game.Forces{}:
		return "You lost nobody."
	}
	return "You lost " + ansi.Bad(s.Rules.Describe(fleets[at].Lost)) + "."
}

// headline is the side's weightiest news, in a few words.
func (s nightStory) headline() string {
	var top *frontier.Battle
	for i := range s.report.Battles {
		b := &s.report.Battles[i]
		if s.View.System(b.System) != nil && (top == nil || s.Battle(b).Weight > s.Battle(top).Weight) {
			top = b
		}
	}
	if top == nil {
		return "A quiet night"
	}
	words := s.View.System(top.System).Name + " " + map[frontier.Outcome]string{
		frontier.Claimed: "is claimed", frontier.Repelled: "stays free", frontier.Held: "holds", frontier.Besieged: "is besieged",
		frontier.Relieved: "is saved", frontier.Lifted: "is left in peace", frontier.Captured: "has fallen"}[top.Outcome]
	if side := s.View.Side; top.Outcome == frontier.Claimed && top.Party(side) != nil && top.Winner() != side {
		words = "Beaten to " + s.View.System(top.System).Name
	}
	if top.Outcome == frontier.Captured && top.Winner() == s.View.Side {
		words = s.View.System(top.System).Name + " is ours"
	}
	if margin, _ := top.Margin(); top.Close() && top.Winner() == top.Holder {
		words += fmt.Sprintf(" by %d%%", margin)
	}
	return toned(s.Battle(top).Tone, words)
}

// race lists the leaders after the night, and always the ruler's own side.
func (s nightStory) race() (lines []string) {
	rows := slices.Clone(s.report.Earnings)
	slices.SortStableFunc(rows, func(a, b frontier.Earning) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(b.Tonight, a.Tonight))
	})
	own := slices.IndexFunc(rows, func(e frontier.Earning) bool { return e.Side == s.View.Side })
	if own < 0 {
		own, rows = len(rows), append(rows, frontier.Earning{Side: s.View.Side})
	}
	for place, row := range rows {
		if crowdedOut := place >= raceRows || place == raceRows-1 && own > place; crowdedOut && place != own {
			continue
		}
		rank, total := ansi.Right(fmt.Sprint(place+1), 2), column(row.Total, 6)
		if place == own {
			rank, total = ansi.Strong(rank), ansi.Strong(total)
		}
		name := starmap.Style(s.View.Standing(row.Side).Look).Badge(capital(shortSideName(s.SideName(row.Side))))
		lines = append(lines, rank+" "+ansi.Left(name, 20)+total+ansi.Right(widget.Change(row.Tonight, 4), 4))
	}
	return lines
}
