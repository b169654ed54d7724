package accounts

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
)

// How long a one-time code is good for: one from the door, and an invitation or a reset's.
const (
	DoorsCodeLife  = time.Hour
	SysopsCodeLife = 7 * 24 * time.Hour
)

// ErrBadCode refuses a one-time code.
const ErrBadCode = game.Refusal("That code is wrong, used or too old.")

// alphabet is Crockford's base 32, which has no two signs that look alike.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

func randomWord(length int) string {
	word := make([]byte, length)
	rand.Read(word)
	for i, b := range word {
		word[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(word)
}

// plainWord forgives a code or a secret its case, spacing and look-alikes.
func plainWord(word string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '-', ' ':
			return -1
		case 'O':
			return '0'
		case 'I', 'L':
			return '1'
		}
		return r
	}, strings.ToUpper(word))
}

// Reveals reports whether some words hold a secret, in any form that would be accepted.
func Reveals(words, secret string) bool { return strings.Contains(plainWord(words), plainWord(secret)) }

// digest is how a code or a secret is stored.
func digest(word string) string {
	sum := sha256.Sum256([]byte(plainWord(word)))
	return hex.EncodeToString(sum[:])
}

func (b Book) addCode(db *data.Tx, playerID int64, life time.Duration) (string, error) {
	code, now := randomWord(4)+"-"+randomWord(4)+"-"+randomWord(4), b.Now()
	return code, db.AddCode(digest(code), playerID, now, now.Add(life))
}

func (b Book) newCode(asker identity.Caller, playerID int64, life time.Duration) (code string, err error) {
	err = b.Store.Update(func(db *data.Tx) error {
		if err := stillSignedIn(db, asker); err != nil {
			return err
		}
		code, err = b.addCode(db, playerID, life)
		return err
	})
	return code, err
}

// Invite returns a code that lets one newcomer sign up.
func (b Book) Invite() (string, error) { return b.newCode(identity.Caller{}, 0, SysopsCodeLife) }

// CodeFor returns a code that gives a caller's player an account, or a new password. It replaces their last.
func (b Book) CodeFor(c identity.Caller, playerID int64) (string, error) {
	return b.newCode(c, playerID, DoorsCodeLife)
}

// OfCode returns the account that a code would give, without using it up. The Name is empty
// if the account is yet to be made, and for an invitation so is the Player.
func (b Book) OfCode(code string) (Account, error) {
	return data.Read(b.Store, func(db *data.Tx) (Account, error) { return b.accountOfCode(db, code) })
}

func (b Book) accountOfCode(db *data.Tx, code string) (Account, error) {
	playerID, found, err := db.Code(digest(code), b.Now())
	if err != nil {
		return Account{}, err
	}
	if !found {
		return Account{}, ErrBadCode
	}
	account, err := db.AccountOf(playerID)
	if err == nil && account.Name == "" {
		account.Player, err = db.Player(playerID)
	}
	return account, err
}
