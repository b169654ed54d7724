package data

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"
)

// HonoursPerSeason is how many of a season's empires enter the hall of fame.
const HonoursPerSeason = 10

// SeasonKey names a season.
type SeasonKey struct {
	League uint32 // the sealed league's number, or 0 for a season that the board ended for itself
	Season int64
}

// Results are the final tables of a season, best first.
type Results struct {
	SeasonKey
	Ended   time.Time
	Rules   string
	Empires []FinalEmpire
	Boards  []FinalBoard
	// LeadersOnly marks a season that version 1.0.0 ended, which kept no more than the hall of fame.
	LeadersOnly bool
	// Abandoned marks a season that was cut short in its first days. It has no tables, and is not kept.
	Abandoned bool
}

// FinalEmpire is an empire's row. The tags are its stored form and its form in packets.
type FinalEmpire struct {
	Rank     int    `json:"rank" cbor:"1,keyasint"`
	Name     string `json:"empire" cbor:"2,keyasint"`
	BBS      string `json:"bbs" cbor:"3,keyasint"`
	Node     int    `json:"node,omitempty" cbor:"4,keyasint,omitzero"`
	ID       int64  `json:"id,omitempty" cbor:"5,keyasint,omitzero"` // on its own board
	Score    int64  `json:"score" cbor:"6,keyasint"`
	Computer bool   `json:"computer,omitempty" cbor:"7,keyasint,omitzero"`
	// Untitled says that it could win no title. It then ranks below all that could.
	Untitled bool `json:"untitled,omitempty" cbor:"8,keyasint,omitzero"`
	// Protected and FirstEmpire are as in game.Standing. With them the season can be ranked again.
	Protected   bool  `json:"protected,omitempty" cbor:"12,keyasint,omitzero"`
	FirstEmpire int64 `json:"first_empire,omitempty" cbor:"13,keyasint,omitzero"`
	Edited      bool  `json:"edited,omitempty" cbor:"14,keyasint,omitzero"` // by its sysop, as far as the referee had heard
	// Disqualified rows come last, with Rank 0. Each board marks them itself, from the charter.
	Disqualified bool `json:"disqualified,omitempty" cbor:"-"`
}

// FinalBoard is a board's row, tagged as FinalEmpire is.
type FinalBoard struct {
	Rank     int    `json:"rank" cbor:"1,keyasint"`
	Name     string `json:"bbs" cbor:"2,keyasint"`
	Node     int    `json:"node" cbor:"3,keyasint"`
	Players  int    `json:"players" cbor:"4,keyasint"`
	Rating   int64  `json:"rating" cbor:"5,keyasint"`
	Untitled bool   `json:"untitled,omitempty" cbor:"6,keyasint,omitzero"`
	// Crowns is nil unless the season had the Frontier. Boards are then ranked by it.
	Crowns       *int64 `json:"crowns,omitempty" cbor:"7,keyasint,omitzero"`
	Disqualified bool   `json:"disqualified,omitempty" cbor:"-"`
}

// String gives the whole row, with the crowns and not their address, so that equal results print alike.
func (b FinalBoard) String() string {
	row := fmt.Sprintf("%d %s %d %d %d %t", b.Rank, b.Name, b.Node, b.Players, b.Rating, b.Untitled)
	if b.Crowns != nil {
		row += fmt.Sprint(" ", *b.Crowns)
	}
	return "{" + row + "}"
}

// Honour is a place in the hall of fame.
type Honour struct {
	Season   int64
	Rank     int
	Ended    time.Time
	Rules    string
	Empire   string
	BBS      string
	Score    int64
	Computer bool
}

// Asked is when a board asked for something, and under which version of the charter.
type Asked struct {
	Version int64 `json:"version"`
	At      int64 `json:"at"`
}

// Champion returns the winner, or the zero value if there is none.
func (r Results) Champion() FinalEmpire {
	if len(r.Empires) == 0 || r.Empires[0].Disqualified {
		return FinalEmpire{}
	}
	return r.Empires[0]
}

// Placed returns the empires that are not disqualified.
func (r Results) Placed() []FinalEmpire {
	if at := slices.IndexFunc(r.Empires, func(e FinalEmpire) bool { return e.Disqualified }); at >= 0 {
		return r.Empires[:at]
	}
	return r.Empires
}

func (r Results) leaders() []FinalEmpire {
	placed := r.Placed()
	return placed[:min(len(placed), HonoursPerSeason)]
}

// Honours returns the season's places in the hall of fame. The first is its champion's.
func (r Results) Honours() (honours []Honour) {
	for _, e := range r.leaders() {
		honours = append(honours, Honour{Season: r.Season, Rank: e.Rank, Ended: r.Ended, Rules: r.Rules,
			Empire: e.Name, BBS: e.BBS, Score: e.Score, Computer: e.Computer})
	}
	return honours
}

// PutResults stores a season's results, which outlive every reset.
func (t *Tx) PutResults(r Results) error {
	leaders, leadersErr := encode(r.leaders())
	boards, boardsErr := encode(r.Boards)
	empires, err := encode(r.Empires)
	if err := errors.Join(leadersErr, boardsErr, err); err != nil {
		return err
	}
	return t.exec("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", r.League, r.Season, r.Ended.Unix(),
		r.Rules, leaders, boards, sql.NullString{String: empires, Valid: !r.LeadersOnly})
}

func scanResults(rows *sql.Rows, r *Results) error {
	return rows.Scan(&r.League, &r.Season, unixTime{&r.Ended}, &r.Rules, &r.LeadersOnly,
		document[[]FinalBoard]{&r.Boards}, document[[]FinalEmpire]{&r.Empires})
}

// ResultsInBrief returns every stored season, with its leaders in place of all its empires.
func (t *Tx) ResultsInBrief() ([]Results, error) {
	return listReadable(t, scanResults, "SELECT league, season, ended, rules, empires IS NULL, boards, leaders FROM results")
}

// Results returns all that can be read of a season.
func (t *Tx) Results(key SeasonKey) (r Results, found bool, err error) {
	const where = " FROM results WHERE league = ? AND season = ?"
	r, found, err = first(t, scanResults, "SELECT league, season, ended, rules, empires IS NULL, boards, coalesce(empires, leaders)"+where,
		key.League, key.Season)
	if errors.Is(err, errUnreadable) {
		r, found, err = first(t, scanResults, "SELECT league, season, ended, rules, true, boards, leaders"+where, key.League, key.Season)
	}
	return r, found, unlessUnreadable(err)
}

// damagedResults returns the seasons of which some table cannot be read, with only their keys and dates.
func (t *Tx) damagedResults() (damaged []Results, err error) {
	_, err = list(t, func(rows *sql.Rows, r *Results) error {
		err := rows.Scan(&r.League, &r.Season, unixTime{&r.Ended}, document[[]FinalBoard]{new([]FinalBoard)},
			document[[]FinalEmpire]{new([]FinalEmpire)}, document[[]FinalEmpire]{new([]FinalEmpire)})
		if errors.Is(err, errUnreadable) {
			damaged = append(damaged, *r)
		}
		return unlessUnreadable(err)
	}, "SELECT league, season, ended, boards, leaders, coalesce(empires, '[]') FROM results")
	return damaged, err
}

// DeleteResults forgets a season.
func (t *Tx) DeleteResults(key SeasonKey) error {
	return t.exec("DELETE FROM results WHERE league = ? AND season = ?", key.League, key.Season)
}

// RenumberSeasons makes these seasons the board's own, from 1 in the order given, and forgets all others.
// A placing in one of those others stays until it is told, under a number that no season has.
func (t *Tx) RenumberSeasons(keys []SeasonKey) error {
	const moved = -1 // no league has this number
	var err error
	for _, table := range []string{"results", "placings", "endings"} {
		for i, key := range keys {
			err = errors.Join(err, t.exec("UPDATE "+table+" SET league = ?, season = ? WHERE league = ? AND season = ?",
				moved, i+1, key.League, key.Season))
		}
	}
	return errors.Join(err,
		t.exec("DELETE FROM results WHERE league != ?", moved),
		t.exec("DELETE FROM endings WHERE league != ?", moved),
		t.exec("UPDATE placings SET league = 0, season = -id WHERE league != ?", moved),
		t.script("UPDATE results SET league = 0; UPDATE placings SET league = 0; UPDATE endings SET league = 0"))
}

// Placing is how a player did in a season.
type Placing struct {
	SeasonKey
	ID       int64
	PlayerID int64
	Empire   FinalEmpire // zero for a player who had none at the end
	Field    int         // how many empires were ranked
}

// AddPlacings records the place of each player's empire, and that the other players had none.
// Only the first record of a season counts.
func (t *Tx) AddPlacings(key SeasonKey, ours []FinalEmpire, field int) error {
	err := t.exec("DELETE FROM placings WHERE empire_id = 0 AND NOT (league = ? AND season = ?)", key.League, key.Season)
	const insert = "INSERT OR IGNORE INTO placings (player_id, league, season, node, empire_id, empire, score, rank, field) "
	for _, e := range ours {
		err = errors.Join(err, t.exec(insert+"SELECT player_id, ?, ?, ?, id, name, ?, ?, ? FROM empires WHERE id = ? AND player_id",
			key.League, key.Season, e.Node, e.Score, e.Rank, field, e.ID))
	}
	return errors.Join(err, t.exec(insert+"SELECT id, ?, ?, 0, 0, '', 0, 0, ? FROM players", key.League, key.Season, field))
}

func (t *Tx) placings(where string, playerID int64) ([]Placing, error) {
	return list(t, func(r *sql.Rows, p *Placing) error {
		e := &p.Empire
		return r.Scan(&p.ID, &p.PlayerID, &p.League, &p.Season, &e.Node, &e.ID, &e.Name, &e.Score, &e.Rank, &p.Field)
	}, `SELECT id, player_id, league, season, node, empire_id, empire, score, rank, field FROM placings
		WHERE player_id = ? AND `+where+" ORDER BY id", playerID)
}

// Placings returns the seasons that a player ended with an empire, oldest first.
func (t *Tx) Placings(playerID int64) ([]Placing, error) {
	return t.placings("empire_id != 0", playerID)
}

// UntoldPlacings returns the seasons of whose end a player has not been told, oldest first.
func (t *Tx) UntoldPlacings(playerID int64) ([]Placing, error) {
	return t.placings("NOT told", playerID)
}

// MarkPlacingTold records that its player has seen a placing.
func (t *Tx) MarkPlacingTold(id int64) error {
	return t.exec("UPDATE placings SET told = 1 WHERE id = ?", id)
}

// MarkPlacingUntold has a placing shown to its player again.
func (t *Tx) MarkPlacingUntold(id int64) error {
	return t.exec("UPDATE placings SET told = 0 WHERE id = ?", id)
}
