package data

import (
	"database/sql"
	"slices"
	"time"

	"galacticdynasty/gd/game"
)

// OwnNode stands for this board in the audit's records, as it does in a game.Ref.
const OwnNode = 0

// MaxListed bounds each of a Disclosure's lists of edits, restores and scripts.
const MaxListed = 16

// Oversight is what the season's audit needs of the charter.
type Oversight struct {
	NoScripts bool `json:"no_scripts,omitempty" cbor:"1,keyasint,omitzero"`
	// MostTurnsPerDay is the highest that the setting has been. Whole says that this covers the season from its
	// first day, which it does not if version 1.0.0 began the season.
	MostTurnsPerDay int64 `json:"most_turns_per_day,omitempty" cbor:"2,keyasint,omitzero"`
	Whole           bool  `json:"whole,omitempty" cbor:"3,keyasint,omitzero"`
	GapDays         int64 `json:"gap_days,omitempty" cbor:"-"` // the charter has it in its calendar
}

// Disclosure is what a board of a sealed league says of its own season. It travels with its scores.
type Disclosure struct {
	Version     string `json:"version,omitempty" cbor:"1,keyasint,omitzero"`
	TurnsPerDay int64  `json:"turns_per_day,omitempty" cbor:"2,keyasint,omitzero"` // the most that it knows of
	// MostTurns is the most that one of its callers' empires has played, and Busiest that empire's name.
	MostTurns int64  `json:"most_turns,omitempty" cbor:"3,keyasint,omitzero"`
	Busiest   string `json:"busiest,omitempty" cbor:"4,keyasint,omitzero"`

	EditCount int64   `json:"edit_count,omitempty" cbor:"5,keyasint,omitzero"`
	Edits     []Edit  `json:"edits,omitempty" cbor:"6,keyasint,omitempty"`    // the latest, oldest first
	Marked    []int64 `json:"marked,omitempty" cbor:"7,keyasint,omitempty"`   // ids of empires, ascending
	Restores  []int64 `json:"restores,omitempty" cbor:"8,keyasint,omitempty"` // Unix milliseconds, ascending

	// Script is the hash of the events.lua that it has now, and ScriptOff says that it knows that to be forbidden.
	Script    string `json:"script,omitempty" cbor:"9,keyasint,omitzero"`
	ScriptOff bool   `json:"script_off,omitempty" cbor:"10,keyasint,omitzero"`
	// Ran has the hashes of the scripts that have run, oldest first, and ScriptTurns counts their turns.
	Ran         []string `json:"ran,omitempty" cbor:"11,keyasint,omitempty"`
	ScriptTurns int64    `json:"script_turns,omitempty" cbor:"12,keyasint,omitzero"`
}

// Edit is a sysop's change to an empire.
type Edit struct {
	At     int64    `json:"at" cbor:"1,keyasint"` // Unix milliseconds; no two of a board's are the same
	Kind   EditKind `json:"kind" cbor:"2,keyasint"`
	Empire int64    `json:"empire" cbor:"3,keyasint"`
	Name   string   `json:"name" cbor:"4,keyasint"`
	Detail string   `json:"detail,omitempty" cbor:"5,keyasint,omitzero"` // what changed, or the former name
}

// EditKind says what the sysop did. The values are stored, and travel in packets.
type EditKind int

// The kinds.
const (
	Changed EditKind = iota
	Renamed
	Dissolved
)

// Sightings is what this board has itself received from another that the rules cannot explain.
type Sightings struct {
	// Lead is the furthest that the other's clock has been ahead, and LeadAt when it last was.
	Lead     time.Duration `json:"lead,omitempty"`
	LeadAt   time.Time     `json:"lead_at,omitzero"`
	Excesses []Excess      `json:"excesses,omitempty"`
}

// Excess is an amount that was above the ceiling when it arrived.
type Excess struct {
	Kind    ExcessKind `json:"kind"`
	Empire  game.Ref   `json:"empire"`
	Amount  int64      `json:"amount"`            // in points of score
	Empires int64      `json:"empires,omitempty"` // that it came from, if more than one
	Dates   int64      `json:"dates"`             // of the season that had begun
	At      time.Time  `json:"at"`
	First   time.Time  `json:"first"` // when the empire was first seen with one of this kind
}

// ExcessKind says what was too large. The values are stored.
type ExcessKind string

// The kinds.
const (
	ExcessScore    ExcessKind = "score"
	ExcessArmada   ExcessKind = "armada"
	ExcessFrontier ExcessKind = "frontier"
)

// auditRecord reads one column. A record that cannot be read counts as absent, and so is written afresh.
func auditRecord[T any](t *Tx, column string, node int) (value T, found bool, err error) {
	record, _, err := first(t, func(r *sql.Rows, text *string) error { return r.Scan(text) },
		"SELECT coalesce("+column+", '') FROM audit WHERE node = ?", node)
	var read T
	if record != "" && (document[T]{&read}).Scan(record) == nil {
		value, found = read, true
	}
	return value, found, err
}

func saveAuditRecord[T any](t *Tx, column string, node int, value T) error {
	record, err := encode(value)
	if err != nil {
		return err
	}
	return t.exec("INSERT INTO audit (node, "+column+") VALUES (?1, ?2) ON CONFLICT DO UPDATE SET "+column+" = ?2 WHERE "+
		column+" IS NOT ?2", node, record)
}

// Disclosure returns all that a board has said of its season.
func (t *Tx) Disclosure(node int) (d Disclosure, found bool, err error) {
	return auditRecord[Disclosure](t, "disclosure", node)
}

// SaveDisclosure stores it.
func (t *Tx) SaveDisclosure(node int, d Disclosure) error {
	return saveAuditRecord(t, "disclosure", node, d)
}

// Sightings returns those of another board.
func (t *Tx) Sightings(node int) (Sightings, error) {
	s, _, err := auditRecord[Sightings](t, "sightings", node)
	return s, err
}

// SaveSightings stores them.
func (t *Tx) SaveSightings(node int, s Sightings) error {
	return saveAuditRecord(t, "sightings", node, s)
}

// NoteRestore adds to this board's disclosure that it has gone back to an earlier state.
func (t *Tx) NoteRestore(at time.Time) error {
	d, _, err := t.Disclosure(OwnNode)
	if err != nil {
		return err
	}
	d.Restores = append(d.Restores, at.UnixMilli())
	slices.Sort(d.Restores)
	d.Restores = d.Restores[max(len(d.Restores)-MaxListed, 0):]
	return t.SaveDisclosure(OwnNode, d)
}

// EditedEmpires returns those that a sysop has edited this season, on any board. The refs have no names.
func (t *Tx) EditedEmpires() (map[game.Ref]bool, error) {
	refs, err := list(t, func(r *sql.Rows, ref *game.Ref) error { return r.Scan(&ref.Node, &ref.ID) },
		`SELECT node, value FROM audit, json_each(iif(json_valid(disclosure), disclosure, '{}'), '$.marked') WHERE type = 'integer'`)
	edited := make(map[game.Ref]bool, len(refs))
	for _, ref := range refs {
		edited[ref] = true
	}
	return edited, err
}
