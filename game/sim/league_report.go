package sim

import (
	"fmt"
	"math"
	"strings"

	"galacticdynasty/gd/game/text"
)

// Goals judges the report.
func (r LeagueReport) Goals() []Goal {
	even, mixed := r.Even, r.Mixed
	decides := func(l LeagueResult) bool { return l.LateLeaderWins >= 60 && l.LateLeaderWins <= 85 }
	richer, recruited, usual := r.Richer.Boards[0], r.Recruits.Boards[0], r.Recruits.Boards[1]
	keen, idle := r.Keenness.Boards[0], r.Keenness.Boards[1]
	doubled, honest := r.Accounts.Boards[0], r.Accounts.Boards[1]
	fed, unfed := r.Fed.Boards[0], r.Unfed.Boards[0]
	goals := []Goal{
		{fmt.Sprintf("A held system is captured each night: %.1f even, %.1f mixed", even.Captures, mixed.Captures),
			min(even.Captures, mixed.Captures) >= 1},
		{fmt.Sprintf("The lead changes after half-time in 40%%: %.1f%% even, %.1f%% mixed", even.LeadChanges, mixed.LeadChanges),
			min(even.LeadChanges, mixed.LeadChanges) >= 40},
		{fmt.Sprintf("The leader on day %d wins 60%% to 85%%: %.1f%% even, %.1f%% mixed", r.LateDay, even.LateLeaderWins, mixed.LateLeaderWins),
			decides(even) && decides(mixed)},
		{fmt.Sprintf("A board that is 25%% richer wins twice its share, 33.3%%: %.1f%%", richer.Wins), richer.Wins >= 100.0/3},
		{fmt.Sprintf("A casual recruit does not lower a board's wins: %.1f%% against %.1f%%", recruited.Wins, usual.Wins),
			recruited.Wins >= usual.Wins-r.luck(usual)},
		{fmt.Sprintf("A second account wins no more than a recruit: %.1f%% against %.1f%%", doubled.Wins, honest.Wins),
			doubled.Wins <= honest.Wins+r.luck(honest)},
		{fmt.Sprintf("A feeder adds under 25%% to crowns and to a ruler: %+.1f%% and %+.1f%%",
			100*fed.Crowns/max(unfed.Crowns, 1)-100, 100*fed.Keen/max(unfed.Keen, 1)-100),
			fed.Crowns < 1.25*unfed.Crowns && fed.Keen < 1.25*unfed.Keen},
		{fmt.Sprintf("3 keen rulers beat 12 idle ones: %.1f%% against %.1f%%", keen.Wins, idle.Wins), keen.Wins > idle.Wins},
		crownGoal(mixed.CrownShare),
	}
	return append(goals, workGoals(r.Works.Boards)...)
}

// luck is two standard errors of the difference in wins between two kinds of board that share a league equally.
func (r LeagueReport) luck(b BoardResult) float64 {
	return 2 * 100 / math.Sqrt(float64(r.Seasons)) / float64(b.Count)
}

// workGoals compares the rulers of each of buildingBoards with those who build nothing.
// A work pays when they gain more score than the standard error of that gain.
func workGoals(boards []BoardResult) (goals []Goal) {
	gain := func(b BoardResult) float64 { return 100 * (b.Score/max(boards[0].Score, 1) - 1) }
	for i := 1; i+1 < len(boards); i += 2 {
		name, _, _ := strings.Cut(boards[i].Name, ",")
		early, late := gain(boards[i]), gain(boards[i+1])
		margin := 100 * math.Hypot(boards[0].Error, boards[i].Error) / max(boards[0].Score, 1)
		figures := fmt.Sprintf("A %s pays, but not always: %+.1f%% early, %+.1f%% late, +/-%.1f", name, early, late, margin)
		goals = append(goals, Goal{figures, max(early, late) > margin && min(early, late) < margin})
	}
	return goals
}

// String writes the report's table and goals, 79 columns wide at most.
func (r LeagueReport) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s of %d days in each league, from seed %d\n\n", text.Count(int64(r.Seasons), "season", "seasons"), r.Days, r.Seed)
	fmt.Fprintf(&out, "%-9s %-28s %6s %10s %7s %11s\n", "League", "Board", "Boards", "Each wins", "Crowns", "Mean ruler")
	rows := func(league string, l LeagueResult) {
		for _, b := range l.Boards {
			fmt.Fprintf(&out, "%-9s %-28s %6d %9.1f%% %7.0f %11s\n", league, b.Name, b.Count, b.Wins, b.Crowns, text.Commas(int64(b.Score)))
			league = ""
		}
	}
	rows("Even", r.Even)
	rows("Mixed", r.Mixed)
	rows("Richer", r.Richer)
	rows("Recruits", r.Recruits)
	rows("Keenness", r.Keenness)
	rows("Works", r.Works)
	rows("Accounts", r.Accounts)
	rows("Unfed", r.Unfed)
	rows("Fed", r.Fed)
	out.WriteString("\n")
	WriteGoals(&out, r.Goals())
	return out.String()
}
