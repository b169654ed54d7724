package sealedleague

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// RecoveryWait is how long a coordinator that went back in time waits to hear every member.
// Further signs within it are taken for the same setback.
const RecoveryWait = 48 * time.Hour

// AfterRestore keeps what the board does from here on apart from what it has forgotten,
// and asks the other boards for that.
func (s *format) AfterRestore() error {
	if err := errors.Join(s.DB.MakeEventsDue(0), s.DB.SkipEmpireIDs(s.Now.Unix()/60)); err != nil {
		return err
	}
	for _, e := range s.Empires.All() {
		e.LastFleet = max(e.LastFleet, s.Now.Add(time.Second).UnixMilli())
	}
	board := &s.Game.Board
	board.LastArmada = max(board.LastArmada, s.Now.Unix())
	// An armada whose hour has passed may have sailed already. If so, a replay sends it again.
	overdue := map[int64]bool{}
	for _, a := range board.Armadas {
		overdue[a.ID] = !a.Sailed && !a.Target.Local() && !a.Departs.After(s.Now)
	}
	if err := s.RecallFleets(func(f game.Fleet) bool { return overdue[f.Armada] },
		"The galaxy was set back to an earlier hour."); err != nil {
		return err
	}
	return errors.Join(s.wantFromAll(), s.recallFromAll())
}

// recallFromAll asks each board for a replay: now if it can give one, and otherwise once it says that it can.
func (s *format) recallFromAll() error {
	setback, err := s.DB.Setback()
	if err != nil {
		return err
	}
	var doubts []data.Doubt
	for _, board := range setback.Doubts {
		p, err := s.peer(board.Node)
		if err != nil {
			return err
		}
		level, err := s.levelOf(board.Node)
		if err != nil {
			return err
		}
		p.Recovery, p.recall = data.ToRecall, level >= sealed.JournalLevel
		if !p.recall {
			doubts = append(doubts, board)
		}
	}
	setback.Doubts = doubts
	return s.DB.SaveSetback(setback)
}

func (s *format) recovering(setback data.Setback) bool {
	return s.Now.Sub(setback.At).Abs() < RecoveryWait
}

// noticeSetback starts a recovery on a sign from another board, unless one is under way.
func (s *format) noticeSetback(cause data.SetbackCause) error {
	if setback, err := s.DB.Setback(); err != nil || s.recovering(setback) {
		return err
	}
	return s.Recover(cause)
}

// catchUpWith includes in a recovery a board that a charter has brought to light.
func (s *format) catchUpWith(node int) error {
	if setback, err := s.DB.Setback(); err != nil || !s.recovering(setback) || s.issuing {
		return err
	}
	p, err := s.peer(node)
	p.Recovery = data.ToRecall
	return errors.Join(err, s.sendEvent(node, sealed.Event{Kind: sealed.KindWant}))
}

// unheard names the members that the coordinator must hear before it gives an order, since
// any of them may hold a charter that it has forgotten. A bare echo stops nothing, or any
// member could keep the coordinator waiting for ever.
func (s *format) unheard() (names []string, until time.Time, err error) {
	setback, err := s.DB.Setback()
	if err != nil || !s.coordinates() || !s.recovering(setback) || setback.Cause == data.Echoed {
		return nil, until, err
	}
	nodes, err := s.DB.NodesOwed(sealed.KindWant)
	if err != nil {
		return nil, until, err
	}
	boards, err := s.OtherBoards()
	for _, b := range boards {
		if slices.Contains(nodes, b.Node) {
			names = append(names, b.Name)
		}
	}
	return names, setback.At.Add(RecoveryWait).In(s.Now.Location()), err
}

// mayOrder returns why the coordinator must wait, or nil.
func (s *format) mayOrder() error { return cmp.Or(s.handingOver(), s.mustHearFirst()) }

func (s *format) mustHearFirst() error {
	names, until, err := s.unheard()
	if err != nil || len(names) == 0 {
		return err
	}
	return fmt.Errorf("this board went back in time, and the league may have changed since; "+
		"try again once maintenance has heard from %s, or after %s", text.List(names, ""), until.Format("2006-01-02 15:04"))
}

// Recovery is how the board stands after its last setback.
type Recovery struct {
	data.Setback
	// Awaited names the boards that have yet to replay what this one forgot.
	Awaited []string
	// Held is why a coordinator gives no orders yet, or nil.
	Held error
}

// Recovery returns that, for a board in a league of any format. At is zero if it has had no setback.
func (g *Commands) Recovery() (Recovery, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (r Recovery, err error) {
		if !t.InLeague() {
			return r, nil
		}
		s := sealedOf(t)
		if r.Setback, err = t.DB.Setback(); err != nil || s == nil {
			return r, err
		}
		boards, err := t.OtherBoards()
		for _, b := range boards {
			p, failed := s.peer(b.Node)
			if err = errors.Join(err, failed); p.Recovery == data.Recalling {
				r.Awaited = append(r.Awaited, b.Name)
			}
		}
		r.Held = s.mustHearFirst()
		return r, err
	})
}
