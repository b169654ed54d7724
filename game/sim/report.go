package sim

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/game/text"
)

// Goal is one of the marks of a balanced game.
type Goal struct {
	Text string `json:"text"`
	Met  bool   `json:"met"`
}

// Goals judges the report.
func (r Report) Goals() []Goal {
	least, most, bestCheat, cheatsFail := 100.0, 0.0, -100.0, true
	for _, s := range r.Strategies {
		least, most = min(least, s.Wins), max(most, s.Wins)
	}
	for _, c := range r.Cheats {
		bestCheat, cheatsFail = max(bestCheat, c.Gain), cheatsFail && c.Gain <= 2*c.Error
	}
	return []Goal{
		{fmt.Sprintf("Each strategy wins 8%% to 35%%: %.1f%% to %.1f%%", least, most), least >= 8 && most <= 35},
		{fmt.Sprintf("Enter alone survives protection and never wins: %.0f%% and %.1f%%", r.IdleSurvives, r.Idle.Wins),
			r.IdleSurvives == 100 && r.Idle.Wins == 0},
		{fmt.Sprintf("No cheat gains more than twice its standard error: at best %+.1f%%", bestCheat), cheatsFail},
		{fmt.Sprintf("The half-time leader wins at most 60%%: %.1f%%", r.HalfTimeWins), r.HalfTimeWins <= 60},
		{fmt.Sprintf("A latecomer ends with half the median: %.0f%% on average, %.0f%% at worst", r.LateMean, r.LateWorst),
			r.LateMean >= 50},
		crownGoal(r.CrownShare),
	}
}

// String writes the report's tables, chart and goals, 79 columns wide at most.
func (r Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s of %d days, from seed %d\n\n",
		text.Count(int64(r.Seasons), "season", "seasons"), len(r.Idle.Growth), r.Seed)
	fmt.Fprintf(&out, "%-13s %7s %10s %12s\n", "Strategy", "Wins", "Half-time", "Final score")
	for _, o := range r.markedResults() {
		fmt.Fprintf(&out, "%c %-11s %6.1f%% %10s %12s\n", o.mark, o.Name, o.Wins,
			text.Commas(o.Growth[len(o.Growth)/2-1]), text.Commas(o.Score()))
	}
	fmt.Fprintf(&out, "\n%-26s %-10s %7s %9s %18s\n", "Cheat", "Played by", "Wins", "Honestly", "Gain in score")
	for _, c := range r.Cheats {
		fmt.Fprintf(&out, "%-26s %-10s %6.1f%% %8.1f%% %+9.1f%% +/-%.1f\n", c.Name, c.Base, c.Wins, c.HonestWins, c.Gain, c.Error)
	}
	out.WriteString("\n" + r.chart() + "\n")
	WriteGoals(&out, r.Goals())
	return out.String()
}

func crownGoal(share float64) Goal {
	return Goal{fmt.Sprintf("Crowns are 25%% to 42%% of the champion ruler's score: %.1f%%", share), share >= 25 && share <= 42}
}

// WriteGoals writes a line for each goal, with its verdict.
func WriteGoals(out *strings.Builder, goals []Goal) {
	for _, goal := range goals {
		verdict := "met   "
		if !goal.Met {
			verdict = "MISSED"
		}
		fmt.Fprintln(out, verdict, goal.Text)
	}
}

type marked struct {
	SeatResult
	mark byte
}

// markedResults gives each seat the first letter of its name that no other has taken.
func (r Report) markedResults() (all []marked) {
	var taken []byte
	for _, o := range append(r.Strategies[:len(r.Strategies):len(r.Strategies)], r.Late, r.Idle) {
		name := strings.ToUpper(o.Name)
		mark := name[max(strings.IndexFunc(name, func(c rune) bool { return !strings.ContainsRune(string(taken), c) }), 0)]
		all, taken = append(all, marked{o, mark}), append(taken, mark)
	}
	return all
}

// chart plots the mean scores. Marks that would overlap stand side by side.
func (r Report) chart() string {
	const rows, samples, width = 16, 10, 7
	var top int64 = 1
	for _, o := range r.markedResults() {
		top = max(top, o.Score())
	}
	days := len(r.Idle.Growth)
	day := func(sample int) int { return max((sample+1)*days/samples, 1) }
	var cells [rows + 1][samples]string
	for _, o := range r.markedResults() {
		for sample := range samples {
			if score := o.Growth[day(sample)-1]; score > 0 {
				cells[min((2*score*rows/top+1)/2, rows)][sample] += string(o.mark)
			}
		}
	}
	var out strings.Builder
	out.WriteString("Mean score by day\n")
	line := func(label string, cell func(sample int) string) {
		for sample := range samples {
			label += fmt.Sprintf("%-*.*s", width, width, cell(sample))
		}
		out.WriteString(strings.TrimRight(label, " ") + "\n")
	}
	for row := rows; row >= 0; row-- {
		label := ""
		if row%4 == 0 {
			label = text.Commas(top * int64(row) / rows)
		}
		line(fmt.Sprintf("%7s |", label), func(sample int) string { return cells[row][sample] })
	}
	line("        +", func(int) string { return strings.Repeat("-", width) })
	line("         ", func(sample int) string { return fmt.Sprint(day(sample)) })
	return out.String()
}
