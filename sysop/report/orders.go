package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// Calendar says whether the league is paused, how long its season is, and when that ends.
func Calendar(c game.Calendar, today game.Day) string {
	end := c.DescribeEnd()
	if c.Days > 0 {
		end = " The season has " + text.Count(c.Days, "day", "days") + " of play." + end
	}
	if pause, found := c.PauseOn(today); found {
		return pause.Describe(today) + end
	}
	return "The league is playing." + end
}

// Announced says who will hear an announcement. NewsOnly names the boards on 1.0.0.
func Announced(newsOnly []string) []string {
	lines := []string{"Every caller will be told, and it is in the news."}
	if len(newsOnly) > 0 {
		lines = append(lines, "On a board that runs 1.0.0 it is only in the news: "+strings.Join(newsOnly, ", ")+".")
	}
	return lines
}

// Scripts says what forbidding or allowing events.lua has done. Disobeying names the boards on 1.0.0.
func Scripts(forbidden bool, disobeying []string) string {
	if !forbidden {
		return "Scripts are allowed. gd league audit shows which boards have one."
	}
	words := "Scripts are forbidden. Each board's events.lua stops running once its mail has come."
	if len(disobeying) > 0 {
		words += " A board that runs 1.0.0 cannot obey until it upgrades: " + strings.Join(disobeying, ", ") + "."
	}
	return words
}

// Invitations has a row for each board that has been invited.
func Invitations(invited []galaxy.Invited) List {
	list := List{Heading: []string{"Node", "Board", "State", "Expires", "Key"},
		Empty: "No board has been invited. Next: gd league invite NAME"}
	for _, i := range invited {
		list.Add(strconv.Itoa(i.Node), i.Name, i.State, i.Expires.Format(time.DateOnly), i.Key)
	}
	return list
}

// InvitationAdvice is what may keep an invitation from working.
func InvitationAdvice(league config.League, m galaxy.Membership, inv galaxy.Invitation) (list []string) {
	read, _ := sealed.ParseInvitation(inv.Line) // this board wrote it
	if read.Hub == "" && league.Listen != "" {
		list = append(list, `the line names no hub; set hub = "HOST:PORT" under [league], as other boards reach this one, and invite again`)
	}
	if m.Successor != 0 {
		list = append(list, "that board needs a version later than 1.0.0, since the coordinator is not node 1")
	}
	if advice := RouteAdvice(league, m, inv.Node); advice != "" && read.Hub == "" {
		list = append(list, advice)
	}
	return list
}

// RouteAdvice says what gd.toml lacks for packets to reach a node, if anything. Node 0 stands for any board.
func RouteAdvice(league config.League, m galaxy.Membership, node int) string {
	switch _, linked := league.Link(node); {
	case m.Hub != "" || league.Hub != "" || league.Listen != "":
	case !UsesMailer(league):
		return "packets cannot travel yet: set inbox and default_outbox under [league] in " + config.FileName + ", and make those folders"
	case node > 1 && !linked:
		return fmt.Sprintf("packets for node %d go to the default outbox; if the mailer has another for it, add to %s:\n"+
			"  [[league.link]]\n  node = %d\n  outbox = \"FOLDER\"", node, config.FileName, node)
	}
	return ""
}

// UsesMailer reports whether gd.toml has folders for a mailer, and asks for no live link.
// Such a board needs no gd link, even in a league that has a hub.
func UsesMailer(league config.League) bool {
	return league.Inbox != "" && (league.DefaultOutbox != "" || len(league.Links) > 0) && league.Hub == "" && league.Listen == ""
}
