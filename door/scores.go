package door

import (
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) scores() ansi.Screen {
	items := []widget.Item{{Key: 'B', Label: "Board", Detail: "The empires of " + v.view.BBS,
		Do: opens(func() ansi.Screen { return v.scoreTable(v.view.BBS, v.Galaxy.BoardScores) })}}
	if v.view.Seat.InLeague() {
		items = append(items, widget.Item{Key: 'L', Label: "League", Detail: "The empires of every galaxy",
			Do: opens(func() ansi.Screen { return v.scoreTable("The league", v.Galaxy.LeagueScores) })})
	}
	if v.rules.Houses != nil {
		items = append(items, widget.Item{Key: 'O', Label: "Houses", Detail: "Their crests, titles and chronicles", Do: opens(v.houses)})
	}
	return &widget.Menu{Panel: widget.Panel{Title: "Scores"}, Items: append(items,
		widget.Item{Key: 'H', Label: "History", Detail: "Your score, turn by turn", Do: opens(v.history)},
		widget.Item{Key: 'F', Label: "Fame", Detail: "The best of past seasons", Do: opens(v.hallOfFame)},
		widget.Item{Key: 'P', Label: "Past seasons", Detail: "The final tables of each", Do: opens(v.pastSeasons)})}
}

func (v *visit) scoreTable(title string, load func() ([]galaxy.Row, error)) ansi.Screen {
	const barWidth = 12
	rows, err := load()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	table := &widget.Table{
		Panel: widget.Panel{Title: title, Note: v.season(), Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "#", Width: 5, Right: true}, {Title: "Empire", Width: game.MaxName},
			{Title: "Score", Width: 9, Right: true}, {Width: barWidth}, {}},
		Intro: v.whoIsAwaited(),
		Empty: "No empire has been founded yet.",
	}
	league := slices.ContainsFunc(rows, func(r galaxy.Row) bool { return !r.Local() })
	if league {
		table.Columns[4].Title = "Galaxy"
	}
	for i, row := range rows {
		name, about := ansi.Strong(row.Name), v.remarks(row.Standing)
		if row.Is(v.empire.Ref()) {
			name, table.Start = ansi.Title(row.Name), i
		}
		if league && row.Computer {
			about = ansi.Cut(row.BBS, 16) + ansi.Accent(" computer")
		} else if league {
			about = row.BBS
		}
		bar := ansi.Accent(widget.Bar(row.Score, rows[0].Score, barWidth))
		if row.Disqualified {
			bar = ansi.Bad("disqualified")
		} else if row.Edited {
			bar = ansi.Bad("(edited)")
		}
		table.Rows = append(table.Rows, []string{text.Place(row.Rank), name, widget.Compact(row.Score, 9), bar, about})
	}
	return table
}

func (v *visit) history() ansi.Screen {
	turns, err := v.session.History()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	page := &widget.Text{Panel: widget.Panel{Title: "The score of " + v.empire.Name, Note: shortFigure(v.view.Score), Width: 70}}
	if len(turns) < 2 {
		page.Body = []string{"The chart begins when you end a turn."}
		return page
	}
	scores := make([]int64, len(turns))
	for i, turn := range turns {
		scores[i] = turn.Score
	}
	page.Body = widget.Chart(scores, fmt.Sprint("turn ", turns[0].Turn),
		fmt.Sprint("turn ", turns[len(turns)-1].Turn), page.Width, 12)
	if v.rules.Economy != nil {
		w := v.rules.Worth(v.empire)
		page.Body = append(page.Body, "", fmt.Sprintf("Land %s, treasury %s, forces %s, ship %s, science %s, renown %s.",
			figure(w.Land), figure(w.Treasury), figure(w.Forces), figure(w.Ship), figure(w.Science), figure(w.Renown)))
		if v.front != nil {
			page.Body = append(page.Body, fmt.Sprintf("Your %s on the Frontier: %s.",
				text.Count(v.empire.Front.Crowns, "crown", "crowns"), figure(w.Crowns)))
		}
	}
	return page
}

// lastWinner names the winner of the last season, if that ended after a time.
func (v *visit) lastWinner(after time.Time) string {
	honours, err := v.Galaxy.HallOfFame()
	if v.callerError(err) != nil || len(honours) == 0 || honours[0].Season != v.view.Season-1 || !honours[0].Ended.After(after) {
		return ""
	}
	return fmt.Sprintf("The champion was %s of %s, with a score of %s.",
		ansi.Title(honours[0].Empire), honours[0].BBS, figure(honours[0].Score))
}

func (v *visit) hallOfFame() ansi.Screen {
	honours, err := v.Galaxy.HallOfFame()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	table := &widget.Table{
		Panel: widget.Panel{Title: "Hall of fame", Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "Season", Width: 6, Right: true},
			{Title: "Ended", Width: 8}, {Title: "#", Width: 2, Right: true},
			{Title: "Empire", Width: game.MaxName}, {Title: "Score", Width: 9, Right: true}, {Title: "Galaxy"}},
		Empty: "No season has ended yet. The first name here could be yours.",
	}
	for _, h := range honours {
		name := ansi.Strong(h.Empire)
		if h.Rank == 1 {
			name = ansi.Title(h.Empire)
		}
		if h.Computer {
			h.BBS = ansi.Cut(h.BBS, 15) + ansi.Accent(" computer")
		}
		table.Rows = append(table.Rows, []string{fmt.Sprint(h.Season), h.Ended.Format("Jan 2006"),
			fmt.Sprint(h.Rank), name, widget.Compact(h.Score, 9), h.BBS})
	}
	return table
}
