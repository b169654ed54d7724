package galaxy

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

// BoardScores returns this board's empires, best first.
func (g *Galaxy) BoardScores() ([]Row, error) {
	return engine.Query(g.engine, func(t *engine.Tx) ([]Row, error) { return t.ScoreTable(false) })
}

// LeagueScores returns every board's empires, best first. All boards that have
// heard the same scores give the same order.
func (g *Galaxy) LeagueScores() ([]Row, error) {
	return engine.Query(g.engine, func(t *engine.Tx) ([]Row, error) { return t.ScoreTable(true) })
}

// News returns the latest news, newest first.
func (g *Galaxy) News(limit int) ([]StoredNews, error) {
	return data.Read(g.engine.Store, func(db *data.Tx) ([]StoredNews, error) { return db.News(limit) })
}

// HallOfFame returns the best of past seasons, the latest season first.
func (g *Galaxy) HallOfFame() ([]Honour, error) {
	return engine.Query(g.engine, (*engine.Tx).HallOfFame)
}

// SeasonChart returns the league's leaders as each day of the season began.
func (g *Galaxy) SeasonChart() ([]DayScore, error) {
	return data.Read(g.engine.Store, (*data.Tx).DayScores)
}
