package sim

import (
	"fmt"
	"math"
	"strings"

	"galacticdynasty/gd/game/text"
)

// Goals judges the report.
func (r SkillReport) Goals() []Goal {
	winners, leastRatio := 0, math.Inf(1)
	for _, k := range r.Kinds {
		if k.Wins >= 10 {
			winners++
		}
		leastRatio = min(leastRatio, k.Prey.Wins/max(k.Foe.Wins, 100/float64(r.Seasons)))
	}
	var neglect float64
	for _, n := range r.Neglects {
		neglect = max(neglect, n.Wins)
	}
	fiddle := math.Inf(-1)
	for _, f := range r.Fiddles {
		fiddle = max(fiddle, f.Mean)
	}
	a := r.Advisor
	move, fear := min(r.Leader.HasMove, r.Runaway.HasMove), min(r.Leader.HasFear, r.Runaway.HasFear)
	return []Goal{
		{fmt.Sprintf("At least 4 strategies win 10%% each: %d", winners), winners >= 4},
		{fmt.Sprintf("Each wins twice as often against its prey as its foe: at least %.1f", leastRatio), leastRatio >= 2},
		{fmt.Sprintf("The advisor's follower wins 5%% to 25%%: %.1f%%", a.Normal.Wins), a.Normal.Wins >= 5 && a.Normal.Wins <= 25},
		{fmt.Sprintf("It wins 40%% to 60%% on easy, under 3%% on hard: %.1f%% and %.1f%%", a.Easy.Wins, a.Hard.Wins),
			a.Easy.Wins >= 40 && a.Easy.Wins <= 60 && a.Hard.Wins < 3},
		{fmt.Sprintf("No forces, no map and Enter alone each win under 2%%: at most %.1f%%", neglect), neglect < 2},
		{fmt.Sprintf("Changing a setting by the turn gains under 2%%: at best %+.1f%%", fiddle), fiddle < 2},
		{fmt.Sprintf("A leader has a move and a fear on every day: %.2f%% and %.2f%%", move, fear), min(move, fear) == 100},
		{fmt.Sprintf("Missing two days a week leaves 75%% of the median: %.0f%%", r.Absentee.OfMedian), r.Absentee.OfMedian >= 75},
	}
}

// String writes the report's tables and goals, 79 columns wide at most.
func (r SkillReport) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s of %d days for each figure, from seed %d\n\n", text.Count(int64(r.Seasons), "season", "seasons"), r.Days, r.Seed)
	fmt.Fprintf(&out, "%-12s %7s   %-24s %s\n", "Strategy", "Wins", "Against six of its prey", "Against six of its foe")
	for _, k := range r.Kinds {
		fmt.Fprintf(&out, "%-12s %6.1f%%   %5.1f%% %-17s %5.1f%% %s\n", k.Name, k.Wins, k.Prey.Wins, k.Prey.Name, k.Foe.Wins, k.Foe.Name)
	}
	fmt.Fprintf(&out, "\n%-44s %7s %15s\n", "Caller", "Wins", "Of the median")
	a := r.Advisor
	rows := append([]NamedRecord{{"Following the advisor, on easy", a.Easy}, {"The same on normal", a.Normal}, {"The same on hard", a.Hard},
		{"On normal, answering no dilemma or letter", a.Mute}, {"Missing two days a week", r.Absentee},
		{"Buying forces only for the map", r.OpenHome}}, r.Neglects...)
	for _, row := range rows {
		fmt.Fprintf(&out, "%-44s %6.1f%% %14.0f%%\n", row.Name, row.Wins, row.OfMedian)
	}
	fmt.Fprintf(&out, "\n%-52s %15s\n", "Changing a setting", "Gain in score")
	for _, f := range r.Fiddles {
		fmt.Fprintf(&out, "%-52s %15v\n", f.Name, f.Gain)
	}
	fmt.Fprintf(&out, "\n%-30s %18s %18s\n", "Days on which the leader has", "A move that pays", "Something to fear")
	fmt.Fprintf(&out, "%-30s %17.1f%% %17.1f%%\n", "In usual seasons", r.Leader.HasMove, r.Leader.HasFear)
	fmt.Fprintf(&out, "%-30s %17.1f%% %17.1f%%\n\n", fmt.Sprint("With a realm tripled on day ", runawayDay), r.Runaway.HasMove, r.Runaway.HasFear)
	WriteGoals(&out, r.Goals())
	return out.String()
}
