package data

import (
	"database/sql"
	"errors"
	"time"

	"galacticdynasty/gd/game"
)

const finalSetting = "final"

// Closing is how far the board has come with the season's nights.
type Closing struct {
	// FinalApplied is what Applied was as the standings were frozen.
	FinalApplied int64    `json:"final_applied,omitempty"`
	Day          game.Day `json:"day,omitempty"`     // the date that the last close began
	Night        int64    `json:"night,omitempty"`   // the last that has closed here
	Applied      int64    `json:"applied,omitempty"` // the last whose outcome is in the game
	// Era tells this board's sheets from those that its node gave before the nights were last forgotten.
	Era int64 `json:"era,omitempty"`
	// Gapped says that the board has gone without nights that the referee keeps no more.
	Gapped bool `json:"gapped,omitempty"`
	// Final is the day after the season, once the standings have been frozen as it began.
	Final game.Day `json:"final,omitempty"`
	// Unsent says that the report of the last close has yet to be written, and Closed is when that was.
	Unsent bool      `json:"unsent,omitempty"`
	Closed time.Time `json:"closed,omitzero"`
	// Late says that the board did not run until well after a close that is unanswered.
	Late bool `json:"late,omitempty"`
	// Since is the oldest close that no result has answered.
	Since time.Time `json:"since,omitzero"`
	// Back is when the board last returned from an absence, or became the referee.
	Back time.Time `json:"back,omitzero"`
	// Referee is the key of the board that has our open sheets, and Former that of the referee before it.
	Referee Key `json:"referee,omitempty"`
	Former  Key `json:"former,omitempty"`
	// Asked is the date on which the board last asked for nights that it lacks.
	Asked game.Day `json:"asked,omitempty"`
	// Lag is how long our reports take, and Awaited whom the verdict waits for, as the referee last said.
	Lag     time.Duration `json:"lag,omitempty"`
	Awaited []int         `json:"awaited,omitempty"`
}

// Sheet is what a board froze at one night's close.
type Sheet struct {
	Night  int64  `cbor:"1,keyasint"`
	Share  int64  `cbor:"2,keyasint"` // of the seed
	Orders []byte `cbor:"3,keyasint,omitempty"`
}

// AddSheet stores a board's sheet, unless one of that night is known.
func (t *Tx) AddSheet(node int, s Sheet) error {
	return t.exec("INSERT OR IGNORE INTO night_sheets VALUES (?, ?, 0, ?, ?)", node, s.Night, s.Share, s.Orders)
}

// HasSheet reports whether a board's sheet of a night is known, open or taken.
func (t *Tx) HasSheet(node int, night int64) (bool, error) {
	n, err := t.number("SELECT 1 FROM night_sheets WHERE node = ? AND night = ?", node, night)
	return n > 0, err
}

// OpenSheets returns those of a board's that no night has taken, oldest first.
func (t *Tx) OpenSheets(node int) ([]Sheet, error) {
	return list(t, func(r *sql.Rows, s *Sheet) error { return r.Scan(&s.Night, &s.Share, &s.Orders) },
		"SELECT night, share, orders FROM night_sheets WHERE node = ? AND NOT taken ORDER BY night", node)
}

// TakeSheet records that a board's sheet has had its effect.
func (t *Tx) TakeSheet(node int, night int64) error {
	return t.exec("INSERT OR REPLACE INTO night_sheets VALUES (?, ?, 1, 0, NULL)", node, night)
}

// ReopenSheet is the reverse of TakeSheet.
func (t *Tx) ReopenSheet(node int, s Sheet) error {
	return t.exec("INSERT OR REPLACE INTO night_sheets VALUES (?, ?, 0, ?, ?)", node, s.Night, s.Share, s.Orders)
}

// DropOpenSheets deletes a board's open sheets of the nights that follow one.
func (t *Tx) DropOpenSheets(node int, after int64) error {
	return t.exec("DELETE FROM night_sheets WHERE node = ? AND NOT taken AND night > ?", node, after)
}

// ForgetNight deletes a night's record.
func (t *Tx) ForgetNight(night int64) error {
	return t.exec("DELETE FROM nights WHERE night = ?", night)
}

// NightRecord is a resolved night as it is stored and sent: packed, and signed by its referee.
type NightRecord struct {
	Packed    []byte `cbor:"1,keyasint"`
	Signature []byte `cbor:"2,keyasint,omitempty"`
}

// PutNight stores a night's record, and forgets the nights before the oldest to keep.
func (t *Tx) PutNight(night int64, r NightRecord, oldest int64) error {
	return errors.Join(t.exec("INSERT OR REPLACE INTO nights VALUES (?, ?, ?)", night, r.Packed, r.Signature),
		t.exec("DELETE FROM nights WHERE night < ?", oldest),
		t.exec("DELETE FROM night_sheets WHERE taken AND night < ?", oldest))
}

// NightsAfter returns the first records that follow a night, as many as fit in a number of bytes.
func (t *Tx) NightsAfter(night int64, bytes int) ([]NightRecord, error) {
	return list(t, func(r *sql.Rows, n *NightRecord) error { return r.Scan(&n.Packed, &n.Signature) },
		`SELECT record, signature FROM nights WHERE night IN (SELECT night FROM (
			SELECT night, sum(length(record) + coalesce(length(signature), 0)) OVER (ORDER BY night) AS bytes
			FROM nights WHERE night > ?) WHERE bytes <= ?) ORDER BY night`, night, bytes)
}

// OldestNight returns the first that is kept, or 0.
func (t *Tx) OldestNight() (int64, error) {
	return t.number("SELECT coalesce(min(night), 0) FROM nights")
}

// Attendance is what the referee knows of another board's reports.
type Attendance struct {
	// Lag is how long after a close they arrive, at worst of late; 0 until that has been measured.
	Lag time.Duration `json:"lag,omitempty"`
	// Missed counts the nights running in which the board was not heard, as of when Heard was its last sign of life.
	Missed int       `json:"missed,omitempty"`
	Heard  time.Time `json:"heard,omitzero"`

	Season SeasonAttendance `json:"season,omitzero"`
}

// SeasonAttendance is the part of an Attendance that lasts for one season.
type SeasonAttendance struct {
	// These are from the board's newest report.
	Serial  int64    `json:"serial,omitempty"`
	Day     game.Day `json:"day,omitempty"`
	Applied int64    `json:"applied,omitempty"`
	Final   game.Day `json:"final,omitempty"`
	// Settled is the last night that its stored standings take in.
	Settled int64 `json:"settled,omitempty"`
	// Ahead is the day on which it last gained time by having nights that the referee lacked.
	Ahead game.Day `json:"ahead,omitempty"`
	// Playing is the date of its last sign of life before the season's end.
	Playing time.Time `json:"playing,omitzero"`
}

// Attendance loads a board's; one never heard has the zero value.
func (t *Tx) Attendance(node int) (Attendance, error) {
	a, _, err := first(t, func(r *sql.Rows, a *Attendance) error { return r.Scan(document[Attendance]{a}) },
		"SELECT record FROM night_attendance WHERE node = ?", node)
	return a, unlessUnreadable(err) // its next report begins the record again
}

// SaveAttendance stores it.
func (t *Tx) SaveAttendance(node int, a Attendance) error {
	record, err := encode(a)
	if err != nil {
		return err
	}
	return t.exec("INSERT OR REPLACE INTO night_attendance VALUES (?, ?)", node, record)
}

// FinalStandings returns this board's, as they were frozen at the season's end.
func (t *Tx) FinalStandings() ([]game.Standing, error) {
	return setting[[]game.Standing](t, finalSetting)
}

// SaveFinalStandings stores them.
func (t *Tx) SaveFinalStandings(s []game.Standing) error { return setSetting(t, finalSetting, s) }

// ClearNights forgets the season's nights, but not how fast each board's mail is.
func (t *Tx) ClearNights() error {
	return errors.Join(t.exec("DELETE FROM settings WHERE name = ?", finalSetting),
		t.script(`DELETE FROM nights; DELETE FROM night_sheets;
			UPDATE night_attendance SET record = json_remove(record, '$.season') WHERE json_valid(record)`))
}

// SetBoardNeedsScores marks one board as needing all our scores.
func (t *Tx) SetBoardNeedsScores(node int) error {
	return t.exec("UPDATE boards SET needs_scores = 1 WHERE node = ?", node)
}
