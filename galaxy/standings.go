package galaxy

import (
	"galacticdynasty/gd/data"
)

// BoardScores returns this board's empires, best first.
func (g *Galaxy) BoardScores() ([]Row, error) {
	return query(g.Engine, func(t *tx) ([]Row, error) { return t.table(false) })
}

// LeagueScores returns every board's empires, best first. All boards that have
// heard the same scores give the same order.
func (g *Galaxy) LeagueScores() ([]Row, error) {
	return query(g.Engine, func(t *tx) ([]Row, error) { return t.table(true) })
}

// News returns the newest headlines, newest first.
func (g *Galaxy) News(limit int) ([]Headline, error) {
	return data.Read(g.store, func(db *data.Tx) ([]Headline, error) { return db.News(limit) })
}

// HallOfFame returns the best of past seasons, the latest season first.
func (g *Galaxy) HallOfFame() ([]Honour, error) { return query(g.Engine, (*tx).hallOfFame) }

// SeasonChart returns the league's leaders as each day of the season began.
func (g *Galaxy) SeasonChart() ([]DayScore, error) { return data.Read(g.store, (*data.Tx).DayScores) }
