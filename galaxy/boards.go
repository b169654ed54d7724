package galaxy

import (
	"cmp"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
)

// LeagueBoard is one board of the league, as this one knows it.
type LeagueBoard struct {
	RosterEntry
	Here      bool // it is this board
	Empires   int
	Score     int64         // of all its empires
	Players   int           // its empires that are not the computer's
	Rating    int64         // its players' mean score, by which boards are ranked
	Crowns    *int64        // nil unless the season has the Frontier. They then rank before Rating
	Rank      int           // 0 if it is disqualified
	LastHeard time.Time     // zero: never
	Live      bool          // on the live link; otherwise its packets go by mail
	RoundTrip time.Duration // of the link while it is live, else of the last answer; 0: not known

	Disqualified bool
}

// ByRank orders boards as their table lists them, with the disqualified last.
func ByRank(a, b LeagueBoard) int {
	return cmp.Or(data.Last(a.Disqualified, b.Disqualified), data.MostCrownsFirst(a.Crowns, b.Crowns),
		cmp.Compare(b.Rating, a.Rating), a.Node-b.Node)
}

// Boards returns the league's boards, this one among them, in order of node.
func (g *Galaxy) Boards() ([]LeagueBoard, error) { return engine.Query(g.engine, leagueBoards) }

// BoardsOf is Boards for a caller who has already read the league's table.
func (g *Galaxy) BoardsOf(rows []Row) ([]LeagueBoard, error) {
	return engine.Query(g.engine, func(t *engine.Tx) ([]LeagueBoard, error) { return leagueBoardsOf(t, rows) })
}

func leagueBoards(t *engine.Tx) ([]LeagueBoard, error) {
	rows, err := t.ScoreTable(true)
	if err != nil {
		return nil, err
	}
	return leagueBoardsOf(t, rows)
}

func leagueBoardsOf(t *engine.Tx, rows []Row) ([]LeagueBoard, error) {
	others, err := t.OtherBoards()
	if err != nil {
		return nil, err
	}
	here, err := t.Format.BoardName()
	if err != nil {
		return nil, err
	}
	boards := []LeagueBoard{{RosterEntry: RosterEntry{Node: t.Format.Seat().Node, Name: here}, Here: true}}
	for _, b := range others {
		boards = append(boards, LeagueBoard{RosterEntry: RosterEntry{Node: b.Node, Name: b.Name}, LastHeard: b.LastHeard,
			RoundTrip: b.RoundTrip})
	}
	slices.SortFunc(boards, func(a, b LeagueBoard) int { return a.Node - b.Node })
	if err := markLive(t, boards); err != nil {
		return nil, err
	}
	for i := range boards {
		boards[i].Crowns, boards[i].Disqualified = t.CrownsOf(boards[i].Node), t.Sanctions().Board(boards[i].Node)
	}
	rateBoards(boards, rows)
	for _, row := range rows {
		if at, found := slices.BinarySearchFunc(boards, row.LeagueNode,
			func(b LeagueBoard, node int) int { return b.Node - node }); found {
			boards[at].Empires++
			boards[at].Score = game.Clamp(boards[at].Score + row.Score)
		}
	}
	return boards, nil
}

// rateBoards fills in each board's Players, Rating and Rank from the league's table.
func rateBoards(boards []LeagueBoard, table []Row) {
	byNode := map[int][]game.Standing{}
	for _, row := range table {
		if !row.Disqualified {
			byNode[row.LeagueNode] = append(byNode[row.LeagueNode], row.Standing)
		}
	}
	ranked := make([]*LeagueBoard, len(boards))
	for i := range boards {
		b := &boards[i]
		b.Players, b.Rating = game.Rating(byNode[b.Node])
		ranked[i] = b
	}
	slices.SortFunc(ranked, func(a, b *LeagueBoard) int { return ByRank(*a, *b) })
	for i, b := range ranked {
		b.Rank = data.Place(i, b.Disqualified)
	}
}
