package results

import (
	"flag"
	"fmt"
	"slices"
	"strconv"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// SeasonsCommand is "gd seasons".
func SeasonsCommand() cli.Command {
	return cli.Command{
		Name:     "seasons",
		Operands: "[NUMBER]",
		Summary:  "List past seasons, or print the final tables of one",
		Details:  "Without a number, every format but text has the tables of all seasons, latest first.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			chosenFormat := formatFlags(flags)
			earlier := flags.Bool("earlier", false, "only the seasons that this board played before it joined its league")
			return func(a *cli.App, operands []string) error {
				format, err := chosenFormat()
				if err != nil {
					return err
				}
				var number int64
				if len(operands) > 0 {
					if number, err = strconv.ParseInt(operands[0], 10, 64); err != nil || number < 1 {
						return cli.Usagef("%q is not the number of a season; \"gd seasons\" lists them", operands[0])
					}
				}
				return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
					listOnly := number == 0 && format == "text"
					seasons, err := readSeasons(g, number, *earlier, listOnly)
					switch {
					case err != nil:
					case listOnly:
						a.PrintList(champions(seasons))
					default:
						_, err = a.Stdout.Write(renderSeasons(a, g, seasons, format))
					}
					return err
				})(a, operands)
			}
		},
	}
}

// readSeasons returns every season if number is 0. The league's season of a number comes before an earlier one.
func readSeasons(g *galaxy.Galaxy, number int64, earlier, brief bool) (bulletin.Seasons, error) {
	settings, err := g.Settings()
	if err != nil {
		return nil, err
	}
	past, err := g.PastSeasons()
	if err != nil {
		return nil, err
	}
	past = slices.DeleteFunc(past, func(r galaxy.Results) bool {
		return number != 0 && r.Season != number || earlier && !bulletin.IsEarlier(settings.Seat, r)
	})
	switch {
	case number == 0:
	case len(past) > 0:
		past = past[:1]
	case number == settings.Season && !earlier:
		return nil, fmt.Errorf(`season %d has not ended; "gd scores" shows how it stands`, number)
	default:
		return nil, fmt.Errorf(`there are no results of a season %d; "gd seasons" lists those that there are`, number)
	}
	seasons := make(bulletin.Seasons, len(past))
	for i, r := range past {
		if !brief {
			if r, err = g.InFull(r); err != nil {
				return nil, err
			}
		}
		if seasons[i], err = bulletin.SeasonOf(g, settings.Seat, r); err != nil {
			return nil, err
		}
	}
	return seasons, nil
}

func champions(seasons bulletin.Seasons) report.List {
	list := report.List{Heading: []string{"Season", "Ended", "Rules", "Champion", "Board", "Score"},
		Empty: "No season has ended yet."}
	for _, s := range seasons {
		number := strconv.FormatInt(s.Number, 10)
		if s.Earlier {
			number += " (earlier)"
		}
		champion := []string{"nobody", "-", "-"}
		if s.Crowned() {
			champion = []string{s.Empires[0].Empire, s.Empires[0].BBS, text.Commas(s.Empires[0].Score)}
		}
		list.Add(append([]string{number, s.Ended.Format("2 Jan 2006"), s.Rules}, champion...)...)
	}
	return list
}

func renderSeasons(a *cli.App, g *galaxy.Galaxy, seasons bulletin.Seasons, format string) []byte {
	if format == "html" {
		return seasons.HTML(g.Config().BBS.Name, g.Now())
	}
	return render(a, seasons, format)
}
