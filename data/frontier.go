package data

import (
	"database/sql"
	"encoding/json"
	"errors"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// FrontierBrief is the little of the map that transactions need without decoding it.
type FrontierBrief struct {
	Boons  []game.Boon   `json:"boons,omitempty"`  // what a league's board gives each new empire
	Crowns map[int]int64 `json:"crowns,omitempty"` // of a league's boards, by node
}

// FrontierNight is a night's report, with the map's public face after it.
type FrontierNight struct {
	frontier.Report
	// Holders and Besiegers have an entry for each system, in order of id.
	Holders   []frontier.SideID   `json:"holders"`
	Besiegers []frontier.SideID   `json:"besiegers"`
	Sides     []frontier.Standing `json:"sides"` // best first
}

// decodeMap reports whether a record is one that the rules can work on.
func decodeMap(record []byte, m *frontier.State) bool {
	return json.Unmarshal(record, m) == nil && m.Sound()
}

// FrontierMap returns the latest readable map that is no later than a night, or nil.
func (t *Tx) FrontierMap(night int64) (*frontier.State, error) {
	for {
		var record []byte
		at, found, err := first(t, func(r *sql.Rows, n *int64) error { return r.Scan(n, &record) },
			"SELECT night, map FROM frontier_maps WHERE night <= ? ORDER BY night DESC LIMIT 1", night)
		if !found {
			return nil, err
		}
		if m := new(frontier.State); decodeMap(record, m) && m.Night == at {
			return m, nil
		}
		night = at - 1
	}
}

// PutFrontierNight stores a night's map and report, and keeps only the newest of each.
func (t *Tx) PutFrontierNight(m *frontier.State, night FrontierNight, maps, reports int) error {
	state, stateErr := encode(m)
	report, err := encode(night)
	if err = errors.Join(stateErr, err); err != nil {
		return err
	}
	return errors.Join(t.exec("INSERT OR REPLACE INTO frontier_maps VALUES (?, ?)", m.Night, state),
		t.exec("INSERT OR REPLACE INTO frontier_reports VALUES (?, ?)", m.Night, report),
		t.exec("DELETE FROM frontier_maps WHERE night NOT IN (SELECT night FROM frontier_maps ORDER BY night DESC LIMIT ?)", maps),
		t.exec("DELETE FROM frontier_reports WHERE night NOT IN (SELECT night FROM frontier_reports ORDER BY night DESC LIMIT ?)", reports),
		t.StirFrontier())
}

// ForgetFrontierAfter takes back the nights that follow one.
func (t *Tx) ForgetFrontierAfter(night int64) error {
	return errors.Join(t.exec("DELETE FROM frontier_maps WHERE night > ?", night),
		t.exec("DELETE FROM frontier_reports WHERE night > ?", night),
		t.exec("UPDATE frontier_rulers SET seen = min(seen, ?)", night), t.StirFrontier())
}

// FrontierNights returns the newest of the nights that follow one, oldest first. One that cannot be read is left out.
func (t *Tx) FrontierNights(after int64, most int) (nights []FrontierNight, err error) {
	records, err := list(t, func(r *sql.Rows, record *[]byte) error { return r.Scan(record) },
		"SELECT report FROM (SELECT * FROM frontier_reports WHERE night > ? ORDER BY night DESC LIMIT ?) ORDER BY night", after, most)
	for _, record := range records {
		var night FrontierNight
		if json.Unmarshal(record, &night) == nil {
			nights = append(nights, night)
		}
	}
	return nights, err
}

// NightsSeen returns the last night that an empire's ruler has been shown, and how many have followed it.
// A newcomer has only the latest to see.
func (t *Tx) NightsSeen(empireID int64) (seen, unseen int64, err error) {
	row, _, err := first(t, func(r *sql.Rows, n *[2]int64) error { return r.Scan(&n[0], &n[1]) },
		`SELECT seen, (SELECT count(*) FROM frontier_reports WHERE night > seen) FROM (SELECT coalesce(
			(SELECT seen FROM frontier_rulers WHERE empire_id = ?), (SELECT max(night) - 1 FROM frontier_reports), 0) AS seen)`, empireID)
	return row[0], row[1], err
}

// MarkNightsSeen records that a ruler has been shown the nights up to one. With 0 it only starts the count.
func (t *Tx) MarkNightsSeen(empireID, night int64) error {
	seen, _, err := t.NightsSeen(empireID)
	return errors.Join(err, t.exec(`INSERT INTO frontier_rulers (empire_id, seen) VALUES (?, ?)
		ON CONFLICT DO UPDATE SET seen = excluded.seen`, empireID, max(seen, night)))
}

func (t *Tx) ids(query string) ([]int64, error) {
	return list(t, func(r *sql.Rows, id *int64) error { return r.Scan(id) }, query)
}

// EmpiresOnFront returns the ids of the empires that had a part in the Frontier when last saved.
func (t *Tx) EmpiresOnFront() ([]int64, error) {
	return t.ids("SELECT id FROM empires WHERE on_front ORDER BY id")
}

// ComputerEmpires returns the ids of those that no caller rules, best first.
func (t *Tx) ComputerEmpires() ([]int64, error) {
	return t.ids("SELECT id FROM empires WHERE player_id IS NULL AND computer ORDER BY score DESC, id")
}

// HasEmpire reports whether an empire is stored, be it readable or not.
func (t *Tx) HasEmpire(id int64) (bool, error) {
	count, err := t.number("SELECT count(*) FROM empires WHERE id = ?", id)
	return count > 0, err
}

// StirFrontier changes every caller's Stamp.
func (t *Tx) StirFrontier() error { return t.exec("UPDATE frontier_stamp SET revision = revision + 1") }

// ClearFrontier forgets the map, its nights and the war room.
func (t *Tx) ClearFrontier() error {
	return errors.Join(t.StirFrontier(), t.script(`DELETE FROM frontier_maps; DELETE FROM frontier_reports;
		DELETE FROM frontier_rulers; DELETE FROM frontier_pins; DELETE FROM frontier_posts`))
}
