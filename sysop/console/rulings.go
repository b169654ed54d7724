package console

import (
	"fmt"
	"slices"
	"strconv"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openRulings() ansi.Step {
	var items []widget.Item
	offer := func(key rune, label string, season int64, subjects func(galaxy.Docket, int64) []subject) {
		items = append(items, widget.Item{Key: key, Label: label, Do: func() ansi.Step { return c.chooseSubject(season, subjects) }})
	}
	season := c.status.Season
	offer('E', "An empire, this season", season, empiresOf)
	offer('B', "A board, this season", season, boardsOf)
	if _, err := c.Game.Docket(season - 1); err == nil {
		offer('L', "An empire, last season", season-1, empiresOf)
		offer('O', "A board, last season", season-1, boardsOf)
	}
	intro := append([]string{"A disqualified empire plays on, but takes no place and wins nothing. Choose it again to pardon it."},
		c.status.SanctionLines()...)
	return ansi.Open(&widget.Menu{Panel: widget.Panel{Title: "Disqualify or pardon", Width: 70}, Intro: intro, Items: items})
}

// subject is an empire or a board that can be ruled on.
type subject struct {
	galaxy.Case
	name      string
	row       []string
	convicted bool // by a ruling on itself
}

func boardsOf(d galaxy.Docket, season int64) (list []subject) {
	for _, b := range d.Boards {
		list = append(list, subject{galaxy.Case{Node: b.Node, Season: season}, "all of " + b.Name,
			[]string{text.Place(b.Rank), b.Name, strconv.Itoa(b.Node), text.Commas(b.Rating)}, b.Disqualified})
	}
	return list
}

// empiresOf ends with those that were disqualified and have since gone, whose rulers may found again.
func empiresOf(d galaxy.Docket, season int64) (list []subject) {
	gone := slices.DeleteFunc(slices.Clone(d.Sanctions), func(s galaxy.Sanction) bool { return s.Empire == 0 })
	for _, e := range d.Empires {
		at := slices.IndexFunc(gone, func(s galaxy.Sanction) bool {
			return s.Node == e.Node && (s.Empire == e.ID || s.Empire == e.FirstEmpire)
		})
		list = append(list, subject{galaxy.Case{Node: e.Node, Empire: e.Name, Season: season}, e.Name + " of " + e.BBS,
			[]string{text.Place(e.Rank), e.Name, e.BBS, text.Commas(e.Score)}, at >= 0})
		if at >= 0 {
			gone = slices.Delete(gone, at, at+1)
		}
	}
	for _, s := range gone {
		list = append(list, subject{galaxy.Case{Node: s.Node, Empire: s.Name, Season: season}, s.Name,
			[]string{text.Place(0), s.Name, "node " + strconv.Itoa(s.Node), "-"}, true})
	}
	return list
}

func (c *console) chooseSubject(season int64, subjectsOf func(galaxy.Docket, int64) []subject) ansi.Step {
	docket, err := c.Game.Docket(season) // read once, so that no row moves under the lightbar
	subjects := subjectsOf(docket, season)
	table := listPanel(fmt.Sprint("Season ", season), 1, func() (report.List, error) {
		list := report.List{Heading: []string{"#", "Name", "Board", "Score"}, Empty: "No empire has been founded yet."}
		if len(subjects) > 0 && subjects[0].Empire == "" {
			list.Heading = []string{"#", "Board", "Node", "Rating"}
		}
		for _, s := range subjects {
			list.Add(s.row...)
		}
		return list, err
	})
	table.Choose = func(row int) ansi.Step {
		s := subjects[row]
		title, question, give := "Disqualify", "Disqualify %s from season %d? Every caller is told.", c.Game.Disqualify
		if s.convicted {
			title, question, give = "Pardon", "Pardon %s for season %d? Every caller is told.", c.Game.Pardon
		}
		return c.confirm(title, fmt.Sprintf(question, s.name, season), func() ([]string, error) {
			ruled, err := give(s.Case)
			return report.Ruled(ruled), err
		})
	}
	return ansi.Open(table)
}
