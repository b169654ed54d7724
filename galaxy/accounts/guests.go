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
		caller.PlayerID, err = guestsPlayer(db, tag, name)
		return err
	})
	return caller, err
}

// ExpectGuestCaller returns the player that name@TAG will be when they call. Its ID is 0 unless TAG is a guest's.
func ExpectGuestCaller(db *data.Tx, alias string) (data.Player, error) {
	at := strings.LastIndexByte(alias, '@')
	name, tag := strings.TrimSpace(alias[:max(at, 0)]), CleanTag(alias[at+1:])
	guests, err := db.Guests()
	if err != nil || name == "" || !slices.ContainsFunc(guests, func(g Guest) bool { return g.Tag == tag }) {
		return data.Player{}, err
	}
	id, err := guestsPlayer(db, tag, name)
	if err != nil {
		return data.Player{}, err
	}
	return db.Player(id)
}

// guestsPlayer saves a player for a caller who has none.
func guestsPlayer(db *data.Tx, tag, name string) (int64, error) {
	if id, err := db.GuestCaller(tag, name); err != nil || id != 0 {
		return id, err
	}
	player := data.Player{Alias: name + "@" + tag, Served: true, Newcomer: true}
	namesakes, err := db.PlayersNamed(player.Alias, "")
	if err != nil {
		return 0, err
	}
	// The sysop may have banned the name before its first call. That record becomes the caller's, unless someone has used it.
	for _, p := range namesakes {
		if p.Banned && text.Fold(p.Alias) == text.Fold(player.Alias) {
			if player.Banned = true; p.LastCall.IsZero() && !p.Newcomer && !p.Imported {
				player.ID = p.ID
			}
		}
	}
	if err := db.SavePlayer(&player); err != nil {
		return 0, err
	}
	return player.ID, db.AddGuestCaller(tag, name, player.ID)
}
