package report

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/galaxy"
)

// Board names a board with its node.
func Board(b galaxy.RosterEntry) string { return fmt.Sprintf("%s (node %d)", b.Name, b.Node) }

// Offices says who coordinates a sealed league, and who may next. It is empty outside one.
func (s Status) Offices() string {
	switch is := s.Succession; {
	case is.Coordinator.Node == 0:
		return ""
	case is.Heir.Node != 0:
		return fmt.Sprintf("%s is handing the league to %s.", Board(is.Coordinator), Board(is.Heir))
	case is.Deputy.Node != 0:
		return fmt.Sprintf("The coordinator is %s, and the deputy is %s.", Board(is.Coordinator), Board(is.Deputy))
	case s.Seat.Coordinates() && len(s.Boards) == 0:
		return "No other board has joined; invite one with gd league invite NAME."
	case s.Seat.Coordinates():
		return "There is no deputy; name one with gd league deputy NODE."
	default:
		return fmt.Sprintf("The coordinator is %s, and there is no deputy.", Board(is.Coordinator))
	}
}

func (s Status) successionWarnings() (list []string) {
	is := s.Succession
	if is.Coordinator.Node > 1 && len(is.Behind) > 0 {
		list = append(list, "these boards run version 1.0.0, and must upgrade to follow the coordinator: "+strings.Join(is.Behind, ", "))
	}
	for _, b := range s.Boards {
		if s.Seat.Coordinates() && b.Node == is.Heir.Node && s.now.Sub(b.LastHeard) >= galaxy.LostAfter {
			list = append(list, fmt.Sprintf("%s has not accepted the league, so no night is resolved; "+
				"if it is gone, run gd league handover with another node", Board(is.Heir)))
		}
	}
	if is.Silence < galaxy.LostAfter || !is.Nightly && is.Silence < galaxy.LongSilence {
		return list
	}
	cure := "there is no deputy, so every board runs gd league leave, which keeps its game, " +
		"and then one runs gd league create and invites the others"
	if is.Deputy.Node == s.Seat.Node {
		cure = "this board is the deputy, so run gd league takeover"
	} else if is.Deputy.Node != 0 {
		cure = fmt.Sprintf("ask the sysop of the deputy, %s, to run gd league takeover", Board(is.Deputy))
	}
	return append(list, fmt.Sprintf("the coordinator, %s, has been silent for %s, and no season ends without it; "+
		"if it is gone for good: %s", Board(is.Coordinator), durationText(is.Silence), cure))
}

// HandOverQuestion is asked before the league is handed to a node.
func HandOverQuestion(node int) string {
	return fmt.Sprintf("Hand the league to node %d? Only its sysop can hand it back.", node)
}

// HandedOver says what follows.
func HandedOver(heir galaxy.RosterEntry) string {
	return Board(heir) + " becomes the coordinator when the mail reaches it. Keep running gd maint here.\n" +
		"Routes do not change: if this board is the hub, it stays the hub."
}

// TakeOverQuestion is asked before the deputy takes over.
func TakeOverQuestion(before galaxy.Succession) string {
	return fmt.Sprintf("Take the league over from %s? Be sure that the fault is not in this board's own mail.", Board(before.Coordinator))
}

// TakenOver says what the new coordinator has to do.
func TakenOver(before galaxy.Succession) string {
	return fmt.Sprintf(`This board coordinates the league, and the season goes on. Next:
- If %s was the hub, every sysop must point the mailer and gd.toml at another.
  See "When the hub is lost too" in docs/coordinator.md.
- Invite again any board that had yet to join.
- Name a deputy: gd league deputy NODE
- To bring home the fleets that were sent to the lost board: gd league remove %d`, Board(before.Coordinator), before.Coordinator.Node)
}
