package galaxy

import (
	"context"
	"slices"
	"time"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/live"
	"galacticdynasty/gd/game"
)

// LinkStatus returns that state. It holds a report only while gd link runs.
func (g *Galaxy) LinkStatus() (LinkStatus, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (s LinkStatus, err error) {
		if s.SetUp, err = t.Format.Linked(); err != nil {
			return s, err
		}
		report, err := t.DB.LinkReport()
		if report.Address != "" && g.engine.Store.LinkRuns() {
			s.Running, s.LinkReport = true, report
		}
		return s, err
	})
}

// markLive puts the link's round trip in place of that of the last answer.
func markLive(t *engine.Tx, boards []LeagueBoard) error {
	live, err := t.LiveBoards()
	for _, l := range live {
		if at := slices.IndexFunc(boards, func(b LeagueBoard) bool { return b.Node == l.Node }); at >= 0 {
			boards[at].Live, boards[at].RoundTrip = true, l.RoundTrip
		}
	}
	return err
}

// FarCaller is a caller in the door of another board.
type FarCaller struct {
	Empire game.Ref
	BBS    string
	Since  time.Time
}

// PlayingElsewhere returns the callers on the boards that are live, in order of node.
func (g *Galaxy) PlayingElsewhere() ([]FarCaller, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (callers []FarCaller, err error) {
		live, err := t.LiveBoards()
		if err != nil {
			return nil, err
		}
		for _, l := range live {
			board, known, err := t.OtherBoard(l.Node)
			if err != nil {
				return nil, err
			} else if !known {
				continue
			}
			for _, r := range l.Playing {
				callers = append(callers, FarCaller{game.Ref{Node: l.Node, ID: r.ID, Name: r.Empire}, board.Name,
					time.Unix(r.Since, 0)})
			}
		}
		return callers, nil
	})
}

// RunLink carries the board's packets over the live link, and does its
// maintenance, until ctx ends. Only one process may do so for a game.
func (g *Galaxy) RunLink(ctx context.Context, hooks LinkHooks) error {
	return live.Run(ctx, g.engine, hooks)
}
