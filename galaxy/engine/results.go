package engine

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// FirstDays is how long a season must have run, if it is cut short, to crown anyone.
const FirstDays = 3

// BoardStandings is one board's part in a season's results.
type BoardStandings struct {
	Node      int // 0 outside a league
	Name      string
	Standings []game.Standing
	Untitled  bool   // neither it nor its empires can win a title
	Crowns    *int64 // nil unless it is a league's Frontier season
	Settled   int64  // the last night that a verdict's Standings take in
}

// SeasonKey names the running season.
func (t *Tx) SeasonKey() data.SeasonKey {
	key := data.SeasonKey{Season: t.Game.League.Season}
	if t.Format.Traits().OwnsSeason {
		key.League = t.Format.Seat().Number
	}
	return key
}

// KnownStandings returns this board's standings, and then the last heard from each other board.
func (t *Tx) KnownStandings() ([]BoardStandings, error) {
	if err := t.SaveEmpires(); err != nil {
		return nil, err
	}
	rows, rowsErr := t.ScoreTable(true)
	others, othersErr := t.OtherBoards()
	here, err := t.Format.BoardName()
	byNode := map[int][]game.Standing{}
	for _, row := range rows {
		byNode[row.LeagueNode] = append(byNode[row.LeagueNode], row.Standing)
	}
	node := t.Format.Seat().Node
	boards := []BoardStandings{{Node: node, Name: here, Standings: byNode[node]}}
	for _, b := range others {
		boards = append(boards, BoardStandings{Node: b.Node, Name: b.Name, Standings: byNode[b.Node]})
	}
	for i := range boards {
		boards[i].Crowns = t.CrownsOf(boards[i].Node)
	}
	return boards, errors.Join(rowsErr, othersErr, err)
}

// CrownsOf returns a board's, or nil unless the league plays the Frontier.
func (t *Tx) CrownsOf(node int) *int64 {
	if !t.InLeague() || !t.HasFrontier() {
		return nil
	}
	return new(t.Game.League.Frontier.Crowns[node])
}

// BuildResults ends the running season on paper, at Tx.At. It stores nothing.
func (t *Tx) BuildResults(boards []BoardStandings) (data.Results, error) {
	r := data.Results{SeasonKey: t.SeasonKey(), Ended: t.At.Truncate(time.Second), Rules: t.Game.Rules.Name,
		Abandoned: t.inFirstDays()}
	if !r.Abandoned {
		r.Empires, r.Boards = Rank(boards, t.Sanctions())
	}
	edited, err := t.editedEmpires()
	for i, e := range r.Empires {
		if e.Node == t.Format.Seat().Node {
			e.Node = 0
		}
		r.Empires[i].Edited = edited[game.Ref{Node: e.Node, ID: e.ID}]
	}
	return r, err
}

// inFirstDays is never true of an imported season, whose age is not known.
func (t *Tx) inFirstDays() bool {
	days := int64(game.DayOf(t.Now) - t.Game.Board.FirstDay)
	length := t.Game.Rules.Season.Days
	return days < FirstDays && (length == 0 || days < length) && t.Game.League.ImportedAt.IsZero()
}

// Rank makes the tables of empires and boards, in the order that they have during a season.
func Rank(boards []BoardStandings, sanctions data.Sanctions) (empires []data.FinalEmpire, table []data.FinalBoard) {
	for _, b := range boards {
		for _, s := range b.Standings {
			empires = append(empires, data.FinalEmpire{Name: s.Name, BBS: b.Name, Node: b.Node, ID: s.ID, Score: s.Score,
				Computer: s.Computer, Untitled: b.Untitled, Protected: s.Protected, FirstEmpire: s.FirstEmpire})
		}
		table = append(table, data.FinalBoard{Name: b.Name, Node: b.Node, Untitled: b.Untitled, Crowns: b.Crowns})
	}
	data.RankFinal(empires, table, sanctions)
	return empires, table
}

// Sanctions returns those of the running season.
func (t *Tx) Sanctions() data.Sanctions { return t.Game.League.Sanctions.Of(t.Game.League.Season) }

// StoreResults keeps a season's results for good, and may be called again with the same.
// If they are the running season's, each caller is told how they did, so call it before
// StartSeason. The news follows that, from AnnounceSeason.
func (t *Tx) StoreResults(r data.Results) error {
	if r.Season == t.Game.League.Season {
		if err := t.NotePlacings(r.SeasonKey); err != nil {
			return err
		}
	}
	t.BulletinsStale = true
	if len(r.Empires) == 0 {
		return t.DB.DeleteResults(r.SeasonKey)
	}
	return t.DB.PutResults(r)
}

// NotePlacings records who had which empire as the running season ends, and has each of them told.
// The places that it stores serve only where the season's results have none.
func (t *Tx) NotePlacings(key data.SeasonKey) error {
	boards, err := t.KnownStandings()
	if err != nil {
		return err
	}
	empires, _ := Rank(boards, t.Sanctions())
	field := len(empires)
	ours := slices.DeleteFunc(empires, func(e data.FinalEmpire) bool { return e.Node != boards[0].Node })
	return t.DB.AddPlacings(key, ours, field)
}

// PastSeasons returns the sealed league's seasons, latest first, and then any others that
// the board has played. Each has only its leading empires; InFull has the rest.
func (t *Tx) PastSeasons() ([]data.Results, error) {
	past, storedErr := t.DB.ResultsInBrief()
	fame, err := t.Format.LeagueFame()
	league := t.SeasonKey().League
	for _, r := range ResultsOfFame(league, fame) {
		if !slices.ContainsFunc(past, func(stored data.Results) bool { return stored.SeasonKey == r.SeasonKey }) {
			past = append(past, r)
		}
	}
	slices.SortFunc(past, func(a, b data.Results) int {
		switch {
		case a.League == b.League:
			return cmp.Compare(b.Season, a.Season)
		case a.League == league:
			return -1
		case b.League == league:
			return 1
		}
		return cmp.Compare(b.League, a.League)
	})
	// A board that left its league and came back has the league's seasons as its own too.
	var once []data.Results
	for _, r := range past {
		twin := func(o data.Results) bool {
			return o.League != r.League && o.Ended.Equal(r.Ended) && o.Champion().Name == r.Champion().Name
		}
		if !slices.ContainsFunc(once, twin) {
			once = append(once, r)
		}
	}
	return once, errors.Join(storedErr, err)
}

// InFull returns one of PastSeasons with all its empires.
func (t *Tx) InFull(brief data.Results) (data.Results, error) {
	if brief.LeadersOnly {
		return brief, nil
	}
	full, _, err := t.DB.Results(brief.SeasonKey)
	return full, err
}

// ResultsOfFame returns what a hall of fame tells of its seasons.
func ResultsOfFame(league uint32, fame []data.Honour) (seasons []data.Results) {
	for _, h := range fame {
		if len(seasons) == 0 || seasons[len(seasons)-1].Season != h.Season {
			seasons = append(seasons, data.Results{SeasonKey: data.SeasonKey{League: league, Season: h.Season},
				Ended: h.Ended, Rules: h.Rules, LeadersOnly: true})
		}
		r := &seasons[len(seasons)-1]
		r.Empires = append(r.Empires, data.FinalEmpire{Rank: h.Rank, Name: h.Empire, BBS: h.BBS, Score: h.Score,
			Computer: h.Computer})
	}
	return seasons
}

// HallOfFame returns the leaders of each of PastSeasons.
func (t *Tx) HallOfFame() (fame []data.Honour, err error) {
	past, err := t.PastSeasons()
	for _, r := range past {
		fame = append(fame, r.Honours()...)
	}
	return fame, err
}

// KeepSeasons makes what PastSeasons returned the board's own, numbered afresh.
func (t *Tx) KeepSeasons(past []data.Results) error {
	var keys []data.SeasonKey
	for _, r := range slices.Backward(past) {
		keys = append(keys, r.SeasonKey)
		if r.LeadersOnly { // it may be in the charter alone
			if err := t.DB.PutResults(r); err != nil {
				return err
			}
		}
	}
	t.Game.League.Season, t.BulletinsStale = int64(len(keys))+1, true
	return t.DB.RenumberSeasons(keys)
}
