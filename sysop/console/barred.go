package console

import (
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openBarred() ansi.Step {
	return ansi.Open(&widget.Menu{Panel: widget.Panel{Title: "Callers barred"}, Items: []widget.Item{
		{Key: 'B', Label: "Bans", Detail: "Callers who may not play here", Do: c.openBans},
		{Key: 'M', Label: "Mutes", Detail: "Empires whose words nobody here is shown", Do: c.openMutes},
	}})
}

// withAction ends a list with a row that adds to it.
func withAction(list report.List, label string) report.List {
	row := make([]string, len(list.Heading))
	row[0] = ansi.Accent(label)
	list.Add(row...)
	return list
}

func (c *console) askBan(playerID int64, alias string, ban bool) ansi.Step {
	question := "Let " + alias + " play again?"
	if ban {
		question = "Bar " + alias + " from the game? Their empire stays."
	}
	return c.confirmHere("Ban", question, func() ([]string, error) {
		outcome, err := c.Game.Moderation().BanPlayer(playerID, ban)
		return report.BanOutcome(outcome, ban), err
	})
}

func (c *console) openBans() ansi.Step {
	var barred []galaxy.Barred
	table := listPanel("Bans", 0, func() (_ report.List, err error) {
		barred, err = c.Game.Moderation().Bans()
		return withAction(report.Bans(barred), "Ban a caller..."), err
	})
	table.Choose = func(row int) ansi.Step {
		if row < len(barred) {
			return c.askBan(barred[row].PlayerID, barred[row].Caller, false)
		}
		const intro = "Give their alias, their empire's name or their real name. Their empire stays."
		return prompt("Ban", intro, []string{"Name"}, func(answers []string) (ansi.Step, error) {
			outcome, err := c.Game.Moderation().Ban(answers[0], true)
			return ansi.Swap(resultPanel("Ban", nil, report.BanOutcome(outcome, true)...)), c.afterChange(err)
		})
	}
	return ansi.Open(table)
}

func (c *console) openMutes() ansi.Step {
	var mutes []galaxy.Muted
	table := listPanel("Mutes", 0, func() (_ report.List, err error) {
		mutes, err = c.Game.Moderation().Mutes()
		return withAction(report.Mutes(mutes, c.Game.Now()), "Mute an empire..."), err
	})
	table.Choose = func(row int) ansi.Step {
		if row == len(mutes) {
			return c.chooseWhomToMute(mutes)
		}
		m := mutes[row]
		return c.confirmHere("Unmute", "Let callers read "+m.Empire+" again? Its withheld letters appear.", func() ([]string, error) {
			_, err := c.Game.Moderation().Unmute(m.Empire, m.Node)
			return []string{m.Empire + " is heard again."}, err
		})
	}
	return ansi.Open(table)
}

func (c *console) chooseWhomToMute(mutes []galaxy.Muted) ansi.Step {
	rows, err := c.Game.LeagueScores()
	rows = slices.DeleteFunc(rows, func(r galaxy.Row) bool {
		return r.Computer || slices.ContainsFunc(mutes, func(m galaxy.Muted) bool { return m.Node == r.Node && m.Empire == r.Name })
	})
	table := listPanel("Mute", 1, func() (report.List, error) {
		list := report.List{Heading: []string{"Empire", "Board"}, Empty: "There is no ruler left to mute."}
		for _, r := range rows {
			list.Add(r.Name, r.BBS)
		}
		return list, err
	})
	table.Choose = func(row int) ansi.Step {
		return c.confirm("Mute", muteQuestion(rows[row].Name), func() ([]string, error) {
			muted, err := c.Game.Moderation().Mute(rows[row].Name, rows[row].Node)
			return report.MuteOutcome(muted), err
		})
	}
	return ansi.Open(table)
}

func muteQuestion(empire string) string {
	return "Keep the words of " + empire + " from every caller here? Its fleets, trades and treaties still work."
}
