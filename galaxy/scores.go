package galaxy

import (
	"cmp"
	"slices"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// Row is a line of a score table. Its Ref addresses the empire.
type Row struct {
	game.Standing
	Rank       int
	BBS        string
	LeagueNode int // the board's number in the league, also for this one; 0 outside a league
}

// BoardScores returns this board's empires, best first.
func (g *Galaxy) BoardScores() ([]Row, error) {
	return query(g, func(t *tx) ([]Row, error) { return t.table(false) })
}

// LeagueScores returns every board's empires, best first. All boards that have
// heard the same scores give the same order.
func (g *Galaxy) LeagueScores() ([]Row, error) {
	return query(g, func(t *tx) ([]Row, error) { return t.table(true) })
}

func (t *tx) table(league bool) ([]Row, error) {
	var remote []data.RemoteStanding
	if league && t.format != nil {
		var err error
		if remote, err = t.RemoteStandings(); err != nil {
			return nil, err
		}
	}
	return t.rankWith(remote)
}

// leaders returns the top of the league's table, without reading all of it.
func (t *tx) leaders(count int) ([]Row, error) {
	var remote []data.RemoteStanding
	if t.format != nil {
		var err error
		if remote, err = t.RemoteLeaders(count); err != nil {
			return nil, err
		}
	}
	rows, err := t.rankWith(remote)
	return rows[:min(len(rows), count)], err
}

func (t *tx) rankWith(remote []data.RemoteStanding) ([]Row, error) {
	local, err := t.Standings()
	if err != nil {
		return nil, err
	}
	boards, err := t.boards()
	if err != nil {
		return nil, err
	}
	names := make(map[int]string, len(boards))
	for _, b := range boards {
		names[b.Node] = b.Name
	}
	rows := make([]Row, 0, len(local)+len(remote))
	here, err := t.ownName()
	if err != nil {
		return nil, err
	}
	for _, s := range local {
		rows = append(rows, Row{Standing: s, BBS: here, LeagueNode: t.seat().Node})
	}
	for _, s := range remote {
		rows = append(rows, Row{Standing: s.Standing, BBS: names[s.Node], LeagueNode: s.Node})
	}
	slices.SortFunc(rows, func(a, b Row) int {
		if a.Score != b.Score {
			return cmp.Compare(b.Score, a.Score)
		}
		return cmp.Or(strings.Compare(a.Name, b.Name), a.LeagueNode-b.LeagueNode)
	})
	for i := range rows {
		rows[i].Rank = i + 1
	}
	return rows, nil
}

// News returns the newest headlines, newest first.
func (g *Galaxy) News(limit int) ([]Headline, error) {
	return data.Read(g.store, func(db *data.Tx) ([]Headline, error) { return db.News(limit) })
}

// HallOfFame returns the best of past seasons, the latest season first.
func (g *Galaxy) HallOfFame() ([]Honour, error) { return query(g, (*tx).hallOfFame) }

// SeasonChart returns the league's leaders as each day of the season began.
func (g *Galaxy) SeasonChart() ([]DayScore, error) { return data.Read(g.store, (*data.Tx).DayScores) }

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
	return query(g, func(t *tx) (Settings, error) {
		return Settings{Rules: t.game.Rules, Board: t.game.Board, Season: t.game.League.Season, Seat: t.seat(),
			GameID: t.game.League.GameID, Edition: t.game.Upkeep.Edition, Conflict: t.conflict(), Standstill: t.aheadOfClock()}, nil
	})
}
