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

// Command is "gd sim".
func Command() cli.Command {
	const maxSeasons, minDays, maxDays = 20_000, 6, 365
	return cli.Command{
		Name:    "sim",
		Summary: "Play seasons among computers, and show how the rules are balanced",
		Details: "Six strategies, an idler, a latecomer and four cheats play the dynasty rules.\n" +
			"With --league, boards of different sizes and keenness fight over the Frontier.\n" +
			"The same flags always give the same report. No game is read or changed.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			cfg := sim.Standard(500, sim.ReportedSeed)
			flags.IntVar(&cfg.Seasons, "seasons", cfg.Seasons, "play `N` seasons")
			flags.Uint64Var(&cfg.Seed, "seed", cfg.Seed, "start from seed `N`")
			flags.Int64Var(&cfg.Rules.Season.Days, "days", cfg.Rules.Season.Days, "make each season `N` days long")
			league := flags.Bool("league", false, "play leagues, for 200 seasons unless --seasons says otherwise")
			asJSON := flags.Bool("json", false, "print the report as JSON")
			return func(a *cli.App, _ []string) error {
				switch days := cfg.Rules.Season.Days; {
				case cfg.Seasons < 1 || cfg.Seasons > maxSeasons:
					return cli.Usagef("--seasons is from 1 to %d", maxSeasons)
				case days < minDays || days > maxDays:
					return cli.Usagef("--days is from %d to %d", minDays, maxDays)
				}
				defer debug.SetGCPercent(debug.SetGCPercent(800)) // much garbage on a tiny heap
				if *league {
					if !given(flags, "seasons") {
						cfg.Seasons = sim.LeagueSeasons
					}
					return printLeagues(a, sim.RunLeagues(cfg), *asJSON)
				}
				report := sim.Run(cfg)
				if *asJSON {
					return a.PrintJSON(struct {
						sim.Report
						Goals []sim.Goal `json:"goals"`
					}{report, report.Goals()})
				}
				a.Printf("%v", report)
				return nil
			}
		},
	}
}

func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func printLeagues(a *cli.App, report sim.LeagueReport, asJSON bool) error {
	if asJSON {
		return a.PrintJSON(struct {
			sim.LeagueReport
			Goals []sim.Goal `json:"goals"`
		}{report, report.Goals()})
	}
	a.Printf("%v", report)
	return nil
}
