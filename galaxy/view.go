package galaxy

import (
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

const (
	recentDispatches = 8
	// staleView is how long others' doings may leave a rank out of date.
	staleView = 15 * time.Second
	// crowded is how many polls in a row must find others' commits for the board to count as that.
	crowded = 4
)

// View is a caller's picture of the game at one moment. It is a copy: changing
// it changes nothing.
type View struct {
	// State serves forecasts, prices, previews and advice. It has no other empire.
	State  *game.State
	Empire *game.Empire // nil until the caller founds one
	Score  int64
	Rank   int64 // on this board
	Of     int64
	Unread int64
	Recent []Dispatch // newest first

	Now    time.Time
	BBS    string
	Season int64
	Seat   Seat
	// LeagueLetter is the most characters of a letter to another board. In a
	// classic league each is one byte.
	LeagueLetter int
}

// watch is what the last View was made from.
type watch struct {
	version int64
	stamp   data.Stamp
	board   game.Board
	taken   time.Time
	others  bool // somebody has committed since
}

// View returns the game as it is now.
func (v *Visit) View() (View, error) {
	version, err := v.g.store.Version()
	if err != nil {
		return View{}, err
	}
	return query(v.g.Engine, func(t *tx) (view View, err error) {
		view = View{State: t.state(), Now: t.now, BBS: t.g.config.BBS.Name, Season: t.game.League.Season, Seat: t.format.seat()}
		view.State.Empires = &game.Roster{}
		view.LeagueLetter = t.format.Traits().LetterLimit
		v.watch = watch{version: version, board: t.game.Board, taken: t.now}
		if v.watch.stamp, err = t.Stamp(v.player.ID); err != nil {
			return view, err
		}
		if e := t.empires.byID(v.watch.stamp.Empire); e != nil {
			view.Empire, view.Score = e.Empire, t.game.Rules.Score(e.Empire)
			if view.Unread, err = t.CountUnseen(e.ID); err != nil {
				return view, err
			}
			if view.Recent, err = t.Dispatches(e.ID, recentDispatches); err != nil {
				return view, err
			}
		}
		view.Rank, view.Of, err = t.Rank(view.Score)
		return view, err
	})
}

// Changed reports whether a new View would differ enough to show. The door
// asks about ten times a second, and while nothing commits that costs one
// query. It also keeps the visit alive, and begins a new day at midnight.
func (v *Visit) Changed() (bool, error) {
	v.g.publishLeftovers()
	now := v.g.Now()
	if due := dueAt(&v.watch.board, now); due || now.Sub(v.alive).Abs() >= heartbeat {
		return true, v.g.update(func(t *tx) error { return v.keepAlive(t, v.player.ID) })
	}
	version, err := v.g.store.Version()
	if err != nil {
		return false, err
	}
	if version == v.watch.version {
		v.busy = max(v.busy-1, 0)
	} else {
		v.busy = min(v.busy+1, 2*crowded)
		v.watch.version, v.watch.others = version, true
		stamp, err := v.g.store.Stamp(v.player.ID)
		if err != nil || stamp != v.watch.stamp {
			return err == nil, err
		}
	}
	return v.watch.others && now.Sub(v.watch.taken) >= staleView, nil
}

// Crowded reports whether nearly every Changed has been finding that others have committed.
func (v *Visit) Crowded() bool { return v.busy >= crowded }
