package results

import (
	"flag"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/sysop/cli"
)

// latestNews is how many events "gd news" lists unless it is asked for more.
const latestNews = 50

// NewsCommand is "gd news".
func NewsCommand() cli.Command {
	return cli.Command{
		Name:    "news",
		Summary: "List battles, nights, champions and trouble, as events",
		Details: "It lists the latest 50, oldest first. docs/publishing.md shows how to post them.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			var since *string
			flags.Func("since", "list all that came after the event with this `ID`", func(id string) error {
				since = &id
				return nil
			})
			all := flags.Bool("all", false, "list every event that is kept")
			asJSON := cli.JSONFlag(flags)
			return func(a *cli.App, operands []string) error {
				switch {
				case since != nil && *all:
					return cli.Usagef("give --since or --all, not both")
				case since != nil && strings.TrimSpace(*since) == "":
					return cli.Usagef("--since needs an event's id; leave it out until you have one")
				}
				return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
					events, err := readNews(g.Feed(), since, *all)
					if err != nil {
						return err
					}
					if *asJSON {
						return a.PrintJSON(append([]data.FeedEvent{}, events...))
					}
					for _, e := range events {
						a.Printf("%s  %s  %s\n", e.ID, e.Time.In(g.Now().Location()).Format("2006-01-02 15:04"), headline(e))
					}
					return nil
				})(a, operands)
			}
		},
	}
}

func readNews(book feed.Book, since *string, all bool) ([]data.FeedEvent, error) {
	switch {
	case since != nil:
		return book.Since(*since)
	case all:
		return book.Latest(-1)
	}
	return book.Latest(latestNews)
}

func headline(e data.FeedEvent) string {
	if e.Kind == feed.KindTrouble {
		return "! " + e.Text
	}
	return e.Text
}
