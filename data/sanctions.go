package data

import (
	"cmp"
	"slices"
	"strings"

	"galacticdynasty/gd/game"
)

// Sanction takes a board or an empire out of the running for one season's titles.
// The tags are its stored form and its form in the charter.
type Sanction struct {
	Season int64 `json:"season" cbor:"1,keyasint"`
	Node   int   `json:"node" cbor:"2,keyasint"`
	// Empire is the id of the player's first empire of the season, so that it holds for any later one. It is 0 for the whole board.
	Empire int64  `json:"empire,omitempty" cbor:"3,keyasint,omitzero"`
	Name   string `json:"name" cbor:"4,keyasint"` // of the empire or the board, when the order was given
}

// Same reports whether both are about one empire or board in one season.
func (s Sanction) Same(o Sanction) bool {
	return s.Season == o.Season && s.Node == o.Node && s.Empire == o.Empire
}

// Sanctions are those in force.
type Sanctions []Sanction

// Of returns those of one season.
func (list Sanctions) Of(season int64) Sanctions {
	return slices.DeleteFunc(slices.Clone(list), func(s Sanction) bool { return s.Season != season })
}

// Board reports whether a whole board is disqualified.
func (list Sanctions) Board(node int) bool { return list.Empire(node, 0, 0) }

// Empire reports whether one is disqualified, by itself or with its board. First is as in game.Standing.
func (list Sanctions) Empire(node int, id, first int64) bool {
	return slices.ContainsFunc(list, func(s Sanction) bool {
		return s.Node == node && (s.Empire == 0 || s.Empire == id || s.Empire == first)
	})
}

// HasDisqualified reports whether any row is marked so.
func (r Results) HasDisqualified() bool {
	return slices.ContainsFunc(r.Empires, func(e FinalEmpire) bool { return e.Disqualified }) ||
		slices.ContainsFunc(r.Boards, func(b FinalBoard) bool { return b.Disqualified })
}

// Under returns a season's full results as they stand under its sanctions, whichever they stood under before.
func (r Results) Under(sanctions Sanctions) Results {
	if r.LeadersOnly || len(sanctions) == 0 && !r.HasDisqualified() {
		return r
	}
	r.Empires, r.Boards = slices.Clone(r.Empires), slices.Clone(r.Boards)
	RankFinal(r.Empires, r.Boards, sanctions)
	return r
}

// RankFinal sorts and numbers a season's tables, and rates its boards. Disqualified rows come last, with rank 0.
func RankFinal(empires []FinalEmpire, boards []FinalBoard, sanctions Sanctions) {
	for i, e := range empires {
		empires[i].Disqualified = sanctions.Empire(e.Node, e.ID, e.FirstEmpire)
	}
	slices.SortFunc(empires, func(a, b FinalEmpire) int {
		return cmp.Or(Last(a.Disqualified, b.Disqualified), Last(a.Untitled, b.Untitled), cmp.Compare(b.Score, a.Score),
			strings.Compare(a.Name, b.Name), a.Node-b.Node, cmp.Compare(a.ID, b.ID))
	})
	rated := map[int][]game.Standing{}
	for i, e := range empires {
		empires[i].Rank = Place(i, e.Disqualified)
		if !e.Disqualified {
			rated[e.Node] = append(rated[e.Node], game.Standing{Score: e.Score, Protected: e.Protected, Computer: e.Computer})
		}
	}
	for i := range boards {
		b := &boards[i]
		b.Disqualified = sanctions.Board(b.Node)
		b.Players, b.Rating = game.Rating(rated[b.Node])
	}
	slices.SortFunc(boards, func(a, b FinalBoard) int {
		return cmp.Or(Last(a.Disqualified, b.Disqualified), Last(a.Untitled, b.Untitled), MostCrownsFirst(a.Crowns, b.Crowns),
			cmp.Compare(b.Rating, a.Rating), a.Node-b.Node)
	})
	for i, b := range boards {
		boards[i].Rank = Place(i, b.Disqualified)
	}
}

// Place returns the rank of the row at an index of a sorted table.
func Place(index int, disqualified bool) int {
	if disqualified {
		return 0
	}
	return index + 1
}

// Last orders two rows so that one with a mark follows one without.
func Last(aMarked, bMarked bool) int {
	switch {
	case aMarked == bMarked:
		return 0
	case aMarked:
		return 1
	}
	return -1
}

// MostCrownsFirst orders two boards, of a season that may have no crowns.
func MostCrownsFirst(a, b *int64) int {
	if a == nil || b == nil {
		return 0
	}
	return cmp.Compare(*b, *a)
}
