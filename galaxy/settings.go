package galaxy

import (
	"galacticdynasty/gd/game"
)

// Settings is how the game is being played.
type Settings struct {
	Rules  *game.Rules // not to be changed
	Board  game.Board
	Season int64
	Seat   Seat
	GameID uint32
	// Edition changes whenever scores, news or the roster do.
	Edition int64
	// Conflict is why the configured league cannot be played, if it cannot.
	Conflict error
	// Standstill is why no new day will begin for some time, if none will.
	Standstill error
}

// Settings returns what is in force, which an order may have made differ from gd.toml.
func (g *Galaxy) Settings() (Settings, error) {
	return query(g.Engine, func(t *tx) (Settings, error) {
		return Settings{Rules: t.game.Rules, Board: t.game.Board, Season: t.game.League.Season, Seat: t.format.seat(),
			GameID: t.game.League.GameID, Edition: t.game.Upkeep.Edition, Conflict: t.conflict(), Standstill: t.aheadOfClock()}, nil
	})
}

// Order gives the league an order, and obeys it here. Only the coordinator may.
func (g *Galaxy) Order(o Order) error {
	return g.update(func(t *tx) error {
		if err := t.checkOrder(o); err != nil {
			return err
		}
		return t.format.order(o)
	})
}

// Reset starts a new season: for the whole league when this board coordinates
// one, and otherwise for this board alone. A backup is taken first.
func (g *Galaxy) Reset() error {
	return g.update((*tx).nextSeason)
}

// Refresh does whatever work has fallen due, for a command that only reads.
func (g *Galaxy) Refresh() error { return g.Engine.Refresh() }
