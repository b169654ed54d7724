// Package identity decides which known player a caller is, from the names that
// a dropfile gives.
//
// The package is the program's own and may change.
package identity

import (
	"cmp"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game/text"
)

// MaxName is far above what any BBS allows.
const MaxName = 200

// Caller is who the BBS says is calling. Dropfiles differ in which of the
// three they give, and one that has room for a single name may hold either.
type Caller struct {
	Alias    string
	RealName string
	UserID   string
	Line     int // the BBS's node; 0 if not known
	// PlayerID is set for a caller who has signed in. Their names then decide nothing.
	PlayerID int64
	// Passwords is that player's count when they signed in.
	Passwords int
}

// SignedOut reports whether the player's password has changed since the caller signed in.
func (c Caller) SignedOut(p data.Player) bool { return c.PlayerID != 0 && c.Passwords != p.Passwords }

// Cleaned returns the caller with names that are safe to store and show.
func (c Caller) Cleaned() Caller {
	c.Alias, c.RealName = text.CleanLine(c.Alias, MaxName), text.CleanLine(c.RealName, MaxName)
	c.UserID = text.CleanLine(c.UserID, MaxName)
	return c
}

// likeness is how sure it is that a caller is a known player.
type likeness int

const (
	stranger  likeness = iota
	otherName          // one side has a single name, which is the other's real name
	sameAlias
	sameAccount // user number and real name
	sameInAll
)

func likenessOf(c Caller, p data.Player) likeness {
	same := func(ours, theirs string) bool {
		if p.Imported {
			return ours != "" && data.NameKey(ours) == data.NameKey(theirs)
		}
		return ours != "" && text.Fold(ours) == text.Fold(theirs)
	}
	alias, realName := same(c.Alias, p.Alias), same(c.RealName, p.RealName)
	number := c.UserID != "" && c.UserID == p.UserID
	otherNumber := c.UserID != "" && p.UserID != "" && !number
	otherRealName := c.RealName != "" && p.RealName != "" && !realName
	single := c.Alias == "" || c.RealName == "" || p.Alias == "" || p.RealName == ""
	switch {
	case alias && !otherRealName && (number || realName):
		return sameInAll
	case number && realName:
		return sameAccount
	case alias && (number || !otherRealName):
		return sameAlias
	case otherNumber:
		return stranger
	case single && (realName || same(c.Alias, p.RealName) || same(c.RealName, p.Alias)):
		return otherName
	case p.Imported && same(c.Alias, p.RealName) && strings.HasPrefix(text.Fold(c.Alias), text.Fold(p.Alias)):
		// Synchronet's DOOR.SYS gave the original the alias, and its first letters as a handle.
		return otherName
	}
	return stranger
}

// Match returns the one player that the caller is most like, under the caller's
// present names. Its ID is 0 when there is none, or when two are equally like:
// nobody gets an empire on a guess.
func Match(c Caller, candidates []data.Player) (player data.Player, tied bool) {
	closest, firmest := stranger, 0
	for _, p := range candidates {
		like, firm := likenessOf(c, p), firmness(c, p)
		switch order := cmp.Or(cmp.Compare(like, closest), firm-firmest); {
		case like == stranger, p.Served:
		case order > 0:
			player, closest, firmest, tied = p, like, firm, false
		case order == 0:
			tied = true
		}
	}
	if tied {
		player = data.Player{}
	}
	return withNames(player, c, closest), tied
}

// firmness decides between players that are equally like. A record with the
// caller's names and no others is the one that an earlier tie made for them.
func firmness(c Caller, p data.Player) int {
	switch {
	case p.Imported:
		return 0
	case text.Fold(c.Alias) == text.Fold(p.Alias) && text.Fold(c.RealName) == text.Fold(p.RealName) && c.UserID == p.UserID:
		return 2
	}
	return 1
}

// withNames brings a player's names up to date, keeping those that this
// dropfile does not carry.
func withNames(p data.Player, c Caller, like likeness) data.Player {
	if like == otherName && (c.Alias == "" || c.RealName == "") && p.Alias != "" && p.RealName != "" {
		c.Alias, c.RealName = "", "" // which of the two it is cannot be told
	}
	p.Imported = p.Imported && (c.Alias == "" || c.RealName == "")
	for _, field := range [...]struct {
		stored *string
		given  string
	}{{&p.Alias, c.Alias}, {&p.RealName, c.RealName}, {&p.UserID, c.UserID}} {
		if field.given != "" {
			*field.stored = field.given
		}
	}
	return p
}
