package report

import (
	"fmt"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

// DeleteQuestion is asked before an empire is deleted.
func DeleteQuestion(d galaxy.EmpireDetails) string {
	return fmt.Sprintf("Delete %s, ruled by %s, with a score of %s?", d.Name, ownerOf(d), text.Commas(d.Score))
}

// ResetQuestion is asked before a season is ended.
func ResetQuestion(seat galaxy.Seat) string {
	switch {
	case seat.Coordinates():
		return "Delete every empire on EVERY board of the league, and start a new season?"
	case seat.InLeague():
		return "Delete every empire on this board? The rest of the league plays on."
	}
	return "Delete every empire, and start a new season?"
}
