package data

import (
	"cmp"
	"database/sql"
	"encoding/hex"
	"errors"
	"strconv"
	"strings"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func scanStanding(r *sql.Rows, s *game.Standing) error {
	return r.Scan(&s.ID, &s.Name, &s.Score, &s.Protected, &s.Computer, &s.FirstEmpire)
}

// Standings returns the public state of this board's empires.
func (t *Tx) Standings() ([]game.Standing, error) {
	return list(t, scanStanding, "SELECT id, name, score, protected, computer, first_empire FROM empires ORDER BY id")
}

// UnsentStandings returns those that the league has not heard as they are.
func (t *Tx) UnsentStandings() ([]game.Standing, error) {
	return list(t, scanStanding, `SELECT e.id, e.name, e.score, e.protected, e.computer, e.first_empire
		FROM empires e LEFT JOIN told_scores t ON t.empire_id = e.id
		WHERE t.name IS NOT e.name OR t.score != e.score OR t.protected != e.protected ORDER BY e.id`)
}

// UnsentEndings returns the empires that the league knows, but which have gone
// or changed their name.
func (t *Tx) UnsentEndings() ([]game.Ref, error) {
	return list(t, func(r *sql.Rows, ref *game.Ref) error { return r.Scan(&ref.ID, &ref.Name) },
		`SELECT t.empire_id, t.name FROM told_scores t LEFT JOIN empires e ON e.id = t.empire_id
		WHERE e.name IS NOT t.name ORDER BY t.empire_id`)
}

// MarkStandingsSent records that the league has heard every standing as it is.
func (t *Tx) MarkStandingsSent() error {
	return t.script("DELETE FROM told_scores; INSERT INTO told_scores SELECT id, name, score, protected FROM empires")
}

// ClearLeagueScores forgets what the league has told and been told.
func (t *Tx) ClearLeagueScores() error {
	return errors.Join(t.FollowMutedNames(), t.script("DELETE FROM told_scores; DELETE FROM remote_scores"))
}

// scoreKey identifies an empire on its board: by id where the format has one.
func scoreKey(ref game.Ref) string {
	if ref.ID != 0 {
		return "\n" + strconv.FormatInt(ref.ID, 10) // no name holds a newline
	}
	return text.Fold(cmp.Or(ref.Raw, ref.Name))
}

// PutRemoteStanding stores another board's empire, unless what is stored is newer.
// A stored date beyond the horizon gives way to any within it.
func (t *Tx) PutRemoteStanding(s game.Standing, created, horizon time.Time) error {
	return t.exec(`INSERT INTO remote_scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0)
		ON CONFLICT DO UPDATE SET name = ?4, raw = ?5, score = ?6, protected = ?7, computer = ?8, created = ?9
		WHERE created <= ?9 OR ?9 <= ?10 AND created > ?10`,
		s.Node, scoreKey(s.Ref), s.ID, s.Name, s.Raw, s.Score, s.Protected, s.Computer, created.Unix(), horizon.Unix())
}

// DeleteRemoteStanding forgets another board's empire.
func (t *Tx) DeleteRemoteStanding(ref game.Ref) error {
	return t.exec("DELETE FROM remote_scores WHERE node = ? AND key = ?", ref.Node, scoreKey(ref))
}

// RemoteStanding is the last that was heard of another board's empire.
type RemoteStanding struct {
	game.Standing
	Created time.Time
}

const (
	fromRemote   = " FROM remote_scores WHERE node IN (SELECT node FROM boards WHERE NOT removed) "
	selectRemote = "SELECT node, empire_id, name, raw, score, protected, computer, created, first_empire" + fromRemote
)

func scanRemote(r *sql.Rows, s *RemoteStanding) error {
	return r.Scan(&s.Node, &s.ID, &s.Name, &s.Raw, &s.Score, &s.Protected, &s.Computer, unixTime{&s.Created}, &s.FirstEmpire)
}

// RemoteStandings returns the empires of every other board in the league.
// SQLite packs them into one text, a line each: fetching ten thousand rows
// column by column takes several times as long.
func (t *Tx) RemoteStandings() ([]RemoteStanding, error) {
	packed, _, err := first(t, func(r *sql.Rows, text *string) error { return r.Scan(text) },
		`SELECT coalesce(group_concat(format('%d %d %d %d %d %d %d %s %s', node, empire_id, score, protected, computer,
		created, first_empire, hex(raw), replace(name, char(10), ' ')), char(10)), '')`+fromRemote)
	standings := make([]RemoteStanding, 0, strings.Count(packed, "\n")+1)
	for line := range strings.Lines(packed) {
		var n [7]int64
		var field string
		for i := range n {
			field, line, _ = strings.Cut(line, " ")
			n[i], _ = strconv.ParseInt(field, 10, 64) // written by %d
		}
		field, line, _ = strings.Cut(line, " ")
		raw, _ := hex.DecodeString(field)
		ref := game.Ref{Node: int(n[0]), ID: n[1], Name: strings.TrimSuffix(line, "\n"), Raw: string(raw)}
		standings = append(standings, RemoteStanding{
			Standing: game.Standing{Ref: ref, Score: n[2], Protected: n[3] != 0, Computer: n[4] != 0, FirstEmpire: n[6]},
			Created:  time.Unix(n[5], 0)})
	}
	return standings, err
}

// RemoteLeaders returns the best of them, best first.
func (t *Tx) RemoteLeaders(limit int) ([]RemoteStanding, error) {
	return list(t, scanRemote, selectRemote+"ORDER BY score DESC, name, node LIMIT ?", limit)
}

// RemoteStanding returns one of them.
func (t *Tx) RemoteStanding(ref game.Ref) (s RemoteStanding, found bool, err error) {
	return first(t, scanRemote, selectRemote+"AND node = ? AND key = ?", ref.Node, scoreKey(ref))
}

// ReplaceRemoteStanding stores another board's empire, whatever was stored.
func (t *Tx) ReplaceRemoteStanding(s game.Standing, created time.Time) error {
	return t.exec("INSERT OR REPLACE INTO remote_scores VALUES (?, ?, ?, ?, '', ?, ?, ?, ?, ?)",
		s.Node, scoreKey(s.Ref), s.ID, s.Name, s.Score, s.Protected, s.Computer, created.Unix(), s.FirstEmpire)
}

// ReplaceRemoteStandings stores all of another board's empires, and forgets any others of its.
func (t *Tx) ReplaceRemoteStandings(node int, standings []game.Standing, created time.Time) error {
	err := t.exec("DELETE FROM remote_scores WHERE node = ?", node)
	for i := 0; i < len(standings) && err == nil; i++ {
		err = t.ReplaceRemoteStanding(standings[i], created)
	}
	return err
}

// RemoteEmpireIDs lists the empires that are known of one board.
func (t *Tx) RemoteEmpireIDs(node int) ([]int64, error) {
	return list(t, func(r *sql.Rows, id *int64) error { return r.Scan(id) }, "SELECT empire_id FROM remote_scores WHERE node = ?",
		node)
}
