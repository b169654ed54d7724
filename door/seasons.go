package door

import (
	"cmp"
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// podium is how many empires a season's summary lists.
const podium = 5

// seasonEnd tells a caller that a season is over, and how they did.
func (v *visit) seasonEnd(end galaxy.SeasonEnd) ansi.Screen {
	var next string
	if end.Season != v.view.Season || end.League != 0 && end.League != v.view.Seat.Number {
		next = "A new season has begun."
		if hold := v.view.Hold; hold.Kind == game.HoldGap {
			next = "A new season opens on " + hold.Until.Spoken() + "."
		}
	}
	if end.Ending != nil && len(end.Placed()) > 0 {
		return v.seasonEnding(end, next)
	}
	page := v.seasonSummary(end)
	page.Title = "The season is over"
	if next != "" {
		page.Body = append(page.Body, "", next)
	}
	return page
}

func (v *visit) seasonSummary(end galaxy.SeasonEnd) *widget.Text {
	page := &widget.Text{Panel: widget.Panel{Title: fmt.Sprint("Season ", end.Season), Width: 70}}
	if len(end.Placed()) == 0 {
		page.Body = []string{"It was called off in its first days, and crowns nobody."}
		if end.Own.Name == "" || len(end.Empires) > 0 {
			page.Body = []string{"It crowns nobody."}
		}
		return page
	}
	page.Note = fmt.Sprintf("Season %d, %s", end.Season, v.endDate(end.Results))
	best := end.Empires[0]
	page.Body = []string{fmt.Sprintf("The champion is %s of %s.", ansi.Title(best.Name), best.BBS), ""}
	for _, e := range end.Empires[:min(len(end.Placed()), podium)] {
		page.Body = append(page.Body, podiumLine(e, e == end.Own))
	}
	if end.Own.Rank > podium && !end.Estimated {
		page.Body = append(page.Body, podiumLine(end.Own, true))
	}
	page.Body = append(page.Body, "", ownResult(end))
	page.Keys = []widget.Item{{Key: 'E', Label: "Empires", Do: opens(func() ansi.Screen { return finalEmpires(end) })}}
	if len(end.Boards) > 1 {
		page.Body = append(page.Body, fmt.Sprintf("The first among the galaxies is %s.", ansi.Strong(end.Boards[0].Name)))
		page.Keys = append(page.Keys,
			widget.Item{Key: 'G', Label: "Galaxies", Do: opens(func() ansi.Screen { return finalBoards(end) })})
	}
	return page
}

func (v *visit) endDate(r galaxy.Results) string {
	return r.Ended.In(v.now().Location()).Format("2 Jan 2006")
}

func podiumLine(e galaxy.FinalEmpire, own bool) string {
	return ansi.Right(fmt.Sprint(e.Rank), 5) + "  " + ansi.Left(finalName(e, own), game.MaxName) + "  " +
		ansi.Right(widget.Compact(e.Score, 11), 11) + "  " + ansi.Cut(finalHome(e), 26)
}

func finalName(e galaxy.FinalEmpire, own bool) string {
	if own {
		return ansi.Title(e.Name)
	}
	return ansi.Strong(e.Name)
}

func finalHome(e galaxy.FinalEmpire) string {
	if e.Disqualified {
		return ansi.Cut(e.BBS, 13) + ansi.Bad(" disqualified")
	}
	if e.Edited {
		return ansi.Cut(e.BBS, 17) + ansi.Bad(" (edited)")
	}
	if e.Untitled {
		return ansi.Cut(e.BBS, 17) + ansi.Warn(" no title")
	}
	if e.Computer {
		return ansi.Cut(e.BBS, 17) + ansi.Accent(" computer")
	}
	return e.BBS
}

func ownResult(end galaxy.SeasonEnd) string {
	own := end.Own
	name, score, field := ansi.Strong(own.Name), figure(own.Score), text.Commas(int64(end.Field))
	switch {
	case own.Name == "" && end.LeadersOnly:
		return "Only the leaders of this season are on record."
	case own.Name == "":
		return "You had no empire when it ended."
	case own.Disqualified:
		return fmt.Sprintf("Your %s was disqualified by the league's coordinator, and takes no place.", name)
	case own.Rank == 0:
		return fmt.Sprintf("Your %s had a score of %s, but came too late for the final table.", name, score)
	case own.Rank == 1:
		return fmt.Sprintf("%s Your %s came first of %s, with a score of %s.", ansi.Title("The crown is yours!"), name, field, score)
	case end.Estimated:
		return fmt.Sprintf("Your %s finished at about number %d of %s, with a score of %s.", name, own.Rank, field, score)
	}
	return fmt.Sprintf("Your %s finished at number %d of %s, with a score of %s.", name, own.Rank, field, score)
}

func finalEmpires(end galaxy.SeasonEnd) ansi.Screen {
	table := &widget.Table{
		Panel: widget.Panel{Title: fmt.Sprint("The empires of season ", end.Season), Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "#", Width: 5, Right: true}, {Title: "Empire", Width: game.MaxName},
			{Title: "Score", Width: 11, Right: true}, {Title: "Galaxy"}},
	}
	for i, e := range end.Empires {
		if e == end.Own {
			table.Start = i
		}
		table.Rows = append(table.Rows,
			[]string{text.Place(e.Rank), finalName(e, e == end.Own), widget.Compact(e.Score, 11), finalHome(e)})
	}
	return table
}

func finalBoards(end galaxy.SeasonEnd) ansi.Screen {
	table := &widget.Table{
		Panel: widget.Panel{Title: fmt.Sprint("The galaxies of season ", end.Season), Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "#", Width: 5, Right: true}, {Title: "Galaxy"},
			{Title: "Players", Width: 7, Right: true}, {Title: "Rating", Width: 11, Right: true}},
	}
	if len(end.Boards) > 0 && end.Boards[0].Crowns != nil {
		table.Columns = append(table.Columns, widget.Column{Title: "Crowns", Width: 7, Right: true})
	}
	for _, b := range end.Boards {
		row := []string{text.Place(b.Rank), ansi.Strong(b.Name), fmt.Sprint(b.Players), widget.Compact(b.Rating, 11)}
		if b.Disqualified {
			row[1] = ansi.Cut(row[1], 23) + ansi.Bad(" disqualified")
		}
		if b.Crowns != nil {
			row = append(row, widget.Compact(*b.Crowns, 7))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (v *visit) pastSeasons() ansi.Screen {
	past, err := v.Galaxy.PastSeasons()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	table := &widget.Table{
		Panel: widget.Panel{Title: "Past seasons", Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "Season", Width: 6, Right: true}, {Title: "Ended", Width: 11, Right: true},
			{Title: "Champion", Width: game.MaxName}, {Title: "Galaxy"}},
		Empty: "No season has ended yet.",
		Choose: func(row int) ansi.Step {
			end, err := v.session.PastSeason(past[row])
			if err != nil {
				return ansi.Open(refusalPanel(v.callerError(err)))
			}
			if end.Ending != nil && len(end.Placed()) > 0 {
				return ansi.Open(v.seasonEnding(end, ""))
			}
			page := v.seasonSummary(end)
			page.Note = v.endDate(end.Results)
			return ansi.Open(page)
		},
	}
	for _, r := range past {
		best := r.Champion()
		table.Rows = append(table.Rows, []string{fmt.Sprint(r.Season), v.endDate(r), ansi.Title(cmp.Or(best.Name, "nobody")),
			finalHome(best)})
	}
	return table
}
