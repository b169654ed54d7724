package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// Row is a line of a score table. Its Ref addresses the empire.
type Row struct {
	game.Standing
	Rank       int
	BBS        string
	LeagueNode int // the board's number in the league, also for this one; 0 outside a league
	// Disqualified rows come last, with Rank 0.
	Disqualified bool
	Edited       bool // by a sysop, this season; only in a sealed league
}

// ScoreTable ranks the empires of the whole league, or of this board alone.
func (t *Tx) ScoreTable(league bool) ([]Row, error) {
	var remote []data.RemoteStanding
	if league && t.InLeague() {
		var err error
		if remote, err = t.DB.RemoteStandings(); err != nil {
			return nil, err
		}
	}
	return t.rankWith(remote)
}

// Leaders returns the top of the league's table, without reading all of it.
func (t *Tx) Leaders(count int) ([]Row, error) {
	if len(t.Sanctions()) > 0 {
		rows, err := t.ScoreTable(true)
		rows = slices.DeleteFunc(rows, func(r Row) bool { return r.Disqualified })
		return rows[:min(len(rows), count)], err
	}
	var remote []data.RemoteStanding
	if t.InLeague() {
		var err error
		if remote, err = t.DB.RemoteLeaders(count); err != nil {
			return nil, err
		}
	}
	rows, err := t.rankWith(remote)
	return rows[:min(len(rows), count)], err
}

func (t *Tx) rankWith(remote []data.RemoteStanding) ([]Row, error) {
	local, err := t.OwnStandings()
	if err != nil {
		return nil, err
	}
	boards, err := t.OtherBoards()
	if err != nil {
		return nil, err
	}
	names := make(map[int]string, len(boards))
	for _, b := range boards {
		names[b.Node] = b.Name
	}
	rows := make([]Row, 0, len(local)+len(remote))
	here, err := t.Format.BoardName()
	if err != nil {
		return nil, err
	}
	for _, s := range local {
		rows = append(rows, Row{Standing: s, BBS: here, LeagueNode: t.Format.Seat().Node})
	}
	for _, s := range remote {
		rows = append(rows, Row{Standing: s.Standing, BBS: names[s.Node], LeagueNode: s.Node})
	}
	sanctions := t.Sanctions()
	for i := 0; i < len(rows) && len(sanctions) > 0; i++ {
		rows[i].Disqualified = sanctions.Empire(rows[i].LeagueNode, rows[i].ID, rows[i].FirstEmpire)
	}
	slices.SortFunc(rows, func(a, b Row) int {
		if a.Disqualified != b.Disqualified {
			return data.Last(a.Disqualified, b.Disqualified)
		}
		if a.Score != b.Score {
			return cmp.Compare(b.Score, a.Score)
		}
		return cmp.Or(strings.Compare(a.Name, b.Name), a.LeagueNode-b.LeagueNode)
	})
	edited, err := t.editedEmpires()
	for i := range rows {
		rows[i].Rank = data.Place(i, rows[i].Disqualified)
		rows[i].Edited = edited[game.Ref{Node: rows[i].Node, ID: rows[i].ID}]
	}
	return rows, err
}

// editedEmpires is empty outside a sealed league. This board's own have node 0.
func (t *Tx) editedEmpires() (edited map[game.Ref]bool, err error) {
	if t.Format.Traits().OwnsSeason {
		edited, err = t.DB.EditedEmpires()
	}
	return edited, err
}

// RankHere returns the place of an empire with a score among this board's, and their number. It is 0 for a disqualified one.
func (t *Tx) RankHere(id, score int64) (rank, of int64, err error) {
	if len(t.Sanctions()) == 0 {
		return t.DB.Rank(score)
	}
	rows, err := t.ScoreTable(false)
	rank = 1
	for _, row := range rows {
		if row.ID == id && row.Disqualified {
			return 0, int64(len(rows)), err
		} else if row.Score > score && !row.Disqualified {
			rank++
		}
	}
	return rank, int64(len(rows)), err
}

// StoreRemoteScore stores the standing of another board's empire.
func (t *Tx) StoreRemoteScore(s game.Standing, created time.Time) error {
	t.BulletinsStale = true
	return t.DB.PutRemoteStanding(s, created, t.ClockHorizon())
}

// ScoreChanges is what has changed since the league was last told.
type ScoreChanges struct {
	Changed []game.Standing
	Ended   []game.Ref // gone, or renamed
	// All is every standing. It is set when some board needs them.
	All []game.Standing
}

// recordQuietly plays a computer's day. The league hears of it when the day has ended, or sees the
// scores sooner if a caller's are sent, so that computers cost no packets beyond a night's.
func (t *Tx) recordQuietly(play func() game.Effects) error {
	if !t.InLeague() {
		return t.Record(play())
	}
	saveErr := t.SaveEmpires()
	changed, changedErr := t.DB.UnsentStandings()
	ended, err := t.DB.UnsentEndings()
	if err = errors.Join(saveErr, changedErr, err); err != nil {
		return err
	}
	fx, untold := play(), &t.Game.League.Untold
	untold.Since = cmp.Or(untold.Since, game.DayOf(t.At))
	fx.Outbound = slices.DeleteFunc(fx.Outbound, func(m game.Message) bool {
		news, isNews := m.Body.(*game.News)
		if isNews {
			untold.News = append(untold.News, *news)
		}
		return isNews
	})
	if err := errors.Join(t.Record(fx), t.SaveEmpires()); err != nil || len(changed)+len(ended) > 0 {
		return err
	}
	return t.DB.MarkStandingsSent()
}

// tellOfComputers sends the news that recordQuietly kept back, once its day is over. It returns every standing if so.
func (t *Tx) tellOfComputers() ([]game.Standing, error) {
	untold := t.Game.League.Untold
	if untold.Since == 0 || untold.Since == game.DayOf(t.Now) {
		return nil, nil
	}
	t.Game.League.Untold = data.Untold{}
	for _, news := range untold.News {
		if err := t.SendOrReturn(game.Message{To: game.Ref{Node: game.AllBoards}, Body: &news}); err != nil {
			return nil, err
		}
	}
	return t.DB.Standings()
}

// SendScores sends the league whatever it has not heard.
func (t *Tx) SendScores() error {
	if err := t.SaveEmpires(); err != nil {
		return err
	}
	t.rosterRead = false
	boards, err := t.OtherBoards()
	if err != nil {
		return err
	}
	var news ScoreChanges
	if news.Changed, err = t.tellOfComputers(); err == nil && news.Changed == nil {
		news.Changed, err = t.DB.UnsentStandings()
	}
	if err != nil {
		return err
	}
	if news.Ended, err = t.DB.UnsentEndings(); err != nil {
		return err
	}
	needed := false
	for _, b := range boards {
		needed = needed || b.NeedsScores
	}
	if needed {
		if news.All, err = t.DB.Standings(); err != nil {
			return err
		}
	} else if len(news.Changed)+len(news.Ended) == 0 {
		return nil
	}
	if err := t.Format.WriteScores(news); err != nil {
		return err
	}
	t.rosterRead = false
	return errors.Join(t.DB.MarkStandingsSent(), t.DB.SetNeedScores(false))
}
