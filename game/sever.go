package game

import (
	"slices"
	"time"
)

// Sever ends the offers from, and the treaties with, a board that has left the
// league. No message is sent: that board recalls its own goods from escrow.
func (s *State) Sever(node int) Effects {
	st := s.begin(nil, time.Time{})
	for _, e := range s.Empires.All() {
		lapses := func(other Ref, what string) bool {
			if other.Node == node {
				st.notify(e, Notice{Kind: Report, From: other, Text: what + other.Name + " lapses",
					Detail: "That galaxy has left the league."})
			}
			return other.Node == node
		}
		e.Tenders = slices.DeleteFunc(e.Tenders, func(t Tender) bool { return lapses(t.From, "The offer from ") })
		e.Treaties = slices.DeleteFunc(e.Treaties, func(t Treaty) bool { return lapses(t.With, "The treaty with ") })
	}
	return st.fx
}
