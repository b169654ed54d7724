package galaxy

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/tidings"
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

// PastSeasons returns the league's seasons, latest first, and then any others that this board has played.
// Each has only its leading empires.
func (g *Galaxy) PastSeasons() ([]Results, error) {
	return engine.Query(g.engine, (*engine.Tx).PastSeasons)
}

// InFull returns one of PastSeasons with all its empires.
func (g *Galaxy) InFull(brief Results) (Results, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (Results, error) { return t.InFull(brief) })
}

// PastSeason returns one of PastSeasons in full, with the caller's part in it.
func (v *Visit) PastSeason(brief Results) (SeasonEnd, error) {
	return engine.Query(v.g.engine, func(t *engine.Tx) (SeasonEnd, error) {
		return tidings.Recall(t, v.player.ID, brief.SeasonKey)
	})
}

// NightStatus is how a sealed league's nights stand.
type NightStatus = closing.Status

// NightStatus says who is awaited, and whether the tables are provisional.
func (g *Galaxy) NightStatus() (NightStatus, error) { return engine.Query(g.engine, closing.StatusOf) }
