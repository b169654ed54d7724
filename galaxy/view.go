package galaxy

import (
	"context"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/tidings"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/galaxy/watch"
	"galacticdynasty/gd/game"
)

const (
	recentNotices = 8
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
	Rank   int64 // on this board; 0 for a disqualified empire
	Of     int64
	Unread int64
	Recent []StoredNotice // newest first
	// HasTidings says that the caller has yet to be told of a season's end, or of an announcement.
	HasTidings bool
	// Banned says that the sysop has barred the caller since they came in.
	Banned bool
	// Nightfall is nil in a season without the Frontier.
	Nightfall *Nightfall

	Now    time.Time
	Hold   game.Hold // why nobody may play now, if that is so
	BBS    string
	Season int64
	Seat   Seat
	// LeagueLetter is the most characters of a letter to another board. In a
	// classic league each is one byte.
	LeagueLetter int
}

// shown is what the last View was made from.
type shown struct {
	version int64
	stamp   data.Stamp
	nextJob time.Time
	taken   time.Time
	others  bool // somebody has committed since
}

// View returns the game as it is now.
func (v *Visit) View() (View, error) {
	version, err := v.version()
	if err != nil {
		return View{}, err
	}
	return engine.Query(v.g.engine, func(t *engine.Tx) (view View, err error) {
		view = View{State: t.State(), Now: t.Now, BBS: t.Engine.Config.BBS.Name, Season: t.Game.League.Season,
			Seat: t.Format.Seat(), Hold: t.Hold()}
		view.State.Empires = &game.Roster{}
		view.LeagueLetter = t.Format.Traits().LetterLimit
		v.shown = shown{version: version, nextJob: t.NextDue(), taken: t.Now}
		if v.shown.stamp, err = t.DB.Stamp(v.player.ID); err != nil {
			return view, err
		}
		access, _, err := t.DB.AccessOf(v.player.ID, "", "")
		if view.Banned = access.Banned; err != nil {
			return view, err
		}
		view.HasTidings = v.shown.stamp.UntoldSeasons > 0 || v.shown.stamp.LastAnnouncement > v.heard
		if v.watched != nil {
			v.watched.Saw(watch.Seen{VisitID: v.id, PlayerID: v.player.ID, Presence: v.presence(), Stamp: v.shown.stamp})
		}
		if e := t.Empires.ByID(v.shown.stamp.Empire); e != nil {
			view.Empire, view.Score = e.Empire, t.Game.Rules.Score(e.Empire)
			if view.Unread, err = t.DB.CountUnseen(e.ID); err != nil {
				return view, err
			}
			if view.Recent, err = t.DB.Notices(e.ID, recentNotices); err != nil {
				return view, err
			}
		}
		if view.Nightfall, err = warmap.NightfallFor(t, v.shown.stamp.Empire); err != nil {
			return view, err
		}
		view.Rank, view.Of, err = t.RankHere(v.shown.stamp.Empire, view.Score)
		return view, err
	})
}

// Changed reports whether a new View would differ enough to show. The door
// asks about ten times a second, and while nothing commits that costs one
// query. It also keeps the visit alive, and does the work that falls due.
func (v *Visit) Changed() (bool, error) {
	v.g.engine.PublishLeftovers()
	now := v.g.Now()
	if v.watched != nil {
		return v.changedWhileWatched(now)
	}
	if !v.shown.nextJob.After(now) || now.Sub(v.alive).Abs() >= engine.Heartbeat {
		return true, v.g.engine.Update(func(t *engine.Tx) error { return v.keepAlive(t, v.player.ID) })
	}
	version, err := v.version()
	if err != nil {
		return false, err
	}
	if version == v.shown.version {
		v.busy = max(v.busy-1, 0)
	} else {
		v.busy = min(v.busy+1, 2*crowded)
		v.shown.version, v.shown.others = version, true
		stamp, err := v.g.engine.Store.Stamp(v.player.ID)
		if err != nil || stamp != v.shown.stamp {
			return err == nil, err
		}
	}
	return v.shown.others && now.Sub(v.shown.taken) >= staleView, nil
}

func (v *Visit) version() (int64, error) {
	if v.watched != nil {
		return v.g.SharedVersion(), nil
	}
	return v.g.engine.Store.Version()
}

// changedWhileWatched asks the database nothing, unless the watcher has found a change or work is due.
func (v *Visit) changedWhileWatched(now time.Time) (bool, error) {
	if !v.shown.nextJob.After(now) {
		return true, v.g.engine.CatchUp() // of many visits, only the first need write
	}
	if v.watched.Stirred() {
		stamp, err := data.Read(v.g.engine.Store, func(db *data.Tx) (data.Stamp, error) { return db.Stamp(v.player.ID) })
		if err != nil || stamp != v.shown.stamp {
			return err == nil, err
		}
	}
	return v.g.SharedVersion() != v.shown.version && now.Sub(v.shown.taken) >= staleView, nil
}

// Wake yields when it is worth asking Changed at once. It is nil unless the game is shared.
func (v *Visit) Wake() <-chan struct{} {
	if v.watched == nil {
		return nil
	}
	return v.watched.Wake()
}

// Share readies the game for many callers in this process: reads get a pool of connections, and one
// watcher wakes the visits. Call it before anything else uses the game, and keep run going while they last.
func (g *Galaxy) Share() (run func(context.Context) error, err error) {
	if err := g.engine.Store.AddReaders(); err != nil {
		return nil, err
	}
	watcher, err := watch.New(g.engine)
	if err != nil {
		return nil, err
	}
	g.watcher = watcher
	return watcher.Run, nil
}

// SharedVersion is a number that changes soon after any commit. The game must be shared. It costs no query.
func (g *Galaxy) SharedVersion() int64 { return g.watcher.Version() }

// Crowded reports whether nearly every Changed has been finding that others have committed.
func (v *Visit) Crowded() bool { return v.busy >= crowded }

// TakeTidings returns what the caller is to be told next, which then counts as told. See View.HasTidings.
func (v *Visit) TakeTidings() (told Tidings, err error) {
	err = v.g.engine.Update(func(t *engine.Tx) (err error) {
		told, err = tidings.Take(t, v.player.ID, v.heard)
		return err
	})
	if n := len(told.Announcements); err == nil && n > 0 {
		v.heard = told.Announcements[n-1].ID
	}
	return told, err
}
