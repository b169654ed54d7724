package galaxy

import (
	"cmp"
	"slices"
	"time"

	"galacticdynasty/gd/game"
)

// Board is one board of the league, as this one knows it.
type Board struct {
	Member
	Here      bool // it is this board
	Empires   int
	Score     int64 // of all its empires
	Players   int   // its empires that are not the computer's
	Rating    int64 // its players' mean score, by which boards are ranked
	Rank      int
	LastHeard time.Time     // zero: never
	Live      bool          // on the live link; otherwise its packets go by mail
	RoundTrip time.Duration // of the link while it is live, else of the last answer; 0: not known
}

// Boards returns the league's boards, this one among them, in order of node.
func (g *Galaxy) Boards() ([]Board, error) { return query(g.Engine, (*tx).league) }

// BoardsOf is Boards for a caller who has already read the league's table.
func (g *Galaxy) BoardsOf(rows []Row) ([]Board, error) {
	return query(g.Engine, func(t *tx) ([]Board, error) { return t.leagueOf(rows) })
}

func (t *tx) league() ([]Board, error) {
	rows, err := t.table(true)
	if err != nil {
		return nil, err
	}
	return t.leagueOf(rows)
}

func (t *tx) leagueOf(rows []Row) ([]Board, error) {
	others, err := t.boards()
	if err != nil {
		return nil, err
	}
	here, err := t.format.BoardName()
	if err != nil {
		return nil, err
	}
	boards := []Board{{Member: Member{t.format.seat().Node, here}, Here: true}}
	for _, b := range others {
		boards = append(boards, Board{Member: Member{b.Node, b.Name}, LastHeard: b.LastHeard, RoundTrip: b.RoundTrip})
	}
	slices.SortFunc(boards, func(a, b Board) int { return a.Node - b.Node })
	if err := t.markLive(boards); err != nil {
		return nil, err
	}
	rateBoards(boards, rows)
	for _, row := range rows {
		if at, found := slices.BinarySearchFunc(boards, row.LeagueNode, func(b Board, node int) int { return b.Node - node }); found {
			boards[at].Empires++
			boards[at].Score = game.Clamp(boards[at].Score + row.Score)
		}
	}
	return boards, nil
}

// rateBoards fills in each board's Players, Rating and Rank from the league's table.
func rateBoards(boards []Board, table []Row) {
	byNode := map[int][]game.Standing{}
	for _, row := range table {
		byNode[row.LeagueNode] = append(byNode[row.LeagueNode], row.Standing)
	}
	ranked := make([]*Board, len(boards))
	for i := range boards {
		b := &boards[i]
		b.Players, b.Rating = game.Rating(byNode[b.Node])
		ranked[i] = b
	}
	slices.SortFunc(ranked, func(a, b *Board) int { return cmp.Or(cmp.Compare(b.Rating, a.Rating), a.Node-b.Node) })
	for i, b := range ranked {
		b.Rank = i + 1
	}
}
