package sysop

import (
	"flag"
	"runtime/debug"

	"galacticdynasty/gd/game/sim"
)

func simCommand() command {
	const maxSeasons, minDays, maxDays = 20_000, 6, 365
	return command{
		name:    "sim",
		summary: "Play seasons among computers, and show how the rules are balanced",
		details: "Six strategies, an idler, a latecomer and four cheats play the dynasty rules.\n" +
			"The same flags always give the same report. No game is read or changed.",
		setup: func(flags *flag.FlagSet) action {
			cfg := sim.Standard(500, sim.ReportedSeed)
			flags.IntVar(&cfg.Seasons, "seasons", cfg.Seasons, "play `N` seasons")
			flags.Uint64Var(&cfg.Seed, "seed", cfg.Seed, "start from seed `N`")
			flags.Int64Var(&cfg.Rules.Season.Days, "days", cfg.Rules.Season.Days, "make each season `N` days long")
			asJSON := flags.Bool("json", false, "print the report as JSON")
			return func(a *app, _ []string) error {
				switch days := cfg.Rules.Season.Days; {
				case cfg.Seasons < 1 || cfg.Seasons > maxSeasons:
					return usagef("--seasons is from 1 to %d", maxSeasons)
				case days < minDays || days > maxDays:
					return usagef("--days is from %d to %d", minDays, maxDays)
				}
				defer debug.SetGCPercent(debug.SetGCPercent(800)) // much garbage on a tiny heap
				report := sim.Run(cfg)
				if *asJSON {
					return a.printJSON(struct {
						sim.Report
						Goals []sim.Goal `json:"goals"`
					}{report, report.Goals()})
				}
				a.printf("%v", report)
				return nil
			}
		},
	}
}
