package simulate

import (
	"fmt"
	"strings"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game/search"
	"galacticdynasty/gd/game/sim"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
)

func (o *options) search(a *cli.App) error {
	end := time.Now().Add(time.Duration(o.minutes * float64(time.Minute)))
	found := search.Run(search.Config{
		Table:   sim.Table{Rules: o.Rules, Computers: o.Strategies, League: o.league},
		Seasons: o.Seasons, Seed: o.Seed, Done: func(int) bool { return time.Now().After(end) },
	})
	return printReport(a, searchReport{found}, o.asJSON)
}

type searchReport struct{ search.Report }

// String writes the plan and its record, 79 columns wide at most.
func (r searchReport) String() string {
	const width = 77
	var out strings.Builder
	fmt.Fprintf(&out, "The best plan from a search of %s\n\n", text.Count(int64(r.Searched), "season", "seasons"))
	for _, sentence := range r.Words {
		fmt.Fprintln(&out, "-", strings.Join(ansi.Wrap(width, sentence), "\n  "))
	}
	fmt.Fprintf(&out, "\nIn %s from seed %d, which the search did not play,\nits mean score is %s, or %.0f%% of its rivals' median.\n\n",
		text.Count(int64(r.Seasons), "season", "seasons"), r.Seed, text.Commas(r.Record.Score), r.Record.OfMedian)
	sim.WriteGoals(&out, r.Goals())
	return out.String()
}
