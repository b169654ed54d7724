package data

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"time"

	"galacticdynasty/gd/game"
)

const (
	setbackSetting = "setback"
	// markFile holds how many packets the game had written. It lies beside the
	// database, so that it stays put when the database goes back in time.
	markFile   = "gd.mark"
	markFormat = "%10d %19d %10d\n" // the game, the count, and a checksum against a torn write
)

// Setback is the last time that a league's board went back to an earlier state.
type Setback struct {
	At    time.Time    `json:"at"` // when it noticed
	Cause SetbackCause `json:"cause"`
	// Doubts are the boards that cannot replay what this one has forgotten.
	Doubts []Doubt `json:"doubts,omitempty"`
	// Replayed counts the dealings that were recovered. Ownerless ones were of an empire that
	// the board no longer has, and Unproven ones could not be told from a forgery.
	Replayed  int64 `json:"replayed,omitempty"`
	Ownerless int64 `json:"ownerless,omitempty"`
	Unproven  int64 `json:"unproven,omitempty"`
	// AskedAgain is the last day on which the boards still awaited were asked. It is only compared with today.
	AskedAgain game.Day `json:"asked_again,omitempty"`
}

// SetbackCause is how a board learnt of a setback.
type SetbackCause string

// The values are stored.
const (
	Restored   SetbackCause = "restored"    // by gd restore
	BehindMark SetbackCause = "behind mark" // the database is older than the mark beside it
	Reminded   SetbackCause = "reminded"    // another board handed back something of its own making
	Echoed     SetbackCause = "echoed"      // another board says so, without proof
)

// Doubt is a board with which dealings may have been doubled or lost.
type Doubt struct {
	Node   int            `json:"node"`
	Name   string         `json:"name"`
	Heard  time.Time      `json:"heard,omitzero"` // last, as far as this board remembers
	Fleets []DoubtedFleet `json:"fleets,omitempty"`
}

// DoubtedFleet was away in the earlier state, and may have been answered since.
type DoubtedFleet struct {
	Empire  string `json:"empire"`
	Purpose string `json:"purpose"`
	Target  string `json:"target"`
	Load    string `json:"load"`
}

// Setback loads it; At is zero if there has been none.
func (t *Tx) Setback() (Setback, error) { return setting[Setback](t, setbackSetting) }

// SaveSetback stores it.
func (t *Tx) SaveSetback(s Setback) error { return setSetting(t, setbackSetting, s) }

// Mark is how far a game has come.
type Mark struct {
	Game    uint32 // tells it from another that was kept in the same folder
	Packets int64  // ever queued
}

func (m Mark) checksum() uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, m.Game, m.Packets)) }

// Mark returns the database's own.
func (t *Tx) Mark(g *Game) (Mark, error) {
	packets, err := t.number("SELECT seq FROM sqlite_sequence WHERE name = 'outgoing'")
	return Mark{Game: crc32.ChecksumIEEE(fmt.Append(nil, g.Dice.Seed)), Packets: packets}, err
}

// CatchUpWith brings the database level with a mark.
func (t *Tx) CatchUpWith(m Mark) error { return t.skipIDs("outgoing", m.Packets) }

// ReadMark returns the mark in a data folder, or the zero mark if it has no sound one.
func ReadMark(dir string) (m Mark) {
	file, err := os.Open(filepath.Join(dir, markFile))
	if err != nil {
		return Mark{}
	}
	defer file.Close()
	line := make([]byte, 64)
	n, _ := file.Read(line)
	var sum uint32
	if _, err := fmt.Sscan(string(line[:n]), &m.Game, &m.Packets, &sum); err != nil || sum != m.checksum() {
		return Mark{}
	}
	return m
}

// WriteMark must follow the commit that the mark comes from. It does not sync: a mark
// that lags only leaves the noticing to other boards.
func (s *Store) WriteMark(m Mark) error {
	file, err := os.OpenFile(filepath.Join(s.dir, markFile), os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, markFormat, m.Game, m.Packets, m.checksum())
	return errors.Join(err, file.Close())
}
