// Package simulate is "gd sim", which plays seasons among computers.
//
// It is the program's own package and may change.
package simulate

import (
	"flag"
	"runtime/debug"

	"galacticdynasty/gd/game/sim"
	"galacticdynasty/gd/sysop/cli"
)

// options are the command's flags.
type options struct {
	sim.Config
	league, skill, asJSON bool
	minutes               float64
}

// Command is "gd sim".
func Command() cli.Command {
	return cli.Command{
		Name:    "sim",
		Summary: "Play seasons among computers, and show how the rules are balanced",
		Details: "Six strategies, an idler, a latecomer and four cheats play the dynasty rules.\n" +
			"With --league, boards of different sizes and keenness fight over the Frontier.\n" +
			"With --skill, callers of many kinds play against the computers.\n" +
			"With --search, it hunts for a plan that beats the computers, and tells it.\n" +
			"But for a search, the same flags always give the same report.\n" +
			"No game is read or changed.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			o := options{Config: sim.Standard(500, sim.ReportedSeed)}
			flags.IntVar(&o.Seasons, "seasons", o.Seasons, "play `N` seasons")
			flags.Uint64Var(&o.Seed, "seed", o.Seed, "start from seed `N`")
			flags.Int64Var(&o.Rules.Season.Days, "days", o.Rules.Season.Days, "make each season `N` days long")
			flags.BoolVar(&o.league, "league", false, "play leagues, for 200 seasons unless --seasons says otherwise")
			flags.BoolVar(&o.skill, "skill", false, "show what good and bad play earn, which takes some minutes")
			flags.Float64Var(&o.minutes, "search", 0, "search for the best plan for so many `MINUTES`")
			flags.BoolVar(&o.asJSON, "json", false, "print the report as JSON")
			return func(a *cli.App, _ []string) error {
				if o.league && !given(flags, "seasons") {
					o.Seasons = sim.LeagueSeasons
				}
				if err := o.check(given(flags, "search")); err != nil {
					return err
				}
				defer debug.SetGCPercent(debug.SetGCPercent(800)) // much garbage on a tiny heap
				return o.run(a)
			}
		},
	}
}

func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (o *options) check(searches bool) error {
	const maxSeasons, minDays, maxDays, maxMinutes = 20_000, 6, 365, 24 * 60
	switch days := o.Rules.Season.Days; {
	case o.Seasons < 1 || o.Seasons > maxSeasons:
		return cli.Usagef("--seasons is from 1 to %d", maxSeasons)
	case days < minDays || days > maxDays:
		return cli.Usagef("--days is from %d to %d", minDays, maxDays)
	case searches && !(o.minutes > 0 && o.minutes <= maxMinutes):
		return cli.Usagef("--search takes a number of minutes above 0 and up to %d, such as 20 or 0.5", maxMinutes)
	case o.skill && (searches || o.league):
		return cli.Usagef("--skill is a report of its own; leave out --search and --league")
	}
	return nil
}

func (o *options) run(a *cli.App) error {
	switch {
	case o.minutes > 0:
		return o.search(a)
	case o.league:
		return printReport(a, sim.RunLeagues(o.Config), o.asJSON)
	case o.skill:
		return printReport(a, sim.RunSkill(o.Config), o.asJSON)
	}
	return printReport(a, sim.Run(o.Config), o.asJSON)
}
