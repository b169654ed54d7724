package galaxy

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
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
func (g *Galaxy) Boards() ([]Board, error) { return query(g, (*tx).league) }

// BoardsOf is Boards for a caller who has already read the league's table.
func (g *Galaxy) BoardsOf(rows []Row) ([]Board, error) {
	return query(g, func(t *tx) ([]Board, error) { return t.leagueOf(rows) })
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
	here, err := t.ownName()
	if err != nil {
		return nil, err
	}
	boards := []Board{{Member: Member{t.seat().Node, here}, Here: true}}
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

// Flight is a fleet that is away, with its owner.
type Flight struct {
	game.Fleet
	Empire string
}

// Flights returns every fleet that is away, oldest first.
func (g *Galaxy) Flights() ([]Flight, error) {
	return query(g, func(t *tx) ([]Flight, error) { return t.flights(), nil })
}

func (t *tx) flights() (flights []Flight) {
	for _, e := range t.empires.withFleets() {
		for _, fleet := range e.Fleets {
			flights = append(flights, Flight{fleet, e.Name})
		}
	}
	slices.SortStableFunc(flights, func(a, b Flight) int { return a.Launched.Compare(b.Launched) })
	return flights
}

// Health is how traffic with another board is going.
type Health struct {
	Board
	FleetsOut int
	Waiting   int // packets that have not reached its outbox
	// Unconfirmed counts the events of a sealed league that it has yet to acknowledge or answer.
	Unconfirmed int
	Outbox      string
	// OutboxErr is why there is no outbox, unless the link stands in for one, or
	// why it cannot be read.
	OutboxErr error
	// Uncollected counts its packets that the mailer has not taken.
	Uncollected       int
	OldestUncollected time.Time
}

// Health returns the state of traffic with each other board, in order of node.
func (g *Galaxy) Health() ([]Health, error) {
	var outbox ibbs.Inbox
	var linked bool
	health, err := query(g, func(t *tx) (health []Health, err error) {
		if t.format == nil {
			return nil, nil
		}
		outbox = ibbs.Inbox{Ext: gal.Ext, League: t.seat().Number, Format: t.format.envelope()}
		boards, err := t.league()
		if err != nil {
			return nil, err
		}
		open, err := t.OpenEvents()
		if err != nil {
			return nil, err
		}
		if linked, err = t.linked(); err != nil {
			return nil, err
		}
		queued, err := t.Queued()
		fleets := map[int]int{}
		for _, flight := range t.flights() {
			fleets[flight.Target.Node]++
		}
		for _, b := range boards {
			if !b.Here {
				health = append(health, Health{Board: b, FleetsOut: fleets[b.Node], Waiting: queued[b.Node], Unconfirmed: open[b.Node]})
			}
		}
		return health, err
	})
	byFolder := map[string][]*Health{}
	for i := range health {
		h := &health[i]
		if h.Outbox, h.OutboxErr = g.routes().Outbox(h.Node); h.OutboxErr == nil {
			byFolder[h.Outbox] = append(byFolder[h.Outbox], h)
		} else if linked {
			h.OutboxErr = nil
		}
	}
	for outbox.Dir = range byFolder {
		countUncollected(outbox, byFolder[outbox.Dir])
	}
	return health, err
}

// countUncollected shares out one outbox's files among the boards that use it.
func countUncollected(outbox ibbs.Inbox, boards []*Health) {
	names, err := outbox.List()
	for _, h := range boards {
		h.OutboxErr = err
	}
	for _, name := range names {
		file, readErr := outbox.Read(name)
		info, statErr := os.Stat(filepath.Join(outbox.Dir, name))
		if readErr != nil || statErr != nil || file.Status != ibbs.Whole {
			continue // collected this moment, or another game's
		}
		for _, h := range boards {
			if h.Node == int(file.Header.Dest) {
				if h.Uncollected++; h.Uncollected == 1 || info.ModTime().Before(h.OldestUncollected) {
					h.OldestUncollected = info.ModTime()
				}
			}
		}
	}
}
