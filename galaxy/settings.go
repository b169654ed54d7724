package galaxy

import (
	"errors"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/galaxy/tidings"
	"galacticdynasty/gd/game"
)

// Settings is how the game is being played.
type Settings struct {
	Rules  *game.Rules // not to be changed
	Board  game.BoardState
	Season int64
	Seat   Seat
	GameID uint32
	// Calendar is the season's, Today the game's date, and Hold why nobody may play, if that is so.
	Calendar game.Calendar
	Today    game.Day
	Hold     game.Hold
	// Shared is what a sealed league settles in place of gd.toml, or nil.
	Shared *data.Shared
	// Sanctions are the disqualifications of every season of a sealed league.
	Sanctions data.Sanctions
	// Edition changes whenever scores, news or the roster do.
	Edition int64
	// Conflict is why the configured league cannot be played, if it cannot.
	Conflict error
	// ClockDoubt is why the machine's date is not believed, if it is not.
	ClockDoubt error
}

// Settings returns what is in force, which an order may have made differ from gd.toml.
func (g *Galaxy) Settings() (Settings, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (Settings, error) {
		return Settings{Rules: t.Game.Rules, Board: t.Game.Board, Season: t.Game.League.Season, Seat: t.Format.Seat(),
			GameID: t.Game.League.GameID, Edition: t.Game.Upkeep.Edition, Conflict: t.Conflict(),
			ClockDoubt: t.ClockDoubt(), Calendar: t.Calendar(), Today: game.DayOf(t.Now), Hold: t.Hold(),
			Shared: t.Game.League.Shared, Sanctions: t.Game.League.Sanctions}, nil
	})
}

// Order gives the league an order, and obeys it here. Only the coordinator may.
func (g *Galaxy) Order(o Order) error {
	return g.engine.Update(func(t *engine.Tx) error {
		if err := t.CheckOrder(o); err != nil {
			return err
		}
		return t.Format.Order(o)
	})
}

// Reset starts a new season: for the whole league when this board coordinates
// one, and otherwise for this board alone. A backup is taken first.
func (g *Galaxy) Reset() error {
	return g.engine.Update((*engine.Tx).NextSeason)
}

// AcceptClock believes the machine's date, and reports whether that was in doubt.
func (g *Galaxy) AcceptClock() (bool, error) { return g.engine.AcceptClock() }

// Refresh brings the game up to date for a command that only reads, and does nothing that cannot be undone.
func (g *Galaxy) Refresh() error { return g.engine.Refresh() }

// Announce tells every caller of this board, and adds to its news.
func (g *Galaxy) Announce(words string) error {
	return g.engine.Update(func(t *engine.Tx) error { return tidings.Announce(t, words) })
}

// AnnounceToLeague is Announce on every board of a sealed league, for its coordinator.
// It returns the boards that run version 1.0.0, where it is only news.
func (g *Galaxy) AnnounceToLeague(words string) (newsOnly []string, err error) {
	if words, err = tidings.Check(words); err != nil {
		return nil, err
	}
	err = g.engine.Update(func(t *engine.Tx) (err error) {
		if t.InLeague() && !t.Format.Traits().CarriesAllRules {
			return errors.New(`a classic league's packets cannot carry an announcement; ask each sysop to run "gd announce"`)
		}
		newsOnly, err = sealedleague.Announce(t, words)
		return err
	})
	return newsOnly, err
}
