package galaxy

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// Flight is a fleet that is away, with its owner.
type Flight struct {
	game.Fleet
	Empire string
}

// Flights returns every fleet that is away, oldest first.
func (g *Galaxy) Flights() ([]Flight, error) {
	return engine.Query(g.engine, func(t *engine.Tx) ([]Flight, error) { return flights(t), nil })
}

func flights(t *engine.Tx) (flights []Flight) {
	for _, e := range t.Empires.WithFleets() {
		for _, fleet := range e.Fleets {
			flights = append(flights, Flight{fleet, e.Name})
		}
	}
	slices.SortStableFunc(flights, func(a, b Flight) int { return a.Launched.Compare(b.Launched) })
	return flights
}

// Health is how traffic with another board is going.
type Health struct {
	LeagueBoard
	// Silence is how long it has gone unheard, and Patience how long that may last with nothing wrong.
	Silence, Patience time.Duration
	FleetsOut         int
	Waiting           int // packets that have not reached its outbox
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
	health, err := engine.Query(g.engine, func(t *engine.Tx) (health []Health, err error) {
		if !t.InLeague() {
			return nil, nil
		}
		outbox = ibbs.Inbox{Ext: gal.Ext, League: t.Format.Seat().Number, Format: t.Format.Envelope()}
		boards, err := leagueBoards(t)
		if err != nil {
			return nil, err
		}
		open, err := t.DB.OpenEvents()
		if err != nil {
			return nil, err
		}
		if linked, err = t.Format.Linked(); err != nil {
			return nil, err
		}
		queued, err := t.DB.Queued()
		fleets := map[int]int{}
		for _, flight := range flights(t) {
			fleets[flight.Target.Node]++
		}
		for _, b := range boards {
			if !b.Here {
				h := Health{LeagueBoard: b, FleetsOut: fleets[b.Node], Waiting: queued[b.Node], Unconfirmed: open[b.Node]}
				err = errors.Join(err, h.measureSilence(t))
				health = append(health, h)
			}
		}
		return health, err
	})
	byFolder := map[string][]*Health{}
	for i := range health {
		h := &health[i]
		h.Outbox, h.OutboxErr = g.engine.Routes().Outbox(h.Node)
		if h.OutboxErr == nil {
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

const (
	// LongSilence is how long a board may go unheard before the sysop is warned.
	LongSilence = 7 * 24 * time.Hour
	// An idle board of a sealed league on 1.0.0 writes once a week, and one such packet may be lost.
	longSilenceOnFirstRelease = 16 * 24 * time.Hour
)

func (h *Health) measureSilence(t *engine.Tx) error {
	b, _, boardErr := t.OtherBoard(h.Node)
	upgraded, levelErr := sealedleague.Upgraded(t, h.Node)
	silence, err := closing.Silence(t, b)
	h.Silence, h.Patience = silence, LongSilence
	if t.Format.Traits().OwnsRoster && !upgraded && !b.LastHeard.IsZero() {
		h.Patience = longSilenceOnFirstRelease
	}
	return errors.Join(boardErr, levelErr, err)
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
				h.Uncollected++
				if h.Uncollected == 1 || info.ModTime().Before(h.OldestUncollected) {
					h.OldestUncollected = info.ModTime()
				}
			}
		}
	}
}
