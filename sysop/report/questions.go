package report

import (
	"fmt"

	"galacticdynasty/gd/data/config"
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

// DiscardQuestion is asked before set-aside packets are deleted.
func DiscardQuestion(seat galaxy.Seat, packets int) string {
	question := "Discard " + text.Count(int64(packets), "packet", "packets") + "? "
	if seat.Format == config.FormatSealed {
		return question + "The league sends again whatever matters."
	}
	return question + "A classic packet is sent only once, so any fleet or letter in it is lost."
}

// RestoreQuestion is asked before the game is replaced with a backup.
func RestoreQuestion(file string) string {
	return "Go back to " + file + ", undoing all play since it was taken?"
}
