package door

import (
	"cmp"
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

func (v *visit) galaxies() ansi.Screen {
	measure, note := "Rating", "rated by their players' mean score"
	if v.view.Nightfall != nil && v.view.Seat.InLeague() {
		measure, note = "Crowns", "ranked by crowns won on the Frontier"
	}
	return live{&widget.Table{
		Panel: widget.Panel{Title: "Galaxies", Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "#", Width: 3, Right: true}, {Title: "Galaxy"},
			{Title: "Players", Width: 7, Right: true}, {Title: measure, Width: 7, Right: true},
			{Title: "Reached", Width: 7}, {Title: "Last heard", Width: 10, Right: true},
			{Title: "Round trip", Width: 10, Right: true}},
		Load: func(t *widget.Table) {
			t.Rows = nil
			t.Empty = v.view.BBS + " plays alone. When its sysop joins a league, " +
				"other boards appear here as galaxies that your armadas can reach."
			if !v.view.Seat.InLeague() {
				return
			}
			boards, err := v.Galaxy.Boards()
			if err != nil {
				t.Empty = widget.Sentence(v.callerError(err))
			}
			t.Note = ansi.Accent(note)
			slices.SortFunc(boards, galaxy.ByRank)
			for _, b := range boards {
				row := []string{text.Place(b.Rank), ansi.Strong(b.Name),
					text.Commas(int64(b.Players)), widget.Compact(*cmp.Or(b.Crowns, &b.Rating), 7)}
				t.Rows = append(t.Rows, append(row, v.connectionLines(b)...))
			}
		},
	}}
}

// connectionLines says how a board is reached, when it was last heard, and how long an answer takes.
func (v *visit) connectionLines(b galaxy.LeagueBoard) []string {
	if b.Here {
		return []string{ansi.Title("home")}
	}
	cells := []string{"by mail", "never", "unknown"}
	if b.Live {
		cells[0] = ansi.Good("live")
	}
	if !b.LastHeard.IsZero() {
		cells[1] = ago(v.now(), b.LastHeard)
	}
	if b.RoundTrip > 0 {
		cells[2] = durationText(b.RoundTrip)
	}
	return cells
}

// board returns what is known of another board; one that has left the league has only its number.
func (v *visit) board(node int) galaxy.LeagueBoard {
	if _, known := v.boards[node]; !known {
		boards, err := v.Galaxy.Boards()
		_ = v.callerError(err) // the number will do
		v.boards = map[int]galaxy.LeagueBoard{node: {RosterEntry: galaxy.RosterEntry{Name: fmt.Sprint("galaxy ", node)}}}
		for _, b := range boards {
			v.boards[b.Node] = b
		}
	}
	return v.boards[node]
}

func (v *visit) galaxyName(node int) string {
	if node == 0 {
		return v.view.BBS
	}
	return v.board(node).Name
}

func (v *visit) travelTime(node int) string {
	if b := v.board(node); b.Live {
		return "The link is " + ansi.Good("live") + "."
	} else if b.RoundTrip > 0 {
		return "Last round trip: " + durationText(b.RoundTrip) + "."
	}
	return ""
}
