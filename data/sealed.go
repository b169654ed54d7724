package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/ibbs/sealed"
)

const (
	membershipSetting = "sealed"
	charterSetting    = "charter"
)

// Membership is this board's place in a sealed league. Node is 0 outside one.
type Membership struct {
	League uint32 `json:"league"`
	Node   int    `json:"node"`
	// Key is this board's; its private half is in a file. Coordinator is trusted
	// because the sysop typed it in, or a trusted key vouched for it.
	Key         Key `json:"key"`
	Coordinator Key `json:"coordinator"`
	// Successor is the coordinator's node, unless that is 1.
	Successor int `json:"successor,omitempty"`
	// Upheld is kept by a coordinator.
	Upheld Upheld `json:"upheld,omitzero"`
	// Season and Version are the stored charter's; 0 before the first.
	Season  uint32 `json:"season"`
	Version int64  `json:"version"`
	Serial  int64  `json:"serial"` // of the last packet
	// When our standings last changed, and were last sent to every board.
	Changed   int64   `json:"changed,omitempty"`
	Refreshed int64   `json:"refreshed,omitempty"`
	Request   Request `json:"request,omitzero"`
	// ResultsAsked is when the board last asked for the results of past seasons.
	ResultsAsked Asked `json:"results_asked,omitzero"`
	// Hub is the address that the invitation gave, until the coordinator gives another.
	Hub string `json:"hub,omitempty"`
	// Joined is the secret of the last invitation typed in, so that it is not used twice.
	Joined []byte `json:"joined,omitempty"`
	// StampSecret comes from the board's first key, and outlives it.
	StampSecret []byte `json:"stamp_secret,omitempty"`
}

// Upheld is the version below which a member holds every deputy's warrant void, and when one last showed that.
type Upheld struct {
	Version int64 `json:"version"`
	At      int64 `json:"at"` // Unix seconds
}

// Key is a public key as it is stored: bytes, which JSON keeps short.
type Key []byte

// Public returns the key, or the zero key, which verifies nothing.
func (k Key) Public() (key sealed.PublicKey) {
	copy(key[:], k)
	return key
}

// KeyOf is the reverse of Public.
func KeyOf(key sealed.PublicKey) Key { return key[:] }

// Request is a request to join that has not been granted.
type Request struct {
	Secret  sealed.Secret `json:"secret"`
	Asked   int64         `json:"asked"` // last, in Unix seconds
	Times   int           `json:"times"`
	Refusal string        `json:"refusal,omitempty"`
	// Afresh says that the game in progress cannot continue in the league.
	Afresh bool `json:"afresh,omitempty"`
}

// Membership loads it.
func (t *Tx) Membership() (Membership, error) { return setting[Membership](t, membershipSetting) }

// SaveMembership stores it.
func (t *Tx) SaveMembership(m Membership) error { return setSetting(t, membershipSetting, m) }

// Charter returns the signed charter, or nil.
func (t *Tx) Charter() ([]byte, error) { return setting[[]byte](t, charterSetting) }

// SaveCharter stores a signed charter that has been verified.
func (t *Tx) SaveCharter(signed []byte) error { return setSetting(t, charterSetting, signed) }

// ForgetSealedLeague deletes everything about a sealed league.
func (t *Tx) ForgetSealedLeague() error {
	if err := t.exec("DELETE FROM settings WHERE name IN (?, ?, ?)", membershipSetting, charterSetting,
		setbackSetting); err != nil {
		return err
	}
	if err := t.script("DELETE FROM sealed_invitations; DELETE FROM sealed_peers"); err != nil {
		return err
	}
	return t.ClearTraffic()
}

// Invitation is the coordinator's record of one.
type Invitation struct {
	ID      int64         `json:"-"`
	Node    int           `json:"node"`
	Name    string        `json:"name"`
	Secret  sealed.Secret `json:"secret"`
	Expires time.Time     `json:"expires"`
	// Withdrawn is the reason to give whoever presents it.
	Withdrawn string `json:"withdrawn,omitempty"`
	// Applicant is the key that presented it: the admitted one, else the latest.
	Applicant Key  `json:"applicant,omitempty"`
	Admitted  bool `json:"admitted,omitempty"`
}

// Invitations returns all that were ever made, oldest first.
func (t *Tx) Invitations() ([]Invitation, error) {
	return listReadable(t, func(r *sql.Rows, i *Invitation) error { return r.Scan(&i.ID, document[Invitation]{i}) },
		"SELECT id, record FROM sealed_invitations ORDER BY id")
}

// PutInvitation stores one; an ID of 0 adds it.
func (t *Tx) PutInvitation(i Invitation) error {
	record, err := encode(i)
	if err != nil {
		return err
	}
	return t.exec("INSERT OR REPLACE INTO sealed_invitations VALUES (nullif(?, 0), ?)", i.ID, record)
}
