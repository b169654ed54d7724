package galaxy

import (
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/moderation"
	"galacticdynasty/gd/galaxy/press"
	"galacticdynasty/gd/galaxy/tidings"
	"galacticdynasty/gd/game/gazette"
	"galacticdynasty/gd/game/house"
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

// Gazette returns the front page of so many issues ago. Where there is none, the error is a game.Refusal.
func (g *Galaxy) Gazette(ago int64) (gazette.Page, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (gazette.Page, error) { return press.Issue(t, ago) })
}

// Gazette is the board's, without the boasts of those whom the caller has muted.
func (v *Visit) Gazette(ago int64) (gazette.Page, error) {
	return readAsRuler(v, func(t *engine.Tx, e *data.Empire) (gazette.Page, error) {
		page, err := press.Issue(t, ago)
		page.Boasts = slices.DeleteFunc(page.Boasts, func(b gazette.Boast) bool { return e.HasMuted(b.By) })
		return page, err
	})
}

// MayBoast returns the game.Refusal that any boast of the caller's would meet today, or nil.
func (v *Visit) MayBoast() error {
	_, err := readAsRuler(v, func(t *engine.Tx, e *data.Empire) (struct{}, error) { return struct{}{}, press.MayBoast(t, e) })
	return err
}

// Boast sends the caller's words to the Gazette, for its next issue.
func (v *Visit) Boast(words string) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return press.Submit(t, e, words) })
}

// Boast is one that a caller has sent to the Gazette.
type Boast = press.Boast

// Boasts returns those of the last week and of the next issue, oldest first.
func (g *Galaxy) Boasts() ([]Boast, error) { return engine.Query(g.engine, press.Boasts) }

// RemoveBoast takes one out of the Gazette.
func (g *Galaxy) RemoveBoast(id int64) error {
	return g.engine.Update(func(t *engine.Tx) error { return press.Remove(t, id) })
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

// Ending returns this board's awards for one of PastSeasons, or nil if it had no houses.
func (g *Galaxy) Ending(r Results) (*house.Ending, error) {
	return data.Read(g.engine.Store, func(db *data.Tx) (*house.Ending, error) { return db.Ending(r.SeasonKey) })
}

// Houses returns this board's, greatest first.
func (g *Galaxy) Houses() ([]ListedHouse, error) {
	return engine.Query(g.engine, func(t *engine.Tx) ([]ListedHouse, error) { return t.Heralds().Roll() })
}

// House returns the caller's, or the one that founding an empire would give them.
func (v *Visit) House() (house.House, error) {
	return engine.Query(v.g.engine, func(t *engine.Tx) (house.House, error) { return t.Heralds().Own(v.player) })
}

// SetArms changes the name and the crest of the caller's house. What will not do is a game.Refusal.
func (v *Visit) SetArms(name string, crest int) error {
	return v.g.engine.Update(func(t *engine.Tx) error {
		e, err := v.ruler(t)
		if err != nil {
			return err
		}
		if err := moderation.CheckHouseName(t, name, v.player); err != nil {
			return err
		}
		return t.Heralds().SetArms(e, name, crest)
	})
}

// NightStatus is how a sealed league's nights stand.
type NightStatus = closing.Status

// NightStatus says who is awaited, and whether the tables are provisional.
func (g *Galaxy) NightStatus() (NightStatus, error) { return engine.Query(g.engine, closing.StatusOf) }

// Audit says how each board of the league has played this season, and what is suspect.
func (g *Galaxy) Audit() (Audit, error) { return engine.Query(g.engine, audit.Read) }

// ScriptsForbidden reports whether the league's coordinator has forbidden events.lua.
func (g *Galaxy) ScriptsForbidden() (bool, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (bool, error) { return audit.ScriptsForbidden(t), nil })
}
