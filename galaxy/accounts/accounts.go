// Package accounts says which player a caller of "gd serve" is: by password, public key, one-time
// code, or the word of a guest BBS. It knows nothing of networks, and slows nobody down.
//
// The package is the program's own and may change.
package accounts

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

const (
	// MaxName is the most characters in an account's name.
	MaxName = 20
	// maxKeys is how many public keys an account keeps.
	maxKeys = 10
)

// ErrNameTaken refuses a name that is, or looks like, an account's or any known caller's.
const ErrNameTaken = game.Refusal("That name is taken. If it is yours on the BBS, get a code from the door's Options there.")

// ErrSignedOut refuses a caller who signed in before the password was last set or reset.
const ErrSignedOut = game.Refusal("Your account's password has changed. Please call again, and sign in.")

// Account is a name and password that lead to a player.
type Account = data.Account

// Book is a board's accounts and guests. It is safe for concurrent use.
type Book struct {
	Store *data.Store
	Now   func() time.Time
	Log   *slog.Logger
}

// Caller is who enters the game on signing in to an account.
func Caller(a Account) identity.Caller {
	return identity.Caller{Alias: a.Name, PlayerID: a.Player.ID, Passwords: a.Player.Passwords}
}

// All returns every account, in order of name.
func (b Book) All() ([]Account, error) { return data.Read(b.Store, (*data.Tx).Accounts) }

// Named returns the account with a name, in any letter case. Its Name is empty if there is none.
func (b Book) Named(name string) (Account, error) {
	return data.Read(b.Store, func(db *data.Tx) (Account, error) { return db.AccountNamed(CleanName(name)) })
}

// WithKey returns the account that a public key signs in to. Its Name is empty if there is none.
func (b Book) WithKey(fingerprint string) (Account, error) {
	return data.Read(b.Store, func(db *data.Tx) (Account, error) { return db.AccountWithKey(fingerprint) })
}

// AddKey lets a public key sign in to a caller's account.
func (b Book) AddKey(c identity.Caller, fingerprint string) error {
	return b.Store.Update(func(db *data.Tx) error {
		if err := stillSignedIn(db, c); err != nil {
			return err
		}
		return db.AddAccountKey(c.PlayerID, fingerprint, maxKeys)
	})
}

func stillSignedIn(db *data.Tx, c identity.Caller) error {
	player, err := db.Player(c.PlayerID)
	if err == nil && c.SignedOut(player) {
		return ErrSignedOut
	}
	return err
}

// setPassword saves an account and its player, either of which may be new. It signs out whoever had signed in.
func setPassword(db *data.Tx, account *Account, password Hash) error {
	account.Password = string(password)
	account.Player.Passwords++
	if err := db.SavePlayer(&account.Player); err != nil {
		return err
	}
	return db.SaveAccount(*account)
}

// CleanName is a typed name as it is stored and looked up.
func CleanName(name string) string { return text.CleanLine(name, identity.MaxName) }

// CheckName refuses a name that no account may have. With no @, none can pose as a guest's caller.
func CheckName(name string) error {
	isAlphanumeric := func(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	isBarred := func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune(" ._-", r) }
	switch {
	case len(name) < 2 || len(name) > MaxName || strings.ContainsFunc(name, isBarred) || !isAlphanumeric(rune(name[0])):
		return game.Refusal(fmt.Sprintf("A name has 2 to %d of A-Z, 0-9, space, dot, _ and -, and starts with a letter or digit.",
			MaxName))
	case text.Fold(name) == "new", game.PosesAs(name) != "":
		return game.Refusal("That name is reserved; choose another.")
	}
	return nil
}

// Create makes an account, and uses up the code if there is one. With none, or with an invitation,
// the account has a new player. With a player's code it is that player's, and if they have an
// account already, that gets the password and keeps its name.
func (b Book) Create(name string, password Hash, code string) (Account, error) {
	var account Account
	err := b.Store.Update(func(db *data.Tx) (err error) {
		if code != "" {
			if account, err = b.accountOfCode(db, code); err != nil {
				return err
			}
			if err := db.DeleteCode(digest(code)); err != nil {
				return err
			}
		}
		if account.Name == "" {
			account.Name, account.Created = CleanName(name), b.Now()
			if err := checkNameIsFree(db, account.Name, account.Player); err != nil {
				return err
			}
		}
		if account.Player.ID == 0 {
			account.Player = data.Player{Alias: account.Name, Served: true, Newcomer: true}
		}
		return setPassword(db, &account, password)
	})
	if err != nil {
		return Account{}, err
	}
	b.Log.Info("account's password set", "account", account.Name, "by_code", code != "")
	return account, nil
}

// CheckNew refuses a name or password that will not do, before the work of hashing.
// The account is the one of the caller's code, or the zero value.
func (b Book) CheckNew(account Account, name, password string) error {
	if account.Name != "" {
		return checkPassword(account.Name, password)
	}
	name = CleanName(name)
	if err := b.Store.View(func(db *data.Tx) error { return checkNameIsFree(db, name, account.Player) }); err != nil {
		return err
	}
	return checkPassword(name, password)
}

func checkNameIsFree(db *data.Tx, name string, player data.Player) error {
	if err := CheckName(name); err != nil {
		return err
	}
	accounts, err := db.Accounts()
	if err != nil {
		return err
	}
	players, err := db.Players()
	if err != nil {
		return err
	}
	looks := text.LooksOf(name)
	isNamed := func(p data.Player) bool { return looks.Like(p.Name()) }
	if slices.ContainsFunc(accounts, func(a Account) bool { return looks.Like(a.Name) }) ||
		!isNamed(player) && slices.ContainsFunc(players, isNamed) {
		return ErrNameTaken
	}
	return nil
}

func accountOfEmpire(db *data.Tx, name string) (Account, error) {
	id, err := db.EmpireNamed(name)
	if err != nil || id == 0 {
		return Account{}, err
	}
	player, err := db.PlayerBehind(game.Ref{ID: id})
	if err != nil {
		return Account{}, err
	}
	return db.AccountOf(player)
}

// Meant returns the account with a name, or else that of the empire's ruler.
func (b Book) Meant(name string) (Account, error) {
	return data.Read(b.Store, func(db *data.Tx) (Account, error) { return accountMeant(db, name) })
}

func accountMeant(db *data.Tx, name string) (Account, error) {
	account, err := db.AccountNamed(CleanName(name))
	if err == nil && account.Name == "" {
		account, err = accountOfEmpire(db, CleanName(name))
	}
	if err == nil && account.Name == "" {
		err = fmt.Errorf("no account is called %q; gd account list shows them all", name)
	}
	return account, err
}

// Reset makes an account's password and keys useless, and returns the code that sets a new password.
func (b Book) Reset(name string) (code string, err error) {
	err = b.Store.Update(func(db *data.Tx) error {
		account, err := accountMeant(db, name)
		if err != nil {
			return err
		}
		if err := setPassword(db, &account, ""); err != nil {
			return err
		}
		code, err = b.addCode(db, account.Player.ID, SysopsCodeLife)
		return err
	})
	if err == nil {
		b.Log.Info("sysop's edit", "account", name, "change", "reset")
	}
	return code, err
}
