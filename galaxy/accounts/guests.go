package accounts

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

const (
	maxTag = 12
	// secretLength gives 100 bits, and fits the password fields of BBS packages.
	secretLength = 20
)

// Guest is another BBS that may send callers.
type Guest = data.Guest

// Guests returns every guest, in order of tag.
func (b Book) Guests() ([]Guest, error) { return data.Read(b.Store, (*data.Tx).Guests) }

// CleanTag is a typed tag as it is stored.
func CleanTag(tag string) string { return strings.ToUpper(strings.TrimSpace(tag)) }

// AddGuest lets another BBS send callers, and returns its secret, which cannot be shown again.
func (b Book) AddGuest(tag string) (secret string, err error) {
	tag, secret = CleanTag(tag), randomWord(secretLength)
	if tag == "" || len(tag) > maxTag || strings.Trim(tag, alphabet+"ILOU-_") != "" {
		return "", fmt.Errorf("%.40q will not do as a tag; use up to %d letters, digits, - and _, like COMET", tag, maxTag)
	}
	return secret, b.Store.Update(func(db *data.Tx) error {
		added, err := db.AddGuest(tag, digest(secret), b.Now())
		if err == nil && !added {
			return fmt.Errorf(`%s is a guest already; for a new secret, run "gd guest remove %[1]s" and add it again`, tag)
		}
		return err
	})
}

// RemoveGuest makes a guest's secret useless. Its callers' empires stay.
func (b Book) RemoveGuest(tag string) error {
	return b.Store.Update(func(db *data.Tx) error {
		removed, err := db.RemoveGuest(CleanTag(tag))
		if err == nil && !removed {
			return fmt.Errorf("no guest has the tag %q; gd guest list shows them all", tag)
		}
		return err
	})
}

// GuestWithSecret returns the tag of the guest that has a secret, or "".
func (b Book) GuestWithSecret(secret string) (string, error) {
	return data.Read(b.Store, func(db *data.Tx) (string, error) { return db.GuestWithSecret(digest(secret)) })
}

// GuestCaller returns the caller whom a guest knows by a name. Here they are called name@TAG.
func (b Book) GuestCaller(tag, name string) (identity.Caller, error) {
	if name = text.CleanLine(name, identity.MaxName-maxTag-1); name == "" {
		return identity.Caller{}, game.Refusal("Your BBS gave no name for you.")
	}
	caller := identity.Caller{Alias: name + "@" + tag}
	err := b.Store.Update(func(db *data.Tx) (err error) {
		if caller.PlayerID, err = db.GuestCaller(tag, name); err != nil || caller.PlayerID != 0 {
			return err
		}
		namesakes, err := db.PlayersNamed(caller.Alias, "")
		if err != nil {
			return err
		}
		// The sysop may have banned the name before its first call.
		player := data.Player{Alias: caller.Alias, Served: true, Newcomer: true, Banned: slices.ContainsFunc(namesakes, func(p data.Player) bool {
			return p.Banned && text.Fold(p.Alias) == text.Fold(caller.Alias)
		})}
		if err := db.SavePlayer(&player); err != nil {
			return err
		}
		caller.PlayerID = player.ID
		return db.AddGuestCaller(tag, name, player.ID)
	})
	return caller, err
}
