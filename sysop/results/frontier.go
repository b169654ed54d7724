package results

import (
	"encoding/json"
	"errors"
	"flag"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
)

var errNoFrontier = errors.New("this season has no Frontier; it comes with the next season under the dynasty rules, " +
	"on a lone board or in a sealed league whose coordinator runs a later version than 1.0.0")

// FrontierCommand is "gd frontier".
func FrontierCommand() cli.Command {
	return cli.Command{
		Name:    "frontier",
		Summary: "Print the star map and the race for crowns",
		Details: "It shows the map as the last night left it, and none of today's orders. At a terminal it is in colour.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := flags.Bool("json", false, "print JSON")
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
				f, err := bulletin.ReadFrontier(g)
				switch {
				case err != nil:
					return err
				case f.FrontierHistory == nil:
					return errNoFrontier
				case *asJSON:
					return json.NewEncoder(a.Stdout).Encode(frontierAsJSON(f.FrontierHistory))
				}
				_, err = a.Stdout.Write(f.Text(cli.IsTerminal(a.Stdout)))
				return err
			})
		},
	}
}

type frontierJSON struct {
	Night   int64        `json:"night"`
	Closes  *string      `json:"closes"`
	Systems []systemJSON `json:"systems"`
	Sides   []sideJSON   `json:"sides"`
}

type systemJSON struct {
	ID       int     `json:"id"`
	Name     string  `json:"name"`
	Lanes    []int   `json:"lanes"`
	Holder   *string `json:"holder"`
	Besieged bool    `json:"besieged"`
}

type sideJSON struct {
	Name         string `json:"name"`
	Crowns       int64  `json:"crowns"`
	Disqualified bool   `json:"disqualified,omitempty"`
}

func frontierAsJSON(h *galaxy.FrontierHistory) frontierJSON {
	out := frontierJSON{Night: h.Night, Closes: cli.JSONTime(h.Closes), Sides: []sideJSON{}}
	for _, sector := range h.Sectors {
		for _, sys := range sector.Systems {
			row := systemJSON{ID: sys.ID, Name: sys.Name, Lanes: sys.Lanes, Besieged: sys.Besieged()}
			if sys.Holder != frontier.Nobody {
				row.Holder = new(sector.Standing(sys.Holder).Name)
			}
			out.Systems = append(out.Systems, row)
		}
	}
	for _, side := range h.Sectors[0].Sides { // each sector lists the sides of all
		out.Sides = append(out.Sides, sideJSON{side.Name, side.Crowns, side.Disqualified})
	}
	return out
}
