package data

import (
	"database/sql"
	"errors"
	"time"

	"galacticdynasty/gd/game/text"
)

// Account is a name and password that lead to a player.
type Account struct {
	Name     string
	Password string // its hash; empty after a reset
	Created  time.Time
	Player   Player // its ID is 0 when there is no such account
	Empire   string // empty if the player has none
	Keys     int
}

func (t *Tx) accounts(where string, args ...any) ([]Account, error) {
	return list(t, func(r *sql.Rows, a *Account) error {
		err := r.Scan(&a.Name, &a.Password, unixTime{&a.Created}, &a.Player.ID, &a.Empire, &a.Keys, document[Player]{&a.Player})
		if errors.Is(err, errUnreadable) {
			a.Player = Player{ID: a.Player.ID, Alias: a.Name, Damaged: true}
		}
		return unlessUnreadable(err)
	}, `SELECT a.name, password, created, p.id, coalesce(e.name, ''),
			(SELECT count(*) FROM account_keys WHERE player_id = p.id), record
		FROM accounts a JOIN players p ON p.id = a.player_id LEFT JOIN empires e ON e.player_id = p.id `+where, args...)
}

func firstAccount(found []Account, err error) (Account, error) {
	if len(found) == 0 {
		return Account{}, err
	}
	return found[0], err
}

// Accounts returns every account, in order of name.
func (t *Tx) Accounts() ([]Account, error) { return t.accounts("ORDER BY a.name_key") }

// AccountNamed returns the account with a name, in any letter case.
func (t *Tx) AccountNamed(name string) (Account, error) {
	return firstAccount(t.accounts("WHERE a.name_key = ?", text.Fold(name)))
}

// AccountOf returns a player's account.
func (t *Tx) AccountOf(playerID int64) (Account, error) {
	return firstAccount(t.accounts("WHERE a.player_id = ?", playerID))
}

// AccountWithKey returns the account that a public key signs in to.
func (t *Tx) AccountWithKey(fingerprint string) (Account, error) {
	return firstAccount(t.accounts("WHERE a.player_id = (SELECT player_id FROM account_keys WHERE fingerprint = ?)", fingerprint))
}

// SaveAccount stores a new account, or an old one's new password. Its public keys and browsers are forgotten.
func (t *Tx) SaveAccount(a Account) error {
	if err := t.exec("DELETE FROM account_keys WHERE player_id = ?", a.Player.ID); err != nil {
		return err
	}
	if err := t.exec("DELETE FROM account_browsers WHERE player_id = ?", a.Player.ID); err != nil {
		return err
	}
	return t.exec(`INSERT INTO accounts (player_id, name, name_key, password, created) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (player_id) DO UPDATE SET password = excluded.password`,
		a.Player.ID, a.Name, text.Fold(a.Name), a.Password, a.Created.Unix())
}

// AddAccountKey lets a public key sign in to an account, which keeps only so many of the newest.
func (t *Tx) AddAccountKey(playerID int64, fingerprint string, keep int) error {
	if err := t.exec("INSERT OR REPLACE INTO account_keys VALUES (?, ?)", fingerprint, playerID); err != nil {
		return err
	}
	return t.exec(`DELETE FROM account_keys WHERE rowid IN
		(SELECT rowid FROM account_keys WHERE player_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`, playerID, keep)
}

// AddBrowser signs a browser in to an account, which keeps only so many of the newest.
func (t *Tx) AddBrowser(playerID int64, digest string, expires time.Time, keep int) error {
	if err := t.exec("INSERT OR REPLACE INTO account_browsers VALUES (?, ?, ?)", digest, playerID, expires.Unix()); err != nil {
		return err
	}
	return t.exec(`DELETE FROM account_browsers WHERE rowid IN
		(SELECT rowid FROM account_browsers WHERE player_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`, playerID, keep)
}

// AccountWithBrowser returns the account that a browser is still signed in to.
func (t *Tx) AccountWithBrowser(digest string, now time.Time) (Account, error) {
	return firstAccount(t.accounts("WHERE a.player_id = (SELECT player_id FROM account_browsers WHERE digest = ? AND expires > ?)",
		digest, now.Unix()))
}

// DeleteBrowser signs a browser out.
func (t *Tx) DeleteBrowser(digest string) error {
	return t.exec("DELETE FROM account_browsers WHERE digest = ?", digest)
}

// AddCode stores a one-time code in place of the player's last, or an invitation if playerID is 0.
// It clears those that have expired.
func (t *Tx) AddCode(digest string, playerID int64, now, expires time.Time) error {
	if err := t.exec("DELETE FROM account_codes WHERE expires <= ?", now.Unix()); err != nil {
		return err
	}
	return t.exec("INSERT OR REPLACE INTO account_codes VALUES (?, nullif(?, 0), ?)", digest, playerID, expires.Unix())
}

// Code returns the player of a code that is still good, or 0 for an invitation.
func (t *Tx) Code(digest string, now time.Time) (playerID int64, found bool, err error) {
	return first(t, func(r *sql.Rows, id *int64) error { return r.Scan(id) },
		"SELECT coalesce(player_id, 0) FROM account_codes WHERE digest = ? AND expires > ?", digest, now.Unix())
}

// DeleteCode uses a code up.
func (t *Tx) DeleteCode(digest string) error {
	return t.exec("DELETE FROM account_codes WHERE digest = ?", digest)
}

// Access is what decides whether a caller who was let in may stay.
type Access struct {
	Banned                   bool // as in Player
	Passwords                int
	GuestKnown, BrowserKnown bool
}

// AccessOf looks up a player, and the digests of a guest's secret and a browser's token. It is asked
// for every caller of a server, so it does not decode the player's record.
func (t *Tx) AccessOf(playerID int64, guest, browser string) (access Access, found bool, err error) {
	return first(t, func(r *sql.Rows, a *Access) error {
		return r.Scan(&a.Banned, &a.Passwords, &a.GuestKnown, &a.BrowserKnown)
	}, `SELECT record->>'banned' IS 1, CAST(coalesce(record->>'passwords', 0) AS INTEGER),
			EXISTS (SELECT 1 FROM guests WHERE digest = ?2), EXISTS (SELECT 1 FROM account_browsers WHERE digest = ?3)
		FROM players WHERE id = ?1 AND json_valid(record)`, playerID, guest, browser)
}
